{% import "parts.xml" as parts %}
{% let level = t.options.level.clone() %}{% let w = t.example(Example::Main) %}{% let v = t.example(Example::Second) %}{% let many = t.count > 12 %}
<document title="Lesson: {% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}">
  <h1><bdi>{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}</bdi></h1>
  <p class="lead">
    A 50-minute lesson with {{ t.say(Section::Name) }}, 1 to {{ t.max }}, for ages
    {% if level == Level::Starter %}7 to 9{% else if level == Level::Core %}10 to 13{% else %}14 and over{% endif %}.
  </p>

  <h2>What to print for {{ pupils }} pupil{{ pupils|pluralize }}</h2>
  <table align="lrrl">
    <tr><th>File</th><th>Pages</th><th>Copies</th><th>What it is</th></tr>
    <tr><td><b>display</b></td><td>{{ pages.display }}</td><td>1</td><td>Big cards to hold up. In a large room, project them or enlarge them to A3.{% if t.stacks() %} Cut out the grey panels.{% endif %}</td></tr>
    <tr><td><b>cards</b></td><td>{{ pages.cards }}</td><td>1</td><td>A set for each {% if pages.sharing == 1 %}pupil{% else %}group of {{ pages.sharing|spelt }}{% endif %}, to cut out. Each set has its own letter.{% if t.stacks() %} The grey panels need a craft knife, so cut those yourself.{% endif %}</td></tr>
    <tr><td><b>blank-cards</b></td><td>{{ pages.blank_cards }}</td><td>{{ pupils.div_ceil(2 * pages.blank_sets) }}</td><td>Cards to fill in, one set between two pupils.</td></tr>
    <tr><td><b>worksheets</b></td><td>{{ pages.worksheets }}</td><td>1</td><td>A different sheet for each pupil, all equally hard.</td></tr>
    <tr><td><b>answers</b></td><td>{{ pages.answers }}</td><td>1</td><td>Your marking key, in the same order.</td></tr>
    <tr><td><b>handout</b></td><td>{{ pages.handout }}</td><td>{{ pupils }}</td><td>The explanation to take home, if you wish. It gives the secret away, so keep it until the end.</td></tr>
  </table>
  <p>
    Print at actual size; black and white will do. Print the cards on one side only.
    {% if t.options.duplex.is_some() %}The worksheets can go on both sides: each pupil starts on a new leaf.{% endif %}
    You will also need scissors and pencils.
  </p>

  <h2>The secret, in one minute</h2>
  <aside>
    <p>{{ t.method() }}</p>
    <p>For example, {{ t.the() }}<bdi>{{ w.label }}</bdi> is {{ parts::on_cards(t, w) }}{% if w.keys.len() > 1 %}: <b>{{ w.sum() }}</b>{% endif %}.</p>
  </aside>
  <p>Try it twice on a colleague, and you are ready.</p>
  {% for trick in t.with_companion() %}{% if trick.is_labelled() %}<p>{% if !t.is_labelled() %}Do the day first, then the month.{% endif %} Each {{ trick.noun() }} stands for a number:</p>{{ parts::numbered_list(trick, trick.list_columns()) }}{% endif %}{% endfor %}

  <h2>Aims</h2>
  <ul>
    <li>Everyone can perform the trick.</li>
    {% if level == Level::Starter %}
      <li>Most can find the cards for a number by splitting it into keys.</li>
      <li>Some can describe a pattern on a card, and use it to predict.</li>
    {% else if level == Level::Core %}
      <li>Most can split any number into keys, and build cards of their own.</li>
      <li>Some can explain why the trick never fails.</li>
    {% else %}
      <li>Most can explain why every secret has its own pattern of answers.</li>
      <li>Some can prove it, and show that no yes/no cards can beat binary.</li>
    {% endif %}
  </ul>
  <h3>Curriculum topics</h3>
  <ul>
    {{ t.say(Section::Topics) }}
    <li>Mental arithmetic; spotting patterns; conjecturing{% if level == Level::Extension %} and proving{% else %} and explaining{% endif %}</li>
  </ul>

  <h2>The plan</h2>
  <h3>0 to 5 minutes: perform</h3>
  <p>Turn your back while a pupil shows the class a secret {{ t.noun() }}. 
    {% if t.leaves_an_entry_out() %}They choose from the numbered list, as its first entry is on no card.{% endif %}
    {% if t.stacks() %}Stand the card with no windows against the board. Hold up each of the others, and let the whole class answer. Put it over
      the first: upright for a yes, and upside down for a no.
    {% else if many %}Have the display cards pinned up round the room, and let the class point out those that hold it.
    {% else %}Hold up each display card, and let the whole class answer.{% endif %}</p>
  <p class="say">“{{ t.invitation() }}. Show everyone but me. Now, {% if many %}which cards is it on{% else %}is it on this card{% endif %}?
    {%- if t.is_coloured() %} In what {% if t.in_colour() %}colour{% else %}shape{% endif %}?{% endif %}
    {%- if t.allows_a_lie() %} You may lie to me once, so agree on a card.{% endif %}”</p>
  <p>Do it three times. On the last, {% if t.stacks() %}let them watch the open places dwindle as each card goes on
    {%- else %}put the <i>yes</i> cards up on the board and leave them there{% endif %}.</p>
  <p class="say">“I can’t read minds, and I haven’t learnt the cards by heart. By the end of this lesson you will all be able to do it.”</p>

  <h3>5 to 15 minutes: hunt the pattern</h3>
  <p>Give out the small cards. In pairs, pupils pick {{ t.a_noun() }}, pull out the cards that hold it, and look for a link. Ask, in this order and only as needed:</p>
  <ul>
    <li>What do you notice about each card? What is the same, and what is different?</li>
    {% if t.is_labelled() %}<li>Here is my numbered list. What happens if you swap each {{ t.noun() }} for its number?</li>{% endif %}
    {% if t.stacks() %}<li>Lay one window card on the card with no windows. What shows, compared with its list? What shows when you turn it round?</li>
      <li>How many places are left open after one card? After two?</li>{% endif %}
    <li>Which numbers are on only one card{% if t.allows_a_lie() %} with two or more suits{% endif %}? Where do they stand?</li>
    <li>Find the cards for {{ v.secret }}.{% if t.allows_a_lie() %} Count their suits. Then keep only those with two or more.{% endif %} Look at their top-left corners. How could you make {{ v.secret }}?</li>
    <li>Does your idea work for {{ w.secret }}? Can you find a number that breaks it?</li>
  </ul>
  <p><b>What they should find.</b> {{ t.say(Section::Pattern) }}</p>

  <h3>15 to 25 minutes: explain</h3>
  <p>Let a pair who have found the rule perform it on you. Then turn the trick round, and build a number from its keys on the board.</p>
  {% if t.adds() %}
    <p class="say">“I want to put {{ w.secret }} on the cards. What is the biggest
      {% if t.has_colour_digits() %}key that fits, and how many times does it go{% else %}key that fits{% endif %}? What is left?”</p>
    <table align="c">
      <tr><th>Still to make</th><th>Take away</th><th>Leaves</th></tr>
      {% for step in w.subtractions() %}<tr><td>{{ step.from }}</td><td><b>{{ step.by }}</b></td><td>{{ step.result }}</td></tr>{% endfor %}
    </table>
  {% else %}
    <p class="say">“I want to put {{ w.secret }} on the cards. Which primes go into it, and how many times?”</p>
    <p class="working">{{ w.secret }} = {{ parts::factorised(w) }}</p>
  {% endif %}
  {% if level != Level::Starter && t.deck.profile().base().is_some() %}
    <p>Record how many of each place value you used, and name the result: {{ w.secret }} is {{ parts::numeral(t, w) }} in base {{ t.base }}.</p>
  {% endif %}
  {% if t.allows_a_lie() %}{% let lie = w.lie() %}
    <p>
      Now count each suit on those cards. Wherever a count is odd, {{ w.secret }} goes on that suit’s check card, to make it even. Last, put up all the cards for
      {{ w.secret }}, and {% if lie.card.yes %}take away{% else %}add{% endif %} the one marked {{ lie.card.marks|spaced }}, as a liar might. Have the class count again: just those suits turn odd.
    </p>
  {% else if t.stacks() %}
    <p>The number in a card’s top-left corner is its key. Show that adding the keys of the <i>yes</i> cards gives the same answer as the windows. The cards that pupils make next work by adding.</p>
  {% endif %}
  <p>Ask: could two numbers ever get the same answers? What would go wrong if they did?</p>

  <h3>25 to 35 minutes: build your own</h3>
  <p>
    Collect the small cards, or turn them face down. Each pair fills in the blank cards for 1 to {{ blank_max }},
    taking the numbers in order{% if t.is_coloured() %} and drawing each one’s shape round it{% endif %}. They test their set on another pair.
  </p>
  <p class="say">“If the trick goes wrong, good: you have a bug to find. Which card is to blame?”</p>

  <h3>35 to 50 minutes: go further</h3>
  <p>Give out the worksheets. Each has its own numbers, so pupils can share methods freely, though in a small range some questions will recur. Keep three minutes at the end to ask:</p>
  <ul>
    <li>How could we make the trick reach {{ t.max + 1 }}? (Split it into keys, making a new card if it needs one, and write it on each.)</li>
    <li>{% if level == Level::Starter %}Who will you show this to tonight, and what will you say?
      {% else %}How few yes/no questions could find any number up to a million? (Twenty, since 2<sup>20</sup> = {{ 2_u32.pow(20)|grouped }}.){% endif %}</li>
  </ul>

  <h2>Misconceptions to listen for</h2>
  <ul>
    {{ t.say(Section::Misconceptions) }}
    <li><b>“It worked three times, so it always works.”</b> Ask how they could be sure without trying every number.</li>
  </ul>

  <h2>For pupils who need more time</h2>
  <ul>
    <li>Keep to the numbers up to {{ t.max.min(10) }}, and put away the cards that are not needed.</li>
    {% if t.adds() %}<li>Build each key as a tower of cubes, and make numbers by joining whole towers.</li>
    {% else %}<li>Give them a multiplication square, and draw factor trees together.</li>{% endif %}
    <li>Let them keep their cards beside the worksheet, to check each answer after they have tried it.</li>
  </ul>

  <h2>For pupils who race ahead</h2>
  <ul>
    <li>Extend the cards to twice the range. Does any number already on them have to move? (No: the cards only gain numbers.)</li>
    <li>Invent a set of keys of your own. What must be true of them if every number is to be a sum of different keys? (Each may be at most one more than the total of those before it.)</li>
    {% if level != Level::Starter %}{% let answers = t.deck.colours().max(1) + 2 %}
      <li>What if every question had {{ answers|spelt }} possible answers? How far could four cards reach? (Up to {{ answers }}<sup>4</sup> − 1 = {{ (answers.pow(4) - 1)|grouped }}.)</li>
    {% endif %}
  </ul>
</document>
