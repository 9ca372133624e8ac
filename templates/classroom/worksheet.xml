{% import "parts.xml" as parts %}

{% macro blank(width) %}<draw kind="blank" width="{{ width }}" alt="a space for your answer"/>{% endmacro %}

{#- Where a strip of numbers comes from. -#}
{% macro source(t, strip) -%}
  {%- if t.is_coloured() %}the {{ t.hue(*strip.group).name }}s on {% endif %}the card with the key {{ strip.card }}
{%- endmacro %}

{% macro notation(t, w) -%}
  {%- if t.is_greedy() %}{{ w.code() }}
  {%- else if t.adds() %}{{ parts::numeral(t, w) }}
  {%- else %}{{ parts::factorised(w) }}{% endif -%}
{%- endmacro %}

{% macro notation_working(t, w) -%}
  {%- if t.base == 2 || t.deck.profile().base().is_none() %}{{ w.sum() }}{% else %}{{ w.expansion() }} = {{ w.secret }}{% endif -%}
{%- endmacro %}

{% let label = PupilLabel { pupil: pupil }.to_string() %}
<document title="Seed {{ t.options.seed }}  ·  {{ t.options.level|capitalize }}  ·  {{ label }}">
  <h1><bdi>{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}</bdi></h1>
  <p class="lead">
    {% match pupil %}
      {% when Pupil::Named { .. } %}<b><bdi>{{ label }}</bdi></b>
      {% when Pupil::Version { .. } %}<b>{{ label }}</b>&#8195;&#8195;Name: {{ blank(80) }}
    {% endmatch %}
  </p>

  <aside>
    <p>
      Our cards go from 1 to {{ t.max }}.
      {% if t.allows_a_lie() %}
        {% if !self.is_starter() %}With true answers, each suit is on an even number of <i>yes</i> cards.{% endif %}
      {% else if t.adds() %}
        Their key{{ t.count|pluralize(" is", "s are") }} <b>{{ t.key_list() }}</b>.
      {% else %}
        Their keys are the primes and the powers of primes: <b>{{ t.keys()|abridged }}</b>.
      {% endif %}
      {% if t.has_colour_digits() %}
        The shape says how many times to count a card’s key. Then add.<br/>
        {% for hue in t.hues() %}<draw kind="bullet" group="{{ hue.group }}" alt="{{ hue.name }}"/>&#160;×&#160;{{ hue.digit }}&#8195;{% endfor %}
      {% else if t.adds() %}
        {% if self.is_starter() %}Add the keys of the <i>yes</i> cards to find the secret.{% else %}A number is on the cards whose keys add up to it.{% endif %}
        To find a number’s cards, always take the biggest key that fits first.
      {% else %}
        A number is on the cards whose keys multiply to make it, with only one key for each prime.
      {% endif %}
    </p>
    {% if t.allows_a_lie() %}
      <table align="lc">
        <tr><th>Suits</th>{% for card in t.cards() %}<th>{{ crate::guess::scheme::suits(*card.marks)|spaced }}</th>{% endfor %}</tr>
        <tr><td>Key</td>{% for card in t.cards() %}<td>{% if card.key() == 0 %}none{% else %}<b>{{ card.key() }}</b>{% endif %}</td>{% endfor %}</tr>
      </table>
    {% endif %}
  </aside>
  {% if t.is_labelled() %}{{ parts::numbered_list(t, t.list_columns()) }}{% endif %}

  {% for question in questions %}
    <question>
    {% match question %}

    {% when Question::Magician { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if self.is_starter() %}Be the magician! My {{ t.noun() }} is
        {% else %}Your friend’s {{ t.noun() }} is{% endif %}
        {{ parts::on_cards(t, w) }}, and on no other{% if t.allows_a_lie() %} card with a key{% else if t.is_coloured() %} card{% endif %}.
        <br/>What is it? {{ blank(50) }}
      </p>
      <answer><b><bdi>{{ w.label }}</bdi></b>{% if w.keys.len() > 1 || t.is_labelled() %}&#8195;{{ w.sum() }}{% endif %}</answer>

    {% when Question::Liar { secret, lie } %}{% let w = t.working(secret) %}{% let told = w.lie_about(**lie) %}
      <p>
        Your friend lies once. They say yes to the cards marked
        {% for reply in told.yeses(w) %}{% if loop.last && !loop.first %} and {% else if !loop.first %}, {% endif %}{{ reply.marks|spaced }}{% endfor %},
        and no to the rest.
      </p>
      <p>Which card was the lie? {{ blank(25) }}&#8195;What is their {{ t.noun() }}? {{ blank(35) }}</p>
      <answer><b>{{ told.card.marks }}; <bdi>{{ w.label }}</bdi></b>&#8195;Those suits are odd. Then {{ w.sum() }}</answer>

    {% when Question::WhichCards { secret } %}{% let w = t.working(secret) %}
      {% if t.is_coloured() %}
        <p>For <b><bdi>{{ w.label }}</bdi></b>, draw the shape that it has on each card, or a dash:</p>
        <figure><draw kind="boxes" pitch="12" heads="{{ t.keys()|join(" ") }}" alt="A box under each of the keys {{ t.keys()|listed }}."/></figure>
      {% else if t.keys().len() <= 14 %}
        <p>Ring the keys of the cards that {% if self.is_starter() %}show{% else %}hold{% endif %} {{ t.the() }}<b><bdi>{{ w.label }}</bdi></b>:</p>
        <p class="working">{{ t.keys()|join("\u{2003}\u{2003}") }}</p>
      {% else %}
        <p>Write the keys of the cards that hold <b><bdi>{{ w.label }}</bdi></b>. {{ blank(50) }}</p>
      {% endif %}
      <answer>
        <b>{% if t.is_coloured() %}{% for reply in w.replies %}{% if !loop.first %}, {% endif %}{{ reply.card }}: {% if reply.yes %}{{ t.hue(*reply.group).name }}{% else %}dash{% endif %}{% endfor %}
        {%- else %}{{ w.keys|join(", ") }}{% endif %}</b>
        {%- if w.keys.len() > 1 %}&#8195;{{ w.sum() }}{% endif %}
      </answer>

    {% when Question::Encode { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if t.is_greedy() %}A number’s code has a digit for each card, biggest key first: 1 if it is on the card, and 0 if not. Write the code for <b>{{ w.secret }}</b>.
        {% else if !t.adds() %}Write <b>{{ w.secret }}</b> as a product of primes, using powers where you can.
        {% else if t.base == 2 %}Write <b>{{ w.secret }}</b> in binary.
        {% else %}Write <b>{{ w.secret }}</b> in base {{ t.base }}{% if t.base > 10 %}, using letters for digits above 9 (A is 10){% endif %}.{% endif %}
        {{ blank(70) }}
      </p>
      <answer><b>{{ notation(t, w) }}</b>&#8195;{{ notation_working(t, w) }}</answer>

    {% when Question::Decode { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if t.is_greedy() %}Which number has the code <b>{{ notation(t, w) }}</b>?
        {% else %}Write <b>{{ notation(t, w) }}</b> as an ordinary number.{% endif %}
        {{ blank(70) }}
      </p>
      <answer><b>{{ w.secret }}</b>&#8195;{{ notation_working(t, w) }}</answer>

    {% when Question::Gaps { strip, gaps } %}
      {% let shown %}{% for number in strip.numbers %}{% if gaps.contains(loop.index0) %}_{% else %}{{ number }}{% endif %} {% endfor %}{% endlet %}
      <p>
        {% if self.is_starter() && t.is_coloured() %}Fill the gaps. These are {{ t.hue(*strip.group).name }}s on the {{ strip.card }} card:
        {% else if self.is_starter() %}Some numbers have rubbed off! Fill the gaps in this part of {{ source(t, strip) }}:
        {% else %}Fill the gaps in this run of numbers from {{ source(t, strip) }}:{% endif %}
      </p>
      <figure><draw kind="strip" cells="{{ shown }}" alt="{{ shown.replace("_", "gap") }}"/></figure>
      <answer>
        <b>{% for gap in gaps %}{% if !loop.first %}, {% endif %}{{ strip.numbers[*gap] }}{% endfor %}</b>&#8195;
        {%- for gap in gaps %}{% if !loop.first %}; {% endif %}{{ t.working(strip.numbers[*gap]).sum() }}{% endfor %}
      </answer>

    {% when Question::Misprint { strip, wrong } %}{% let w = t.working(wrong) %}
      <p>
        {% if self.is_starter() && t.is_coloured() %}Ring the one that is not {{ t.hue(*strip.group).a_name() }} on the {{ strip.card }} card:
        {% else if self.is_starter() %}Ring the one number that should not be on {{ source(t, strip) }}:
        {% else %}Ring the misprint in this run of numbers from {{ source(t, strip) }}:{% endif %}
      </p>
      {% let shown %}{{ strip.numbers|join(" ") }}{% endlet %}
      <figure><draw kind="strip" cells="{{ shown }}" alt="{{ shown }}"/></figure>
      <answer><b>{{ wrong }}</b>&#8195;It belongs {{ parts::on_cards(t, w) }}.</answer>

    {% when Question::Build { from, to, strips } %}
      <p>
        {% if self.is_starter() %}Make your own cards. Put each number from {{ from }} to {{ to }} in all its boxes:
        {% else %}Start making the cards. Write each number from {{ from }} to {{ to }} in every box where it belongs:{% endif %}
      </p>
      <table align="c">
        <tr>{% for strip in strips %}<th>Key {{ strip.card }}{% if t.is_coloured() %} <draw kind="bullet" group="{{ strip.group }}" alt="{{ t.hue(*strip.group).name }}"/>{% endif %}</th>{% endfor %}</tr>
        <tr>{% for _ in strips %}<td><draw kind="box" across="{{ strips.len() }}" alt="a box for your answer"/></td>{% endfor %}</tr>
      </table>
      <answer>
        {% for strip in strips %}{% if !loop.first %}&#8195;{% endif %}Key&#160;{{ strip.card }}{% if t.is_coloured() %} {{ t.hue(*strip.group).name }}{% endif %}:&#160;<b>{{ strip.numbers|join(",\u{a0}") }}</b>{% endfor %}
      </answer>

    {% when Question::HowMany { max, binary, keys } %}
      <p>
        {% if binary %}A different, plain set has only keys that double: 1, 2, 4, 8 and so on. How many cards would it
        {% else %}How many cards would a set like ours{% endif %} need to go up to <b>{{ max }}</b>?
        {% if t.count > t.places().len() && t.deck.profile().base().is_some() && !binary %}Do not count empty cards.{% endif %}
        {{ blank(20) }}
      </p>
      <room lines="1"/>
      <answer><b>{{ keys.len() }}</b>&#8195;The keys are {{ keys|join(", ") }}.</answer>

    {% when Question::BestBase { max, bases } %}
      <p>
        Plain yes/no cards can be made in any base. In base ten the keys would be 1 to 9, then 10, 20, 30 and so on. How many
        keys does each base below need to go up to <b>{{ max }}</b>? Which base is best, needing fewest?
      </p>
      <p>{% for (base, _) in bases %}Base {{ base }}: {{ blank(15) }}&#8195;{% endfor %}Best: {{ blank(15) }}</p>
      <room lines="1"/>
      <answer>
        <b>{% for (_, count) in bases %}{{ count }}, {% endfor %}base 2</b>&#8195;Keys in each place:
        {% for (base, _) in bases %}{% if !loop.first %}; {% endif %}{{ crate::guess::analysis::cards_by_place(base.clone(), u64::from(max.get()))|join(" + ") }}{% endfor %}.
      </answer>

    {% when Question::Reason %}
      {{ t.say(Section::Reason) }}
      <room lines="{% if self.is_starter() %}1{% else if t.options.level == Level::Core %}2{% else %}3{% endif %}"/>
    {% endmatch %}
    </question>
  {% endfor %}
</document>
