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
  {% when Scene::Rounds(false) %}{{ s.say("matchslide-remainders") }}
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

{% when Scene::Rounds(is_answered) %}
  <h2>{{ s.say("matchslide-remainders") }}</h2>
  <p class="working"><b>A&#8195;B&#8195;C&#8195;D&#8195;E</b></p>
  <p>{{ s.say("remainders-moves").with("moves", 13) }}</p>
  <p>{{ s.say("matchslide-whole-rounds") }}</p>
  <p class="working">
    {% if is_answered %}{{ s.say("remainders-division").with("count", 13).with("pile", 5).with("whole", 2).with("left", 3) }} {{ s.say("matchslide-so-many-moves") }}{% else %}&#160;{% endif %}
  </p>

{% when Scene::Gaps(is_answered) %}
  <h2>{{ s.say("slide-your-turn") }}</h2>
  <p>{{ s.say("matchslide-test") }}</p>
  <table align="c">
    <tr><th>{{ s.say("check-letters") }}</th><th>{{ s.say("match-pile-size") }}</th><th>{{ s.say("matchslide-remainder") }}</th><th>{{ s.say("check-works") }}</th></tr>
    {% for (letters, pile) in [(9, 5), (7, 3), (11, 4), (10, 4)] %}
      <tr>
        <td>{{ letters }}</td><td>{{ pile }}</td>
        {% if *is_answered || loop.first %}
          <td><b>{{ letters % pile }}</b></td><td><b>{% if letters % pile == pile - 1 %}{{ s.say("check-yes") }}{% else %}{{ s.say("check-no").text()|lower }}{% endif %}</b></td>
        {% else %}<td>?</td><td>?</td>{% endif %}
      </tr>
    {% endfor %}
  </table>

{#- No worksheet has the numbers of these three. #}
{% when Scene::Shortest(is_answered) %}
  <h2>{{ s.say("slide-together") }}</h2>
  <p>{{ s.say("remainders-shortest").with("pairs", 5) }}</p>
  <p>{{ s.say("matchslide-how-shortest") }}</p>
  {% if is_answered %}<aside>4 + 3 + 2 + 1 = <b>10</b></aside>{% endif %}

{% when Scene::WhichPiles(is_answered) %}
  <h2>{{ s.say("slide-together") }}</h2>
  <p>{{ s.say("remainders-which-piles").with("letters", 15) }}</p>
  <p>{{ s.say("matchslide-how-which") }}</p>
  {% if is_answered %}<aside><b>{{ s.lang.series(self::piles_for(15)) }}</b>&#8195;{{ s.say("remainders-factors").with("next", 16) }}</aside>{% endif %}

{% when Scene::BothPiles(is_answered) %}{% let least = self::least_count_for_both([3usize, 4].clone()) %}
  <h2>{{ s.say("slide-together") }}</h2>
  <p>{{ s.say("remainders-both").with("first", 3).with("second", 4) }}</p>
  <p>{{ s.say("matchslide-how-both") }}</p>
  {% if is_answered %}<aside><b>{{ least }}</b>&#8195;{{ s.say("remainders-common-multiple").with("next", least + 1) }}</aside>{% endif %}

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
