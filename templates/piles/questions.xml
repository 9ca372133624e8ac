{%- import "kit/pieces.xml" as kit -%}
{%- match kind -%}
{%- when Kind::Narrow -%}
  <p>{{ t.say("piles-ask-narrow").with("count", other.cards()).with("across", other.piles) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ other.cards() / other.piles }}</b></answer>
{%- when Kind::Place -%}
  <p>{{ t.say("piles-ask-place").with("gathers", shape.listed(place, t.lang)) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ place }}</b>&#8195;{{ shape.working(place, t.lang) }}</answer>
{%- when Kind::Gathers -%}
  <p>{{ t.say("piles-ask-gathers").with("place", place) }} {{ kit::blank(t.lang, 30) }}</p>
  <answer><b>{{ shape.listed(place, t.lang) }}</b>&#8195;{{ shape.working(place, t.lang) }}</answer>
{%- when Kind::Base -%}
  <p>{{ t.say("piles-ask-base").with("number", place - 1) }} {{ kit::blank(t.lang, 25) }}</p>
  <answer><b>{{ shape.numeral(place) }}</b></answer>
{%- when Kind::Size -%}
  <p>{{ t.say("piles-ask-size").with("across", other.piles).with("times", other.deals) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ other.cards() }}</b>&#8195;{{ other.piles }}<sup>{{ other.deals }}</sup></answer>
{%- when Kind::Deals -%}
  <p>{{ t.say("piles-ask-deals").with("across", other.piles).with("count", other.cards()) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ other.deals }}</b>&#8195;{{ other.piles }}<sup>{{ other.deals }}</sup> = {{ other.cards() }}</answer>
{%- endmatch -%}
