{%- import "kit/pieces.xml" as kit -%}
{%- match kind -%}
{%- when Kind::Ring -%}
  <p>{{ t.say("force-ask-ring") }} {{ kit::blank(t.lang, 15) }}</p>
  <figure>{{ grid.drawn(t, Shown::Cells, false, 8) }}</figure>
  <answer><b>{{ grid.total() }}</b></answer>
{%- when Kind::Fill -%}
  <p>{{ t.say("force-ask-fill") }}</p>
  <figure>{{ grid.drawn(t, Shown::Headings, false, 8) }}</figure>
  <answer>{% for row in grid.cells() %}{% if !loop.first %}; {% endif %}{{ t.lang.series(row) }}{% endfor %}</answer>
{%- when Kind::Total -%}
  <p>{{ t.say("force-ask-total").with("rows", t.lang.all_of(grid.rows.iter())).with("columns", t.lang.all_of(grid.columns.iter())) }} {{ kit::blank(t.lang, 15) }}</p>
  <answer><b>{{ grid.total() }}</b></answer>
{%- when Kind::Missing -%}
  <p>{{ t.say("force-ask-missing") }}</p>
  <figure>{{ grid.drawn(t, Shown::AllBut(gap.clone()), false, 7) }}</figure>
  <answer><b>{{ grid.cells().concat()[gap.clone()] }}</b></answer>
{%- when Kind::Headings -%}
  <p>{{ t.say("force-ask-headings") }}</p>
  <figure>{{ grid.drawn(t, Shown::OneHeading, false, 7) }}</figure>
  <answer>{{ grid.drawn(t, Shown::Everything, false, 5) }}</answer>
{%- when Kind::Make -%}
  <p>{{ t.say("force-ask-make").with("target", grid.total()) }}</p>
  <figure>{{ grid.drawn(t, Shown::Nothing, false, 8) }}</figure>
  <answer>{{ t.say("force-any-headings").with("target", grid.total()) }}</answer>
{%- when Kind::Ways -%}
  <p>{{ t.say("force-ask-ways").with("count", count) }} {{ kit::blank(t.lang, 20) }}</p>
  <answer><b>{{ (1..=self.count).product::<usize>() }}</b>&#8195;{% for factor in (1..=self.count).rev() %}{% if !loop.first %} {{ t.lang.times_sign() }} {% endif %}{{ factor }}{% endfor %}</answer>
{%- endmatch -%}
