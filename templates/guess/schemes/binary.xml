{%- match section -%}
{%- when Section::Name -%} {{ t.say("binary-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("binary-keys").with("keys", t.key_list()) }} {{ t.say("binary-powers") }}</p>
  <p>{{ t.say("binary-ingredients") }}</p>
  <h3>{{ t.say("binary-to-binary") }}</h3>
  <p>{{ t.say("binary-take-away").about(w) }}</p>
  {{ parts::greedy_table(t, w) }}
  <p>{{ t.say("binary-no-choice") }}</p>
  <p>{{ t.say("binary-write").about(w) }}</p>
  {{ parts::place_table(t, w) }}
  <h3>{{ t.say("common-back-again") }}</h3>
  <p>{{ t.say("binary-add-places") }}</p>
  <p class="working">{{ w.in_base() }} = {{ w.sum() }}</p>
  <p>{{ t.say("binary-spelt-out") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}{{ parts::by_hand(small, small.say("binary-by-hand")) }}

{%- when Section::Try -%}
  {% let next = 2 * t.last_key() %}
  {{ kit::question(t.say("binary-try-odd")) }}
  {{ kit::question(t.say("common-one-more-card").with("key", next).with("reach", 2 * next - 1)) }}
  {{ kit::question(t.say("binary-try-fewer").with("ways", next).with("reach", 2 * next - 1)) }}

{%- when Section::Slips -%} <li>{{ t.say("binary-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("binary-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("binary-flourish").with("total", 2 * t.last_key() - 1) }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("binary-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("binary-mistake-twos") }}</li>
  <li>{{ t.say("binary-mistake-twice") }}</li>
  {% if !t.is_for_beginners() %}<li>{{ t.say("binary-mistake-ten") }}</li>{% endif %}

{%- when Section::Topics -%} {{ t.say("binary-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("binary-reason")) }}
{%- endmatch -%}
