{%- match section -%}
{%- when Section::Name -%} {{ t.say("modular-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("modular-disguise").about(w) }}</p>
  {{ parts::subtractions(t, w, t.say("table-take-away")) }}
  <p>{{ t.say("modular-keys") }}</p>
  <p class="working">{{ w.sum() }}</p>
  <p>{{ t.say("modular-theorem") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(14) %}
  <p>{{ small.say("modular-by-hand").with("keys", t.lang.all_of(small.keys())) }}</p>
  {{ parts::shape_keys(small) }}
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let w = t.example(Example::Exercise) %}
  {% for which in 0..3 %}{{ kit::question(t.puzzle(which, w, true)) }}{% endfor %}

{%- when Section::Slips -%} <li>{{ t.say("modular-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("modular-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("modular-flourish") }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("modular-pattern") }}
{%- when Section::Misconceptions -%} <li>{{ t.say("modular-mistake") }}</li><li>{{ t.say("modular-second-mistake") }}</li>
{%- when Section::Topics -%} {{ t.say("modular-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("modular-reason")) }}
{%- endmatch -%}
