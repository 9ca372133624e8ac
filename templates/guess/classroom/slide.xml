{#- One slide. A document's title is its bookmark. -#}
{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}
{% import "guess/classroom/ideas.xml" as ideas %}

{% macro heading(saying) %}<h2>{{ saying }}</h2>{% endmacro %}

{% macro first_cards(keyed) %}
  {% if shows_cards %}
    <figure>{% for index in t.batches().swap_remove(0) %}{{ parts::card(t, 0, index, t.cards()[index], keyed) }}{% endfor %}</figure>
  {% endif %}
{% endmacro %}

{#- A question about every card cannot be answered from some of them. -#}
{% macro all_cards() %}
  {% if shows_cards && t.batches().len() == 1 %}{{ first_cards(false) }}{% else %}<p>{{ t.say("slide-own-cards") }}</p>{% endif %}
{% endmacro %}

{#- The cards with keys that hold a secret. The keys of the first `marked` are marked. -#}
{% macro cards_of(working, marked) %}
  {% if shows_cards %}
    <figure>
      {% for reply in working.in_turn() %}{% let keyed = loop.index <= marked %}
        {% let ringed = self.to_ring(working) %}{{ parts::card(t, 0, reply.index, t.cards()[reply.index], keyed, false, ringed) }}
      {% endfor %}
    </figure>
  {% endif %}
{% endmacro %}

{#- A line that is filled in later, and holds its place till then. -#}
{% macro line(is_shown) %}<p class="working">{% if is_shown %}{{ caller() }}{% else %}&#160;{% endif %}</p>{% endmacro %}

{% let title %}{% match scene %}
  {% when Scene::Invitation %}{{ t.title() }}
  {% when Scene::Together(0, cards) %}{% if cards.start == 0 %}{{ t.say("slide-hunt") }}{% endif %}
  {% when Scene::Pause %}{{ t.say("slide-pause") }}
  {% when Scene::Checks(false) %}{{ t.say("slide-catch") }}
  {% when Scene::Writing(false) %}{{ t.say_of_notation("slide-notation") }}
  {% when Scene::Gaps(false) %}{% if !t.teaches_notation() %}{{ t.say_of_notation("slide-notation") }}{% endif %}
  {% when Scene::Build %}{{ t.say("slide-build") }}
  {% when Scene::Why %}{{ t.say("young-why") }}
  {% when Scene::Plenary(false) %}{{ t.say("slide-plenary") }}
  {% else %}
{% endmatch %}{% endlet %}
<document title="{{ title|safe }}">
{% match scene %}

{% when Scene::Invitation %}
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p>{{ t.say("slide-invite") }}</p>
  <p>{% if t.allows_a_lie() %}{{ t.say("slide-may-lie") }}{% else %}{{ t.say("slide-keep-secret") }}{% endif %}</p>
  {% if shows_cards %}<figure>{% for index in (0..t.count.min(3)).rev() %}<draw kind="card" index="{{ index }}" alt=""/>{% endfor %}</figure>{% endif %}

{% when Scene::Choices %}
  {{ heading(t.say("slide-choose")) }}
  {{ pieces::entries(t, t.columns_in(70).max(t.max.div_ceil(8)), false) }}

{% when Scene::Card(deck, index) %}{% let trick = t.with_companion().swap_remove(**deck) %}
  {{ heading(trick.questions()[0]) }}
  <figure>{{ parts::card(trick, deck, index, trick.cards()[*index]) }}</figure>

{% when Scene::Verdict %}
  <h1>{{ t.say("slide-verdict") }}</h1>
  <p>&#160;</p><p>&#160;</p>

{% when Scene::Together(deck, cards) %}{% let trick = t.with_companion().swap_remove(**deck) %}
  {{ heading(t.say("slide-notice")) }}
  <figure>{% for index in cards.start..cards.end %}{{ parts::card(trick, deck, index, trick.cards()[index]) }}{% endfor %}</figure>

{% when Scene::NumberedList %}
  {{ heading(t.say("slide-swap")) }}
  {{ pieces::entries(t, t.columns_in(60).max(t.max.div_ceil(8))) }}

{% when Scene::Colours %}{{ heading(t.say("slide-colours")) }}{{ first_cards(false) }}

{% when Scene::OneCard %}
  {% if t.allows_a_lie() %}{{ heading(t.say("slide-count-suits")) }}{% else %}{{ heading(t.say("slide-one-card")) }}{% endif %}
  {{ all_cards() }}

{% when Scene::FindCards %}{{ heading(t.say("slide-find-cards").about(v)) }}{{ all_cards() }}

{% when Scene::Corners %}{{ heading(t.say("slide-corners").about(v)) }}{{ cards_of(v, 0) }}

{% when Scene::Pause %}
  <h1>{{ t.say("slide-pause") }}</h1>
  <p>{{ t.say("slide-test-idea").about(w) }}</p>

{% when Scene::Stack %}
  {{ heading(t.say("slide-halves")) }}
  <figure>
    {% for reply in w.replies %}
      <draw kind="overlay" secret="{{ w.secret }}" cards="{{ loop.index }}" alt="{{ t.say("handout-open-places").with("cards", loop.index) }}"/>
    {% endfor %}
  </figure>
  <p class="working">{{ t.say("slide-one-place") }}</p>

{% when Scene::Keys %}
  {% if t.allows_a_lie() %}{{ heading(t.say("slide-keys-and-checks")) }}{% else %}{{ heading(t.say("slide-keys")) }}{% endif %}
  {{ first_cards(true) }}
  {% if t.has_colour_digits() %}
    <p class="working">{% for hue in t.hues() %}&#8195;<draw kind="badge" size="12" group="{{ hue.group }}" alt="{{ hue.name }}"/>&#160;{{ t.say("how-often").about(hue) }}{% endfor %}</p>
  {% else if t.subtracts() %}{{ parts::shape_keys(t, 12.0) }}{% endif %}

{% when Scene::Combining(steps) %}
  {% if t.has_colour_digits() %}{{ heading(t.say("slide-count-keys").about(w)) }}
  {% else if t.adds() %}{{ heading(t.say("slide-add-keys").about(w)) }}
  {% else %}{{ heading(t.say("slide-multiply-keys").about(w)) }}{% endif %}
  {{ cards_of(w, steps.clone()) }}
  {% call line(*steps > 0) %}
    {% if t.is_labelled() && self.is_finished(steps) %}{{ t.say("handout-sum-is-entry").about(w).with("sum", self.sum_so_far(steps, false)) }}
    {% else %}<b>{{ self.sum_so_far(steps, true) }}</b>{% endif %}
  {% endcall %}

{% when Scene::RuleOfKeys %}{{ ideas::rule_of_keys(t, w) }}

{% when Scene::Splitting(steps) %}
  {{ heading(t.say("slide-split").about(w)) }}
  <p>
    {% if t.has_colour_digits() %}{{ t.say("slide-biggest-key-times") }}
    {% else if t.adds() %}{{ t.say("slide-biggest-key") }}{% else %}{{ t.say("slide-biggest-factor") }}{% endif %}
  </p>
  {% if t.adds() %}{{ parts::subtractions(t, w, t.say("table-take-away"), steps.clone(), 12.0) }}
  {% else %}{{ parts::subtractions(t, w, t.say("table-divide-by"), steps.clone(), 12.0) }}{% endif %}

{% when Scene::Writing(is_answered) %}{{ ideas::writing(t, w, is_answered.clone()) }}
{% when Scene::Reading(is_answered) %}{{ ideas::reading(t, v, is_answered.clone()) }}
{% when Scene::Gaps(is_answered) %}{{ ideas::gaps(t, t.secrets_to_try(v, w), is_answered.clone()) }}
{% when Scene::Reach(is_answered) %}{{ ideas::reach(t, is_answered.clone()) }}
{% when Scene::Bases(is_answered) %}{{ ideas::bases(t, is_answered.clone()) }}

{% when Scene::Puzzle(which, is_answered) %}{% let asked = t.puzzle(**which, w, true) %}
  {{ heading(t.say("slide-together")) }}
  <p>{{ asked }}</p>
  {% if is_answered %}<aside>{{ asked.answer() }}</aside>{% endif %}

{% when Scene::Computers %}
  {{ heading(t.say("slide-computers")) }}
  <p>{{ t.say("slide-computers-problem") }}</p>
  <p>{{ t.say("slide-computers-cure") }}</p>
  <p class="note">{{ t.say("slide-computers-credit") }}</p>

{% when Scene::Why %}
  {{ heading(t.say("young-why")) }}
  <p>{{ pieces::short_why(t) }}</p>

{% when Scene::Checks(is_answered) %}
  {{ heading(t.say("slide-checks").about(w)) }}
  {{ cards_of(w, 0) }}
  {% let odd = w.odd_on_key_cards() %}
  {% call line(*is_answered) %}{{ t.say("slide-checks-answer").with("count", odd.len()).with("suits", t.lang.all_of(odd)) }}{% endcall %}

{% when Scene::Lie(is_answered) %}{% let lie = w.lie() %}
  {{ heading(t.say("slide-lie")) }}
  {% if shows_cards %}
    <figure>{% for reply in w.replies if lie.said_yes(reply) %}{{ parts::card(t, 0, reply.index, t.cards()[reply.index]) }}{% endfor %}</figure>
  {% endif %}
  {% call line(*is_answered) %}
    {{ t.say("slide-lie-answer").with("counts", t.lang.all_of(lie.counts)).with("suits", lie.card.marks) }}
  {% endcall %}

{% when Scene::Build %}
  {{ heading(t.say("slide-build")) }}
  <ol>
    <li>{{ t.say("slide-build-split").with("last", blank_max) }}</li>
    <li>{% if t.is_coloured() %}{{ t.say("slide-build-write-shapes") }}{% else %}{{ t.say("slide-build-write") }}{% endif %}</li>
    {% if t.allows_a_lie() %}<li>{{ t.say("slide-build-checks") }}</li>{% endif %}
    <li>{{ t.say("slide-build-test") }}</li>
  </ol>
  {% let small = t.up_to(blank_max) %}{{ parts::shape_keys(small, 12.0) }}

{% when Scene::Worksheet %}
  <h1>{{ t.say("slide-worksheet") }}</h1>
  <p>{{ t.say("slide-share-methods") }}</p>

{% when Scene::Plenary(is_answered) %}
  {{ heading(t.say("slide-plenary")) }}
  <p>{{ t.plenary() }}</p>
  {% if is_answered %}<aside>{{ t.plenary().answer() }}</aside>{% endif %}
{% endmatch %}
</document>
