{#- Pieces that the documents of a lesson share. -#}

{#- The dots that make a secret. The words beside them say it all. -#}
{% macro dots(t, w) -%}
  {%- for (count, rows) in t.heaps(w) %}{% if !loop.first %} + {% endif %}<draw kind="dots" count="{{ count }}" rows="{{ rows }}" tens="{{ t.adds() }}" alt=""/>{% endfor -%}
{%- endmacro %}

{#- A worked example's last line. -#}
{% macro sum(t, w) %}
  <p class="working">
    {% if t.has_dots() %}{{ dots(t, w) }}&#8195;&#8195;{% endif %}
    {% if t.is_labelled() %}{{ t.say("handout-sum-is-entry").about(w) }}{% else %}<b>{{ w.sum() }}</b>{% endif %}
  </p>
{% endmacro %}

{#- The entries with any pictures that they have, numbered or not. -#}
{% macro entries(t, columns, numbered = true) %}{% let labels = t.deck.labels() %}
  <table list="yes">
    {% for row in t.in_columns(columns) %}
      <tr>{% for secret in row %}<td>
        {%- if numbered %}{% if secret.to_string().len() == 1 && t.max >= 10 %}&#8199;{% endif %}<b>{{ secret }}</b>&#160;&#160;{% endif %}
        {%- if labels.have_thumbnails() %}<draw kind="picture" secret="{{ secret }}" alt="{% if !labels.are_captioned() %}{{ t.label(secret) }}{% endif %}"/>&#160;{% endif %}
        {%- if labels.are_captioned() %}<bdi>{{ t.label(secret) }}</bdi>{% endif %}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
{% endmacro %}

{% macro suits_and_keys(t) %}
  <table align="lc">
    <tr>
      <th>{{ t.say("table-suits") }}</th>
      {% for card in t.cards() %}<th>{{ self::spaced(crate::trick::guess::scheme::suits(*card.marks)) }}</th>{% endfor %}
    </tr>
    <tr>
      <td>{{ t.say("table-key") }}</td>
      {% for card in t.cards() %}<td>{% if card.key() == 0 %}{{ t.say("worksheet-no-key") }}{% else %}<b>{{ card.key() }}</b>{% endif %}</td>{% endfor %}
    </tr>
  </table>
{% endmacro %}

{% macro ask_for_the_shape(t) %}
  {% if t.is_coloured() && t.is_labelled() %}{{ t.say("handout-ask-beside") }}
  {% else if t.is_coloured() %}{{ t.say("young-ask-shape") }}{% endif %}
{% endmacro %}

{#- Why the trick works, in a few sentences. -#}
{% macro short_why(t) %}
  {% if t.stacks() %}{{ t.say("home-why-windows") }}
  {% else if t.has_colour_digits() %}{{ t.say("home-why-shapes") }}
  {% else if t.adds() %}{{ t.say("home-why-add") }}
  {% else %}{{ t.say("home-why-multiply") }}{% endif %}
  {% if t.allows_a_lie() %}{{ t.say("home-why-lie") }}{% endif %}
{% endmacro %}
