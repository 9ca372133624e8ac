{%- let top = t.base - 1 -%}
{%- match section -%}
{%- when Section::Name -%} {{ t.say("base-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    {{ t.say("base-ordinary") }}
    {% if t.base == 10 %}{{ t.say("base-ten").about(w) }}
    {% else %}
      {{ t.say("base-other").with("top", top) }}
      {% if t.base > 10 %}{{ t.say("base-letters") }}{% endif %}
      {{ t.say("base-here-is").about(w).with("numeral", w.in_base()) }}
    {% endif %}
  </p>
  {{ parts::place_table(t, w) }}
  <p>{{ t.say_where("base-one-question", w) }}</p>
  <h3>{{ t.say("base-why-so-many").with("top", top) }}</h3>
  <p>
    {{ t.say("base-card-for-each-digit").with("top", top) }}
    {% if t.count < t.places().len() * (top as usize) %}{{ t.say("base-empty-cards") }}{% endif %}
  </p>
  <table align="cl">
    <tr><th>{{ t.say("base-place-worth") }}</th><th>{{ t.say("base-keys-of-place") }}</th></tr>
    {% for place in t.places() %}<tr><td>{{ place }}</td><td>{{ t.lang.all_of(t.keys_of_place(place)) }}</td></tr>{% endfor %}
  </table>
  {% if t.base == 3 %}<p>{{ t.say("base-three-names").about(w).with("names", t.lang.all_of(w.lettered_places())) }}</p>{% endif %}
  {% if t.base != 10 %}{{ parts::conversions(t, w) }}{% endif %}

{%- when Section::ByHand -%}
  {% let small = t.up_to(t.two_places()) %}
  <ol>
    <li>{{ small.say("common-take-cards").with("keys", small.key_list()) }}</li>
    <li>{{ small.say("base-by-hand-split") }}</li>
    <li>{{ small.say("base-by-hand-write") }}</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let w = t.example(Example::Exercise) %}
  {% if t.max > 1 %}{{ kit::question(t.say("base-try-slip")) }}{% endif %}
  {% if t.base == 10 %}{{ kit::question(t.say("base-try-expand").about(w).with("expansion", w.expansion())) }}
  {% else %}{{ kit::question(t.say("base-try-convert").about(w).with("expansion", w.expansion()).with("numeral", w.in_base())) }}{% endif %}
  {{ kit::question(t.say_against_binary("base-try-binary")) }}

{%- when Section::Slips -%} <li>{{ t.say("base-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("base-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("base-flourish").with("families", t.keys_by_place()) }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("base-pattern").with("top", top) }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("base-mistake-any-keys") }}</li>
  {% if !t.is_for_beginners() && t.base != 10 %}<li>{{ t.say("base-mistake-digit") }}</li>{% endif %}
  {% if !t.is_for_beginners() %}<li>{{ t.say("base-mistake-zeros") }}</li>{% endif %}

{%- when Section::Topics -%} {{ t.say("base-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("base-reason")) }}
{%- endmatch -%}
