{% macro heading() %}{% if let Some(title) = title %}{{ title }}{% else %}{{ lang.say("chart-title") }}{% endif %}{% endmacro %}

{% macro needs(max) %}
  {% for base in analysis::BASES %}{{ lang.say("chart-needs").with("base", base).with("count", analysis::cards_by_formula(*base, max.clone())) }} {% endfor %}
{% endmacro %}

{% let reversal = analysis::REVERSAL %}
<document title="{{ heading() }}">
  <h1><bdi>{{ heading() }}</bdi></h1>
  <p class="lead">{{ lang.say("chart-lead") }}</p>

  <p>{{ lang.say("chart-places") }}</p>
  <p class="working">{{ lang.say("chart-cards-formula") }}</p>
  <p>{{ lang.say("chart-turned-round") }}</p>
  <p class="working">{{ lang.say("chart-range-formula") }}</p>

  <h2>{{ lang.say("chart-theorems") }}</h2>
  <aside>
    <p>{{ lang.say("chart-theorem-one").with("ties", lang.one_of(analysis::ties_with_binary(3, 1000, analysis::cards_by_formula))) }}</p>
    <p>{{ lang.say("chart-theorem-two") }}</p>
  </aside>
  <p>{{ lang.say("chart-proof") }}</p>

  <h2>{{ lang.say("chart-surprise").with("max", reversal) }}</h2>
  <p>
    {{ lang.say("chart-reversal").with("max", reversal)
        .with("in-four", analysis::cards_by_formula(4, *reversal)).with("in-five", analysis::cards_by_formula(5, *reversal)) }}
  </p>

  <h2>{{ lang.say("chart-really") }}</h2>
  <p>{{ lang.say("chart-empty-cards").with("max", reversal) }}</p>
  <table align="lc">
    <tr><th>{{ lang.say("chart-row-base") }}</th>{% for base in analysis::BASES %}<th>{{ base }}</th>{% endfor %}</tr>
    <tr><td>{{ lang.say("chart-row-formula") }}</td>{% for base in analysis::BASES %}<td>{{ analysis::cards_by_formula(*base, *reversal) }}</td>{% endfor %}</tr>
    <tr><td>{{ lang.say("chart-row-really") }}</td>{% for base in analysis::BASES %}<td>{{ analysis::cards_really(*base, *reversal) }}</td>{% endfor %}</tr>
  </table>
  <p>{{ lang.say("chart-real-ties").with("ties", lang.all_of(analysis::ties_with_binary(3, 1000, analysis::cards_really))) }}</p>
  <p class="note">{{ lang.say("chart-credit") }}</p>

  <pagebreak/>
  <h2>{{ lang.say("chart-by-range") }}</h2>
  <figure>
    <draw kind="cards-by-range" x="{{ lang.say("chart-by-range.axis") }}" y="{{ lang.say("chart-cards-axis") }}"
      alt="{{ lang.say("chart-by-range.described").with("max", analysis::CHARTED_MAX) }} {{ needs(analysis::CHARTED_MAX) }}"/>
    <figcaption>{{ lang.say("chart-by-range.caption") }}</figcaption>
  </figure>

  <h2>{{ lang.say("chart-by-cards") }}</h2>
  <figure>
    <draw kind="range-by-cards" x="{{ lang.say("chart-by-cards.across") }}" y="{{ lang.say("chart-by-cards.up") }}"
      alt="{{ lang.say("chart-by-cards.described").with("count", analysis::CHARTED_CARDS) }}
      {% for base in analysis::BASES %}
        {{ lang.say("chart-reaches").with("base", base).with("max", analysis::range_by_formula(*base, analysis::CHARTED_CARDS)) }}
      {% endfor %}"/>
    <figcaption>{{ lang.say("chart-by-cards.caption") }}</figcaption>
  </figure>

  <pagebreak/>
  <h2>{{ lang.say("chart-by-base") }}</h2>
  <figure>
    {% for max in analysis::CHARTED_RANGES %}
      <draw kind="cards-by-base" max="{{ max }}" title="{{ lang.say("chart-by-base.panel").with("max", max) }}"
        x="{{ lang.say("chart-by-base.axis") }}" y="{{ lang.say("chart-cards-axis") }}"
        alt="{{ lang.say("chart-by-base.described").with("max", max) }} {{ needs(max) }}"/>
    {% endfor %}
    <figcaption>{{ lang.say("chart-by-base.caption") }}</figcaption>
  </figure>
</document>
