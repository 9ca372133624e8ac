{% import "parts.xml" as parts %}

<document title="{{ t.title() }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">{{ t.say("slide-invite") }}</p>
  <p class="working">
    <b>{{ t.say("poster-point") }}</b>
    {% if t.is_coloured() %}<br/>{{ t.say("poster-which-shape") }}{% endif %}
    {% if t.allows_a_lie() %}<br/>{{ t.say("poster-may-lie") }}{% endif %}
  </p>
  <figure>
    {% for trick in t.with_companion() %}{% let deck = loop.index0 %}
      {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card) }}{% endfor %}
    {% endfor %}
  </figure>
  <p class="working">{{ t.say("poster-how") }}</p>
</document>
