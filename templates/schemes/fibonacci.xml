{%- match section -%}
{%- when Section::Name -%} Fibonacci cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    Start with 1 and 2, and keep adding the last two numbers to get the next. These are the
    <b>Fibonacci numbers</b>. They give this set its key{{ t.count|pluralize }}: {{ t.key_list() }}.
  </p>
  <p>
    Any whole number can be made by adding different Fibonacci numbers. Just be greedy, and keep
    taking the biggest that fits. Here is {{ w.secret }}:
  </p>
  {{ parts::greedy_table(w) }}
  <p>
    This is called the <b>Zeckendorf sum</b> of {{ w.secret }}. Each number is printed on the cards of its
    Zeckendorf sum and on no others, so adding the keys brings it back.
  </p>
  <h3>Never two neighbours</h3>
  <p>
    A greedy sum never uses two keys that stand next to each other. Two neighbours add up to the next
    Fibonacci number, so if both fitted you would have taken that bigger one in their place.
  </p>
  <p>
    A number may be made from Fibonacci numbers in several ways, but only one way has no neighbours.
    That is Zeckendorf’s theorem, and it gives you a second trick for nothing. Show the cards in
    order. After any yes, you know that the next card is a no, and you can say so before your friend looks.
  </p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(12) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}. Write {% if small.count == 1 %}the key in its{% else %}a key in each{% endif %} top-left corner: {{ small.keys()|listed }}.</li>
    <li>Make each number up to {{ small.max }} from the keys, always taking the biggest that fits.</li>
    <li>Write the number on the card of every key that you used. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% if t.count >= 4 %}
    {% let keys = t.keys() %}{% let sum = t.working(keys[3]) %}
    <question>
      {{ keys[1] }} + {{ keys[2] }} = {{ sum.secret }}. So why is {{ sum.secret }} not on the cards with the keys {{ keys[1] }} and {{ keys[2] }}?
      <answer>They are neighbours. The biggest key that fits is {{ sum.secret }} itself, so it is on that card alone.</answer>
    </question>
  {% endif %}
  {% let w = t.working(t.max) %}
  <question>
    Find the Zeckendorf sum of {{ t.max }}.
    <answer>{% if w.keys.len() > 1 %}{{ w.sum() }}.{% else %}It is a Fibonacci number, so it stands alone.{% endif %}</answer>
  </question>
  <question>
    A binary set has the keys 1, 2, 4, 8 and so on. How many cards would it need to reach {{ t.max }}?
    <answer>
      {{ t.binary_cards()|spelt|capitalize }}{% if (t.binary_cards() as usize) < t.count %}, against this set’s {{ t.count|spelt }}. Fibonacci
      cards waste every pattern of answers that has two yeses in a row{% else %}, the same as this set. In bigger sets, binary needs fewer{% endif %}.
    </answer>
  </question>

{%- when Section::Slips -%}
  <li><b>Two yeses in a row.</b> With the cards in order, that cannot happen. Show those two again.</li>

{%- when Section::Credit -%}
  The numbers are named after Leonardo of Pisa, called Fibonacci, who wrote about them in 1202;
  Indian scholars of poetry knew them centuries before. The theorem is named after Édouard Zeckendorf,
  a Belgian army doctor, though Gerrit Lekkerkerker published it first. The cards follow the old
  binary trick, whose inventor we do not know.

{%- when Section::Flourish -%}
  <p>
    No secret is on two neighbouring cards. So show the cards in order of their keys, and after a yes
    you own the next one. Use it in one of two ways.
  </p>
  <p><b>Skip it.</b> Toss it aside unseen. They will swear that you ignored half the cards.</p>
  <p class="say">“I’m getting something already. We won’t be needing this one.”</p>
  <p><b>Foretell it.</b> Hold it against your chest, call it, and only then let them check.</p>
  <p class="say">“Don’t say a word. It is <b>not</b> on this card. Have a look. Am I right?”</p>

{%- when Section::Pattern -%}
  Each key is the sum of the two before it, and the keys of the <i>yes</i> cards add up to the secret.
  No number is on two neighbouring cards.

{%- when Section::Misconceptions -%}
  <li><b>“Any keys that add up will do.”</b> Most numbers can be made in several ways. The cards use only the way that takes the biggest key first.</li>
  <li><b>“The keys double.”</b> They start as if they might. Ask for the differences between them.</li>
  <li><b>Starting with two 1s.</b> The sequence often does, but a second card with the key 1 would never be needed.</li>

{%- when Section::Topics -%}
  <li>Sequences and term-to-term rules; Fibonacci numbers; greedy algorithms</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Look at the keys in order. How can you use two keys to find the next one?
    <answer>Add them together.</answer>
  {% else if t.options.level == Level::Core %}
    No number is on two neighbouring cards. Explain why.
    <answer>Two neighbouring keys add up to the next key, which is bigger and would have been taken first.</answer>
  {% else %}
    Prove that, once you take away the biggest Fibonacci number that fits, the one just below it cannot fit.
    <answer>If both fitted, so would their sum, which is the next Fibonacci number up. Then the first was not the biggest that fitted.</answer>
  {% endif %}
{%- endmatch -%}
