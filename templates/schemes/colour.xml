{%- match section -%}
{%- when Section::Name -%} base {{ t.base }} {% if t.in_colour() %}colour{% else %}shape{% endif %} cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    The {% if t.in_colour() %}colours and {% endif %}shapes look like decoration, but they are
    <b>digits</b> in disguise.
  </p>
  <p>
    In ordinary numbers each place is worth ten times the place on its right. In <b>base {{ t.base }}</b>
    each place is worth {{ t.base|spelt }} times its neighbour, and the digits run from 0 to
    {{ t.base - 1 }}. Here is {{ w.secret }}, which is written {{ parts::numeral(t, w) }}:
  </p>
  {{ parts::place_table(t, w) }}
  <p>
    There is one card for each place, and its key is what that place is worth. The shape round a
    number shows which digit the number has in that place. If the digit is 0, the number is left off
    the card. That is why you will find {{ w.secret }} {{ parts::on_cards(t, w) }}.
  </p>
  <p>
    So your friend reads their secret out to you, one digit at a time, and thinks that they are only
    naming {% if t.in_colour() %}colours{% else %}shapes{% endif %}.
  </p>
  {% if t.count < t.binary_cards() as usize %}
    <h3>Why so few cards?</h3>
    <p>
      A plain card has two answers, yes and no. A full card of this kind has {{ t.base|spelt }}: one for each shape, and
      “it isn’t there”. Each answer tells you more, so you need fewer of them. Plain cards would take
      {{ t.binary_cards()|spelt }} questions to reach {{ t.max }}. These take {{ t.count|spelt }}.
    </p>
  {% endif %}
  {{ parts::conversions(t, w) }}

{%- when Section::ByHand -%}
  {% let small = t.up_to(t.base * t.base - 1) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}, for the key{{ small.count|pluralize }} {{ small.keys()|listed }}.</li>
    <li>Divide each number up to {{ small.max }} by {{ t.base }}. The remainder is its digit for the 1 card
      {%- if small.count > 1 %}, and the whole part is its digit for the {{ t.base }} card{% endif %}.</li>
    <li>Write the number in the shape for that digit, or leave it off if the digit is 0. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let next = t.base * t.last_key() %}
  <question>
    Which numbers {% if t.max < t.base %}would a bigger set leave off{% else %}are missing from{% endif %} the card with the key 1, and why?
    <answer>The multiples of {{ t.base }}. They leave no remainder, so their units digit is 0.</answer>
  </question>
  <question>
    If you made one more card, what would its key be? How high could your friend then go?
    <answer>Its key would be {{ next }}. With all the cards filled in, you could reach {{ t.base * next - 1 }}.</answer>
  </question>
  <question>
    Suppose that you had {{ t.base|spelt }} shapes to use. What base would you be in, and how high could three cards go?
    <answer>Base {{ t.base + 1 }}, and up to {{ t.base + 1 }}<sup>3</sup> − 1 = {{ (t.base + 1).pow(3) - 1 }}.</answer>
  </question>

{%- when Section::Slips -%}
  <li><b>The shapes got muddled.</b> The first numbers on the 1 card are your reminder: each stands
    in the shape of its own digit.</li>
  {% if t.in_colour() %}<li><b>The colours are hard to tell apart.</b> Ask for the shape. It always gives the same digit.</li>{% endif %}

{%- when Section::Credit -%}
  {{ parts::sources() }} Using colours for digits is after Fatin Sezin, who described a base 4 set in
  “Number Guessing” (<i>The Australian Mathematics Teacher</i>, volume 65, number 3, 2009). The
  layout, colours and shapes here are our own.

{%- when Section::Flourish -%}
  <p>
    With so few cards, nobody suspects arithmetic, so make it about
    {% if t.in_colour() %}colour{% else %}shape{% endif %}: <i>“People who choose that one are usually
    secretive.”</i> Start with the biggest key, while your head is clearest. The last card then adds only
    {{ t.base - 1 }} at most, and you have time for your patter.
  </p>

{%- when Section::Pattern -%}
  Each card’s key is {{ t.base|spelt }} times the last. The shape says how many times to count the
  key, and the total is the secret. On each card the shapes come in runs as long as its key.

{%- when Section::Misconceptions -%}
  <li><b>Adding the keys and forgetting the shapes.</b> Have pupils write “digit × key” for every card.</li>
  <li><b>“A no tells you nothing.”</b> It is the digit 0, and it holds a place as it does in base 10.</li>
  <li><b>Using {{ t.base }} as a digit.</b> That many of one place make one of the next.</li>

{%- when Section::Topics -%}
  <li>Place value in base {{ t.base }} and base 10; multiplication; powers; division with remainders</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Look at the card with the key 1. What do you notice about the numbers that are missing from it?
    <answer>They are in the {{ t.base }} times table.</answer>
  {% else if t.options.level == Level::Core %}
    No multiple of {{ t.base }} is on the card with the key 1. Explain why.
    <answer>It leaves no remainder when divided by {{ t.base }}, so its units digit in base {{ t.base }} is 0.</answer>
  {% else %}
    Explain why <i>n</i> cards of this kind can never tell more than {{ t.base }}<sup><i>n</i></sup> secrets apart.
    <answer>Each card has {{ t.base }} possible answers, so there are {{ t.base }}<sup><i>n</i></sup> patterns of answers, and each secret needs its own.</answer>
  {% endif %}
{%- endmatch -%}
