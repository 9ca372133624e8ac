{% import "guess/magician/marks.xml" as marks %}
{% let w = t.example(Example::Main) %}{% let is_a_birthday = t.companion().is_some() %}
<document title="{{ t.say("script-title").with("title", t.title()) }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">{{ t.say("script-lead").with("deck", t.deck_name()) }}</p>

  <h2>{{ t.say("script-effect") }}</h2>
  <p>
    {{ t.say("script-only-thinks") }}
    {% if t.allows_a_lie() %}{{ self.say_of_cards("script-effect-lie") }}
    {% else if t.stacks() %}{{ self.say_of_cards("script-effect-stack") }}
    {% else %}{{ self.say_of_cards("script-effect-plain") }}{% endif %}
  </p>

  <h2>{{ t.say("script-method") }}</h2>
  <aside>
    <p>{{ t.method() }}</p>
    {% if !t.stacks() %}<p>{{ t.say_where("common-example", w) }}</p>{% endif %}
  </aside>

  {% if t.is_marked() %}
    <h2>{{ t.say("script-backs") }}</h2>
    <p>{{ marks::how_to_read(t) }} {{ t.say("script-at-a-glance") }}</p>
    {{ marks::key_to_marks(t, 17, 12) }}
    <p>{{ t.say("script-riffle") }}</p>
  {% endif %}

  <h2>{{ t.say("script-set-up") }}</h2>
  <ul>
    {% if t.stacks() %}
      <li>{{ t.say("script-cut-panels") }}</li>
      {% if is_a_birthday %}<li>{{ t.say("script-two-packets") }}</li>{% endif %}
      <li>{{ t.say("script-right-way-up") }}</li>
    {% else %}
      <li>
        {{ t.say("script-count") }}
        {% if t.deck.leaves_an_entry_out() %}{{ t.say("common-menu-apart") }}{% endif %}
        {{ t.say("script-keep-order") }}
      </li>
    {% endif %}
    <li>{% if t.is_labelled() && !t.stacks() && !t.has_playing_cards() %}{{ t.say("script-crib-for-list") }}{% else %}{{ t.say("script-crib") }}{% endif %}</li>
    <li>{{ t.say("script-rehearse") }} {% if t.stacks() %}{{ t.say("script-no-glance") }}{% else %}{{ t.say("script-no-pause") }}{% endif %}</li>
  </ul>

  <h2>{{ t.say("script-handling") }}</h2>
  {% if is_a_birthday %}
    <p>{{ t.say("script-stranger") }}</p>
    <p class="say">{{ t.say("script-invite-birthday") }}</p>
  {% else %}
    <p>
      {% if t.is_its_owners() %}{{ t.say("script-stranger") }}
      {% else if t.is_labelled() && !t.has_playing_cards() %}{{ t.say("script-menu") }}
      {% else %}{{ t.say("script-out-of-sight") }}{% endif %}
    </p>
    <p class="say">{{ t.say("script-invite") }}</p>
  {% endif %}
  <p>{{ t.say("script-reason") }}</p>
  {% let speech %}
    {{ t.say("script-faint") }}
    {% if !t.is_coloured() %}{{ t.say("script-spot") }}
    {% else if t.is_labelled() %}{{ t.say("script-spot-beside") }}
    {% else %}{{ t.say("script-spot-shape") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("script-may-lie") }}{% endif %}
  {% endlet %}
  <p class="say">{{ t.lang.speech(speech) }}</p>
  <p>
    {% if t.is_marked() %}{{ t.say("script-read-mark") }}
    {% else if t.stacks() %}{{ t.say("script-drop") }}
    {% else %}{{ t.say("script-glimpse") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("script-two-piles") }}
    {% else if !t.adds() %}{{ t.say("script-product") }}
    {% else if !t.stacks() %}{{ t.say("script-total") }}{% endif %}
    {{ t.say("script-never-hurry") }}
  </p>
  {% if t.stacks() %}
    {% if is_a_birthday %}<p>{{ t.say("script-second-pile") }}</p>{% endif %}
    <p>{{ t.say("script-square") }}</p>
    <p class="say">{{ t.say("script-now-look") }}</p>
  {% else %}
    {% if is_a_birthday %}<p>{{ t.say("script-then-month") }}</p><p class="say">{{ t.say("script-then-month.said") }}</p>{% endif %}
    <p>
      {% if t.allows_a_lie() %}{{ t.say("script-leave-piles") }}{% else %}{{ t.say("script-put-away") }}{% endif %}
      {{ t.say("script-in-pieces") }}
    </p>
    <p class="say">
      {% if let Some(months) = t.companion() %}
        {{ t.say("script-reveal-birthday").about(months.example(Example::Main)).with("day", w.secret) }}
      {% else if t.is_labelled() %}{{ t.say("script-reveal-entry").about(w) }}
      {% else %}
        {% let reveal %}
          {% if w.secret.is_multiple_of(2) %}{{ t.say("script-reveal-even") }}{% else %}{{ t.say("script-reveal-odd") }}{% endif %}
          {% if w.secret > 9 %}{{ t.say("script-reveal-digit").with("digit", w.secret % 10) }}{% endif %}
          {{ t.say("script-reveal-number").about(w) }}
        {% endlet %}
        {{ t.lang.speech(reveal) }}
      {% endif %}
    </p>
  {% endif %}

  <h2>{{ t.say("script-flourish") }}</h2>
  {{ t.passage(Section::Flourish) }}

  <h2>{{ t.say("script-again") }}</h2>
  <p>{{ t.say("script-twice") }}</p>
  <ul>
    <li>
      {% if t.stacks() %}{{ t.say("script-shuffle-windows") }}
      {% else if t.is_marked() %}
        {{ t.say("script-no-questions") }}
        {% if t.is_coloured() && t.in_colour() && !t.is_labelled() %}{{ t.say("script-only-colour") }}
        {% else if t.is_coloured() %}{{ t.say("script-only-shape") }}{% endif %}
      {% else %}{{ t.say("script-across-room") }}{% endif %}
    </li>
    <li>{% if t.stacks() %}{{ t.say("script-other-looks") }}{% else %}{{ t.say("script-write-down") }}{% endif %}</li>
  </ul>

  <h2>{{ t.say("script-wrong") }}</h2>
  <p>{% if t.stacks() %}{{ t.say("script-peek") }}{% else %}{{ t.say("script-offer-piece") }}{% endif %}</p>
  <p class="say">{{ t.say("script-blocked") }}</p>
  <p>
    {{ t.say("script-hand-back") }}
    {% if t.stacks() %}{{ t.say("script-mend-stack") }}
    {% else if t.allows_a_lie() %}{{ t.say("script-mend-lie") }}
    {% else if t.adds() %}{{ t.say("script-mend-sum") }}
    {% else %}{{ t.say("script-mend-product") }}{% endif %}
  </p>

  <h2>{{ t.say("giveaway-heading") }}</h2>
  <p>{{ t.say("giveaway-when") }}</p>

  <p class="note">{{ t.passage(Section::Credit) }}{% if t.shows_twemoji() %} {{ t.say("script-twemoji") }}{% endif %}</p>
</document>
