{%- import "kit/pieces.xml" as kit -%}
{%- let run = circle.run(*start) -%}
{%- match kind -%}
{%- when Kind::Read -%}
  <p>{{ t.say("stack-ask-read").with("place", start + 1) }} {{ kit::blank(t.lang, 20) }}</p>
  <figure>{{ self::beads(t, circle.written(), 30) }}</figure>
  <answer><b>{{ run }}</b></answer>
{%- when Kind::Locate -%}
  <p>{{ t.say("stack-ask-locate").with("marks", run.as_str()) }} {{ kit::blank(t.lang, 15) }}</p>
  <figure>{{ self::beads(t, circle.written(), 30) }}</figure>
  <answer><b>{{ start + 1 }}</b></answer>
{%- when Kind::Patterns -%}
  <p>{{ t.say("stack-ask-patterns").with("count", people) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ 2_usize.pow(people.clone()) }}</b></answer>
{%- when Kind::People -%}
  <p>{{ t.say("stack-ask-people").with("count", 2_usize.pow(people.clone())) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ people }}</b></answer>
{%- when Kind::Finish -%}
  <p>{{ t.say("stack-ask-finish") }}</p>
  <figure>{{ self::beads(t, self.unfinished(), 34) }}</figure>
  <answer><b>{{ circle.written() }}</b></answer>
{%- when Kind::Follow -%}{% let rest = run.split_at(1).1 %}
  <p>{{ t.say("stack-ask-follow").with("marks", run.as_str()) }} {{ kit::blank(t.lang, 30) }}</p>
  <figure><draw kind="graph" alt="{{ t.say("stack-figure-graph") }}"/></figure>
  <answer><b>{{ rest }}0, {{ rest }}1</b></answer>
{%- endmatch -%}
