{%- match section -%}
{%- when Section::Name -%} binary cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    {% if t.count > 1 %}Look at the keys: {{ t.key_list() }}. Each is double the one before.
    {% else %}The only key here is 1. A bigger set would add keys by doubling it.{% endif %}
    Numbers like these are the <b>powers of two</b>, and they have a special talent. Every whole
    number can be made by adding some of them, using none twice, <i>in exactly one way</i>.
  </p>
  <p>
    A number is printed on a card when it needs that card’s key. So your friend’s answers hand you
    the ingredients of their number, and all you do is put them together.
  </p>
  <h3>From an ordinary number to binary</h3>
  <p>To find the ingredients of {{ w.secret }}, keep taking away the biggest key that fits:</p>
  {{ parts::greedy_table(w) }}
  <p>
    You never have a choice. The keys below any key add up to one less than it, so if you skip a key
    that fits, the smaller ones cannot make up for it.
  </p>
  <p>
    Now write 1 for each key you used and 0 for each you did not, biggest first. This is
    {{ w.secret }} in <b>binary</b>, or base 2. It works like ordinary numbers, except that each
    place is worth twice the place on its right, not ten times:
  </p>
  {{ parts::place_table(t, w) }}
  <h3>And back again</h3>
  <p>Add up the places that hold a 1. The small 2 shows that a number is written in binary:</p>
  <p class="working">{{ parts::numeral(t, w) }} = {{ w.sum() }}</p>
  <p>
    That is the sum you do in the trick. Each yes is a 1 and each no is a 0, so your friend has
    spelt out their secret in binary without knowing it. Computers store whole numbers this way.
  </p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}. Write {% if small.count == 1 %}the key in its{% else %}a key in each{% endif %} top-left corner: {{ small.keys()|listed }}.</li>
    <li>Make each number up to {{ small.max }} by adding keys, using no key twice.</li>
    <li>Write the number on the card of every key that you used. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let next = 2 * t.last_key() %}
  <question>
    Look at the card with the key 1. What do its numbers have in common, and why?
    <answer>They are all odd. Every bigger power of two is even, so an odd number cannot be made without the 1.</answer>
  </question>
  <question>
    If you made one more card, what would its key be? How high could your friend then go?
    <answer>Its key would be {{ next }}. With all the cards filled in, you could reach {{ 2 * next - 1 }}.</answer>
  </question>
  <question>
    Could any trick find a number from 1 to {{ 2 * next - 1 }} with only {{ parts::cards(t.count) }} and the answers yes and no?
    <answer>
      No. Each card doubles the number of ways to answer, so there are only
      2<sup>{{ t.count }}</sup> = {{ next }} ways. Some numbers would have to share.
    </answer>
  </question>

{%- when Section::Slips -%}
  <li><b>You added a no.</b> Put the <i>yes</i> cards in a pile of their own. If you are out by
    exactly one key, that card is the culprit.</li>

{%- when Section::Credit -%}
  {{ parts::sources() }} Gottfried Leibniz published an account of binary arithmetic in 1703. The
  trick is still earning a living: Giuseppe Polone performs it in the streets of Naples, with cards
  that go up to 60.

{%- when Section::Flourish -%}
  <p>
    Many people have met these cards in a cracker, and they watch for you to look at a corner. So
    never be seen to look. Hand all the cards over, ask them to give back the ones <i>without</i> their
    {{ t.noun() }}, and take their keys away from {{ 2 * t.last_key() - 1 }}. You seem to work
    from the cards that tell you nothing.
  </p>

{%- when Section::Pattern -%}
  The keys double from card to card, and the keys of the <i>yes</i> cards add up to the secret. On
  each card the numbers come in runs as long as its key, with gaps just as long.

{%- when Section::Misconceptions -%}
  <li><b>“The keys go up in twos.”</b> Pupils expect 6 after 4. Ask them to make 6 from the keys they
    already have, then to find the first number that they cannot make.</li>
  <li><b>“I can use a key twice.”</b> A card gets one answer. Two of any key can be swapped for the next.</li>
  <li><b>Reading binary 10 as “ten”.</b> Say “one, zero”, and write the place values above the digits.</li>

{%- when Section::Topics -%}
  <li>Place value, powers of two and binary numbers; how computers represent data</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Look at the keys. How do you get from each key to the next?
    <answer>Double it.</answer>
  {% else if t.options.level == Level::Core %}
    Every number on the card with the key 1 is odd. Explain why.
    <answer>All the other keys are even, so their sum is even. A number is odd exactly when it uses the 1.</answer>
  {% else %}
    Prove that two different choices of keys can never have the same total.
    <answer>Take the biggest key that is in one choice but not the other. All smaller keys together
      make one less than it, so the other choice cannot catch up.</answer>
  {% endif %}
{%- endmatch -%}
