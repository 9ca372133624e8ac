{#- The slides on the mathematics behind the cards. Most ask, and when `is_answered` also answer. -#}
{% import "guess/parts.xml" as parts %}

{% macro rule_of_keys(t, w) %}{% let times = t.lang.times_sign() %}
  {% match t.deck.profile().prose %}
  {% when "fibonacci" %}
    <h2>{{ t.say("slide-fibonacci") }}</h2>
    <p class="working"><b>{{ t.lang.endless(t.keys().iter().take(9)) }}</b></p>
    <p>{{ t.say("slide-fibonacci-rule") }}</p>
    <p class="working">1 + 2 = 3&#8195;&#8195;2 + 3 = 5&#8195;&#8195;3 + 5 = 8</p>
  {% when "prime" %}
    <h2>{{ t.say("slide-primes") }}</h2>
    <p>{{ t.say("slide-what-a-prime-is") }}</p>
    <p class="working"><b>{{ t.lang.endless([2, 3, 5, 7, 11, 13]) }}</b></p>
    <p>{{ t.say("slide-what-a-power-is") }}</p>
    <p class="working">2 {{ times }} 2 = <b>4</b>&#8195;&#8195;2 {{ times }} 2 {{ times }} 2 = <b>8</b>&#8195;&#8195;3 {{ times }} 3 = <b>9</b></p>
  {% when "balanced" %}
    <h2>{{ t.say("balanced-slide-weights") }}</h2>
    <p>{{ t.say("balanced-slide-pans") }}</p>
    {{ parts::balance(t, w) }}
    <p class="working"><b>{{ w.sum() }}</b></p>
  {% when "modular" %}
    <h2>{{ t.say("modular-slide-divisions") }}</h2>
    <p>{{ t.say("modular-slide-shapes") }}</p>
    {{ parts::shape_keys(t, 12.0) }}
  {% when "keys" %}
    <h2>{{ t.say("slide-keys-own") }}</h2>
    <p class="working"><b>{{ t.key_list() }}</b></p>
    <p>{{ t.say("slide-keys-own-rule") }}</p>
  {% when "base" %}
    <h2>{{ t.say("slide-keys-families") }}</h2>
    {% for place in t.places() %}<p class="working"><b>{{ t.lang.cut_short(t.keys_of_place(place).as_slice(), 7) }}</b></p>{% endfor %}
  {% else %}
    <h2>{% if t.base == 2 %}{{ t.say("slide-keys-double") }}{% else %}{{ t.say("slide-keys-times") }}{% endif %}</h2>
    <p class="working"><b>{{ t.lang.series(t.keys()) }}</b></p>
    {% for key in t.keys().into_iter().skip(1).take(4) %}<p class="working">{{ t.base }} {{ times }} {{ key / t.base }} = {{ key }}</p>{% endfor %}
  {% endmatch %}
{% endmacro %}

{% macro columns(t, w, has_digits) %}
  <table align="c">
    <tr>{% for (worth, _) in t.columns(w) %}<th>{{ worth }}</th>{% endfor %}</tr>
    <tr>{% for (_, digit) in t.columns(w) %}<td>{% if has_digits %}<b>{{ digit }}</b>{% else %}?{% endif %}</td>{% endfor %}</tr>
  </table>
{% endmacro %}

{% macro in_full(t, w) -%}
  {%- if !t.deck.profile().has_plain_keys() %}{{ w.terms() }}{% else if t.base == 2 || t.is_greedy() %}{% for key in w.keys.iter().rev() %}{% if !loop.first %} + {% endif %}{{ key }}{% endfor %}{% else %}{{ w.expansion() }}{% endif -%}
{%- endmacro %}

{% macro writing(t, w, is_answered) %}
  <h2>{{ t.say_of_notation("slide-notation") }}</h2>
  {% if t.adds() %}
    <p>
      {% if t.is_greedy() %}{{ t.say("worksheet-to-code").about(w) }}
      {% else if t.base == 2 %}{{ t.say("worksheet-to-binary").about(w) }} {{ t.say("slide-to-binary") }}
      {% else if t.base <= 10 %}{{ t.say("worksheet-to-base").about(w) }} {{ t.say("slide-to-base") }}
      {% else %}{{ t.say("worksheet-to-large-base").about(w) }} {{ t.say("slide-to-base") }}{% endif %}
    </p>
    {{ columns(t, w, is_answered) }}
    <p class="working">{% if is_answered %}{{ w.secret }} = {{ in_full(t, w) }}&#8195;&#8195;<b>{{ t.notation(w) }}</b>{% else %}&#160;{% endif %}</p>
    {% if t.deck.profile().base().is_some() %}<p class="note">{% if is_answered %}{{ t.say("slide-small-base") }}{% else %}&#160;{% endif %}</p>{% endif %}
  {% else %}{% let steps = w.prime_divisions() %}
    <p>{{ t.say("worksheet-to-primes").about(w) }} {{ t.say("slide-to-primes") }}</p>
    {% if is_answered %}
      <p class="working">{% for step in steps.iter() %}{{ step.from }}&#160;{{ t.lang.division_sign() }}&#160;<b>{{ step.by }}</b>&#160;=&#160;{{ step.result }}{% if !loop.last %}&#8195; {% endif %}{% endfor %}</p>
      <p class="working">{{ w.secret }} = {% for step in steps.iter() %}{% if !loop.first %} {{ t.lang.times_sign() }} {% endif %}{{ step.by }}{% endfor %} = <b>{{ t.notation(w) }}</b></p>
    {% endif %}
  {% endif %}
{% endmacro %}

{% macro reading(t, w, is_answered) %}
  <h2>{{ t.say("slide-together") }}</h2>
  <p>
    {% if t.is_greedy() %}{{ t.say("worksheet-from-code").with("written", t.notation(w)) }}
    {% else %}{{ t.say("worksheet-to-ordinary").with("written", t.notation(w)) }}{% endif %}
    {% if t.adds() %}{{ t.say("slide-from-columns") }}{% else %}{{ t.say("slide-from-primes") }}{% endif %}
  </p>
  {% if t.adds() %}{{ columns(t, w, is_answered) }}{% endif %}
  <p class="working">
    {% if !is_answered %}&#160;
    {% else if t.adds() %}{{ in_full(t, w) }} = <b>{{ w.secret }}</b>
    {% else %}{{ t.notation(w) }} = {% if t.notation(w).0.contains("sup") %}{{ w.terms() }} = {% endif %}<b>{{ w.secret }}</b>{% endif %}
  </p>
{% endmacro %}

{#- Half go one way, and half the other. -#}
{% macro gaps(t, secrets, is_answered) %}
  <h2>{{ t.say("slide-your-turn") }}</h2>
  <table align="c">
    <tr><th>{{ t.say("slide-number") }}</th><th>{{ t.say_of_notation("slide-written") }}</th></tr>
    {% for w in secrets %}
      <tr>
        {% if loop.index <= 2 %}<td>{{ w.secret }}</td><td>{% if is_answered %}<b>{{ t.written(w) }}</b>{% else %}?{% endif %}</td>
        {% else %}<td>{% if is_answered %}<b>{{ w.secret }}</b>{% else %}?{% endif %}</td><td>{{ t.written(w) }}</td>{% endif %}
      </tr>
    {% endfor %}
  </table>
{% endmacro %}

{% macro reach(t, is_answered) %}{% let (max, is_binary, keys) = t.range_to_reach() %}
  <h2>{{ t.say("slide-reach") }}</h2>
  <p>
    {% if is_binary %}{{ t.say("worksheet-how-many-binary").with("reach", max) }}{% else %}{{ t.say("worksheet-how-many").with("reach", max) }}{% endif %}
    {{ t.say("slide-reach-how") }}
  </p>
  {% if is_answered %}<aside><b>{{ keys.len() }}</b>&#8195;{{ t.say("worksheet-how-many-working").with("keys", t.lang.series(keys.iter())) }}</aside>{% endif %}
{% endmacro %}

{% macro bases(t, is_answered) %}
  <h2>{{ t.say("slide-together") }}</h2>
  <p>{{ t.say("worksheet-best-base").with("reach", COMPARED_RANGE) }}</p>
  <table align="llr">
    {% for (base, keys) in t.bases_compared() %}
      <tr>
        <td>{{ t.say("worksheet-base-label").with("base", base) }}</td>
        {% if is_answered %}<td>{{ t.lang.series(keys.iter()) }}</td><td><b>{{ keys.len() }}</b></td>{% else %}<td>?</td>{% endif %}
      </tr>
    {% endfor %}
  </table>
{% endmacro %}
