{% extends "kit/lesson.xml" %}
{% import "guess/parts.xml" as parts %}

{% macro notation(w) %}
  <p>
    {{ t.say("lesson-notation") }}
    {% if t.deck.profile().base().is_some() %}{{ t.say("lesson-record").about(w).with("numeral", w.in_base()) }}{% endif %}
  </p>
  {% if !t.adds() %}
    <p class="say">{{ t.say("lesson-which-primes").about(w) }}</p>
    <p class="working">{{ w.secret }} = {{ w.factorised() }}</p>
    <p>{{ t.say_where("lesson-pieces", w) }}</p>
  {% endif %}
{% endmacro %}

{% block lead %}
  {{ t.say_of_class("lesson-lead") }}
{% endblock %}

{% block secret %}{% let [_, w] = t.lesson_examples() %}
  <p>{{ t.method() }}</p>
  <p>{{ t.say_where("common-example", w) }}</p>
{% endblock %}

{% block to_rehearse_with %}
  {% for trick in t.with_companion() %}{% if trick.is_labelled() %}
    <p>{% if !t.is_labelled() %}{{ t.say("lesson-day-first") }}{% endif %} {{ trick.say("lesson-stands-for") }}</p>
    {{ parts::numbered_list(trick, trick.list_columns()) }}
  {% endif %}{% endfor %}
{% endblock %}

{% block aims %}{% let is_starter = t.is_for_beginners() %}
  {% if t.allows_a_lie() %}<li>{{ t.say("lesson-aim-parity") }}</li>{% endif %}
  <li>{{ t.say("lesson-aim-most") }}</li>
  <li>
    {% if t.allows_a_lie() %}{{ t.say("lesson-aim-some-lies") }}
    {% else if !t.adds() && !is_starter %}{{ t.say("lesson-aim-some-primes") }}
    {% else %}{{ t.say("lesson-aim-some") }}{% endif %}
  </li>
{% endblock %}

{% block perform %}{% let many = t.count > 12 %}
  <p>
    {{ t.say("lesson-turn-back") }}
    {% if t.deck.leaves_an_entry_out() %}{{ t.say("script-menu") }}{% endif %}
    {% if t.stacks() %}{{ t.say("lesson-stack") }}
    {% else if many %}{{ t.say("lesson-pin-up") }}
    {% else %}{{ t.say("lesson-hold-up") }}{% endif %}
  </p>
  {% let speech %}
    {{ t.say("lesson-invite") }}
    {% if many %}{{ t.say("lesson-which-cards") }}{% else %}{{ t.say("lesson-this-card") }}{% endif %}
    {% if t.is_coloured() && t.is_labelled() %}{{ t.say("card-beside") }}
    {% else if t.is_coloured() %}{{ t.say("lesson-which-shape") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("lesson-may-lie") }}{% endif %}
  {% endlet %}
  <p class="say">{{ t.lang.speech(speech) }}</p>
  <p>{% if t.stacks() %}{{ t.say("lesson-repeat-stack") }}{% else %}{{ t.say("lesson-repeat") }}{% endif %}</p>
  <p class="say">{{ t.say("lesson-promise") }}</p>
  {% if scaffold.slides.performer.is_some() %}<p>{{ t.say("lesson-page-performs") }}</p>{% endif %}
{% endblock %}

{% block hunt %}{% let [v, w] = t.lesson_examples() %}
  {% if t.is_labelled() || t.companion().is_some() %}<p>{{ t.say("lesson-give-list") }}</p>{% endif %}
  <p>{{ t.say("lesson-give-out") }}</p>
  <ul>
    <li>{{ t.say("lesson-notice") }}</li>
    {% if t.is_labelled() %}<li>{{ t.say("lesson-swap") }}</li>{% endif %}
    {% if t.stacks() %}<li>{{ t.say("lesson-one-window") }}</li><li>{{ t.say("lesson-places-open") }}</li>{% endif %}
    {% if t.is_coloured() %}<li>{{ t.say("lesson-follow-colours") }}</li>{% endif %}
    <li>
      {% if t.allows_a_lie() %}{{ t.say("lesson-one-key-card") }}
      {% else if t.has_colour_digits() %}{{ t.say("lesson-one-card-shapes") }}
      {% else %}{{ t.say("lesson-one-card") }}{% endif %}
    </li>
    <li>
      {{ t.say("lesson-find-cards").about(v) }}
      {% if t.allows_a_lie() %}{{ t.say("lesson-count-suits") }}{% endif %}
      {% if t.shapes_matter() %}{{ t.say("lesson-corners-shapes").about(v) }}{% else %}{{ t.say("lesson-corners").about(v) }}{% endif %}
    </li>
    <li>{{ t.say("lesson-test-idea").about(w) }}</li>
  </ul>
  <p>{{ t.say("lesson-should-find") }} {{ t.passage(Section::Pattern) }}</p>
{% endblock %}

{% block explain %}{% let [_, w] = t.lesson_examples() %}
  <p>{{ t.say("lesson-turn-round") }} {% if t.adds() && t.deck.profile().has_notation() %}{{ t.say("lesson-rule-of-keys") }}{% endif %}</p>
  {% if t.adds() %}
    <p class="say">
      {% if t.has_colour_digits() %}{{ t.say("lesson-biggest-key-times").about(w) }}{% else %}{{ t.say("lesson-biggest-key").about(w) }}{% endif %}
    </p>
    {{ parts::subtractions(t, w, t.say("table-take-away")) }}
  {% else %}
    <p class="say">{{ t.say("lesson-biggest-factor").about(w) }}</p>
    {{ parts::subtractions(t, w, t.say("table-divide-by")) }}
  {% endif %}
  {% if t.stacks() %}<p>{{ t.where_the_key_is() }} {{ t.say("lesson-windows-add") }}</p>{% endif %}
{% endblock %}

{% block deepen %}{% let [_, w] = t.lesson_examples() %}
  {% if t.allows_a_lie() %}{% let lie = w.lie() %}
    <p>
      {{ t.say("lesson-check-cards").about(w) }}
      {% if lie.card.yes %}{{ t.say("lesson-take-card-away").about(w).with("suits", self::spaced(lie.card.marks)) }}
      {% else %}{{ t.say("lesson-add-card").about(w).with("suits", self::spaced(lie.card.marks)) }}{% endif %}
      {{ t.say("lesson-count-again") }}
    </p>
  {% else if t.teaches_notation() %}{{ notation(w) }}
  {% else %}<p>{{ t.say("lesson-try-keys") }}</p>{% endif %}
  {% if !t.deck.profile().puzzles.is_empty() %}<p>{{ t.puzzle(0, w, true) }} {{ t.puzzle(0, w, true).answer() }}</p>{% endif %}
{% endblock %}

{% block practise %}<p>{{ t.say("lesson-hand-out") }}</p>{% endblock %}

{% block build %}
  <p>
    {{ t.say("lesson-collect") }}
    {% if t.is_coloured() %}{{ t.say("lesson-fill-in-shapes").with("last", blank_max) }}
    {% else %}{{ t.say("lesson-fill-in").with("last", blank_max) }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("lesson-fill-in-checks") }}{% endif %}
    {{ t.say("lesson-spare-boxes") }} {{ t.say("lesson-test-set") }}
  </p>
  <p class="say">{{ t.say("lesson-bug") }}</p>
{% endblock %}

{% block further %}{% let [_, w] = t.lesson_examples() %}
  {% if t.allows_a_lie() %}
    <p>{{ t.say("slide-computers-problem") }} {{ t.say("slide-computers-cure") }}</p>
    {% if t.teaches_notation() %}{{ notation(w) }}{% endif %}
  {% endif %}
  <p>{{ t.say("lesson-same-answers") }}</p>
  <p>{{ t.say("plenary-reach").with("next", t.max + 1) }} <i>{{ self.reach_next() }}</i></p>
{% endblock %}

{% block finish %}<p>{{ t.plenary() }} <i>{{ t.plenary().answer() }}</i></p>{% endblock %}

{% block misconceptions %}
  {{ t.passage(Section::Misconceptions) }}
  <li>{{ t.say("lesson-always-works") }}</li>
{% endblock %}

{% block support %}
  {% if t.stacks() %}<li>{{ t.say("lesson-no-windows") }}</li>{% endif %}
  {% if t.allows_a_lie() %}<li>{{ t.say("lesson-no-lies") }}</li>{% endif %}
  {% if let Some(small) = self.fewer_cards() %}<li>{{ small.say("lesson-fewer-numbers").with("keys", small.key_list()) }}</li>{% endif %}
  <li>
    {% if !t.adds() %}{{ t.say("lesson-factor-trees") }}
    {% else if t.has_colour_digits() %}{{ t.say("lesson-coins") }}
    {% else %}{{ t.say("lesson-apparatus") }}{% endif %}
  </li>
  <li>{{ t.say("lesson-keep-cards") }}</li>
{% endblock %}

{% block challenge %}{% let is_starter = t.is_for_beginners() %}
  <li>{% if t.stacks() %}{{ t.say("lesson-design-windows") }}{% else %}{{ t.say("lesson-double-range") }}{% endif %}</li>
  {% if t.allows_a_lie() %}<li>{{ t.say("lesson-five-suits") }}</li>
  {% else if !t.adds() %}<li>{{ t.say("lesson-most-cards").about(t.working(t.first_with_most_keys())) }}</li>
  {% else %}
    <li>{{ t.say("lesson-invent-keys") }}</li>
    {% if !is_starter %}{% let answers = t.deck.colours().max(1) + 2 %}
      <li>{{ t.say("lesson-more-answers").with("answers", answers).with("reach", answers.pow(4) - 1) }}</li>
    {% endif %}
  {% endif %}
{% endblock %}

{% block topics %}{% let is_starter = t.is_for_beginners() %}
  {% if !is_starter %}{{ t.passage(Section::Topics) }}<br/>{% endif %}{{ t.say("lesson-skills") }}
{% endblock %}
