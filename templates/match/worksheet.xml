{% import "kit/pieces.xml" as kit %}

{% macro blank(width) %}{{ kit::blank(s.lang, width) }}{% endmacro %}

{% let level = s.options.level.clone() %}
<document>
  {% if !is_brief %}<aside><p>{{ s.say("remainders-rule").with("level", level) }} {{ s.say("remainders-piles-shrink") }}</p></aside>{% endif %}

  {% for question in questions %}{% let marks = question.marks(*level) %}
    <question marks="{{ marks }}" needs="{{ question.needs() }}">
    {% match question %}

    {% when Question::Moves { pile, moves } %}{% let cards = self.lettered_pile(pile) %}
      <p>{% if is_brief %}<b>{{ cards }}</b>&#8195;{% endif %}{{ s.say("remainders-moves").with("moves", moves) }} {{ blank(15) }}</p>
      {% if !is_brief %}<figure><draw kind="strip" cells="{{ cards }}" alt="{{ cards }}"/></figure>{% endif %}
      <answer>
        <b>{{ self::lettered(moves % pile) }}</b>&#8195;{{ s.say("remainders-division").with("count", moves).with("pile", pile).with("whole", moves / pile).with("left", moves % pile) }}
      </answer>

    {% when Question::Remainder { word, pile } %}
      <p>{{ s.say("remainders-count").with("word", word.text) }} {{ blank(15) }}<br/>
        {{ s.say("remainders-divide").with("level", level).with("pile", pile) }} {{ blank(15) }}</p>
      <answer><b>{{ s.say("join-semicolon").with("start", word.letters).with("end", word.letters % pile) }}</b></answer>

    {% when Question::Counts { pile, above } %}
      <p>
        {% if *above > 0 %}{{ s.say("remainders-counts-above").with("pile", pile).with("above", above) }}
        {% else %}{{ s.say("remainders-counts").with("pile", pile) }}{% endif %}
        {{ blank(40) }}
      </p>
      <answer><b>{{ s.lang.series(self.counts_above(pile, above)) }}</b>&#8195;{{ s.say("remainders-one-less").with("pile", pile) }}</answer>

    {% when Question::WhichWords { words, pile } %}
      {% let choice %}{% for word in words %}{% if !loop.first %}&#8195; {% endif %}{{ word.text }}{% endfor %}{% endlet %}
      <p>{{ s.say("remainders-which-words").with("pile", pile) }}{% if is_brief %}&#8195; {{ choice|safe }}{% endif %}</p>
      {% if !is_brief %}<p class="working">{{ choice|safe }}</p>{% endif %}
      <answer><b>{{ s.lang.series(self.those_that_work(words, pile)) }}</b></answer>

    {% when Question::WhichPiles { letters } %}
      <p>{{ s.say("remainders-which-piles").with("letters", letters) }} {{ blank(45) }}</p>
      <answer><b>{{ s.lang.series(self::piles_for(**letters)) }}</b>&#8195;{{ s.say("remainders-factors").with("next", letters + 1) }}</answer>

    {% when Question::BothPiles { piles } %}{% let least = self::least_count_for_both(**piles) %}
      <p>{{ s.say("remainders-both").with("first", piles[0]).with("second", piles[1]) }} {{ blank(20) }}</p>
      <room lines="1"/>
      <answer><b>{{ least }}</b>&#8195;{{ s.say("remainders-common-multiple").with("next", least + 1) }}</answer>

    {% when Question::Shortest { pairs } %}
      <p>{{ s.say("remainders-shortest").with("pairs", pairs) }} {{ blank(20) }}</p>
      <room lines="1"/>
      <answer><b>{{ (1..*pairs).sum::<usize>() }}</b>&#8195;{{ pairs - 1 }} + {{ pairs - 2 }} + … + 1</answer>

    {% when Question::Missing { words, gap } %}{% let pile = words.len() + 1 - gap %}
      <p>{{ s.say("remainders-missing").with("pairs", words.len() + 1) }}</p>
      <p class="working">{% for word in words %}{% if loop.index0 == *gap %}{{ blank(40) }}{% else %}{{ word.text }}{% endif %}&#8194;{% endfor %}</p>
      <answer>
        <b>{{ s.lang.endless(self::counts(*pile, 3)) }}</b>&#8195;{{ s.say("remainders-missing-answer").with("pile", pile).with("word", words[*gap].text) }}
      </answer>

    {% when Question::Write { model } %}{% let pairs = model.steps().len() + 1 %}
      <p>{{ s.say("remainders-write").with("pairs", pairs).with("words", pairs - 1) }}</p>
      <room lines="2"/>
      {% let counts %}{% for pile in (2..=pairs).rev() %}{% if !loop.first %}&#8195;{% endif %}{{ s.lang.endless(self::counts(*pile, 3)) }}{% endfor %}{% endlet %}
      <answer>{{ s.say("remainders-write-answer").with("phrase", crate::text::notation::isolated(model)) }} {{ counts|safe }}</answer>

    {% when Question::Reason %}{% let reason = s.say("remainders-reason").with("level", level) %}
      <p>{{ reason }}</p>
      <room lines="{{ marks }}"/>
      <answer>{{ reason.answer() }}</answer>
    {% endmatch %}
    </question>
  {% endfor %}
</document>
