{% import "parts.xml" as parts %}
<document title="{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}, with {{ t.say(Section::Name) }}{% endif %}">
  <h1><bdi>{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}</bdi></h1>
  <p class="lead">Read a friend’s mind with {{ t.say(Section::Name) }}, then find out how you did it.</p>

  <h2>The effect</h2>
  <p>
    {% if t.companion().is_some() %}A friend thinks of their birthday
    {% else if t.is_labelled() %}A friend picks {{ t.a_noun() }} from a list of {{ t.max }}
    {% else %}A friend thinks of a whole number from 1 to {{ t.max }}{% endif %}
    and keeps it secret. You show them {{ parts::cards(t.count) }}{% if t.companion().is_some() %} for the day{% endif %},
    and they tell you only whether their {{ t.noun() }} is
    there{% if t.is_coloured() %} and, if it is, what {% if t.in_colour() %}colour{% else %}shape{% endif %} it has{% endif %}.
    {% if t.allows_a_lie() %}
      They may even lie once. You name the {{ t.noun() }}, and you point to the card they lied about.
    {% else if t.stacks() %}
      You drop the cards in a pile, and there is their {{ t.noun() }}, looking out through a window.
    {% else %}
      You hardly glance at the card{{ t.count|pluralize }}, yet you name it at once.
    {% endif %}
    {% if t.companion().is_some() %}Then you do the same for the month.{% endif %}
  </p>

  <h2>How to perform it</h2>
  <ol>
    <li>
      {% if t.is_labelled() %}Read out the {{ t.nouns() }}{% if !t.leaves_an_entry_out() %}, or let your friend look through the cards{% endif %}.{% endif %}
      Say: <i>“{{ t.invitation() }}. Don’t tell me what it is.”</i>
    </li>
    <li>
      Show each card, and ask: <i>“Is your {{ t.noun() }} here?”</i> Give them time to look.
      {% if t.is_coloured() && t.is_labelled() %}If it is, ask which shape is beside it.
      {% else if t.is_coloured() %}If it is, ask for its {% if t.in_colour() %}colour or its{% endif %} shape.{% endif %}
      {% if t.allows_a_lie() %}Tell them first that they may lie about one card, or about none.{% endif %}
    </li>
    <li>{{ t.method() }}</li>
    <li>{% if t.stacks() %}Cover the stack with your hand while they name their {{ t.noun() }}. Then let them look.
      {% else %}Pause as if you were listening to their thoughts. Then tell them the answer.{% endif %}</li>
  </ol>
  {% if t.has_colour_digits() %}{{ parts::legend(t) }}{% endif %}

  {% for trick in t.with_companion() %}{% if trick.is_labelled() %}
    <h2>The numbered list</h2>
    <p>
      Each {{ trick.noun() }} is a number in disguise: its place in this list. Keep the list out of
      sight.
      {% if t.is_labelled() %}Wherever the rest of this handout speaks of a number, the cards show that number’s {{ trick.noun() }}.
      {% else %}{% let month = trick.example(Example::Main) %}The rest of this handout is about the day cards, and the month cards work in the same way. For example,
        {{ month.label }} is {{ parts::on_cards(trick, month) }}{% if month.keys.len() > 1 %}, since {{ month.sum() }}{% endif %}.{% endif %}
    </p>
    {{ parts::numbered_list(trick, trick.list_columns()) }}
  {% endif %}{% endfor %}

  {% if shows_cards %}<play/>{% endif %}

  <h2>The cards</h2>
  {% if shows_cards %}
    {% for trick in t.with_companion() %}{% let deck = loop.index0 %}
      <figure>
        {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card) }}{% endfor %}
        {% if trick.stacks() %}
          <draw kind="card" deck="{{ deck }}" index="{{ trick.count }}" alt="The base card, which shows every {{ trick.noun() }}."/>
        {% endif %}
        <figcaption>
          {% if trick.stacks() %}The grey panels are cut out. The card with none goes at the bottom of the stack.
          {% else if trick.keys().len() == 1 %}The key is {{ trick.last_key() }}.
          {% else %}The keys are {{ trick.key_list() }}.{% endif %}
          {% if trick.allows_a_lie() %}Cards with a single suit have no key.{% endif %}
        </figcaption>
      </figure>
    {% endfor %}
  {% else %}
    <p>
      This deck is too big to picture here, so the table gives only a taste of
      {% if t.count > 40 %}the first 40 cards{% else %}each card{% endif %}. The fullest holds
      {{ t.deck.fullest()|grouped }} {{ t.nouns() }}.
    </p>
    {{ parts::deck_table(t) }}
  {% endif %}

  <h2>Why it works</h2>
  {{ t.say(Section::Why) }}

  <h2>Worked examples</h2>
  {% let w = t.example(Example::Main) %}
  <h3>Your friend thinks of {{ t.the() }}<bdi>{{ w.label }}</bdi></h3>
  {% if t.allows_a_lie() %}
    {% let lie = w.lie() %}
    <p>They decide to lie about the card marked {{ lie.card.marks }}, so you hear:</p>
    <table align="lc">
      <tr><th>Card</th><th>They say</th></tr>
      {% for reply in w.replies %}
        <tr><td>{{ parts::card_name(reply) }}</td><td>{% if lie.said_yes(reply) %}<b>yes</b>{% else %}no{% endif %}</td></tr>
      {% endfor %}
    </table>
    <p>
      In the <i>yes</i> pile you count
      {% for (suit, count) in lie.counts %}{% if loop.last %} and {% else if !loop.first %}, {% endif %}{{ count }}&#160;{{ suit }}{% endfor %}.
      The odd suits are {{ lie.card.marks.chars()|listed }}, so the card marked {{ lie.card.marks }}
      was the lie. Move it {% if lie.card.yes %}into{% else %}out of{% endif %} the <i>yes</i> pile,
      and the keys there make:
    </p>
  {% else if t.stacks() %}
    <p>
      It is {{ parts::on_cards(t, w) }}.
      {% if w.keys.len() < t.count %}Only {% if w.keys.len() == 1 %}that card goes{% else %}those go{% endif %} on the right way up.
      {% else %}So nothing is turned.{% endif %}
      Each card covers half of the places that were still open:
    </p>
    <figure>
      {% for reply in w.replies %}
        <draw kind="stack" secret="{{ w.secret }}" cards="{{ loop.index }}"
          alt="The places still open after {{ parts::cards(loop.index) }}."/>
      {% endfor %}
      <figcaption>The white places are those you can still see after each card is added.</figcaption>
    </figure>
    <p>If you had no windows, you could add the keys instead:</p>
  {% else %}
    <p>{% if t.count > 12 %}Most cards get a no. These get a yes:{% else %}Here is what you hear:{% endif %}</p>
    {{ parts::answers_table(t, w) }}
  {% endif %}
  <p class="working"><b>{{ w.sum() }}</b>{% if t.is_labelled() %}, which is {{ t.the() }}<bdi>{{ w.label }}</bdi>{% endif %}</p>
  {% let v = t.example(Example::Second) %}
  {% if v.secret != w.secret %}
    <h3>Your friend thinks of {{ t.the() }}<bdi>{{ v.label }}</bdi></h3>
    <p>
      {% if t.allows_a_lie() %}This time they tell the truth, so every suit comes out even.{% endif %}
      It is {{ parts::on_cards(t, v) }}.
      {% if v.keys.len() > 1 %}So the answer is {{ v.sum() }}
      {%- else %}There is nothing to work out: the answer is {{ v.secret }}{% endif %}
      {%- if t.is_labelled() %}, which is {{ t.the() }}<bdi>{{ v.label }}</bdi>{% endif %}.
    </p>
  {% endif %}

  <h2>Make a small set by hand</h2>
  {{ t.say(Section::ByHand) }}

  <h2>Things to try</h2>
  {% let q = t.example(Example::Quiz) %}
  {% if !q.keys.is_empty() %}
    <question>
      Your friend{% if t.allows_a_lie() %} tells the truth. Their{% else %}’s{% endif %} {{ t.noun() }} is {{ parts::on_cards(t, q) }}, and on no other card
      {%- if t.allows_a_lie() %} with a key{% endif %}. What is it?
      <answer>{{ q.sum() }}{% if t.is_labelled() %}, which is {{ t.the() }}<bdi>{{ q.label }}</bdi>{% endif %}.</answer>
    </question>
  {% endif %}
  {% let r = t.example(Example::Puzzle) %}
  {% if r.secret != q.secret %}
    <question>
      Without looking, work out where {{ t.the() }}<bdi>{{ r.label }}</bdi> appears on the cards. Then check.
      <answer>
        {% if r.keys.len() > 1 %}{{ r.secret }} = {{ r.terms() }}, so it{% else %}It{% endif %} is {{ parts::on_cards(t, r) }}
        {%- if t.allows_a_lie() %}, and on whichever single-suit cards make every suit even{% endif %}.
      </answer>
    </question>
  {% endif %}
  {{ t.say(Section::Try) }}

  <h2>If it goes wrong</h2>
  <ul>
    <li><b>They missed it.</b> This is the usual cause. Ask them to look again at the cards they said no to.</li>
    <li><b>They chose outside the {% if t.is_labelled() %}list{% else %}range{% endif %}.</b>
      {% if t.is_labelled() %}Anything else is on no card.
      {% else %}The cards know nothing of fractions, or of numbers above {{ t.max }}.{% endif %}</li>
    {% if t.count > 1 %}<li><b>A card is missing.</b> Count them: you should have {{ t.count|spelt }}{% if t.stacks() %} with windows, and one without{% endif %}.</li>{% endif %}
    {{ t.say(Section::Slips) }}
  </ul>

  <h2>Where it comes from</h2>
  <p>{{ t.say(Section::Credit) }}</p>

  <h2>Answers</h2>
  <answers/>
</document>
