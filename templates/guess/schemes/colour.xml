{%- match section -%}
{%- when Section::Name -%} {{ t.say("colour-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("colour-disguise") }}</p>
  <p>{{ t.say("colour-places").about(w).with("top", t.base - 1).with("numeral", w.in_base()) }}</p>
  {{ parts::place_table(t, w) }}
  <p>{{ t.say_where("colour-card-for-each-place", w) }}</p>
  <p>{{ t.say("colour-reads-out") }}</p>
  {% if t.count < t.binary_cards() %}
    <h3>{{ t.say("colour-why-so-few") }}</h3>
    <p>{{ t.say_against_binary("colour-more-answers") }}</p>
  {% endif %}
  {{ parts::conversions(t, w) }}

{%- when Section::ByHand -%}
  {% let small = t.up_to(t.base * t.base - 1) %}
  <ol>
    <li>{{ small.say("colour-by-hand-take").with("keys", t.lang.all_of(small.keys())) }}</li>
    <li>{{ small.say("colour-by-hand-divide") }}</li>
    <li>{{ small.say("colour-by-hand-write") }}</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let next = t.base * t.last_key() %}
  {{ kit::question(t.say("colour-try-missing").with("tiny", t.max < t.base)) }}
  {{ kit::question(t.say("common-one-more-card").with("key", next).with("reach", t.base * next - 1)) }}
  {{ kit::question(t.say("colour-try-more-shapes").with("next", t.base + 1).with("reach", (t.base + 1).pow(3) - 1)) }}

{%- when Section::Slips -%}
  <li>{{ t.say("colour-slip-muddled") }}</li>
  {% if t.in_colour() %}<li>{{ t.say("colour-slip-alike") }}</li>{% endif %}

{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("colour-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("colour-flourish") }} {{ t.say("colour-biggest-first").with("top", t.base - 1) }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("colour-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("colour-mistake-shapes") }}</li>
  {% if !t.is_for_beginners() %}<li>{{ t.say("colour-mistake-no") }}</li>{% endif %}
  {% if !t.is_for_beginners() %}<li>{{ t.say("colour-mistake-digit") }}</li>{% endif %}

{%- when Section::Topics -%} {{ t.say("colour-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("colour-reason")) }}
{%- endmatch -%}
