{% macro mates(s, cards) -%}
  {%- for card in cards %}<draw kind="mate" pair="{{ card.pair }}" of="{{ s.pairs.get() }}" width="11" letter="{{ self::letter(card) }}" alt="{{ self::letter(card) }}"/> {% endfor -%}
{%- endmacro %}

{% macro piles(s, table) %}
  <table>
    <tr><td>Face-down pile</td><td>{{ mates(s, table.pile(Side::Left)) }}</td></tr>
    <tr><td>Face-up pile</td><td>{{ mates(s, table.pile(Side::Right)) }}</td></tr>
    {% for pair in table.pairs_set_aside() %}<tr><td>Set aside</td><td>{{ mates(s, pair) }}</td></tr>{% endfor %}
  </table>
{% endmacro %}

{% let pairs = s.pairs.get() %}{% let letters = demo.step.letters.len() %}
<document title="{{ s.title }}">
  <h1><bdi>{{ s.title }}</bdi></h1>
  <p class="lead">Your friend makes every choice, and the cards still find their partners.</p>

  <h2>The effect</h2>
  <p>
    There are two piles of {{ pairs|spelt }} cards. Your friend spells out a magic phrase, mixing whichever pile they like for each letter, and cards are set aside two at a
    time. The last two cards match. Then you turn over the others, and <i>every</i> pair matches. The phrase is:
  </p>
  <p class="say">{% for (_, step) in s.steps() %}{% if pairs > 8 && !loop.first %}<br/>{% endif %} <bdi>{{ step.text }}</bdi>{% endfor %}</p>

  <h2>The cards</h2>
  <figure>
    {% for motif in s.motifs() %}<draw kind="mate" pair="{{ loop.index0 }}" of="{{ pairs }}" width="18" name="mate-{{ loop.index0 }}" alt="{{ motif.name }}"/>{% endfor %}
    <draw kind="back" width="18" name="back" alt="a face-down card"/>
    <figcaption>You need two of each, all with the same back. Two cards that match are called <b>mates</b>.</figcaption>
  </figure>

  <h2>How to perform it</h2>
  <p>
    The pictures show the top card on the left, and let you see every face.
    {% if demo.pairs < pairs %}To save room they use only {{ demo.pairs|spelt }} pairs, and the phrase {{ crate::text::Caption::PublishedPhrase }}.{% endif %}
  </p>
  <ol>
    <li>
      <p><b>Stack the cards</b> in secret, face down: one of each kind, then their mates in the same order:</p>
      <p class="working">{{ mates(s, demo.stacked.cards()) }}</p>
    </li>
    <li>
      <p><b>Let your friend cut</b> as often as they like, but not shuffle. One cut might give this:</p>
      <p class="working">{{ mates(s, demo.cut.cards()) }}</p>
    </li>
    <li>
      <p><b>Split the packet.</b> Slide off the top half without changing its order, and lay it face down. Turn the other half face up beside it:</p>
      {{ piles(s, demo.split) }}
    </li>
    <li>
      <p>
        <b>Spell the first word{% if pairs > 8 %} or line{% endif %}.</b> For each letter your friend picks either pile, and moves its top card to its bottom.
        Suppose that for “<bdi>{{ demo.step.text }}</bdi>” they pick the face-down pile for {{ demo.lefts|spelt }} letter{{ demo.lefts|pluralize }}
        {%- if letters > demo.lefts %}, and the face-up pile for {{ (letters - demo.lefts)|spelt }}{% endif %}:
      </p>
      {{ piles(s, demo.spelt) }}
    </li>
    <li>
      <p><b>Set the two top cards aside</b> together, without showing the face-down one:</p>
      {{ piles(s, demo.set_aside) }}
    </li>
    <li>{% if pairs > 2 %}<b>Go on</b> in the same way until one card is left in each pile.{% else %}<b>One card is left</b> in each pile.{% endif %}
      Turn the face-down one over: they match. Let that sink in, then show {% if pairs > 2 %}all the other pairs{% else %}the other pair{% endif %}.</li>
  </ol>

  <play/>

  <h2>Why it works</h2>
  <p>
    <b>Cutting changes nothing that matters.</b> Imagine the packet bent into a ring. Every card is opposite its mate, and a cut only turns the ring. So
    the two halves always hold the same kinds in the same order.
  </p>
  <p>
    <b>Turning a pile over reverses it.</b> Now the piles are mirror images: the top card of one is the mate of the bottom card of the other. With
    {{ demo.pairs|spelt }} cards in a pile, that mate has {{ (demo.pairs - 1)|spelt }} card{{ (demo.pairs - 1)|pluralize }} above it.
  </p>
  <p>
    <b>The choice is no choice.</b> Keep your eye on the mate of the face-down pile’s top card. Move a card in the face-up pile, and that mate rises one place.
    Move a card in the face-down pile, and there is a new top card, whose mate is one place higher than the last. Either way, the gap closes by one. After
    {{ (demo.pairs - 1)|spelt }} move{{ (demo.pairs - 1)|pluralize }} it is gone, and the two top cards are mates.
  </p>
  <p>
    Take them away, and what is left is mirrored again, with one card fewer. So piles of <i>N</i> cards need <i>N</i> − 1 letters. Another <i>N</i> moves go once more round
    the ring, so 2<i>N</i> − 1 or 3<i>N</i> − 1 letters will do as well:
  </p>
  <table align="clll">
    <tr><th>Cards in each pile</th><th>Letters that work</th><th>Our phrase</th></tr>
    {% for pile in (pairs + 1..=8).rev() %}<tr><td>{{ pile }}</td><td>{{ self::counts(*pile, 3)|join(", ") }}, …</td><td>–</td></tr>{% endfor %}
    {% for (pile, step) in s.steps() %}
      <tr><td>{{ pile }}</td><td>{{ self::counts(*pile, 3)|join(", ") }}, …</td><td><bdi>{{ step.text }}</bdi> ({{ step.letters.len() }})</td></tr>
    {% endfor %}
  </table>

  <h2>Write your own phrase</h2>
  <question>
    Which sizes of pile could a word of eleven letters be used for?
    <answer>
      {% for pile in 2..=12_usize %}{% if self::counts(*pile, 6).contains(&11) %}{% if !loop.first %}, {% endif %}{{ pile }}{% endif %}{% endfor %}.
      Add one to the number of letters: 11 + 1 = 12. Any pile whose size divides into 12 will do.
    </answer>
  </question>
  <question>
    Someone tries “{{ faulty.0 }}” with {{ (faulty.1.rows.len() + 1)|spelt }} pairs. Which word lets them down? Mend it.
    <answer>
      {% for row in faulty.1.rows %}{% if !row.works %}{% if let (Some(step), Some(pile)) = (&row.step, &row.pile) %}
        {{ step.text }} has {{ row.letters }} letters, but piles of {{ pile }} need {{ self::counts(**pile, 3)|join(", ") }} and so on. Any word of such a length will do.
      {% endif %}{% endif %}{% endfor %}
    </answer>
  </question>
  <question>
    <p>Write a phrase of your own for five pairs. Use the table to choose the length of each of its four words, then test it with the cards.</p>
    <room lines="2"/>
    <answer>There are many. Here are two: {% for phrase in model %}{% if !loop.first %} and {% endif %}“{{ phrase }}”{% endfor %}</answer>
  </question>
  <question>
    A whole deck of playing cards has 26 pairs. What is the smallest number of letters that its first step could have? And the whole phrase?
    {% let whole = (1..26_usize).sum::<usize>() %}
    <answer>{{ self::counts(26, 1)[0] }} for the first step, so it must be a line of several words. In all, 25 + 24 + … + 1 = {{ whole }}.</answer>
  </question>

  <h2>Where it comes from</h2>
  <p>
    Howard Adams invented this trick, and published it in <i>OICUFESP</i> in 1984. Martin Gardner described it in <i>GAMES</i> magazine in February 2010, and
    challenged his readers to find a phrase for larger sets, or even for the whole deck.
  </p>

  <h2>Answers</h2>
  <answers/>
</document>
