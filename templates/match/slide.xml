{#- One slide. A document's title is its bookmark. -#}
{% import "match/phrase.xml" as phrase %}

{% macro mates(cards, width) -%}
  {%- for card in cards %}<draw kind="mate" pair="{{ card.pair }}" of="{{ s.pairs.get() }}" width="{{ width }}" letter="{{ self::letter(card) }}" alt="{{ self::letter(card) }}"/> {% endfor -%}
{%- endmacro %}

{% macro piles(table) %}
  <table>
    <tr><td>{{ s.say("match-row-down") }}</td><td>{{ mates(table.pile(Side::Left), 32) }}</td></tr>
    <tr><td>{{ s.say("match-row-up") }}</td><td>{{ mates(table.pile(Side::Right), 32) }}</td></tr>
  </table>
{% endmacro %}

{% macro faces(most) %}
  {% for motif in s.motifs().into_iter().take(*most) %}<draw kind="mate" pair="{{ loop.index0 }}" of="{{ s.pairs.get() }}" width="30" name="mate-{{ loop.index0 }}" alt="{{ motif.text }}"/>{% endfor %}
{% endmacro %}

{% let size = drawn.get() %}
{% let title %}{% match scene %}
  {% when Scene::Invitation %}{{ s.title() }}
  {% when Scene::Hunt %}{{ s.say("matchslide-hunt") }}
  {% when Scene::Pause %}{{ s.say("slide-pause") }}
  {% when Scene::Write %}{{ s.say("matchslide-write") }}
  {% when Scene::Plenary(false) %}{{ s.say("slide-plenary") }}
  {% else %}
{% endmatch %}{% endlet %}
<document title="{{ title|safe }}">
{% match scene %}

{% when Scene::Invitation %}
  <h1><bdi>{{ s.title() }}</bdi></h1>
  <p>{{ s.say("matchslide-invite") }}</p>
  <figure>{% for pair in (0..size.min(3)).rev() %}<draw kind="mate" pair="{{ pair }}" of="{{ s.pairs.get() }}" width="60" alt=""/>{% endfor %}</figure>

{% when Scene::Play %}
  <h2>{{ s.say("spelling-choose") }}</h2>
  {{ phrase::running(s.phrase) }}
  <figure>{{ faces(26) }}<draw kind="back" width="30" name="back" alt="{{ s.say("match-back") }}"/></figure>
  <play/>

{% when Scene::Stack %}
  <h2>{{ s.say("matchslide-stack") }}</h2>
  <p>{% if size < s.pairs.get() %}{{ s.say("matchslide-fewer-pairs") }}{% endif %} {{ s.say("matchslide-stack-how") }}</p>
  <p class="working">{% let packet = Packet::stacked(*drawn) %}{{ mates(packet.cards(), 26) }}</p>
  <p>{{ s.say("matchslide-cut") }}</p>

{% when Scene::Split %}
  <h2>{{ s.say("matchslide-spell") }}</h2>
  <ol>
    <li>{{ s.say("matchslide-split") }}</li>
    <li>{{ s.say("matchslide-each-letter") }}</li>
    <li>{% if practised.is_in_single_words() %}{{ s.say("matchslide-set-aside") }}{% else %}{{ s.say("matchslide-set-aside-at-slashes") }}{% endif %}</li>
  </ol>
  {{ phrase::running(practised) }}

{% when Scene::Hunt %}
  <h2>{{ s.say("matchslide-hunt") }}</h2>
  <p>{{ s.say("matchslide-try-words") }}</p>
  <table align="cl">
    <tr><th>{{ s.say("match-pile-size") }}</th><th>{{ s.say("match-letters-that-work") }}</th></tr>
    {% for pile in drawn.piles() %}<tr><td>{{ pile }}</td><td>?</td></tr>{% endfor %}
  </table>

{% when Scene::Pause %}
  <h1>{{ s.say("slide-pause") }}</h1>
  <p>{{ s.say("matchslide-predict") }}</p>

{% when Scene::Mirror %}
  <h2>{{ s.say("matchslide-mirror") }}</h2>
  {% let table = self.piles_after(0) %}{{ piles(table) }}
  <p class="working">{{ s.say("matchslide-top-is-left") }}</p>

{% when Scene::Closing(moves) %}{% let table = self.piles_after(**moves) %}
  <h2>{{ s.say("matchslide-move").with("moves", moves).with("up", Self::side_of(moves) == Side::Right) }}</h2>
  {{ piles(table) }}
  {% let top = table.pile(Side::Left)[0] %}
  <p class="working"><b>{{ s.say("matchslide-gap").with("gap", self.gap(table)).with("card", self::letter(top)) }}</b></p>

{% when Scene::Rule(is_answered) %}
  <h2>{{ s.say("matchslide-rule") }}</h2>
  <table align="cl">
    <tr><th>{{ s.say("match-pile-size") }}</th><th>{{ s.say("match-letters-that-work") }}</th></tr>
    {% for pile in drawn.piles() %}
      <tr><td>{{ pile }}</td><td>{% if is_answered %}{{ s.lang.endless(self::counts(*pile, 3)) }}{% else %}{{ pile - 1 }}{% endif %}</td></tr>
    {% endfor %}
  </table>
  {% if is_answered %}<p class="working"><b>{{ s.say("matchslide-rule-answer") }}</b></p>{% endif %}

{% when Scene::Write %}{% let pairs = self::pairs_to_write(s.options).min(s.pairs.get()) %}
  <h2>{{ s.say("matchslide-write") }}</h2>
  <ol>
    <li>{{ s.say("matchslide-write-words").with("pairs", pairs).with("words", pairs - 1) }}</li>
    <li>{{ s.say("matchslide-write-check") }}</li>
    <li>{{ s.say("matchslide-write-test") }}</li>
  </ol>

{% when Scene::Worksheet %}
  <h1>{{ s.say("slide-worksheet") }}</h1>
  <p>{{ s.say("slide-share-methods") }}</p>

{% when Scene::Plenary(is_answered) %}{% let asked = s.say("plenary-matching").with("level", s.options.level) %}
  <h2>{{ s.say("slide-plenary") }}</h2>
  <p>{{ asked }}</p>
  {% if is_answered %}<aside>{{ asked.answer() }}</aside>{% endif %}
{% endmatch %}
</document>
