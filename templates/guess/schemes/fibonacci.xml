{%- match section -%}
{%- when Section::Name -%} {{ t.say("fibonacci-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("fibonacci-sequence") }} {{ t.say("fibonacci-keys").with("keys", t.key_list()) }}</p>
  <p>{{ t.say("fibonacci-greedy").about(w) }}</p>
  {{ parts::greedy_table(t, w) }}
  <p>{{ t.say("fibonacci-zeckendorf").about(w) }}</p>
  <h3>{{ t.say("fibonacci-neighbours") }}</h3>
  <p>{{ t.say("fibonacci-why-no-neighbours") }}</p>
  <p>{{ t.say("fibonacci-theorem") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(12) %}{{ parts::by_hand(small, small.say("fibonacci-by-hand")) }}

{%- when Section::Try -%}
  {% if t.max >= 5 %}{{ kit::question(t.say("fibonacci-try-neighbours")) }}{% endif %}
  {{ kit::question(t.say("fibonacci-try-sum").about(t.working(t.max))) }}
  {{ kit::question(t.say_against_binary("fibonacci-try-binary")) }}

{%- when Section::Slips -%} <li>{{ t.say("fibonacci-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("fibonacci-credit") }}

{%- when Section::Flourish -%}
  <p>{{ t.say("fibonacci-flourish") }}</p>
  <p>{{ t.say("fibonacci-skip") }}</p>
  <p class="say">{{ t.say("fibonacci-skip.said") }}</p>
  <p>{{ t.say("fibonacci-foretell") }}</p>
  <p class="say">{{ t.say("fibonacci-foretell.said") }}</p>

{%- when Section::Reminder -%} <p>{{ t.say("fibonacci-reminder") }}</p>
{%- when Section::Pattern -%} {{ t.say("fibonacci-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("fibonacci-mistake-any-keys") }}</li>
  <li>{{ t.say("fibonacci-mistake-double") }}</li>
  <li>{{ t.say("fibonacci-mistake-ones") }}</li>

{%- when Section::Topics -%} {{ t.say("fibonacci-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("fibonacci-reason")) }}
{%- endmatch -%}
