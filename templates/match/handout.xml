{% macro mates(s, cards) -%}
  {%- for card in cards %}<draw kind="mate" pair="{{ card.pair }}" of="{{ s.pairs.get() }}" width="11" letter="{{ self::letter(card) }}" alt="{{ self::letter(card) }}"/> {% endfor -%}
{%- endmacro %}

{% macro piles(s, table) %}
  <table>
    <tr><td>{{ s.say("match-row-down") }}</td><td>{{ mates(s, table.pile(Side::Left)) }}</td></tr>
    <tr><td>{{ s.say("match-row-up") }}</td><td>{{ mates(s, table.pile(Side::Right)) }}</td></tr>
    {% for pair in table.pairs_set_aside() %}<tr><td>{{ s.say("match-row-aside") }}</td><td>{{ mates(s, pair) }}</td></tr>{% endfor %}
  </table>
{% endmacro %}

{% import "kit/pieces.xml" as kit %}
{% import "match/phrase.xml" as phrase %}
{% let pairs = s.pairs.get() %}
<document title="{{ s.title() }}">
  <h1><bdi>{{ s.title() }}</bdi></h1>
  <p class="lead">{{ s.say("match-lead") }}</p>

  <h2>{{ s.say("match-effect") }}</h2>
  <p>{{ s.say("match-two-piles") }}</p>
  {{ phrase::in_full(s) }}

  <h2>{{ s.say("match-cards") }}</h2>
  <figure>
    {% for motif in s.motifs() %}<draw kind="mate" pair="{{ loop.index0 }}" of="{{ pairs }}" width="18" name="mate-{{ loop.index0 }}" alt="{{ motif.text }}"/>{% endfor %}
    <draw kind="back" width="18" name="back" alt="{{ s.say("match-back") }}"/>
    <figcaption>{{ s.say("match-mates") }}</figcaption>
  </figure>

  <h2>{{ s.say("match-perform") }}</h2>
  <p>
    {{ s.say("match-pictures") }}
    {% if demo.pairs < pairs %}{{ self.say_of_demo("match-save-room").with("phrase", self::isolated(self::published_phrase(s.lang.clone()))) }}{% endif %}
  </p>
  <ol>
    <li><p>{{ s.say("match-stack") }}</p><p class="working">{{ mates(s, demo.stacked.cards()) }}</p></li>
    <li><p>{{ s.say("match-cut") }}</p><p class="working">{{ mates(s, demo.cut.cards()) }}</p></li>
    <li><p>{{ s.say("match-split") }}</p>{{ piles(s, demo.split) }}</li>
    <li>
      <p>
        {% if s.phrase.is_in_single_words() %}{{ s.say("match-spell-word") }}{% else %}{{ s.say("match-spell-line") }}{% endif %}
        {{ s.say("match-each-letter") }}
        {{ s.say("match-suppose").with("step", demo.step.text).with("down", demo.lefts).with("up", demo.step.letters.len() - demo.lefts) }}
      </p>
      {{ piles(s, demo.spelt) }}
    </li>
    <li><p>{{ s.say("match-set-aside") }}</p>{{ piles(s, demo.set_aside) }}</li>
    <li>{{ s.say("match-finish") }}</li>
  </ol>

  <h2>{{ s.say("match-why") }}</h2>
  <p>{{ s.say("match-ring") }}</p>
  <p>{{ s.say("match-mirror") }} {{ self.say_of_demo("match-cards-above") }}</p>
  <p>{{ s.say("match-no-choice") }} {{ self.say_of_demo("match-gap-gone") }}</p>
  <p>{{ s.say("match-rule") }}</p>
  <table align="clll">
    <tr><th>{{ s.say("match-pile-size") }}</th><th>{{ s.say("match-letters-that-work") }}</th><th>{{ s.say("match-our-phrase") }}</th></tr>
    {% for pile in (pairs + 1..=8).rev() %}<tr><td>{{ pile }}</td><td>{{ s.lang.endless(self::counts(*pile, 3)) }}</td><td>–</td></tr>{% endfor %}
    {% for (pile, step) in s.steps() %}
      <tr><td>{{ pile }}</td><td>{{ s.lang.endless(self::counts(*pile, 3)) }}</td><td><bdi>{{ step.text }}</bdi> ({{ step.letters.len() }})</td></tr>
    {% endfor %}
  </table>

  <h2>{{ s.say("match-write") }}</h2>
  {{ kit::question(s.say("match-try-eleven").with("piles", s.lang.series(self::piles_for(11)))) }}
  {{ kit::question(to_mend) }}
  <question>
    <p>{{ to_write }}</p>
    <room lines="2"/>
    <answer>{{ to_write.answer() }}</answer>
  </question>
  {{ kit::question(s.say("match-try-whole-deck")) }}

  <h2>{{ s.say("match-credit-heading") }}</h2>
  <p>{{ s.say("match-credit") }}</p>

  <overleaf><h2>{{ s.say("match-answers") }}</h2><answers/></overleaf>
</document>
