{%- match section -%}
{%- when Section::Name -%} cards that catch a lie

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}{% let keys = t.keys() %}{% let keyed = keys.len() %}
  <p>
    There are two kinds of card here. Those with two or more suits are <b>key cards</b>, and they do
    the ordinary binary trick. Their keys double from 1, every number is a sum of keys in exactly one
    way, and it is printed on the cards of that sum. So {{ w.secret }} is {{ parts::on_cards(t, w) }}.
  </p>
  <p>
    The {{ parts::cards(t.count - keyed) }} with a single suit are <b>check cards</b>. Their job is to make every suit come
    out even. Count one suit on the key cards that hold a number. If the count is odd, the number
    goes on that suit’s check card too, which makes it even:
  </p>
  <table align="c">
    <tr><th>Suit</th><th>On the key cards for {{ w.secret }}</th><th>Is {{ w.secret }} on the check card?</th></tr>
    {% for reply in w.replies %}{% if reply.card == 0 %}
      <tr><td>{{ reply.marks }}</td><td>{{ w.on_key_cards(reply.marks) }}</td><td>{% if reply.yes %}<b>yes</b>{% else %}no{% endif %}</td></tr>
    {% endif %}{% endfor %}
  </table>
  <h3>How a lie gives itself away</h3>
  <p>
    If your friend is honest, every suit in the <i>yes</i> pile is even. A lie puts one card too many in
    that pile, or one too few. Either way, each suit on that card turns odd, and the others stay even.
    No two cards have the same suits, so the odd suits name the card.
  </p>
  <p>
    This is an <b>error-correcting code</b>. Any two secrets differ on at least three cards, so after one
    lie the answers are still nearer to the true secret than to any other. Computer memories and
    space probes use such codes to mend messages that arrive damaged.
  </p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(7) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}, and draw the suits on them as the table shows.</li>
    <li>{% let keys = small.keys().len() %}Give the card{{ keys|pluralize }} with two suits the key{{ keys|pluralize }} {{ small.keys()|listed }}{% if keys > 1 %}, in order{% endif %}. Make each number up to
      {{ small.max }} by adding keys, and write it on the card of each key that you used.</li>
    <li>For each number, count the suits on its cards. Add it to the check card of every suit that is odd. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  <question>
    In the <i>yes</i> pile, ♠ is odd and every other suit is even. What happened, and does it change your sum?
    <answer>They lied about the check card marked ♠. It has no key, so the sum is the same.</answer>
  </question>
  <question>
    What happens if your friend lies twice?
    <answer>Some suit is still odd, but the odd suits point to an innocent card, or to none. You cannot trust the answer.</answer>
  </question>
  <question>
    How many cards can be told apart with three suits? And with four?
    <answer>Each suit is there or not, and a card needs at least one. So 2<sup>3</sup> − 1 = 7, and 2<sup>4</sup> − 1 = 15.</answer>
  </question>

{%- when Section::Slips -%}
  <li><b>You added a check card.</b> A card with a single suit has no key, whatever is in its corner.</li>
  <li><b>They lied and also slipped.</b> That makes two wrong answers, and the cards can mend only one.</li>

{%- when Section::Credit -%}
  Richard Hamming invented this code at Bell Laboratories, fed up with a computer that could notice
  its mistakes but not mend them. He published it in 1950. Guessing a number from someone who may
  lie is known as the Rényi–Ulam game, after Alfréd Rényi and Stanisław Ulam.

{%- when Section::Flourish -%}
  <p>
    You need not count at the end. Give each suit a finger, and start with them all straight. At every
    yes, bend or straighten the finger of each suit on that card. When the cards run out, the bent
    fingers are the suits of the lie.
  </p>
  <p>Make two climaxes of it. First draw out the guilty card:</p>
  <p class="say">“You have an honest face. But your voice went up, just a little, on <b>this</b> one.”</p>
  <p>Then name the {{ t.noun() }}. If no finger is bent, say: <i>“You couldn’t bring yourself to lie, could you?”</i></p>

{%- when Section::Pattern -%}
  With true answers, every suit appears an even number of times on the <i>yes</i> cards. One lie makes
  just that card’s suits odd. The cards with two or more suits have keys that double, and these add up to the secret.

{%- when Section::Misconceptions -%}
  <li><b>Adding a check card’s first number.</b> A card with one suit has no key.</li>
  <li><b>“Zero is odd.”</b> A suit that does not appear at all is even.</li>
  <li><b>“The lie must be in the <i>yes</i> pile.”</b> It is as often a false no.</li>

{%- when Section::Topics -%}
  <li>Odd and even numbers; binary; parity checks and error correction in computing</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Pick any number and find all its cards. Count each suit on them. What do you notice?
    <answer>Every suit comes an even number of times (or not at all).</answer>
  {% else if t.options.level == Level::Core %}
    Explain why no two cards may have the same suits.
    <answer>A lie about either would make the same suits odd, so we could not tell which card it was.</answer>
  {% else %}
    Explain why any two secrets must differ on at least three cards if one lie is to be corrected.
    <answer>If they differed on two or fewer, one set of answers would be within one lie of both, and we could not choose.</answer>
  {% endif %}
{%- endmatch -%}
