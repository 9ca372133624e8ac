{#- For a library user's scheme, of which we know only the cards and the rule. -#}
{%- match section -%}
{%- when Section::Name -%} {{ t.say("own-name").with("scheme", t.deck.scheme()) }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("own-split").with("adds", t.adds()) }} {{ t.say_where("own-example", w) }}</p>
  <p class="working">{{ w.sum() }}</p>
  <p>{{ t.say("own-code") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}
  <p>{{ small.say("own-by-hand") }}</p>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%} {{ kit::question(t.say("own-try-most").about(t.working(t.first_with_most_keys()))) }}
{%- when Section::Slips -%} <li>{{ t.say("own-slip") }}</li>
{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("own-credit") }}
{%- when Section::Flourish -%} <p>{{ t.say("own-flourish") }}</p>
{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("own-pattern").with("adds", t.adds()) }}
{%- when Section::Misconceptions -%} <li>{{ t.say("own-mistake") }}</li>
{%- when Section::Topics -%} {{ t.say("own-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("own-reason")) }}
{%- endmatch -%}
