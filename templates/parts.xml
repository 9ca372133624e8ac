{#- Pieces that several documents share. -#}

{% macro cards(count) %}{{ count|spelt }} card{{ count|pluralize }}{% endmacro %}

{#- What a card is called: by its key, or by its suit if it has none. -#}
{% macro card_name(reply) -%}
  {%- if reply.card == 0 %}{{ reply.marks }} alone
  {%- else %}<bdi>{{ reply.card_label }}</bdi>{% if !reply.marks.is_empty() %} {{ reply.marks }}{% endif %}
  {%- endif -%}
{%- endmacro %}

{% macro legend(t) %}
  <table align="clc">
    <tr><th>Shape</th><th>They say</th><th>Digit</th><th>Count the key</th></tr>
    {% for hue in t.hues() %}
      <tr>
        <td><draw kind="badge" group="{{ hue.group }}" alt="{{ hue.name }}"/></td>
        <td>{{ hue.name }}</td><td>{{ hue.digit }}</td><td>{{ hue.times }}</td>
      </tr>
    {% endfor %}
    <tr><td>none</td><td>“It isn’t there.”</td><td>0</td><td>not at all</td></tr>
  </table>
{% endmacro %}

{% macro numbered_list(t, columns) %}
  <table>
    {% for row in t.in_columns(columns) %}
      <tr>{% for secret in row %}<td><b>{{ secret }}</b>&#160;&#160;
        {%- if t.deck.labels().have_own_pictures() %}{% if secret.to_string().len() == 1 && t.max >= 10 %}&#8199;{% endif %}<draw kind="picture" secret="{{ secret }}" alt="{% if !t.deck.labels().are_captioned() %}{{ t.label(secret) }}{% endif %}"/> {% endif %}
        {%- if t.deck.labels().are_captioned() %}<bdi>{{ t.label(secret) }}</bdi>{% endif %}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
{% endmacro %}

{#- A deck as a table, a row to a card. -#}
{% macro deck_table(t) %}
  <table align="cl">
    <tr>
      {% if t.allows_a_lie() %}<th>Suits</th>{% else %}<th>Key</th>{% endif %}
      {% if t.is_coloured() %}
        {% for hue in t.hues() %}<th>{{ hue.name|capitalize }}</th>{% endfor %}
      {% else %}<th>Numbers on the card</th>{% endif %}
    </tr>
    {% for card in t.cards().iter().take(40) %}
      <tr>
        <td>{% if t.allows_a_lie() %}{{ crate::guess::scheme::suits(*card.marks) }}{% else %}<b>{{ card.key() }}</b>{% endif %}</td>
        {% for group in card.groups %}<td>{{ group.members.iter()|abridged }}</td>{% endfor %}
      </tr>
    {% endfor %}
  </table>
{% endmacro %}

{#- Every answer for a secret, and what each is worth. Long decks show only the yeses. -#}
{% macro answers_table(t, w) %}
  {% if t.count <= 12 || !w.keys.is_empty() %}
    <table align="clr">
      <tr><th>Card</th><th>Is it there?</th><th>Worth</th></tr>
      {% for reply in w.replies %}{% if reply.yes || t.count <= 12 %}
        <tr>
          <td>{{ card_name(reply) }}</td>
          <td>{% if !reply.yes %}no{% else if t.is_coloured() %}<b>yes</b>, {{ t.hue(*reply.group).name }}{% else %}<b>yes</b>{% endif %}</td>
          <td>
            {% if reply.value == 0 %}–
            {% else if t.has_colour_digits() %}{{ reply.group + 1 }} × {{ reply.card }} = {{ reply.value }}
            {% else %}{{ reply.value }}{% endif %}
          </td>
        </tr>
      {% endif %}{% endfor %}
    </table>
  {% endif %}
{% endmacro %}

{% macro digit(value) -%}
  <b>{{ "{:X}"|format(value) }}</b>{% if value.get() > 9 %}&#160;({{ value }}){% endif %}
{%- endmacro %}

{% macro place_table(t, w) %}
  <table align="lc">
    <tr><th>Place</th>{% for place in w.places() %}<th>{{ t.base }}<sup>{{ place.exponent }}</sup></th>{% endfor %}</tr>
    <tr><td>Worth</td>{% for place in w.places() %}<td>{{ place.value }}</td>{% endfor %}</tr>
    <tr><td>Digit</td>{% for place in w.places() %}<td>{{ digit(place.digit) }}</td>{% endfor %}</tr>
  </table>
{% endmacro %}

{% macro numeral(t, w) %}{{ w.numeral() }}<sub>{{ t.base }}</sub>{% endmacro %}

{#- Converting both ways, for any base above two. -#}
{% macro conversions(t, w) %}
  <h3>From an ordinary number to base {{ t.base }}</h3>
  <p>Divide by {{ t.base }} again and again until nothing is left, and keep the remainders:</p>
  <table align="lc">
    <tr><th>Divide</th><th>Whole part</th><th>Remainder</th></tr>
    {% for step in w.divisions() %}
      <tr><td>{{ step.from }} ÷ {{ step.by }}</td><td>{{ step.result }}</td><td>{{ digit(step.remainder) }}</td></tr>
    {% endfor %}
  </table>
  <p>Read the remainders from the bottom up, and you have {{ numeral(t, w) }}.</p>
  <h3>And back again</h3>
  <p>Multiply each digit by what its place is worth, and add:</p>
  <p class="working">{{ numeral(t, w) }} = {{ w.expansion() }} = {{ w.secret }}</p>
{% endmacro %}

{% macro greedy_table(w) %}
  <table align="c">
    <tr><th>Still to make</th><th>Biggest key that fits</th><th>Leaves</th></tr>
    {% for step in w.subtractions() %}
      <tr><td>{{ step.from }}</td><td><b>{{ step.by }}</b></td><td>{{ step.result }}</td></tr>
    {% endfor %}
  </table>
{% endmacro %}

{% macro factorised(w) -%}
  {%- for (prime, exponent) in w.factors() -%}
    {%- if !loop.first %} × {% endif %}{{ prime }}{% if exponent > 1 %}<sup>{{ exponent }}</sup>{% endif -%}
  {%- endfor -%}
{%- endmacro %}

{#- The cards that hold a secret, in a sentence. -#}
{% macro on_cards(t, w) -%}
  {%- if w.keys.is_empty() -%}
    on no card at all
  {%- else if t.is_coloured() -%}
    {%- for reply in w.yeses() -%}
      {%- if loop.last && !loop.first %} and {% else if !loop.first %}, {% endif -%}
      in {{ t.hue(*reply.group).a_name() }} on the {{ reply.card }} card
    {%- endfor -%}
  {%- else -%}
    on the card{{ w.keys.len()|pluralize }} with the key{{ w.keys.len()|pluralize }} {{ w.keys.iter()|listed }}
  {%- endif -%}
{%- endmacro %}

{#- A card of the deck, drawn. `deck` is 1 for a companion deck. -#}
{% macro card(t, deck, index, card) %}
  <draw kind="card" deck="{{ deck }}" index="{{ index }}" name="card-{{ deck }}-{{ index }}" alt="A card
    {%- if card.marks != 0 %} marked {{ crate::guess::scheme::suits(*card.marks) }}{% endif %}.
    {% for group in card.groups -%}
      {% if t.is_coloured() %}{{ t.hue(*loop.index0).name|capitalize }}: {% endif -%}
      {{ t.labels(group.members)|join(", ") }}.
    {% endfor %}"/>
{% endmacro %}

{% macro sources() %}
  Tables of numbers for telling someone’s age or secret number are an old parlour trick, and we
  know of no one inventor.
{% endmacro %}
