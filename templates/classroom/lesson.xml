{% import "parts.xml" as parts %}

{#- `name` is the file's, which is the same in every language. -#}
{% macro file(name, length, copies) %}<td><b>{{ name }}</b></td><td>{{ length }}</td><td>{{ copies }}</td>{% endmacro %}

{% let is_starter = t.options.level == Level::Starter %}{% let many = t.count > 12 %}
{% let w = t.example(Example::Main) %}{% let v = t.example(Example::Second) %}
<document title="{{ t.say("lesson-title").with("title", t.title()) }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">{{ t.say("lesson-lead").with("deck", t.deck_name()) }}</p>

  <h2>{{ t.say("lesson-print").with("pupils", pupils) }}</h2>
  <table align="lrrl">
    <tr><th>{{ t.say("lesson-file") }}</th><th>{{ t.say("lesson-pages") }}</th><th>{{ t.say("lesson-copies") }}</th><th>{{ t.say("lesson-what") }}</th></tr>
    <tr>
      {{ file("display", pages.display, 1) }}
      <td>{{ t.say("lesson-display") }} {% if t.stacks() %}{{ t.say("lesson-display-panels") }}{% endif %}</td>
    </tr>
    <tr>
      {{ file("cards", pages.cards, 1) }}
      <td>{{ t.say("lesson-cards").with("sharing", pages.sharing) }} {% if t.stacks() %}{{ t.say("lesson-cards-panels") }}{% endif %}</td>
    </tr>
    <tr>{{ file("blank-cards", pages.blank_cards, pupils.div_ceil(2 * pages.blank_sets)) }}<td>{{ t.say("lesson-blank-cards") }}</td></tr>
    <tr>{{ file("worksheets", pages.worksheets, 1) }}<td>{{ t.say("lesson-worksheets") }}</td></tr>
    <tr>{{ file("answers", pages.answers, 1) }}<td>{{ t.say("lesson-answers") }}</td></tr>
    <tr>{{ file("handout", pages.handout, pupils) }}<td>{{ t.say("lesson-handout") }}</td></tr>
  </table>
  <p>
    {{ t.say("lesson-actual-size") }}
    {% if t.options.duplex.is_some() %}{{ t.say("lesson-two-sided") }}{% endif %}
    {{ t.say("lesson-equipment") }}
  </p>

  <h2>{{ t.say("lesson-secret") }}</h2>
  <aside>
    <p>{{ t.method() }}</p>
    <p>{{ t.say_where("common-example", w) }}</p>
  </aside>
  <p>{{ t.say("lesson-rehearse") }}</p>
  {% for trick in t.with_companion() %}{% if trick.is_labelled() %}
    <p>{% if !t.is_labelled() %}{{ t.say("lesson-day-first") }}{% endif %} {{ trick.say("lesson-stands-for") }}</p>
    {{ parts::numbered_list(trick, trick.list_columns()) }}
  {% endif %}{% endfor %}

  <h2>{{ t.say("lesson-aims") }}</h2>
  <ul>
    <li>{{ t.say("lesson-aim-all") }}</li>
    <li>{{ t.say("lesson-aim-most") }}</li>
    <li>{{ t.say("lesson-aim-some") }}</li>
  </ul>
  <h3>{{ t.say("lesson-topics") }}</h3>
  <ul>
    <li>{{ t.passage(Section::Topics) }}</li>
    <li>{{ t.say("lesson-skills") }}</li>
  </ul>

  <h2>{{ t.say("lesson-plan") }}</h2>
  <h3>{{ t.say("lesson-perform") }}</h3>
  <p>
    {{ t.say("lesson-turn-back") }}
    {% if t.leaves_an_entry_out() %}{{ t.say("lesson-choose-from-list") }}{% endif %}
    {% if t.stacks() %}{{ t.say("lesson-stack") }}
    {% else if many %}{{ t.say("lesson-pin-up") }}
    {% else %}{{ t.say("lesson-hold-up") }}{% endif %}
  </p>
  {% let speech %}
    {{ t.say("lesson-invite") }}
    {% if many %}{{ t.say("lesson-which-cards") }}{% else %}{{ t.say("lesson-this-card") }}{% endif %}
    {% if t.is_coloured() %}{{ t.say("lesson-which-shape") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("lesson-may-lie") }}{% endif %}
  {% endlet %}
  <p class="say">{{ t.lang.speech(speech) }}</p>
  <p>{% if t.stacks() %}{{ t.say("lesson-repeat-stack") }}{% else %}{{ t.say("lesson-repeat") }}{% endif %}</p>
  <p class="say">{{ t.say("lesson-promise") }}</p>

  <h3>{{ t.say("lesson-hunt") }}</h3>
  <p>{{ t.say("lesson-give-out") }}</p>
  <ul>
    <li>{{ t.say("lesson-notice") }}</li>
    {% if t.is_labelled() %}<li>{{ t.say("lesson-swap") }}</li>{% endif %}
    {% if t.stacks() %}<li>{{ t.say("lesson-one-window") }}</li><li>{{ t.say("lesson-places-open") }}</li>{% endif %}
    <li>{% if t.allows_a_lie() %}{{ t.say("lesson-one-key-card") }}{% else %}{{ t.say("lesson-one-card") }}{% endif %}</li>
    <li>
      {{ t.say("lesson-find-cards").about(v) }}
      {% if t.allows_a_lie() %}{{ t.say("lesson-count-suits") }}{% endif %}
      {{ t.say("lesson-corners").about(v) }}
    </li>
    <li>{{ t.say("lesson-test-idea").about(w) }}</li>
  </ul>
  <p>{{ t.say("lesson-should-find") }} {{ t.passage(Section::Pattern) }}</p>

  <h3>{{ t.say("lesson-explain") }}</h3>
  <p>{{ t.say("lesson-turn-round") }}</p>
  {% if t.adds() %}
    <p class="say">
      {% if t.has_colour_digits() %}{{ t.say("lesson-biggest-key-times").about(w) }}{% else %}{{ t.say("lesson-biggest-key").about(w) }}{% endif %}
    </p>
    {{ parts::subtractions(t, w, t.say("table-take-away")) }}
  {% else %}
    <p class="say">{{ t.say("lesson-which-primes").about(w) }}</p>
    <p class="working">{{ w.secret }} = {{ w.factorised() }}</p>
  {% endif %}
  {% if !is_starter && t.deck.profile().base().is_some() %}
    <p>{{ t.say("lesson-record").about(w).with("numeral", w.in_base()) }}</p>
  {% endif %}
  {% if t.allows_a_lie() %}{% let lie = w.lie() %}
    <p>
      {{ t.say("lesson-check-cards").about(w) }}
      {% if lie.card.yes %}{{ t.say("lesson-take-card-away").about(w).with("suits", self::spaced(lie.card.marks)) }}
      {% else %}{{ t.say("lesson-add-card").about(w).with("suits", self::spaced(lie.card.marks)) }}{% endif %}
      {{ t.say("lesson-count-again") }}
    </p>
  {% else if t.stacks() %}
    <p>{{ t.say("lesson-windows-add") }}</p>
  {% endif %}
  <p>{{ t.say("lesson-same-answers") }}</p>

  <h3>{{ t.say("lesson-build") }}</h3>
  <p>
    {{ t.say("lesson-collect") }}
    {% if t.is_coloured() %}{{ t.say("lesson-fill-in-shapes").with("last", blank_max) }}
    {% else %}{{ t.say("lesson-fill-in").with("last", blank_max) }}{% endif %}
    {{ t.say("lesson-test-set") }}
  </p>
  <p class="say">{{ t.say("lesson-bug") }}</p>

  <h3>{{ t.say("lesson-further") }}</h3>
  <p>{{ t.say("lesson-hand-out") }}</p>
  <ul>
    <li>{{ t.say("lesson-reach-next").with("next", t.max + 1) }}</li>
    <li>{{ t.say("lesson-last-question") }}</li>
  </ul>

  <h2>{{ t.say("lesson-misconceptions") }}</h2>
  <ul>
    {{ t.passage(Section::Misconceptions) }}
    <li>{{ t.say("lesson-always-works") }}</li>
  </ul>

  <h2>{{ t.say("lesson-support") }}</h2>
  <ul>
    <li>{{ t.say("lesson-fewer-numbers").with("last", t.max.min(10)) }}</li>
    <li>{% if t.adds() %}{{ t.say("lesson-towers") }}{% else %}{{ t.say("lesson-factor-trees") }}{% endif %}</li>
    <li>{{ t.say("lesson-keep-cards") }}</li>
  </ul>

  <h2>{{ t.say("lesson-challenge") }}</h2>
  <ul>
    <li>{{ t.say("lesson-double-range") }}</li>
    <li>{{ t.say("lesson-invent-keys") }}</li>
    {% if !is_starter %}{% let answers = t.deck.colours().max(1) + 2 %}
      <li>{{ t.say("lesson-more-answers").with("answers", answers).with("reach", answers.pow(4) - 1) }}</li>
    {% endif %}
  </ul>
</document>
