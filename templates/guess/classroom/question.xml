{% import "kit/pieces.xml" as kit %}
{% import "guess/classroom/pieces.xml" as pieces %}

{% macro notation_working(w) -%}
  {%- if t.base == 2 || t.deck.profile().base().is_none() %}{{ w.sum() }}{% else %}{{ w.expansion() }} = {{ w.secret }}{% endif -%}
{%- endmacro %}

{% macro pip(group) %}<draw kind="pip" group="{{ group }}" alt="{{ t.hue(*group).name }}"/>{% endmacro %}

{% let marks = question.marks(*t.options.level) %}
<question marks="{{ marks }}" needs="{{ question.needs() }}">
  {% match question %}

  {% when Question::Magician { secret } %}{% let w = t.working(secret) %}
    <p>
      {% if t.allows_a_lie() %}{{ t.say_where("worksheet-magician-suits", w) }}
      {% else if t.is_coloured() %}{{ t.say_where("worksheet-magician-shapes", w) }}
      {% else %}{{ t.say_where("worksheet-magician", w) }}{% endif %}
      {% if (t.is_for_beginners() && !is_brief) || !(t.is_coloured() || t.allows_a_lie()) %}<br/>{% endif %}
      {{ t.say("worksheet-what-is-it") }}
      {% if t.has_dots() && !is_brief %}&#8195;{{ pieces::dots(t, w) }}&#8195;{% endif %}
      {% if t.is_labelled() %}{{ kit::blank(t.lang, 45) }}{% else %}{{ kit::blank(t.lang, 20) }}{% endif %}
    </p>
    <answer><b><bdi>{{ w.label }}</bdi></b>{% if w.keys.len() > 1 || t.is_labelled() %}&#8195;{{ w.sum() }}{% endif %}</answer>

  {% when Question::Liar { secret, lie } %}{% let w = t.working(secret) %}{% let told = w.lie_about(**lie) %}
    <p>{{ t.say("worksheet-liar").with("marked", t.lang.all_of(told.suits_of_yeses(w))) }}</p>
    <p>{{ t.say("worksheet-which-lie") }} {{ kit::blank(t.lang, 25) }}&#8195;{{ t.say("worksheet-which-secret") }} {{ kit::blank(t.lang, 35) }}</p>
    <answer><b>{{ t.say("join-semicolon").with("start", told.card.marks).with("end", crate::text::notation::isolated(w.label)) }}</b>&#8195;{{ t.say("worksheet-liar-working").about(w) }}</answer>

  {% when Question::WhichCards { secret } %}{% let w = t.working(secret) %}
    {% if t.is_coloured() %}
      <p>{{ t.say("worksheet-draw-shapes").about(w) }}</p>
      <figure>
        <draw kind="boxes" pitch="{% if is_brief %}10{% else %}12{% endif %}" heads="{{ t.keys()|join(" ") }}" alt="{{ t.say("worksheet-boxes").with("keys", t.lang.all_of(t.keys())) }}"/>
      </figure>
    {% else if t.keys().len() <= 14 && !is_brief %}
      <p>{{ t.say("worksheet-ring-keys").about(w) }}</p>
      <p class="working">{% if t.keys().len() > 10 %}{{ t.keys()|join("\u{2003}") }}{% else %}{{ t.keys()|join("\u{2003}\u{2003}") }}{% endif %}</p>
    {% else %}
      <p>{{ t.say("worksheet-write-keys").about(w) }} {{ kit::blank(t.lang, 50) }}</p>
    {% endif %}
    <answer>
      <b>{% if t.is_coloured() %}{{ self.shapes_of(w) }}{% else %}{{ t.lang.series(w.keys) }}{% endif %}</b>
      {%- if w.keys.len() > 1 %}&#8195;{{ w.sum() }}{% endif %}
      {% if t.is_coloured() %}
        <short>{% for reply in w.replies %}{% if !loop.first %}&#160;{% endif %}{% if reply.yes %}{{ pip(reply.group) }}{% else %}–{% endif %}{% endfor %}</short>
      {% endif %}
    </answer>

  {% when Question::Encode { secret } %}{% let w = t.working(secret) %}
    <p>
      {% if t.is_greedy() %}{{ t.say("worksheet-to-code").about(w) }}
      {% else if !t.adds() %}{{ t.say("worksheet-to-primes").about(w) }}
      {% else if t.base == 2 %}{{ t.say("worksheet-to-binary").about(w) }}
      {% else if t.base <= 10 %}{{ t.say("worksheet-to-base").about(w) }}
      {% else %}{{ t.say("worksheet-to-large-base").about(w) }}{% endif %}
      {{ kit::blank(t.lang, 60) }}
    </p>
    <answer><b>{{ t.notation(w) }}</b>&#8195;{{ notation_working(w) }}</answer>

  {% when Question::Decode { secret } %}{% let w = t.working(secret) %}
    <p>
      {% if t.is_greedy() %}{{ t.say("worksheet-from-code").with("written", t.notation(w)) }}
      {% else %}{{ t.say("worksheet-to-ordinary").with("written", t.notation(w)) }}{% endif %}
      {{ kit::blank(t.lang, 60) }}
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
    {#- A box for every card, or boxes with no keys, so that they give nothing away. -#}
    {% let keys = t.keys() %}{% let has_headings = keys.len() <= MOST_BOXES %}
    <p>
      {% if t.is_coloured() %}{{ t.say("worksheet-build-in-shapes").with("from", from).with("to", to) }}
      {% else %}{{ t.say("worksheet-build").with("from", from).with("to", to) }}{% endif %}
      {% if !has_headings %}{{ t.say("worksheet-head-the-boxes") }}{% endif %}
      {{ t.say("worksheet-spare-boxes") }}
    </p>
    <figure>
      {% if has_headings %}
        {% for key in keys.iter() %}{% let heading = t.say("worksheet-box-heading").with("key", key) %}
          <draw kind="box" name="box" across="{{ keys.len() }}" label="{{ heading }}" alt="{{ heading }}"/>
        {% endfor %}
      {% else %}
        {% for _ in 0..MOST_BUILT_GROUPS %}
          <draw kind="box" name="box" across="{{ MOST_BUILT_GROUPS }}" label="{{ t.say("table-key") }}_" alt="{{ t.say("worksheet-box") }}"/>
        {% endfor %}
      {% endif %}
    </figure>
    <answer>
      {% for strip in strips %}{% if !loop.first %}&#8195;{% endif %}{{ self.box_answer(strip) }}{% endfor %}
      <short>
        {% for strip in strips %}
          <b>{% if t.is_coloured() %}{{ strip.card }}{{ pip(strip.group) }}{% else %}{{ t.lang.with_a_colon(strip.card) }}{% endif %}</b>&#160;{{ t.lang.series(strip.numbers).text().replace(' ', "\u{a0}") }}{% if !loop.last %}&#8194;{% endif %}
        {% endfor %}
      </short>
    </answer>

  {% when Question::HowMany { max, binary, keys } %}
    <p>
      {% if binary %}{{ t.say("worksheet-how-many-binary").with("reach", max) }}
      {% else %}{{ t.say("worksheet-how-many").with("reach", max) }}{% endif %}
      {% if t.count > t.places().len() && t.deck.profile().base().is_some() && !binary %}{{ t.say("worksheet-no-empty-cards") }}{% endif %}
      {{ kit::blank(t.lang, 20) }}
    </p>
    <room lines="1"/>
    <answer><b>{{ keys.len() }}</b>&#8195;{{ t.say("worksheet-how-many-working").with("keys", t.lang.series(keys.iter())) }}</answer>

  {% when Question::BestBase { max, bases } %}
    <p>{{ t.say("worksheet-best-base").with("reach", max) }}</p>
    <p>
      {% for (base, _) in bases %}{{ t.say("worksheet-base-label").with("base", base) }} {{ kit::blank(t.lang, 15) }}&#8195;{% endfor -%}
      {{ t.say("worksheet-best-label") }} {{ kit::blank(t.lang, 15) }}
    </p>
    <room lines="1"/>
    <answer>{{ self.best_base_answer(max, bases) }}</answer>

  {% when Question::Puzzle { which, secret } %}{% let w = t.working(secret) %}{% let asked = t.puzzle(**which, w, false) %}
    <p>{{ asked }}</p>
    <room lines="1"/>
    <answer>{{ asked.answer() }}</answer>

  {% when Question::Reason %}
    {{ t.passage(Section::Reason) }}
    <room lines="{{ marks }}"/>

  {% when Question::CheckCards { secret } %}{% let w = t.working(secret) %}{% let checks = w.odd_on_key_cards().concat() %}
    <p>{{ t.say("worksheet-check-cards").about(w) }}</p>
    <p class="working">{{ self.suits_to_ring() }}</p>
    <answer>
      <b>{% if checks.is_empty() %}{{ t.say("worksheet-no-key") }}{% else %}{{ checks }}{% endif %}</b>&#8195;{{ t.say("worksheet-check-cards-working").about(w) }}
    </answer>

  {% when Question::OddSuits { secret, lie } %}{% let w = t.working(secret) %}{% let told = w.lie_about(**lie) %}
    <p>{{ t.say("worksheet-odd-suits").with("marked", t.lang.all_of(told.suits_of_yeses(w))) }}</p>
    <p class="working">{{ self.suits_to_ring() }}</p>
    <answer><b>{{ told.card.marks }}</b>&#8195;{{ t.say("worksheet-odd-suits-working").with("counts", t.lang.all_of(told.counts)) }}</answer>
  {% endmatch %}
</question>
