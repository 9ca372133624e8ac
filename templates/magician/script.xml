{% import "parts.xml" as parts %}
{% import "magician/marks.xml" as marks %}
{% let w = t.example(Example::Main) %}
<document title="Script: {% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}">
  <h1><bdi>{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}</bdi></h1>
  <p class="lead">A routine with {{ t.say(Section::Name) }}.</p>

  <h2>The effect</h2>
  <p>
    A spectator only thinks of {% if t.companion().is_some() %}their birthday{% else %}{{ t.a_noun() }}{% endif %}. Nothing is written down.
    They look through {% if t.face_count() <= 12 %}a few{% else %}some{% endif %} cards{% if t.is_marked() %}, whose faces you never see{% endif %},
    {% if t.allows_a_lie() %}and may even lie to you. You catch the lie, and name the thought.
    {% else if t.stacks() %}and when you drop the cards in a pile, the thought shows through a hole.
    {% else %}and you name the thought.{% endif %}
  </p>

  <h2>The method</h2>
  <aside>
    <p>{{ t.method() }}</p>
    {% if !t.stacks() %}
      <p>For example, {{ t.the() }}<bdi>{{ w.label }}</bdi> is {{ parts::on_cards(t, w) }}{% if w.keys.len() > 1 %}: <b>{{ w.sum() }}</b>{% endif %}.</p>
    {% endif %}
  </aside>

  {% if t.is_marked() %}
    <h2>Reading the backs</h2>
    <p>{{ marks::how_to_read(t) }} Look at the gap in the ring, not at each petal, and you can read it at arm’s length.</p>
    {{ marks::key_to_marks(t, 17, 12) }}
    <p>The marks jump if someone riffles the cards, so keep them spread or in a loose pile, and put them away before you take your bow.</p>
  {% endif %}

  <h2>Set-up</h2>
  <ul>
    {% if t.stacks() %}<li>Cut out the grey panels with a craft knife and a steel rule, before you cut out the cards.</li>
      {% if t.companion().is_some() %}<li>Keep the day cards and the month cards in separate packets. Each has its own card with no windows.</li>{% endif %}
      <li>Have all the cards the right way up, with the one that has no windows kept apart.</li>
    {% else %}<li>Count the cards: there should be {{ t.count|spelt }}{% if t.companion().is_some() %} for the day, and the rest are for the month{% endif %}.
      While you are learning, keep them in the order in which they were printed.</li>{% endif %}
    <li>Keep the crib in your wallet{% if t.is_labelled() && !t.stacks() %} until you know the list by heart{% endif %}.</li>
    <li>Rehearse until you can do the secret work while talking. {% if t.stacks() %}Any glance at your hands tells them that your hands matter.{% else %}Any pause to calculate tells them that there is something to calculate.{% endif %}</li>
  </ul>

  <h2>Handling and patter</h2>
  {% if t.companion().is_some() %}
    <p>Choose someone whom you have never met.</p>
    <p class="say">“There is one date that you could never forget and I could never know. Think of your birthday. Just the day of the month, for now.”</p>
  {% else %}
    <p>{% if t.leaves_an_entry_out() %}Read out the {{ t.nouns() }} for them to choose from, since {{ t.the() }}<bdi>{{ t.label(1) }}</bdi> is on no card.
      {% else if t.is_labelled() %}Let them glance through the cards, then take the cards back.{% else %}Keep the cards out of sight until the thought is chosen.{% endif %}</p>
    <p class="say">“{{ t.invitation() }}. Not your favourite, because I might guess that. Have you got one? Now change your mind. Good. Even you didn’t know that you would choose that.”</p>
  {% endif %}
  <p>Give the cards a reason to be there.</p>
  <p class="say">“A thought is faint until you see it in print. So I’ll show you some cards. When you spot yours, stare at it, and tell me only that it’s there
    {%- if t.is_coloured() && t.is_labelled() %}, and which shape is beside it
    {%- else if t.is_coloured() %}, and what {% if t.in_colour() %}colour{% else %}shape{% endif %} it is printed in{% endif %}.
    {%- if t.allows_a_lie() %} And to make it hard, you may lie to me once. Or not at all.{% endif %}”</p>
  <p>
    {% if t.is_marked() %}Hold each card up with its face to them and its back to you. Read the mark as you raise the card, then look at their eyes.
    {% else if t.stacks() %}Show each card, and drop it on the pile as they answer, turning it if they say no.
    {% else %}Glimpse each card’s {{ t.corner() }} corner as you pass it over, not after they answer. Then look at their eyes.{% endif %}
    {% if t.allows_a_lie() %}Keep two piles. Find the lie first, move that card across, and only then add.
    {% else if !t.stacks() %}Keep a running {% if t.adds() %}total{% else %}product{% endif %}, so that you know the answer the moment they finish.{% endif %}
    Never hurry them. Nearly every failure is a spectator who missed their {{ t.noun() }}.
  </p>
  {% if t.stacks() %}
    {% if t.companion().is_some() %}<p>Cover that pile. Ask them to think of the month, and make a second pile from the month cards.</p>{% endif %}
    <p>Square {% if t.companion().is_some() %}each{% else %}the{% endif %} pile under your hand, and wait before you lift it.</p>
    <p class="say">“For the first time, tell everyone what you were thinking of. Now look.”</p>
  {% else %}
    {% if t.companion().is_some() %}<p>Remember the day, and go through the month cards in the same way.</p>{% endif %}
    <p>{% if t.allows_a_lie() %}Leave the piles where they are{% else %}Put the cards away{% endif %}, and wait. The longer the gap, the less they connect the cards with the ending. Then arrive at it in pieces.</p>
    <p class="say">
      {% if let Some(months) = t.companion() %}{% let month = months.example(Example::Main) %}“I can see the cake. It’s late in the year, isn’t it? {{ month.label }}. And the day is… {{ w.secret }}. Many happy returns.”
      {% else if t.is_alphabet() %}“Draw it in your mind, slowly. I can see the first stroke… no, don’t help. It’s {{ w.label }}.”
      {% else if t.is_labelled() %}“Say it over in your head. I’m getting the first letter… no, don’t help. It’s {{ t.the() }}<bdi>{{ w.label }}</bdi>.”
      {% else %}“Picture it on a front door. It’s {% if w.secret.is_multiple_of(2) %}even{% else %}odd{% endif %}, isn’t it? {% if w.secret > 9 %}I can see the last digit… {{ w.secret % 10 }}.{% endif %} You’re thinking of {{ w.secret }}.”{% endif %}
    </p>
  {% endif %}

  <h2>Making the most of these cards</h2>
  {{ t.say(Section::Flourish) }}

  <h2>Doing it again</h2>
  <p>Twice is a treat; three times is a lesson. Make the second time look different:</p>
  <ul>
    {% if t.stacks() %}<li>Let them shuffle the window cards first, since the order does not matter. Check afterwards that none has been turned.</li>
    {% else if t.is_marked() %}<li>Ask no questions. Let them sort the cards in secret, and lay those that hold their {{ t.noun() }} face down on the table.
      {% if t.is_coloured() %}Ask only for the {% if t.in_colour() && !t.is_labelled() %}colour{% else %}shape{% endif %} as they lay each one.{% endif %}</li>
    {% else %}<li>Let them shuffle the cards and hold them up themselves, across the room.</li>{% endif %}
    <li>{% if t.stacks() %}Have someone else look through the hole and read it out.{% else %}Write your answer down before they name it, and have someone else read it out.{% endif %}</li>
  </ul>

  <h2>When it goes wrong</h2>
  <p>
    {% if t.stacks() %}Peek under your hand as they name their {{ t.noun() }}. If it differs,
    {% else %}Never announce the answer flatly if you have doubts. Offer a piece of it first. If they say no,{% endif %} a card was answered wrongly, and it is nearly
    always a no that should have been a yes.
  </p>
  <p class="say">“Something is blocking it. I think that you looked straight past it on one of these. Would you check?”</p>
  <p>
    Hand back the <i>no</i> cards. When they find it, you have caught their mistake, which is a trick in itself.
    {% if t.stacks() %}Put that card back the other way round, and the window moves to the right place.
    {% else if t.allows_a_lie() %}A slip on top of a lie is one error too many to mend, so ask them which card they lied about and count again.
    {% else if t.adds() %}If you have already named the wrong one, ask for theirs. The difference between the two numbers tells you which card it was: pull it out and show them.
    {% else %}If you have already named the wrong one, ask for theirs. Dividing one number by the other tells you which card it was: pull it out and show them.{% endif %}
  </p>

  <p class="note">{{ t.say(Section::Credit) }}</p>
</document>
