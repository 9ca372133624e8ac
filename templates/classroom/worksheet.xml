{% import "parts.xml" as parts %}

{% macro blank(width) %}<draw kind="blank" width="{{ width }}" alt="{{ t.say("worksheet-blank") }}"/>{% endmacro %}

{% macro notation_working(w) -%}
  {%- if t.base == 2 || t.deck.profile().base().is_none() %}{{ w.sum() }}{% else %}{{ w.expansion() }} = {{ w.secret }}{% endif -%}
{%- endmacro %}

{% let label = self.label() %}
<document title="{{ t.say("worksheet-title").with("seed", t.options.seed).with("pupil", label) }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">
    {% match pupil %}
      {% when Pupil::Named { .. } %}<b><bdi>{{ label }}</bdi></b>
      {% when Pupil::Version { .. } %}<b>{{ label }}</b>&#8195;&#8195;{{ t.say("worksheet-name") }} {{ blank(80) }}
    {% endmatch %}
  </p>

  <aside>
    <p>
      {{ t.say("worksheet-range") }}
      {% if t.allows_a_lie() %}
        {% if t.options.level != Level::Starter %}{{ t.say("worksheet-even-suits") }}{% endif %}
      {% else if t.adds() %}{{ t.say("worksheet-keys").with("keys", t.key_list()) }}
      {% else %}{{ t.say("worksheet-prime-keys").with("keys", t.lang.abridged(t.keys().as_slice())) }}{% endif %}
      {% if t.has_colour_digits() %}
        {{ t.say("worksheet-rule-shapes") }}<br/>
        {% for hue in t.hues() %}{{ parts::multiplier(t, hue) }}&#8195;{% endfor %}
      {% else if t.adds() %}{{ t.say("worksheet-rule-add") }} {{ t.say("worksheet-rule-biggest") }}
      {% else %}{{ t.say("worksheet-rule-multiply") }}{% endif %}
    </p>
    {% if t.allows_a_lie() %}
      <table align="lc">
        <tr>
          <th>{{ t.say("table-suits") }}</th>
          {% for card in t.cards() %}<th>{{ self::spaced(crate::guess::scheme::suits(*card.marks)) }}</th>{% endfor %}
        </tr>
        <tr>
          <td>{{ t.say("table-key") }}</td>
          {% for card in t.cards() %}<td>{% if card.key() == 0 %}{{ t.say("worksheet-no-key") }}{% else %}<b>{{ card.key() }}</b>{% endif %}</td>{% endfor %}
        </tr>
      </table>
    {% endif %}
  </aside>
  {% if t.is_labelled() %}{{ parts::numbered_list(t, t.list_columns()) }}{% endif %}

  {% for question in questions %}
    <question>
    {% match question %}

    {% when Question::Magician { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if t.allows_a_lie() %}{{ t.say_where("worksheet-magician-suits", w) }}
        {% else if t.is_coloured() %}{{ t.say_where("worksheet-magician-shapes", w) }}
        {% else %}{{ t.say_where("worksheet-magician", w) }}{% endif %}
        <br/>{{ t.say("worksheet-what-is-it") }} {{ blank(50) }}
      </p>
      <answer><b><bdi>{{ w.label }}</bdi></b>{% if w.keys.len() > 1 || t.is_labelled() %}&#8195;{{ w.sum() }}{% endif %}</answer>

    {% when Question::Liar { secret, lie } %}{% let w = t.working(secret) %}{% let told = w.lie_about(**lie) %}
      <p>{{ t.say("worksheet-liar").with("marked", t.lang.all_of(told.suits_of_yeses(w))) }}</p>
      <p>{{ t.say("worksheet-which-lie") }} {{ blank(25) }}&#8195;{{ t.say("worksheet-which-secret") }} {{ blank(35) }}</p>
      <answer><b>{{ told.card.marks }}; <bdi>{{ w.label }}</bdi></b>&#8195;{{ t.say("worksheet-liar-working").about(w) }}</answer>

    {% when Question::WhichCards { secret } %}{% let w = t.working(secret) %}
      {% if t.is_coloured() %}
        <p>{{ t.say("worksheet-draw-shapes").about(w) }}</p>
        <figure>
          <draw kind="boxes" pitch="12" heads="{{ t.keys()|join(" ") }}" alt="{{ t.say("worksheet-boxes").with("keys", t.lang.all_of(t.keys())) }}"/>
        </figure>
      {% else if t.keys().len() <= 14 %}
        <p>{{ t.say("worksheet-ring-keys").about(w) }}</p>
        <p class="working">{{ t.keys()|join("\u{2003}\u{2003}") }}</p>
      {% else %}
        <p>{{ t.say("worksheet-write-keys").about(w) }} {{ blank(50) }}</p>
      {% endif %}
      <answer>
        <b>{% if t.is_coloured() %}{{ self.shapes_of(w) }}{% else %}{{ t.lang.series(w.keys) }}{% endif %}</b>
        {%- if w.keys.len() > 1 %}&#8195;{{ w.sum() }}{% endif %}
      </answer>

    {% when Question::Encode { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if t.is_greedy() %}{{ t.say("worksheet-to-code").about(w) }}
        {% else if !t.adds() %}{{ t.say("worksheet-to-primes").about(w) }}
        {% else if t.base == 2 %}{{ t.say("worksheet-to-binary").about(w) }}
        {% else if t.base <= 10 %}{{ t.say("worksheet-to-base").about(w) }}
        {% else %}{{ t.say("worksheet-to-large-base").about(w) }}{% endif %}
        {{ blank(70) }}
      </p>
      <answer><b>{{ self.notation(w) }}</b>&#8195;{{ notation_working(w) }}</answer>

    {% when Question::Decode { secret } %}{% let w = t.working(secret) %}
      <p>
        {% if t.is_greedy() %}{{ t.say("worksheet-from-code").with("written", self.notation(w)) }}
        {% else %}{{ t.say("worksheet-to-ordinary").with("written", self.notation(w)) }}{% endif %}
        {{ blank(70) }}
      </p>
      <answer><b>{{ w.secret }}</b>&#8195;{{ notation_working(w) }}</answer>

    {% when Question::Gaps { strip, gaps } %}
      {% let shown %}{% for number in strip.numbers %}{% if gaps.contains(loop.index0) %}_{% else %}{{ number }}{% endif %} {% endfor %}{% endlet %}
      <p>
        {% if t.is_coloured() %}{{ t.say("worksheet-gaps-in-shapes").with("key", strip.card).about(t.hue(*strip.group)) }}
        {% else %}{{ t.say("worksheet-gaps").with("key", strip.card) }}{% endif %}
      </p>
      <figure><draw kind="strip" cells="{{ shown }}" alt="{{ shown.replace("_", t.say("worksheet-gap").text().as_str()) }}"/></figure>
      <answer>{{ self.gaps_answer(strip, gaps) }}</answer>

    {% when Question::Misprint { strip, wrong } %}{% let w = t.working(wrong) %}
      <p>
        {% if t.is_coloured() %}{{ t.say("worksheet-misprint-in-shapes").with("key", strip.card).about(t.hue(*strip.group)) }}
        {% else %}{{ t.say("worksheet-misprint").with("key", strip.card) }}{% endif %}
      </p>
      {% let shown %}{{ strip.numbers|join(" ") }}{% endlet %}
      <figure><draw kind="strip" cells="{{ shown }}" alt="{{ shown }}"/></figure>
      <answer><b>{{ wrong }}</b>&#8195;{{ t.say_where("worksheet-belongs", w) }}</answer>

    {% when Question::Build { from, to, strips } %}
      <p>{{ t.say("worksheet-build").with("from", from).with("to", to) }}</p>
      <table align="c">
        <tr>
          {% for strip in strips %}
            <th>
              {{ t.say("worksheet-box-heading").with("key", strip.card) }}
              {% if t.is_coloured() %}<draw kind="bullet" group="{{ strip.group }}" alt="{{ t.hue(*strip.group).name }}"/>{% endif %}
            </th>
          {% endfor %}
        </tr>
        <tr>{% for _ in strips %}<td><draw kind="box" across="{{ strips.len() }}" alt="{{ t.say("worksheet-box") }}"/></td>{% endfor %}</tr>
      </table>
      <answer>{% for strip in strips %}{% if !loop.first %}&#8195;{% endif %}{{ self.box_answer(strip) }}{% endfor %}</answer>

    {% when Question::HowMany { max, binary, keys } %}
      <p>
        {% if binary %}{{ t.say("worksheet-how-many-binary").with("reach", max) }}
        {% else %}{{ t.say("worksheet-how-many").with("reach", max) }}{% endif %}
        {% if t.count > t.places().len() && t.deck.profile().base().is_some() && !binary %}{{ t.say("worksheet-no-empty-cards") }}{% endif %}
        {{ blank(20) }}
      </p>
      <room lines="1"/>
      <answer><b>{{ keys.len() }}</b>&#8195;{{ t.say("worksheet-how-many-working").with("keys", t.lang.series(keys.iter())) }}</answer>

    {% when Question::BestBase { max, bases } %}
      <p>{{ t.say("worksheet-best-base").with("reach", max) }}</p>
      <p>
        {% for (base, _) in bases %}{{ t.say("worksheet-base-label").with("base", base) }} {{ blank(15) }}&#8195;{% endfor -%}
        {{ t.say("worksheet-best-label") }} {{ blank(15) }}
      </p>
      <room lines="1"/>
      <answer>{{ self.best_base_answer(max, bases) }}</answer>

    {% when Question::Reason %}
      {{ t.passage(Section::Reason) }}
      <room lines="{% if t.options.level == Level::Starter %}1{% else if t.options.level == Level::Core %}2{% else %}3{% endif %}"/>
    {% endmatch %}
    </question>
  {% endfor %}
</document>
