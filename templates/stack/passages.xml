{%- macro steps() %}
  <ol>
    <li>{{ t.say("stack-step-order") }}</li>
    <li>{{ t.say("stack-step-cut") }}</li>
    <li>{{ t.say("stack-step-take") }}</li>
    <li>{{ t.say("stack-say-stand") }}</li>
    <li>{{ t.say("stack-step-read") }}</li>
  </ol>
{% endmacro -%}

{%- macro crib(pack) %}{% let rows = pack.crib_rows(t.lang) %}
  <table>
    <tr>{% if let Some(first) = rows.first() %}{% for _ in first %}<th>{{ t.say("stack-standing") }}</th><th>{{ t.say("stack-their-cards") }}</th>{% endfor %}{% endif %}</tr>
    {% for row in rows %}<tr>{% for (standing, held) in row %}<td><b>{{ standing }}</b></td><td>{{ held }}</td>{% endfor %}</tr>{% endfor %}
  </table>
{% endmacro -%}

{%- macro face(place, across) %}<draw kind="face" index="{{ place }}" across="{{ across }}" alt="{{ stacked.short_name(place.clone()) }}"/>{% endmacro -%}

{%- macro order(across) %}
  {% for row in 0..stacked.circle.0.len() / 8 %}<figure>{% for column in 0..8 %}{{ face((8 * row + column), across) }}{% endfor %}</figure>{% endfor %}
{% endmacro -%}

{%- macro people(marks) %}<figure><draw kind="people" marks="{{ marks }}" alt="{{ t.say("stack-figure-people").with("marks", marks) }}"/></figure>{% endmacro -%}

{%- macro runs() %}<p class="working">{% for start in 0..8 %}{{ eight.run(start.clone()) }}&#8194; {% endfor %}</p>{% endmacro -%}

{%- match section -%}
{%- when Section::Sight -%}{{ people(stacked.circle.run(5)) }}
{%- when Section::Method -%}{{ steps() }}<h3>{{ t.say("stack-order") }}</h3><p>{{ t.say("stack-order-lead") }}</p>{{ order(14) }}
{%- when Section::Crib -%}<p>{{ t.say("stack-crib") }}</p>{{ crib(stacked) }}
{%- when Section::Show -%}
  <p>{% for place in 0..stacked.circle.0.len() %}{% if !loop.first %}, {% endif %}{{ stacked.short_name(place.clone()) }}{% endfor %}</p>{{ crib(stacked) }}
{%- when Section::Why -%}
  <p>{{ t.own("rule") }}</p><figure>{{ self::beads(t, eight.written(), 36) }}</figure>{{ runs() }}{{ crib(stacked) }}

{%- when Section::Own(_) -%}
  <h1>{{ t.say("stack-order") }}</h1><p class="lead">{{ t.say("stack-order-lead") }}</p>{{ order(8) }}
  {% if stacked.is_of_playing_cards() %}<p>{{ t.say("stack-ordinary") }}</p>{% endif %}

{%- when Section::Home -%}{% if let Ok(small) = stacked.of_eight() %}
  <p>{{ t.say("stack-home") }}</p>
  <figure>{% for place in stacked.places_of(small) %}{{ face(place, 8) }}{% endfor %}</figure>
  <ol>
    <li>{{ t.say("stack-order-lead") }}</li>
    <li>{{ t.say("stack-step-cut") }}</li>
    <li>{{ t.lang.say("stack-step-take").with("spectators", 3) }}</li>
    <li>{{ t.say("stack-say-stand") }}</li>
    <li>{{ t.say("stack-step-read") }}</li>
  </ol>
  {{ crib(small) }}
  <p>{{ t.say("home-why") }} {{ t.lang.say("stack-why").with("spectators", 3).with("cards", 8) }}</p>
{% endif %}

{%- when Section::Patter -%}
  <p class="say">{{ t.say("stack-patter-open") }}</p>
  <p class="say">{{ t.say("stack-patter-muddle") }}</p>
  <p class="say">{{ t.say("stack-say-stand") }}</p>
  <p>{{ t.say("stack-patter-read") }}</p>

{%- when Section::Mishaps -%}
  <li>{{ t.say("stack-mishap-dropped") }}</li><li>{{ t.say("stack-mishap-stander") }}</li><li>{{ t.say("stack-mishap-reversed") }}</li>

{%- when Section::Slides(Stage::Hunt) -%}
  <document title="{{ t.say("stack-slide-hunt") }}"><h2>{{ t.say("stack-slide-hunt") }}</h2>{{ people("101") }}<p>{{ t.say("stack-slide-hunt-list") }}</p></document>
  <document><h2>{{ t.say("stack-slide-hunt") }}</h2><p>{{ t.say("stack-slide-hunt-cut") }}</p></document>

{%- when Section::Slides(Stage::Explain) -%}
  <document title="{{ t.say("stack-slide-window") }}" teaches="window">
    <h2>{{ t.say("stack-slide-window") }}</h2><p>{{ t.say("stack-slide-window-text") }}</p>
    <figure>{{ self::beads(t, eight.written(), 45) }}</figure><then>{{ runs() }}</then>
  </document>
  <document>
    <h2>{{ t.say("stack-slide-window") }}</h2><p>{{ t.say("stack-ask-locate").with("marks", eight.run(6)) }}</p>
    <figure>{{ self::beads(t, eight.written(), 45) }}</figure><then><p class="working">7</p></then>
  </document>

{%- when Section::Slides(Stage::Deepen) -%}
  <document title="{{ t.say("stack-slide-patterns") }}" teaches="patterns">
    <h2>{{ t.say("stack-slide-patterns") }}</h2><p>{{ t.say("stack-slide-patterns-text") }}</p>
    <then><table align="lc">
      <tr><th>{{ t.say("stack-people") }}</th>{% for people in 1..6 %}<th>{{ people }}</th>{% endfor %}</tr>
      <tr><td>{{ t.say("stack-patterns") }}</td>{% for people in 1..6 %}<td>{{ 2_usize.pow(people.clone()) }}</td>{% endfor %}</tr>
    </table></then>
  </document>

{%- when Section::Slides(Stage::Build) -%}
  <document title="{{ t.say("stack-slide-circle") }}" teaches="circle">
    <h2>{{ t.say("stack-slide-circle") }}</h2><p>{{ t.say("stack-slide-circle-text") }}</p>
    <figure>{{ self::beads(t, "000?????", 42) }}<then>{{ self::beads(t, "00011101", 42) }}</then></figure>
  </document>

{%- when Section::Slides(Stage::Further) -%}{% if t.reaches(Level::Extension) %}
  <document title="{{ t.say("stack-slide-graph") }}" teaches="graph">
    <h2>{{ t.say("stack-slide-graph") }}</h2><p>{{ t.say("stack-slide-graph-text") }}</p>
    <figure><draw kind="graph" alt="{{ t.say("stack-figure-graph") }}"/></figure>
  </document>
{% endif %}

{%- else -%}
{%- endmatch -%}
