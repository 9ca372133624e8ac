{%- match section -%}
{%- when Section::Name -%} {{ t.say("balanced-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("balanced-weights").about(w).with("keys", t.key_list()) }}</p>
  {{ parts::balance(t, w) }}
  <p class="working">{{ w.sum() }}</p>
  <p>{{ t.say_where("balanced-shapes", w) }}</p>
  <p>{{ t.say("balanced-tripling") }} {% if t.last_key() != 3_u32.pow(t.last_key().ilog(3)) %}{{ t.say("balanced-last-key").with("key", t.last_key()) }}{% endif %}</p>
  <p>{{ t.say("slide-biggest-key") }}</p>
  {{ parts::subtractions(t, w, t.say("table-take-away")) }}

{%- when Section::ByHand -%}
  {% let small = t.up_to(13) %}
  <p>{{ small.say("balanced-by-hand").with("keys", t.lang.all_of(small.keys())) }}</p>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let w = t.example(Example::Exercise) %}
  {% for which in 0..3 %}{{ kit::question(t.puzzle(which, w, true)) }}{% endfor %}

{%- when Section::Slips -%} <li>{{ t.say("balanced-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("balanced-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("balanced-flourish") }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("balanced-pattern") }}
{%- when Section::Misconceptions -%} <li>{{ t.say("balanced-mistake") }}</li><li>{{ t.say("balanced-second-mistake") }}</li>
{%- when Section::Topics -%} {{ t.say("balanced-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("balanced-reason")) }}
{%- endmatch -%}
