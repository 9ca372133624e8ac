{#- What a performer looks up, on a crib or a giveaway. -#}
{% import "guess/parts.xml" as parts %}

{% macro multipliers(t) %}
  {% if t.has_colour_digits() %}
    <p class="working">{% for hue in t.hues() %}{{ parts::multiplier(t, hue) }}{% if !loop.last %}&#8195;{% endif %}{% endfor %}</p>
  {% endif %}
  {% if t.subtracts() || t.shows_every_key() %}{{ parts::shape_keys(t, 3.4) }}{% endif %}
{% endmacro %}

{% macro entries(t, columns) %}
  {% if t.has_playing_cards() %}
    <table align="lc">
      <tr><th>{{ t.say("crib-result") }}</th>{% for suit in 0..4 %}<th>{{ 13 * suit + 1 }}–{{ 13 * suit + 13 }}</th>{% endfor %}</tr>
      <tr><td>{{ t.say("crib-suit") }}</td><td>♣ 0</td><td>♥ 13</td><td>♠ 26</td><td>♦ 39</td></tr>
    </table>
  {% else if t.is_labelled() %}{{ parts::numbered_list(t, columns) }}{% endif %}
{% endmacro %}
