{%- let tiles = self::example(*full, 0) -%}{%- let pitch = 36 / full -%}

{%- macro steps() %}
  <ol>
    <li>{{ t.say("parity-step-lay") }}</li>
    <li>{{ t.say("parity-step-rows") }}</li>
    <li>{{ t.say("parity-step-columns") }}</li>
    <li>{{ t.say("parity-step-turn") }}</li>
    <li>{{ t.say("parity-step-find") }}</li>
  </ol>
{% endmacro -%}

{%- macro stages() %}
  <figure>
    {{ self::drawn(t, tiles.written(Some("")), pitch, None) }}{{ self::drawn(t, tiles.written(None), pitch, None) }}
    {{ self::drawn(t, tiles.turned((1, 2).clone()).written(None), pitch, Some((1, 2).clone())) }}
    <figcaption>{{ t.say("parity-figure-laid") }} · {{ t.say("parity-figure-added") }} · {{ t.say("parity-figure-turned") }}</figcaption>
  </figure>
{% endmacro -%}

{%- macro turns() %}{% let hidden = self::rectangles(*full) %}
  <table align="crl">
    <tr><th>{{ t.say("parity-turned") }}</th><th>{{ t.say("parity-ways") }}</th><th>{{ t.say("parity-shows") }}</th></tr>
    {% let outcomes = [t.say("parity-shows-one"), t.say("parity-shows-two"), t.say("parity-shows-three").with("count", 4 * hidden), t.say("parity-shows-four").with("count", hidden)] %}{% for shows in outcomes %}
      <tr><td>{{ loop.index }}</td><td>{{ t.lang.grouped(self::choose(full * full, loop.index.clone())) }}</td><td>{{ shows }}</td></tr>
    {% endfor %}
  </table>
{% endmacro -%}

{%- match section -%}
{%- when Section::Sight -%}<figure>{{ self::drawn(t, tiles.written(None), pitch, None) }}</figure>
{%- when Section::Method -%}{{ steps() }}{{ stages() }}
{%- when Section::Home -%}<p>{{ t.say("parity-home") }}</p>{{ steps() }}{{ stages() }}<p>{{ t.say("home-why") }} {{ t.own("why") }}</p>
{%- when Section::Crib -%}{{ steps() }}
{%- when Section::Show -%}{{ steps() }}{% let rows = tiles.written(None) %}{% for row in rows.split(' ') %}<p>{{ row }}</p>{% endfor %}
{%- when Section::Why -%}<p>{{ t.say("parity-slide-bits-text") }}</p>{{ turns() }}

{%- when Section::Patter -%}
  <p class="say">{{ t.say("parity-patter-open") }}</p>
  <p>{{ t.say("parity-patter-add") }}</p>
  <p class="say">{{ t.say("parity-patter-harder") }}</p>
  <p class="say">{{ t.say("parity-patter-end") }}</p>

{%- when Section::Mishaps -%}
  <li>{{ t.say("parity-mishap-corner") }}</li><li>{{ t.say("parity-mishap-two") }}</li><li>{{ t.say("parity-mishap-none") }}</li>

{%- when Section::Slides(Stage::Hunt) -%}
  <document title="{{ t.say("parity-slide-hunt") }}">
    <h2>{{ t.say("parity-slide-hunt") }}</h2><p>{{ t.say("parity-slide-hunt-text") }}</p>
    <figure>{% for which in 1..4 %}{{ self::drawn(t, self::example(4, which.clone()).written(None), 9, None) }}{% endfor %}</figure>
  </document>

{%- when Section::Slides(Stage::Explain) -%}{% let small = self::example(4, 4) %}
  <document title="{{ t.say("parity-slide-even") }}" teaches="even">
    <h2>{{ t.say("parity-slide-even") }}</h2><p>{{ t.say("parity-slide-even-text") }}</p>
    <figure>{{ self::drawn(t, small.written(Some("?")), 9, None) }}<then>{{ self::drawn(t, small.written(None), 9, None) }}</then></figure>
  </document>
  {% let turned = small.turned((2, 1).clone()).written(None) %}
  <document title="{{ t.say("parity-slide-find") }}" teaches="find">
    <h2>{{ t.say("parity-slide-find") }}</h2><p>{{ t.say("parity-step-find") }}</p>
    <figure>{{ self::drawn(t, turned.as_str(), 9, None) }}<then>{{ self::drawn(t, turned.as_str(), 9, Some((2, 1).clone())) }}</then></figure>
  </document>

{%- when Section::Slides(Stage::Deepen) -%}
  <document title="{{ t.say("parity-slide-bits") }}" teaches="bits">
    <h2>{{ t.say("parity-slide-bits") }}</h2><p>{{ t.say("parity-slide-bits-text") }}</p>
    <p>{{ t.say("parity-ask-bit").with("bits", "1011000") }}</p>
    <then><p class="working">1011000&#8194;<b>1</b></p></then>
  </document>
  <document>
    <h2>{{ t.say("parity-slide-bits") }}</h2><p>{{ t.say("parity-ask-cost").with("count", 3) }}</p>
    <then><aside>{{ t.say("parity-slide-cost") }}</aside><p class="working">3 + 3 + 1 = 7</p></then>
  </document>

{%- when Section::Slides(Stage::Build) -%}
  <document title="{{ t.say("parity-slide-turns") }}" teaches="turns">
    <h2>{{ t.say("parity-slide-turns") }}</h2><p>{{ t.say("parity-slide-turns-text") }}</p>
    <then>{{ turns() }}<p class="note">{{ full }} {{ t.lang.times_sign() }} {{ full }}</p></then>
  </document>

{%- when Section::Slides(Stage::Further) -%}
  <document><h2>{{ t.say("parity-slide-bits") }}</h2><p>{{ t.say("parity-slide-hamming") }}</p></document>

{%- else -%}
{%- endmatch -%}
