{%- match section -%}
{%- when Section::Name -%} prime cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    A <b>prime</b> is a whole number above 1 that can be divided only by 1 and by itself. Primes are
    the building blocks of multiplying: every whole number above 1 is a prime or a product of primes,
    <i>in exactly one way</i> if you ignore their order. This is <b>unique factorisation</b>. For example:
  </p>
  <p class="working">{% if w.is_prime() %}{{ w.secret }} is a prime, and a block by itself.{% else %}{{ w.secret }} = {{ parts::factorised(w) }}{% endif %}</p>
  <p>
    Multiply equal blocks together first, so that 2 × 2 counts as one piece, 4. Those pieces are the keys, so
    {{ w.secret }} is {{ parts::on_cards(t, w) }}. No other number has just those pieces, and multiplying them builds it again.
  </p>
  <h3>Why powers of primes get their own cards</h3>
  <p>
    Suppose that there were only a card for each prime, holding all its multiples. Then 2 and
    2<sup>2</sup> would get the same answers, and you could not tell them apart. You need to know
    <i>how many times</i> each prime is used. So every power of a prime has a card, and a number goes on the card
    for the exact power that it contains.
    {% if t.max >= 12 %}{% let twelve = t.working(12) %}That is why {{ twelve.secret }} = {{ parts::factorised(twelve) }} is
      {{ parts::on_cards(t, twelve) }}, and not on the 2 card, even though it is even.{% endif %}
  </p>
  <h3>The number on no card</h3>
  <p>
    The number 1 has no prime factors, so it appears nowhere. If your friend says no to every card,
    their secret is 1.
  </p>
  <h3>Why nobody performs this one</h3>
  <p>
    Every prime needs a card, and the primes never run out. This set takes {{ parts::cards(t.count) }} to reach
    {{ t.max }}{% if (t.binary_cards() as usize) < t.count %}, where binary cards take {{ t.binary_cards()|spelt }}{% else %}, and a bigger range needs far more{% endif %}.
    {% let lone = t.lone_cards() %}
    {% if lone > 0 %}What is more, {{ parts::cards(lone) }} hold{{ lone|pluralize("s", "") }} just one number, and “Is it {{ t.last_key() }}?” is hardly mind reading.{% endif %}
    It is poor magic, but a fine picture of how numbers are built.
  </p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(12) %}
  <ol>
    <li>Take a card for each prime or power of a prime up to {{ small.max }}: {{ small.keys()|listed }}.</li>
    <li>Leave out 1. Split each other number into primes, and multiply equal primes back together.</li>
    <li>Write the number on the card for each piece. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% if t.max >= 4 %}
    <question>
      Can a number be on both the 2 card and the 4 card?
      <answer>No. The first means that 2 is used exactly once, and the second that it is used exactly twice.</answer>
    </question>
  {% endif %}
  <question>
    Which numbers are on exactly one card?
    <answer>The keys themselves: the primes and the powers of primes.</answer>
  </question>
  {% let w = t.working(t.first_with_most_keys()) %}
  <question>
    What is the greatest number of cards that any one number is on? Find the smallest number that does it.
    <answer>{{ w.keys.len()|spelt|capitalize }}. The smallest is {{ w.sum() }}.</answer>
  </question>

{%- when Section::Slips -%}
  <li><b>You added.</b> With these cards the keys are multiplied.</li>
  <li><b>They answered “Does it divide?”</b> They must look for their number on the card, not work it out.</li>

{%- when Section::Credit -%}
  The facts about primes behind these cards are in Euclid’s <i>Elements</i>, from about 300 BC. Carl
  Friedrich Gauss stated and proved unique factorisation in 1801. The cards follow the old binary
  trick, whose inventor we do not know.

{%- when Section::Flourish -%}
  <p>
    Nobody will sit through {{ parts::cards(t.count) }} one at a time. Spread them on the table, or share them
    round the audience, and ask for just the cards that hold the {{ t.noun() }}. There will be
    {{ t.most_keys()|spelt }} at most. If they can find none, it is {{ t.the() }}<bdi>{{ t.label(1) }}</bdi>, and you have a miracle.
  </p>

{%- when Section::Pattern -%}
  The keys are the primes and their powers, and the keys of the <i>yes</i> cards multiply to make the
  secret. Every number on a card is a multiple of its key, but not every multiple is there.

{%- when Section::Misconceptions -%}
  <li><b>“Every even number is on the 2 card.”</b> Only those with exactly one factor of 2 are. Ask where 4 went.</li>
  <li><b>“1 is prime.”</b> If it were, it could be used any number of times, and factorisation would not be unique.</li>
  <li><b>“2<sup>3</sup> is 6.”</b> Write the factors out in full before using powers.</li>

{%- when Section::Topics -%}
  <li>Factors, multiples and primes; prime factorisation and index notation</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Look at any card with more than one number. What do all its numbers have to do with its key?
    <answer>They are all in the key’s times table.</answer>
  {% else if t.options.level == Level::Core %}
    4 is not a prime. Explain why it needs a card of its own.
    <answer>Without it, 2 and 4 would get the same answers. We must know how many times each prime is used.</answer>
  {% else %}
    Explain why no fixed number of these cards could cover every whole number.
    <answer>Every prime is on its own card and no other, so each needs a new card, and there are infinitely many primes.</answer>
  {% endif %}
{%- endmatch -%}
