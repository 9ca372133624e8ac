{% macro row(cards) %}
  <figure>
    {% for card in cards %}{% let (rank, suit) = self::playing_card(card) %}
      {% let name = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][rank] %}
      <draw kind="playing-card" rank="{{ name }}" suit="{{ suit }}" alt="{{ name }}{{ suit }}"/>
    {% endfor %}
  </figure>
{% endmacro %}

{% let pairs = s.pairs.get() %}{% let cards = self::stack(*pairs) %}
<document title="{{ s.title }}: stacking order">
  <h1><bdi>{{ s.title }}</bdi></h1>
  <p class="lead">How to stack {{ pairs|spelt }} pairs of ordinary playing cards.</p>
  <p>
    Two playing cards are <b>mates</b> if they have the same value and the same colour. Spades go with clubs, and
    hearts with diamonds. Read each row from left to right: the first card is the top of the face-down packet.
  </p>
  <h2>The top half</h2>
  {{ row(&cards[..pairs]) }}
  <h2>The bottom half: their mates, in the same order</h2>
  {{ row(&cards[pairs..]) }}
  <p>
    Any other cards will do, as long as both halves run in the same order. Cut the packet as often as you like, but
    never shuffle it. Your phrase is:
  </p>
  <p class="say"><bdi>{{ s.phrase }}</bdi></p>
  {% if pairs < 26 %}
    <h2>The whole deck</h2>
    <p>Leave out the jokers. Put each suit in order from ace to king, with the colours taking turns. This makes 26 pairs, and needs a phrase of 25 steps.</p>
    {{ row(self::stack(26)) }}
  {% endif %}
</document>
