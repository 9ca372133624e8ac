{%- match section -%}
{%- when Section::Name -%} {{ t.say("prime-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}{% let lone = t.lone_cards() %}
  <p>{{ t.say("prime-blocks") }}</p>
  <p class="working">{% if w.is_prime() %}{{ t.say("prime-by-itself").about(w) }}{% else %}{{ w.secret }} = {{ w.factorised() }}{% endif %}</p>
  <p>{{ t.say_where("prime-pieces", w) }}</p>
  <h3>{{ t.say("prime-powers") }}</h3>
  <p>
    {{ t.say("prime-exact-power") }}
    {% if t.max >= 12 %}{% let twelve = t.working(12) %}{{ t.say_where("prime-twelve", twelve) }}{% endif %}
  </p>
  <h3>{{ t.say("prime-no-card") }}</h3>
  <p>{{ t.say("prime-one") }}</p>
  <h3>{{ t.say("prime-nobody") }}</h3>
  <p>
    {{ t.say("prime-never-run-out") }} {{ t.say_against_binary("prime-against-binary") }}
    {% if lone > 0 %}{{ t.say("prime-lone-cards").with("cards", lone).with("key", t.last_key()) }}{% endif %}
    {{ t.say("prime-poor-magic") }}
  </p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(12) %}
  <ol>
    <li>{{ small.say("prime-by-hand-take").with("keys", t.lang.all_of(small.keys())) }}</li>
    <li>{{ small.say("prime-by-hand-split") }}</li>
    <li>{{ small.say("prime-by-hand-write") }}</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% if t.max >= 4 %}{{ kit::question(t.say("prime-try-both")) }}{% endif %}
  {{ kit::question(t.say("prime-try-one-card")) }}
  {{ kit::question(t.say("prime-try-most").about(t.working(t.first_with_most_keys()))) }}

{%- when Section::Slips -%}
  <li>{{ t.say("prime-slip-added") }}</li>
  <li>{{ t.say("prime-slip-divide") }}</li>

{%- when Section::Credit -%} {{ t.say("prime-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("prime-flourish").about(t.working(1)).with("most", t.most_keys()) }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("prime-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("prime-mistake-even") }}</li>
  {% if !t.is_for_beginners() %}<li>{{ t.say("prime-mistake-one") }}</li>{% endif %}
  {% if !t.is_for_beginners() %}<li>{{ t.say("prime-mistake-power") }}</li>{% endif %}

{%- when Section::Topics -%} {{ t.say("prime-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("prime-reason")) }}
{%- endmatch -%}
