{%- import "kit/pieces.xml" as kit -%}
{%- macro place() %}<answer><b>{{ t.say("parity-found-at").with("row", at.0 + 1).with("column", at.1 + 1) }}</b></answer>{% endmacro -%}

{%- match kind -%}
{%- when Kind::Row -%}
  <p>{{ t.say("parity-ask-row") }} {{ kit::blank(t.lang, 20) }}</p>
  <figure>{{ self::drawn(t, format!("{}?", self.bits), 6, None) }}</figure>
  <answer><b>{% if self.parity_bit() == 1 %}{{ t.say("parity-dark") }}{% else %}{{ t.say("parity-light") }}{% endif %}</b></answer>
{%- when Kind::Complete -%}
  <p>{{ t.say("parity-ask-complete") }}</p>
  <figure>{{ self::drawn(t, tiles.written(Some("?")), 5.5, None) }}</figure>
  <answer>{{ self::drawn(t, tiles.written(None), 2.5, None) }}</answer>
{%- when Kind::Find -%}
  <p>{{ t.say("parity-ask-find") }}</p>
  <figure>{{ self::drawn(t, tiles.turned(at.clone()).written(None), 5, None) }}</figure>
  {{ place() }}
{%- when Kind::Hide -%}
  <p>{{ t.say("parity-ask-hide") }}</p>
  <figure>{{ self::drawn(t, self.three_turned().written(None), 5, None) }}</figure>
  {{ place() }}
{%- when Kind::Bit -%}
  <p>{{ t.say("parity-ask-bit").with("bits", bits) }} {{ kit::blank(t.lang, 10) }}</p>
  <answer><b>{{ self.parity_bit() }}</b></answer>
{%- when Kind::Cost -%}
  <p>{{ t.say("parity-ask-cost").with("count", count) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ 2 * count + 1 }}</b>&#8195;{{ count }} + {{ count }} + 1</answer>
{%- when Kind::Rectangles -%}{% let pairs = self::choose(*count, 2) %}
  <p>{{ t.say("parity-ask-rectangles").with("count", count) }} {{ kit::blank(t.lang, 20) }}</p>
  <answer><b>{{ self::rectangles(*count) }}</b>&#8195;{{ pairs }} {{ t.lang.times_sign() }} {{ pairs }}</answer>
{%- endmatch -%}
