{% import "match/phrase.xml" as phrase %}
<document title="{{ s.say("routine-title").with("title", s.title()) }}">
  <h1><bdi>{{ s.title() }}</bdi></h1>
  <p class="lead">{{ s.say("routine-lead") }}</p>

  <h2>{{ s.say("routine-effect") }}</h2>
  <p>{{ s.say("routine-what-they-see") }}</p>

  <h2>{{ s.say("routine-method") }}</h2>
  <aside><p>{{ s.say("routine-how") }}</p></aside>
  {{ phrase::in_full(s) }}

  <h2>{{ s.say("routine-set-up") }}</h2>
  <ul>
    <li>{{ s.say("routine-top-half").with("cards", s.lang.series(first.iter())) }}</li>
    <li>{% if first == second %}{{ s.say("routine-same-again") }}{% else %}{{ s.say("routine-bottom-half").with("cards", s.lang.series(second.iter())) }}{% endif %}</li>
    <li>{{ s.say("routine-write-it-out") }}</li>
  </ul>

  <h2>{{ s.say("routine-handling") }}</h2>
  <p>{{ s.say("routine-show") }}</p>
  <p class="say">{{ s.say("routine-show.said") }}</p>
  <p>{{ s.say("routine-cut") }}</p>
  <p class="say">{{ s.say("routine-cut.said") }}</p>
  <p>{{ s.say("routine-split") }}</p>
  <p class="say">{{ s.say("routine-split.said") }}</p>
  <p>{% if s.phrase.is_in_single_words() %}{{ s.say("routine-spell-words") }}{% else %}{{ s.say("routine-spell-lines") }}{% endif %}</p>
  <p class="say">{{ s.say("routine-offer") }}</p>
  {% if are_own %}
    <p>{{ s.say("routine-watch-for").with("first", first[0]).with("second", second[0]).with("alike", first[0] == second[0]) }}</p>
    <p>{{ s.say("routine-others-first") }}</p>
    <p class="say">{{ s.say("routine-others-first.said") }}</p>
    <p>{{ s.say("routine-theirs-last").with("first", first[0]).with("second", second[0]).with("alike", first[0] == second[0]) }}</p>
    <p class="say">{{ s.say("routine-theirs-last.said") }}</p>
  {% else %}
    <p>{{ s.say("routine-last-two") }}</p>
    <p class="say">{{ s.say("routine-last-two.said") }}</p>
    <p>{{ s.say("routine-the-rest") }}</p>
    <p class="say">{{ s.say("routine-the-rest.said") }}</p>
  {% endif %}

  <h2>{{ s.say("routine-again") }}</h2>
  <p>{{ s.say("routine-reset") }}</p>

  <h2>{{ s.say("routine-wrong") }}</h2>
  <p>{{ s.say("routine-miscount") }}</p>
  <p class="say">{{ s.say("routine-miscount.said") }}</p>

  <h2>{{ s.say("giveaway-heading") }}</h2>
  <p>{{ s.say("giveaway-when") }}</p>

  <p class="note">{{ s.say("match-credit") }}</p>
</document>
