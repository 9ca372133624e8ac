{% import "match/phrase.xml" as phrase %}

{% macro row(cards) %}
  <figure>
    {% for card in cards %}{% let (rank, suit) = self::playing_card(card) %}
      {% let name = s.say("stacking-rank").with("rank", rank + 1) %}
      <draw kind="playing-card" rank="{{ name }}" suit="{{ suit }}" alt="{{ name }}{{ suit }}"/>
    {% endfor %}
  </figure>
{% endmacro %}

{% let pairs = s.pairs.get() %}{% let cards = self::stack(*pairs) %}
<document title="{{ s.say("stacking-title").with("title", s.title()) }}">
  <h1><bdi>{{ s.title() }}</bdi></h1>
  <p class="lead">{{ s.say("stacking-lead") }}</p>
  <p>{{ s.say("stacking-mates") }}</p>
  <h2>{{ s.say("stacking-top") }}</h2>
  {{ row(&cards[..pairs]) }}
  <h2>{{ s.say("stacking-bottom") }}</h2>
  {{ row(&cards[pairs..]) }}
  <p>{{ s.say("stacking-any-cards") }}</p>
  {{ phrase::in_full(s) }}
  {% if pairs < 26 %}
    <h2>{{ s.say("stacking-whole-deck") }}</h2>
    <p>{{ s.say("stacking-jokers") }}</p>
    {{ row(self::stack(26)) }}
  {% endif %}
</document>
