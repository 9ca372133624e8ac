{%- match section -%}
{%- when Section::Name -%} window cards

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}{% let cells = 2 * t.last_key() %}
  <p>
    The bottom card is a grid of {{ cells }} places. They are numbered in reading order from 0 to {{ cells - 1 }},
    with a star wherever the number is not in the game.
  </p>
  <p>
    Each other card has a key: {{ t.keys()|listed }}. Every number is a sum of these keys in exactly one way,
    which is how it is written in <b>binary</b>. Here is {{ w.secret }}, with a 1 under each key that it needs:
  </p>
  {{ parts::place_table(t, w) }}
  <p>
    A card lists the numbers that need its key, and its windows lie over those same numbers. So when your
    friend says yes and you lay the card the right way up, their number stays in view.
  </p>
  <h3>Why turning a card works</h3>
  <p>
    A half turn swaps the first place with the last, the second with the last but one, and so on. It
    swaps each number with {{ cells - 1 }} minus that number. As {{ cells - 1 }} is the total of all the keys,
    the two partners use exactly opposite keys. So a turned card shows just the numbers that it used to
    hide: the ones that are <i>not</i> on its list.
  </p>
  <p>Either way up, a card keeps the secret in view and hides half of what was left:</p>
  <p class="working">{{ cells }}{% for key in t.keys().into_iter().rev() %} → {{ key }}{% endfor %}</p>
  <p>One place survives. The cards have done the adding for you.</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(3) %}
  <ol>
    {% if small.count > 1 %}
      <li>Cut three equal cards. In the middle of one, draw a grid of two rows and two columns. Write a star and 1 in
        the top row, and 2 and 3 below.</li>
      <li>Lay the second card on it, and cut a window over the right-hand column. On the third, cut a window over the bottom row.</li>
    {% else %}
      <li>Cut two equal cards. In the middle of one, draw two boxes side by side. Put a star in the left and 1 in the right.</li>
      <li>Lay the second card on it, and cut a window over the right-hand box.</li>
    {% endif %}
    <li>Above each window, list the numbers that show through it:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let cells = 2 * t.last_key() %}
  {% if t.count > 1 %}
    <question>
      Does it matter in which order you stack the window cards?
      <answer>No. A place shows only if every card is open there, whichever is on top.</answer>
    </question>
  {% endif %}
  <question>
    What shows if your friend says no to every card?
    <answer>The star in the top-left corner. It stands for 0, which needs no keys.</answer>
  </question>
  {% let w = t.example(Example::Exercise) %}
  <question>
    The stack shows {{ w.secret }}. You turn every window card round, but not the bottom card. Which place shows now?
    <answer>Its partner, the place numbered {{ cells - 1 }} − {{ w.secret }} = {{ cells - 1 - w.secret }}.</answer>
  </question>

{%- when Section::Slips -%}
  <li><b>A card was flipped over.</b> Keep every card face up, and spin it round on the table.</li>
  <li><b>The stack is crooked.</b> Tap two edges on the table to square it.</li>

{%- when Section::Credit -%}
  {{ parts::sources() }} Sets with windows have long been sold as puzzles. The same idea, of stacking
  cards and looking for the hole that goes right through, was used to search library indexes before computers.

{%- when Section::Flourish -%}
  <p>
    There is nothing to calculate, so all your care goes into hiding the turn. Take a <i>yes</i> card back by its
    near end and a <i>no</i> card by its far end, and let your wrist do the rest as you drop it on the pile.
    Keep the card with no windows in your pocket, and slide it underneath at the last moment:
  </p>
  <p class="say">“I made a prediction before we met. It is a little crowded, so let me narrow it down.”</p>

{%- when Section::Pattern -%}
  Each card’s windows show exactly the numbers on its list, and turned round they show all the others.
  Every card halves what can be seen. The keys double, and those of the <i>yes</i> cards add up to the secret.

{%- when Section::Misconceptions -%}
  <li><b>Flipping a card over.</b> That is a reflection. The trick needs a half turn, face up.</li>
  <li><b>“The order of the stack matters.”</b> Let pupils test it.</li>

{%- when Section::Topics -%}
  <li>Halving and powers of two; binary; rotation; intersections of sets</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Lay one window card on the card with no windows. What fraction of the places can you see?
    <answer>Half.</answer>
  {% else if t.options.level == Level::Core %}
    Explain why only one place is left showing when all the cards are stacked.
    <answer>Each card hides half of the places still showing, and halving {{ 2 * t.last_key() }} once for each card leaves 1.</answer>
  {% else %}
    Explain why a half turn makes a card show exactly the numbers that it hid before.
    <answer>It swaps <i>n</i> with {{ 2 * t.last_key() - 1 }} − <i>n</i>, which has every 0 and 1 swapped, including the one that the card tests.</answer>
  {% endif %}
{%- endmatch -%}
