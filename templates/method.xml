{#- What the performer does with the answers. It is running text, with no digits of its own, since
    it is also printed beside the cards. -#}
{%- if t.stacks() -%}
  Lay the card with no windows on the table, face up. Put each other card on top of it: the right
  way up for a yes, and spun half a turn, still face up, for a no. Square the stack, and the secret {{ t.noun() }}
  shows through the one hole left open.
{%- else -%}
  {%- if t.key_is_hidden() -%}
    A card’s key is marked on its back.
  {%- else if t.is_labelled() -%}
    A card’s key is the number of the {{ t.noun() }} in its {{ t.corner() }} corner.
  {%- else -%}
    A card’s key is the number in its {{ t.corner() }} corner.
  {%- endif %}
  {% if t.allows_a_lie() -%}
    Deal the cards into a <i>yes</i> pile and a <i>no</i> pile. Count each suit
    {% if t.is_marked() %}that the backs give for{% else %}in the corners of{% endif %} the <i>yes</i> pile. If every count is even, they told the truth. If not, they lied about the
    card that has just the odd suits: move it to the other pile. Now set aside the cards with a
    single suit, and add up the keys of the rest of the <i>yes</i> pile.
  {%- else if t.has_colour_digits() -%}
    For each card that holds the secret {{ t.noun() }}, count the card’s key
    {% for hue in t.hues() -%}
      {% if loop.last && !loop.first %} and {% else if !loop.first %}, {% endif -%}
      {{ hue.times }} for {{ hue.a_name() }}
    {%- endfor %}. Add it all up.
  {%- else if t.is_coloured() -%}
    For each card that holds the secret {{ t.noun() }}, take the smallest number in the shape they name.
    {% if t.adds() %}Add these up.{% else %}Multiply these together.{% endif %}
  {%- else if t.adds() -%}
    Add up the keys of the cards that hold the secret {{ t.noun() }}.
  {%- else -%}
    Multiply together the keys of the cards that hold the secret {{ t.noun() }}. If no card holds it,
    the answer is one.
  {%- endif %}
  {%- if t.is_labelled() %} Look up the result in the numbered list.{% endif -%}
{%- endif -%}
