{%- match section -%}
{%- when Section::Name -%} cards that have keys of their own

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>
    The traditional cards have the keys 1, 2, 4, 8 and so on, and anyone who knows binary spots them.
    This set has the key{{ t.count|pluralize }} {{ t.key_list() }}{% if t.has_doubling_keys() %}, just as they do, though others would work{% else %}, chosen by its maker{% endif %}.
  </p>
  <p>To put a number on the cards, be greedy: keep taking away the biggest key that fits and that you have not yet used. Here is {{ w.secret }}:</p>
  {{ parts::greedy_table(w) }}
  <p>
    So {{ w.secret }} is printed {{ parts::on_cards(t, w) }}. There may be other ways to make it from the
    keys, but that does not matter. Whichever way the cards use, the keys add up to it.
  </p>
  <h3>Which keys will do?</h3>
  <p>
    The first key must be 1, and no key may be more than one above the total of the keys before it.
    A bigger jump would leave a number that the smaller keys cannot reach and the new key overshoots.
    These keys pass the test:
  </p>
  <table align="c">
    <tr><th>Key</th><th>Total before it</th><th>Biggest allowed</th></tr>
    {% for (key, before) in t.keys_with_totals() %}
      <tr><td><b>{{ key }}</b></td><td>{{ before }}</td><td>{{ before + 1 }}</td></tr>
    {% endfor %}
  </table>
  <p>Choose the biggest allowed every time, and you get the binary keys back.</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(10) %}
  <ol>
    <li>Take {{ parts::cards(small.count) }}. Write {% if small.count == 1 %}the key in its{% else %}a key in each{% endif %} top-left corner: {{ small.keys()|listed }}.</li>
    <li>Make each number up to {{ small.max }} from the keys, always taking the biggest unused key that fits.</li>
    <li>Write the number on the card of every key that you used. You should get:</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  <question>
    Would the keys 1, 2 and 5 make a working set?
    <answer>No. The first two add up to only 3, so nothing makes 4.</answer>
  </question>
  {% let total = t.key_total() %}
  <question>
    What is the biggest key that you could add to this set? How high could your friend then go?
    <answer>The keys add up to {{ total }}, so the next can be {{ total + 1 }}. You could then reach {{ 2 * total + 1 }}.</answer>
  </question>

{%- when Section::Slips -%}
  {% if !t.has_doubling_keys() %}<li><b>Old habits.</b> If you know the binary cards, take care to read these keys and not assume them.</li>{% endif %}

{%- when Section::Credit -%}
  {{ parts::sources() }} The test for a good set of keys is known as Brown’s criterion, after
  J. L. Brown, who published it in 1961.

{%- when Section::Flourish -%}
  <p>
    {% if t.has_doubling_keys() %}These keys are the powers of two, which anyone who knows the trick will spot. Never be seen to look at a corner.
    {% else %}These cards are for the spectator who knows the binary trick. They will be hunting for keys that double, so show
      first any card whose key breaks that pattern, and let them give up.{% endif %}
    {% if t.most_keys() < t.count %}You never have more than {{ t.most_keys()|spelt }} key{{ t.most_keys()|pluralize }} to add.{% endif %}
  </p>

{%- when Section::Pattern -%}
  The keys of the <i>yes</i> cards add up to the secret. Each number is made by taking the biggest key
  that fits, then the biggest that fits what is left.

{%- when Section::Misconceptions -%}
  <li><b>“Any keys that add up will do.”</b> A number may be made in several ways. The cards use only the way that takes the biggest key first.</li>
  <li><b>“The keys must follow a rule.”</b> They need only leave no gaps.</li>

{%- when Section::Topics -%}
  <li>Partitioning numbers; sequences; greedy algorithms, as in giving change</li>

{%- when Section::Reason -%}
  {% if t.options.level == Level::Starter %}
    Why must one of the keys be 1?
    <answer>There is no other way to make the number 1.</answer>
  {% else if t.options.level == Level::Core %}
    Explain why the keys 1, 2 and 5 would not make a working set.
    <answer>The first two make only 3, and 5 is too big, so nothing makes 4.</answer>
  {% else %}
    Some keys make every number up to their total, <i>T</i>. Show that a new key of <i>T</i> + 1 or less leaves no gap.
    <answer>With a new key <i>k</i> you can also make <i>k</i> to <i>k</i> + <i>T</i>. That joins on to 1 to <i>T</i> as long as <i>k</i> ≤ <i>T</i> + 1.</answer>
  {% endif %}
{%- endmatch -%}
