{%- macro steps() %}
  <ol>
    <li>{{ t.say("force-step-predict") }}</li>
    <li>{{ t.say("force-step-ring") }}</li>
    <li>{{ t.say("force-step-repeat") }}</li>
    <li>{{ t.say("force-step-add") }}</li>
  </ol>
{% endmacro -%}

{%- match section -%}
{%- when Section::Sight -%}<figure>{{ grid.drawn(t, Shown::Cells, false, 9) }}</figure>
{%- when Section::Method -%}{{ steps() }}<figure>{{ grid.drawn(t, Shown::Cells, true, 8) }}<figcaption>{{ grid.sum(false) }}</figcaption></figure>
{%- when Section::Home -%}<figure>{{ grid.drawn(t, Shown::Cells, false, 15) }}</figure><p>{{ t.say("force-home") }}</p>{{ steps() }}<p>{{ t.say("home-why") }} {{ t.own("why") }}</p>
{%- when Section::Crib -%}{{ steps() }}
{%- when Section::Show -%}
  <table align="r">{% for row in grid.cells() %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}</table>{{ steps() }}
{%- when Section::Own(_) -%}<p>{{ t.say("force-secret") }}</p><p>{{ t.say("force-on-card") }}</p><p>{{ t.own("why") }}</p>
{%- when Section::Why -%}<figure>{{ grid.drawn(t, Shown::Everything, true, 8) }}<figcaption>{{ grid.sum(true) }}</figcaption></figure>

{%- when Section::Patter -%}
  <p class="say">{{ t.say("force-patter-open") }}</p>
  <p class="say">{{ t.say("force-patter-choose") }}</p>
  <p>{{ t.say("force-patter-last") }}</p>
  <p class="say">{{ t.say("force-patter-end") }}</p>
  <p>{{ t.say("force-patter-room") }}</p>

{%- when Section::Mishaps -%}<li>{{ t.say("force-mishap-sum") }}</li><li>{{ t.say("force-mishap-line") }}</li>

{%- when Section::Slides(Stage::Hunt) -%}
  <document title="{{ t.say("force-slide-hunt") }}">
    <h2>{{ t.say("force-slide-hunt") }}</h2><p>{{ t.say("force-on-card") }}</p><p>{{ t.say("force-slide-hunt-text") }}</p>
  </document>

{%- when Section::Slides(Stage::Explain) -%}
  <document title="{{ t.say("force-slide-table") }}" teaches="table">
    <h2>{{ t.say("force-slide-table") }}</h2><p>{{ t.say("force-slide-table-text") }}</p>
    <figure>{{ small.drawn(t, Shown::Headings, false, 10) }}<then>{{ small.drawn(t, Shown::Everything, false, 10) }}</then></figure>
  </document>
  <document title="{{ t.say("force-slide-total") }}" teaches="total">
    <h2>{{ t.say("force-slide-total") }}</h2><p>{{ t.say("force-slide-total-text") }}</p>
    <figure>{{ small.drawn(t, Shown::Everything, true, 9) }}</figure>
    <then><p class="working">{{ small.sum(true) }}</p></then>
  </document>

{%- when Section::Slides(Stage::Deepen) -%}
  <document title="{{ t.say("force-slide-gaps") }}" teaches="gaps">
    <h2>{{ t.say("force-slide-gaps") }}</h2><p>{{ t.say("force-slide-gaps-text") }}</p>
    <figure>{{ small.drawn(t, Shown::AllBut(7), false, 11) }}<then>{{ small.drawn(t, Shown::Cells, false, 11) }}</then></figure>
  </document>
  {% let level = Grid { rows: vec![0, 5, 2], columns: vec![7, 3, 13] } %}
  <document>
    <h2>{{ t.say("force-slide-gaps") }}</h2><p>{{ t.say("force-slide-headings") }}</p>
    <figure>{{ level.drawn(t, Shown::OneHeading, false, 10) }}<then>{{ level.drawn(t, Shown::Everything, false, 10) }}</then></figure>
  </document>

{%- when Section::Slides(Stage::Build) -%}
  <document title="{{ t.say("force-slide-make") }}" teaches="make">
    <h2>{{ t.say("force-slide-make") }}</h2><p>{{ t.say("force-slide-make-text") }}</p>
    <figure>{{ small.drawn(t, Shown::Nothing, false, 10) }}</figure>
  </document>

{%- when Section::Slides(Stage::Further) -%}
  <document title="{{ t.say("force-slide-ways") }}" teaches="ways">
    <h2>{{ t.say("force-slide-ways") }}</h2><p>{{ t.say("force-slide-ways-text") }}</p>
    <then><p class="working">3 {{ t.lang.times_sign() }} 2 {{ t.lang.times_sign() }} 1 = 6</p></then>
  </document>
  {% if t.reaches(Level::Extension) %}
    <document title="{{ t.say("force-slide-letters") }}">
      <h2>{{ t.say("force-slide-letters") }}</h2><p>{{ t.say("force-slide-total-text") }}</p>
      <figure><draw kind="grid" rows="+ p q; m m+p m+q; n n+p n+q" rings="10" pitch="12" alt="{{ t.say("force-figure-rows").with("rows", "m+p m+q; n+p n+q") }}"/></figure>
      <then><p class="working"><i>(m + q) + (n + p) = m + n + p + q</i></p></then>
    </document>
  {% endif %}

{%- else -%}
{%- endmatch -%}
