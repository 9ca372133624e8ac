{#- Pieces that several documents share. -#}


{#- The same, inside a question that is already open. -#}
{% macro answered(asked) %}{{ asked }}<answer>{{ asked.answer() }}</answer>{% endmacro %}

{% macro yes_or_no(t, yes) %}{% if yes %}{{ t.say("table-yes") }}{% else %}{{ t.say("table-no") }}{% endif %}{% endmacro %}

{#- What a card is called: by its key, or by its suit if it has none. -#}
{% macro card_name(t, reply) -%}
  {%- if reply.card == 0 %}{{ t.say("table-suit-alone").with("suit", reply.marks) }}
  {%- else %}<bdi>{{ reply.card_label }}</bdi>{% if !reply.marks.is_empty() %} {{ reply.marks }}{% endif %}
  {%- endif -%}
{%- endmacro %}

{% macro legend(t) %}
  <table align="clc">
    <tr>
      <th>{{ t.say("table-shape") }}</th><th>{{ t.say("table-they-say") }}</th>
      <th>{{ t.say("table-digit") }}</th><th>{{ t.say("table-count-the-key") }}</th>
    </tr>
    {% for hue in t.hues() %}
      <tr>
        <td><draw kind="badge" group="{{ hue.group }}" alt="{{ hue.name }}"/></td>
        <td>{{ hue.name }}</td><td>{{ hue.digit }}</td><td>{{ t.say("how-often").about(hue) }}</td>
      </tr>
    {% endfor %}
    <tr>
      <td>{{ t.say("table-no-shape") }}</td><td>{{ t.say("table-not-there") }}</td>
      <td>0</td><td>{{ t.say("table-not-counted") }}</td>
    </tr>
  </table>
{% endmacro %}

{#- A shape, and what it multiplies a key by. -#}
{% macro multiplier(t, hue) -%}
  <draw kind="bullet" group="{{ hue.group }}" alt="{{ hue.name }}"/>&#160;{{ t.lang.times_sign() }}&#160;{{ hue.digit }}
{%- endmacro %}

{% macro numbered_list(t, columns) %}
  <table list="yes">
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
      <th>{% if t.allows_a_lie() %}{{ t.say("table-suits") }}{% else %}{{ t.say("table-key") }}{% endif %}</th>
      {% if t.is_coloured() %}
        {% for hue in t.hues() %}<th>{{ t.say("table-hue").about(hue) }}</th>{% endfor %}
      {% else %}<th>{{ t.say("table-numbers") }}</th>{% endif %}
    </tr>
    {% for card in t.cards().iter().take(40) %}
      <tr>
        <td>{% if t.allows_a_lie() %}{{ crate::trick::guess::scheme::suits(*card.marks) }}{% else %}<b>{{ card.key() }}</b>{% endif %}</td>
        {% for group in card.groups %}<td>{{ t.lang.abridged(group.members) }}</td>{% endfor %}
      </tr>
    {% endfor %}
  </table>
{% endmacro %}

{#- Every answer for a secret, and what each is worth. Long decks show only the yeses. -#}
{% macro answers_table(t, w) %}
  {% if t.count <= 12 || !w.keys.is_empty() %}
    <table align="clr">
      <tr><th>{{ t.say("table-card") }}</th><th>{{ t.say("table-is-it-there") }}</th><th>{{ t.say("table-answer-worth") }}</th></tr>
      {% for reply in w.replies %}{% if reply.yes || t.count <= 12 %}
        <tr>
          <td>{{ card_name(t, reply) }}</td>
          <td>
            {% if reply.yes && t.is_coloured() %}{{ t.say("table-yes-in-shape").about(t.hue(*reply.group)) }}
            {% else %}{{ yes_or_no(t, reply.yes) }}{% endif %}
          </td>
          <td>
            {% if reply.value == 0 %}–
            {% else %}{{ t.worth(reply) }}{% endif %}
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
    <tr><th>{{ t.say("table-place") }}</th>{% for place in w.places() %}<th>{{ t.base }}<sup>{{ place.exponent }}</sup></th>{% endfor %}</tr>
    <tr><td>{{ t.say("table-place-worth") }}</td>{% for place in w.places() %}<td>{{ place.value }}</td>{% endfor %}</tr>
    <tr><td>{{ t.say("table-digit") }}</td>{% for place in w.places() %}<td>{{ digit(place.digit) }}</td>{% endfor %}</tr>
  </table>
{% endmacro %}

{#- Converting both ways, for any base above two. -#}
{% macro conversions(t, w) %}
  <h3>{{ t.say("common-to-base") }}</h3>
  <p>{{ t.say("common-divide") }}</p>
  <table align="lc">
    <tr><th>{{ t.say("table-divide") }}</th><th>{{ t.say("table-whole-part") }}</th><th>{{ t.say("table-remainder") }}</th></tr>
    {% for step in w.divisions() %}
      <tr><td>{{ step.from }} {{ t.lang.division_sign() }} {{ step.by }}</td><td>{{ step.result }}</td><td>{{ digit(step.remainder) }}</td></tr>
    {% endfor %}
  </table>
  <p>{{ t.say("common-read-up").with("numeral", w.in_base()) }}</p>
  <h3>{{ t.say("common-back-again") }}</h3>
  <p>{{ t.say("common-multiply-out") }}</p>
  <p class="working">{{ w.in_base() }} = {{ w.expansion() }} = {{ w.secret }}</p>
{% endmacro %}

{#- The first `shown` steps that find a secret's cards. `taken` heads the column of keys. -#}
{% macro subtractions(t, w, taken, shown = usize::MAX, size = 4.2) %}
  <table align="c">
    <tr><th>{{ t.say("table-still-to-make") }}</th><th>{{ taken }}</th><th>{% if t.adds() %}{{ t.say("table-leaves") }}{% else %}{{ t.say("table-gives") }}{% endif %}</th></tr>
    {% for row in t.splitting(w, size.clone()) %}
      <tr>
        <td>{% if loop.index0 <= shown.clone() %}{{ row[0] }}{% else %}&#160;{% endif %}</td>
        {% if loop.index <= shown.clone() %}<td>{{ row[1] }}</td><td>{{ row[2] }}</td>{% endif %}
      </tr>
    {% endfor %}
  </table>
{% endmacro %}

{#- What the shapes mean, where they are not digits. -#}
{% macro shape_keys(t, size = 4.2) %}
  {% if t.subtracts() %}
    <p class="working">{% for hue in t.hues() %}{{ t.shape(*hue.group, size.clone())|safe }}&#160;{{ t.say("balanced-sign").about(hue) }}{% if !loop.last %}&#8195;{% endif %}{% endfor %}</p>
  {% else if t.deck.modulus().is_some() %}
    <table align="c">
      <tr><th>{{ t.say("table-card") }}</th><th>{{ t.say("table-remainder") }}</th>{% for hue in t.hues() %}<th>{{ t.shape(*hue.group, size.clone())|safe }}&#160;{{ hue.digit }}</th>{% endfor %}</tr>
      {% for card in t.cards() %}
        <tr><td>{{ card.key() }}</td><td>{{ t.lang.division_sign() }}&#160;{{ card.divisor.unwrap_or(0) }}</td>{% for group in card.groups %}<td><b>{{ group.size() }}</b></td>{% endfor %}</tr>
      {% endfor %}
    </table>
  {% endif %}
{% endmacro %}

{% macro balance(t, w) %}
  <figure><draw kind="balance" parcel="{{ w.secret }}" worths="{% for reply in w.in_turn() %}{{ reply.worth() }} {% endfor %}" alt="{{ t.say("balanced-balance").about(w) }}"/></figure>
{% endmacro %}

{% macro greedy_table(t, w) %}{{ subtractions(t, w, t.say("table-biggest-key")) }}{% endmacro %}

{#- How to make a small set of plain cards. `split` says how a number is made from keys. -#}
{% macro by_hand(small, split) %}
  <ol>
    <li>{{ small.say("common-take-cards").with("keys", small.lang.all_of(small.keys())) }}</li>
    <li>{{ split }}</li>
    <li>{{ small.say("common-write-number") }}</li>
  </ol>
  {{ deck_table(small) }}
{% endmacro %}

{#- How a friend learns what there is to choose from. Everyone knows the playing cards. -#}
{% macro offer_the_entries(t) %}
  {% if t.deck.leaves_an_entry_out() %}{{ t.say("handout-show-menu") }}
  {% else if t.deck.labels().have_own_pictures() %}{{ t.say("handout-show-pictures") }}
  {% else if t.is_labelled() && !t.has_playing_cards() %}{{ t.say("handout-read-out-or-show") }}{% endif %}
{% endmacro %}

{#- A card of the deck, drawn. `deck` is 1 for a companion deck. Its key can be marked, and named under it. -#}
{% macro card(t, deck, index, card, marks_key = false, names_key = false, ringed = 0) %}
  <draw kind="card" deck="{{ deck }}" index="{{ index }}" name="card-{{ deck }}-{{ index }}"
    {% if marks_key && card.key() > 0 %}keyed="yes"{% endif %}
    {% if ringed > 0 %}ringed="{{ ringed }}"{% endif %}
    {% if names_key %}
      label="{% if card.key() > 0 %}{{ t.say("young-key").with("key", card.key()) }}{% else %}{{ t.say("young-no-key") }}{% endif %}"
      {% if t.has_dots_for_keys() %}dots="{{ card.key() }}"{% endif %}
    {% endif %}
    alt="
    {% if card.marks == 0 %}{{ t.say("table-a-card") }}
    {% else %}{{ t.say("table-a-marked-card").with("suits", crate::trick::guess::scheme::suits(*card.marks)) }}{% endif %}
    {% for group in card.groups %}{% let entries = t.lang.series(t.labels(group.members)) %}
      {% if t.is_coloured() %}{{ t.say("table-entries-in-shape").about(t.hue(*loop.index0)).with("entries", entries) }}
      {% else %}{{ t.say("table-entries").with("entries", entries) }}{% endif %}
    {% endfor %}"/>
{% endmacro %}
