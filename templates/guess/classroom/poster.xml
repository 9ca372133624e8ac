{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}

<document title="{{ t.title() }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">{{ t.say("slide-invite") }}</p>
  {% if let Some(menu) = t.menu() %}{{ pieces::entries(menu, menu.picture_columns().max(t.max.div_ceil(4)), false) }}{% endif %}
  <p class="working">
    <b>{{ t.say("poster-point") }}</b>
    {% if t.is_coloured() && t.is_labelled() %}<br/>{{ t.say("card-beside") }}
    {% else if t.is_coloured() %}<br/>{{ t.say("poster-which-shape") }}{% endif %}
    {% if t.allows_a_lie() %}<br/>{{ t.say("poster-may-lie") }}{% endif %}
  </p>
  <figure>
    {% for trick in t.with_companion() %}{% let deck = loop.index0 %}
      {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card) }}{% endfor %}
    {% endfor %}
  </figure>
  <p class="working">{{ t.say("poster-how") }}</p>
</document>
