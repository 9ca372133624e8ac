{%- match section -%}
{%- when Section::Name -%} {{ t.say("hamming-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say_where("hamming-key-cards", w) }}</p>
  <p>{{ t.say("hamming-check-cards").with("cards", t.count - t.keys().len()) }}</p>
  <table align="c">
    <tr>
      <th>{{ t.say("hamming-suit") }}</th>
      <th>{{ t.say("hamming-on-key-cards").about(w) }}</th>
      <th>{{ t.say("hamming-on-check-card").about(w) }}</th>
    </tr>
    {% for reply in w.replies %}{% if reply.card == 0 %}
      <tr><td>{{ reply.marks }}</td><td>{{ w.on_key_cards(reply.marks) }}</td><td>{{ parts::yes_or_no(t, reply.yes) }}</td></tr>
    {% endif %}{% endfor %}
  </table>
  <h3>{{ t.say("hamming-gives-away") }}</h3>
  <p>{{ t.say("hamming-odd-suits") }}</p>
  <p>{{ t.say("hamming-code") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}
  <ol>
    <li>{{ small.say("hamming-by-hand-take") }}</li>
    <li>
      {{ small.say("hamming-by-hand-keys").with("keys", t.lang.all_of(small.keys())).with("key-count", small.keys().len()) }}
      {{ small.say("hamming-by-hand-write") }}
    </li>
    <li>{{ small.say("hamming-by-hand-check") }}</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {{ kit::question(t.say("hamming-try-one-suit")) }}
  {{ kit::question(t.say("hamming-try-two-lies")) }}
  {{ kit::question(t.say("hamming-try-how-many")) }}

{%- when Section::Slips -%}
  <li>{{ t.say("hamming-slip-check") }}</li>
  <li>{{ t.say("hamming-slip-two") }}</li>

{%- when Section::Credit -%} {{ t.say("hamming-credit") }}

{%- when Section::Flourish -%}
  <p>{{ t.say("hamming-fingers") }}</p>
  <p>{{ t.say("hamming-climax") }}</p>
  <p class="say">{{ t.say("hamming-climax.said") }}</p>
  <p>{{ t.say("hamming-name-it") }}</p>

{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("hamming-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("hamming-mistake-check") }}</li>
  <li>{{ t.say("hamming-mistake-zero") }}</li>
  <li>{{ t.say("hamming-mistake-pile") }}</li>

{%- when Section::Topics -%} {{ t.say("hamming-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("hamming-reason")) }}
{%- endmatch -%}
