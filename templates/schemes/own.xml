{#- For a library user's scheme, of which we know only the cards and the rule. -#}
{%- match section -%}
{%- when Section::Name -%} {{ t.deck.scheme() }} cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    Every number has been split into keys that {% if t.adds() %}add up to{% else %}multiply to make{% endif %} it, and printed
    on the cards for those keys and on no others. For example, {{ w.secret }} is {{ parts::on_cards(t, w) }}:
  </p>
  <p class="working">{{ w.sum() }}</p>
  <p>No two numbers get the same answers, so the answers are a code that spells out the secret.</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}
  <p>Copy each row on to a card, with its smallest number in the top-left corner. This set goes up to {{ small.max }}:</p>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let w = t.working(t.first_with_most_keys()) %}
  <question>
    What is the greatest number of keys that you ever have to use? Find the smallest number that needs so many.
    <answer>{{ w.keys.len()|spelt|capitalize }}. The smallest is {{ w.sum() }}.</answer>
  </question>

{%- when Section::Slips -%}
  <li><b>You counted a no.</b> Put the <i>yes</i> cards in a pile of their own.</li>

{%- when Section::Credit -%}
  {{ parts::sources() }} This set is its maker’s own variation.

{%- when Section::Flourish -%}
  <p>Nobody has seen these cards before, so you can afford to let them be examined.</p>

{%- when Section::Pattern -%}
  The keys of the <i>yes</i> cards {% if t.adds() %}add up to{% else %}multiply to make{% endif %} the secret.

{%- when Section::Misconceptions -%}
  <li><b>“The magician has learnt the cards by heart.”</b> Let a pupil who knows the rule perform at once.</li>

{%- when Section::Topics -%}
  <li>Ways of representing numbers</li>

{%- when Section::Reason -%}
  Explain why no two numbers may be on exactly the same cards.
  <answer>They would get the same answers, so the magician could not tell them apart.</answer>
{%- endmatch -%}
