{%- let place = shape.example() -%}

{%- macro example(place) %}{{ t.say("piles-example").with("place", place).with("less", place - 1).with("gathers", shape.listed(place, t.lang)) }}{% endmacro -%}

{%- macro dealing() %}
  <figure>
    <draw kind="deal" alt="{{ t.say("piles-figure-deal") }}"/><draw kind="turn" alt="{{ t.say("piles-figure-turn") }}"/>
    <figcaption>{{ t.say("piles-figure-deal") }} {{ t.say("piles-figure-turn") }}</figcaption>
  </figure>
{% endmacro -%}

{%- macro gathering() %}
  <figure>
    {% for above in 0..shape.piles %}<draw kind="gather" above="{{ above }}" alt="{{ t.say("piles-row-above") }}: {{ above }}"/>{% endfor %}
    <figcaption>{{ t.say("piles-figure-gather") }}</figcaption>
  </figure>
{% endmacro -%}

{%- macro steps(place) %}
  <ol>
    <li>{{ t.say("piles-step-ask") }}</li>
    <li>{{ t.say("piles-step-work") }} {{ example(place) }}</li>
    <li>{{ t.say("piles-step-deal") }}</li>
    <li>{{ t.say("piles-step-turn") }}</li>
    <li>{{ t.say("piles-step-gather") }}</li>
    <li>{{ t.say("piles-step-repeat") }}</li>
  </ol>
{% endmacro -%}

{%- macro worths(place) %}
  <table align="lc">
    <tr><th>{{ t.say("piles-row-deal") }}</th>{% for deal in 1..=shape.deals %}<th>{{ deal }}</th>{% endfor %}</tr>
    <tr><td>{{ t.say("piles-row-worth") }}</td>{% for worth in shape.worths() %}<td>{{ worth }}</td>{% endfor %}</tr>
    <tr><td>{{ t.say("piles-row-above") }}</td>{% for above in shape.gathers(place.clone()) %}<td><b>{{ above }}</b></td>{% endfor %}</tr>
  </table>
{% endmacro -%}

{%- match section -%}
{%- when Section::Sight -%}
  <figure>{% for index in 0..shape.cards().min(27) %}<draw kind="face" index="{{ index }}" across="14" alt="{{ labels.items()[index].text }}"/>{% endfor %}</figure>

{%- when Section::Method -%}{{ steps(place) }}{{ dealing() }}{{ gathering() }}

{%- when Section::Home -%}<p>{{ t.say("piles-home") }}</p>{{ steps(place) }}{{ dealing() }}{{ gathering() }}<p>{{ t.say("home-why") }} {{ t.own("why") }}</p>

{%- when Section::Crib | Section::Show -%}{% let rows = shape.tabled() %}
  <p>{{ t.say("piles-crib") }}</p>
  {% if let Some(first) = rows.first() %}
    <table align="rlrlrl">
      <tr>{% for _ in first.iter() %}<th>{{ t.say("piles-place") }}</th><th>{{ t.say("piles-gathers") }}</th>{% endfor %}</tr>
      {% for row in rows.iter() %}<tr>{% for place in row %}<td><b>{{ place }}</b></td><td>{{ shape.digits(place, "\u{a0}") }}</td>{% endfor %}</tr>{% endfor %}
    </table>
  {% else %}<p>{{ t.say("piles-step-work") }} {{ example(place) }}</p>{% endif %}

{%- when Section::Why -%}
  <p>{{ t.say("piles-slide-worth-text") }}</p>{{ worths(place) }}<p class="working">{{ shape.working(place, t.lang) }}</p>

{%- when Section::Patter -%}
  <p class="say">{{ t.say("piles-patter-open") }}</p>
  <p>{{ t.say("piles-patter-glance") }}</p>
  <p class="say">{{ t.say("piles-patter-deal") }}</p>
  <p>{{ t.say("piles-patter-gather") }}</p>
  <p class="say">{{ t.say("piles-patter-end") }}</p>

{%- when Section::Mishaps -%}
  <li>{{ t.say("piles-mishap-face-up") }}</li><li>{{ t.say("piles-mishap-lost") }}</li><li>{{ t.say("piles-mishap-misdeal") }}</li>

{%- when Section::Slides(Stage::Hunt) -%}
  <document title="{{ t.say("piles-slide-handling") }}"><h2>{{ t.say("piles-slide-handling") }}</h2><p>{{ t.say("piles-step-deal") }}</p>{{ dealing() }}</document>
  <document title="{{ t.say("piles-slide-hunt") }}">
    <h2>{{ t.say("piles-slide-hunt") }}</h2>{{ gathering() }}<p>{{ t.say("piles-slide-hunt-top") }}</p>
    <then><p>{{ t.say("piles-slide-hunt-change") }}</p></then>
  </document>

{%- when Section::Slides(Stage::Explain) -%}
  <document title="{{ t.say("piles-slide-narrow") }}" teaches="narrow">
    <h2>{{ t.say("piles-slide-narrow") }}</h2><p>{{ t.say("piles-slide-narrow-text") }}</p>
    <then>{% let worths = shape.worths() %}{% for left in worths.iter().rev() %}<p class="working">{{ left * shape.piles }} {{ t.lang.division_sign() }} {{ shape.piles }} = {{ left }}</p>{% endfor %}</then>
  </document>
  {% let places = [place.clone(), shape.cards() / 2] %}{% for place in places %}
    <document {% if loop.first %}title="{{ t.say("piles-slide-worth") }}" {% endif %}teaches="worth">
      <h2>{{ t.say("piles-slide-worth") }}</h2><p>{{ t.say("piles-slide-worth-text") }}</p>{{ worths(place) }}
      <then><p class="working">{{ shape.working(place, t.lang) }}</p></then>
    </document>
  {% endfor %}

{%- when Section::Slides(Stage::Deepen) -%}
  <document title="{{ t.say("piles-slide-any") }}" teaches="gathers">
    <h2>{{ t.say("piles-slide-any") }}</h2><p>{{ t.say("piles-step-work") }}</p>
    <then>
      <p>{{ example(place) }}</p>
      <p class="working">{% for worth in shape.worths() %}{% let left = (place - 1) / worth %}{% if !loop.first %}<br/>{% endif %}{{ left }} = {{ left / shape.piles }} {{ t.lang.times_sign() }} {{ shape.piles }} + <b>{{ left % shape.piles }}</b>{% endfor %}</p>
    </then>
  </document>
  {% let tried = shape.cards() - 1 %}
  <document>
    <h2>{{ t.say("piles-slide-any") }}</h2><p>{{ t.say("piles-ask-gathers").with("place", tried) }}</p>
    <then>
      <aside>{{ example(tried) }}</aside><p>{{ t.say("piles-slide-base").with("less", tried - 1) }}</p>
      <p class="working">{{ tried - 1 }} = {{ shape.numeral(tried) }}<sub>{{ shape.piles }}</sub></p>
    </then>
  </document>

{%- when Section::Slides(Stage::Build) -%}
  <document title="{{ t.say("piles-slide-sizes") }}" teaches="sizes">
    <h2>{{ t.say("piles-slide-sizes") }}</h2><p>{{ t.say("piles-slide-sizes-text") }}</p>
    <p>{{ t.say("piles-ask-size").with("across", 2).with("times", 3) }}</p>
    <then><p class="working">2 {{ t.lang.times_sign() }} 2 {{ t.lang.times_sign() }} 2 = 8</p></then>
  </document>

{%- else -%}
{%- endmatch -%}
