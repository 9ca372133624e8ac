{%- match section -%}
{%- when Section::Name -%} base {{ t.base }} cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    In ordinary numbers each place is worth ten times the place on its right.
    {% if t.base == 10 %}That is why they are called <b>base 10</b>, and these cards simply ask for your friend’s digits.
    Here is {{ w.secret }}:
    {% else %}There is nothing special about ten. In <b>base {{ t.base }}</b> each place is worth {{ t.base|spelt }} times its
    neighbour, and the digits run from 0 to {{ t.base - 1 }}.
    {% if t.base > 10 %}A digit must be a single sign, so letters help out: A is 10{% if t.base > 11 %}, B is 11{% endif %}{% if t.base > 12 %}, and so on{% endif %}.{% endif %}
    Here is {{ w.secret }}, which is written {{ parts::numeral(t, w) }}:{% endif %}
  </p>
  {{ parts::place_table(t, w) }}
  <p>
    Each card asks one question, such as “Is the digit in the units place a 1?” Its key is that digit
    times what the place is worth. So {{ w.secret }} is {{ parts::on_cards(t, w) }}, and adding the
    keys rebuilds it place by place.
  </p>
  <h3>Why {{ parts::cards(t.base - 1) }} for each place?</h3>
  <p>
    A place can hold {{ t.base|spelt }} different digits, but a card can only be answered yes or no.
    So each digit gets a card of its own, except 0, which needs none: if your friend says no to all
    the cards of a place, its digit must be 0. That makes {{ t.base }} − 1 = {{ t.base - 1 }} cards
    for each place, and never more than one yes among them.
    {% if t.count < t.places().len() * (t.base as usize - 1) %}This set stops at {{ t.max }}, so some
      cards of its highest place would be empty, and they are left out.{% endif %}
  </p>
  <table align="cl">
    <tr><th>Place worth</th><th>Keys of its cards</th></tr>
    {% for place in t.places() %}<tr><td>{{ place }}</td><td>{{ t.keys_of_place(place)|listed }}</td></tr>{% endfor %}
  </table>
  {% if t.base == 3 %}
    <p>
      In base 3 the two cards of a place are often called <b>A</b> (for the digit 1) and <b>B</b> (for
      the digit 2). So card 1A has the key 1, card 1B the key 2, card 3A the key 3, and so on. By those names, {{ w.secret }} is on
      {% for place in w.used_places() %}{% if loop.last && !loop.first %} and {% else if !loop.first %}, {% endif %}{{ place.value }}{% if place.digit == 1 %}A{% else %}B{% endif %}{% endfor %}.
    </p>
  {% endif %}
  {% if t.base != 10 %}{{ parts::conversions(t, w) }}{% endif %}

{%- when Section::ByHand -%}
  {% let small = t.up_to(t.two_places()) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}. Write {% if small.count == 1 %}the key in its{% else %}a key in each{% endif %} top-left corner: {{ small.key_list() }}.</li>
    <li>Split each number up to {{ small.max }} into whole {{ t.base }}s and what is left over.</li>
    <li>Write the number on the card for each part, unless that part is 0. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% if t.max > 1 %}
    <question>
      Your friend says yes to the card with the key 1 and to the card with the key 2. How do you know that they have slipped?
      <answer>Both cards ask about the units place, and its digit cannot be 1 and 2 at once.</answer>
    </question>
  {% endif %}
  {% let w = t.example(Example::Exercise) %}
  <question>
    {% if t.base == 10 %}Write {{ w.secret }} as a sum of digits times place values.{% else %}Write {{ w.secret }} in base {{ t.base }}.{% endif %}
    <answer>{% if t.base != 10 %}{{ parts::numeral(t, w) }}, because {% endif %}{{ w.secret }} = {{ w.expansion() }}.</answer>
  </question>
  <question>
    A binary set has the keys 1, 2, 4, 8 and so on. How many cards would it need to reach {{ t.max }}? Is that fewer than this set?
    <answer>
      {{ t.binary_cards()|spelt|capitalize }}, which is
      {% if (t.binary_cards() as usize) < t.count %}fewer than this set’s {{ t.count|spelt }}{% else %}the same as this set{% endif %}.
      No base ever needs fewer cards than binary.
    </answer>
  </question>

{%- when Section::Slips -%}
  <li><b>Two yeses in one place.</b> That cannot be right, so show those two cards again.</li>

{%- when Section::Credit -%}
  {{ parts::sources() }} The traditional cards are binary. The paper <i>Guess my number! From binary
  magic to general bases</i> works out the trick for every base, and counts the cards that each needs.

{%- when Section::Flourish -%}
  <p>
    The cards fall into families, one for each place:
    {% for place in t.places() %}{% if !loop.first %}; {% endif %}{{ t.keys_of_place(place)|listed }}{% endfor %}.
    A secret is on at most one card of a family. Keep them in order, and after a yes hold up the rest
    of that family yourself: <i>“Don’t tell me. It isn’t on this one, is it?”</i> You are always right.
  </p>

{%- when Section::Pattern -%}
  The keys of the <i>yes</i> cards add up to the secret. The cards come in families of
  {{ (t.base - 1)|spelt }}, one family for each place in base {{ t.base }}, and no number is on two cards of a family.

{%- when Section::Misconceptions -%}
  <li><b>“Any keys that add up will do.”</b> Only one key may come from each place. Have pupils take the biggest key that fits first.</li>
  <li><b>Using {{ t.base }} as a digit.</b> In base {{ t.base }}, that many of one place make one of the next.</li>
  <li><b>Dropping zeros.</b> A place with no yes still needs its 0 when the numeral is written.</li>

{%- when Section::Topics -%}
  <li>Place value in base {{ t.base }} and base 10; powers; division with remainders</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Look at the card with the key 1. How do you get from each of its numbers to the next?
    <answer>Add {{ t.base }}.</answer>
  {% else if t.options.level == Level::Core %}
    No number is on both the card with the key 1 and the card with the key 2. Explain why.
    <answer>They hold the numbers that leave 1, and those that leave 2, when divided by {{ t.base }}. No number does both.</answer>
  {% else %}
    Explain why base <i>b</i> needs <i>b</i> − 1 cards for each place, and not <i>b</i>.
    <answer>Each digit from 1 to <i>b</i> − 1 needs its own yes. The digit 0 needs no card, as it is shown by a no to all the others.</answer>
  {% endif %}
{%- endmatch -%}
