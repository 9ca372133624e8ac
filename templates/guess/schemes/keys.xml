{%- match section -%}
{%- when Section::Name -%} {{ t.say("keys-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    {{ t.say("keys-traditional") }}
    {% if t.has_doubling_keys() %}{{ t.say("keys-doubling").with("keys", t.key_list()) }}
    {% else %}{{ t.say("keys-chosen").with("keys", t.key_list()) }}{% endif %}
  </p>
  <p>{{ t.say("keys-greedy").about(w) }}</p>
  {{ parts::greedy_table(t, w) }}
  <p>{{ t.say_where("keys-other-ways", w) }}</p>
  <h3>{{ t.say("keys-which") }}</h3>
  <p>{{ t.say("keys-test") }}</p>
  <table align="c">
    <tr><th>{{ t.say("table-key") }}</th><th>{{ t.say("keys-total-before") }}</th><th>{{ t.say("keys-biggest-allowed") }}</th></tr>
    {% for (key, before) in t.keys_with_totals() %}
      <tr><td><b>{{ key }}</b></td><td>{{ before }}</td><td>{{ before + 1 }}</td></tr>
    {% endfor %}
  </table>
  <p>{{ t.say("keys-back-to-binary") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(10) %}{{ parts::by_hand(small, small.say("keys-by-hand")) }}

{%- when Section::Try -%}
  {% let total = t.key_total() %}
  {{ kit::question(t.say("keys-try-gap")) }}
  {{ kit::question(t.say("keys-try-next").with("total", total).with("key", total + 1).with("reach", 2 * total + 1)) }}

{%- when Section::Slips -%} {% if !t.has_doubling_keys() %}<li>{{ t.say("keys-slip") }}</li>{% endif %}
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("keys-credit") }}

{%- when Section::Flourish -%}
  <p>
    {% if t.has_doubling_keys() %}{{ t.say("keys-flourish-doubling") }}{% else %}{{ t.say("keys-flourish") }}{% endif %}
    {% if t.most_keys() < t.count %}{{ t.say("keys-at-most").with("key-count", t.most_keys()) }}{% endif %}
  </p>

{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("keys-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("keys-mistake-any-keys") }}</li>
  <li>{{ t.say("keys-mistake-rule") }}</li>

{%- when Section::Topics -%} {{ t.say("keys-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("keys-reason")) }}
{%- endmatch -%}
