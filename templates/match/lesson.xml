{% macro stage(heading, of) %}<h3>{{ heading }}&#8195;{{ slides.numbers_of(of, s.lang) }}</h3>{% endmacro %}

{% let level = options.level %}{% let few = s.pairs.get().min(5) %}
<document title="{{ s.say("lesson-title").with("title", s.title) }}">
  <h1><bdi>{{ s.title }}</bdi></h1>
  <p class="lead">
    {% if options.is_mixed() %}{{ s.say("matchplan-lead").with("level", "mixed") }}{% else %}{{ s.say("matchplan-lead").with("level", level) }}{% endif %}
  </p>

  {{ print_list }}

  <h2>{{ s.say("lesson-secret") }}</h2>
  <aside>
    <p>{{ s.say("matchplan-handling") }}</p>
    <p class="working">{% for (_, step) in s.steps() %}{% if !loop.first %}&#8195; {% endif %}<bdi>{{ step.text }}</bdi>&#160;({{ step.letters.len() }}){% endfor %}</p>
    <p>{{ s.say("matchplan-rule") }}</p>
  </aside>
  <p>{{ s.say("lesson-rehearse") }}</p>

  <h2>{{ s.say("lesson-aims") }}</h2>
  <ul>
    <li>{{ s.say("lesson-aim-all") }}</li>
    <li>{{ s.say("matchplan-aim-most").with("level", level) }}</li>
    <li>{{ s.say("matchplan-aim-some").with("level", level) }}</li>
  </ul>

  <h2>{{ s.say("lesson-plan") }}</h2>
  {{ stage(s.say("lesson-perform"), Stage::Perform) }}
  <p>{{ s.say("matchplan-perform") }}</p>
  <p class="say">{{ s.say("matchplan-perform.said") }}</p>
  <p>{{ s.say("matchplan-page-performs") }}</p>

  {{ stage(s.say("lesson-hunt"), Stage::Hunt) }}
  <p>{% if s.pairs.get() > few %}{{ s.say("matchplan-fewer-pairs") }}{% endif %} {{ s.say("matchplan-give-out") }}</p>
  <ul>
    <li>{{ s.say("matchplan-any-word") }}</li>
    <li>{{ s.say("matchplan-record").with("pile", few) }}</li>
    <li>{{ s.say("matchplan-face-up") }}</li>
  </ul>
  <p>{{ s.say("lesson-should-find") }} {{ s.say("matchplan-pattern") }}</p>
  <table align="cl">
    <tr><th>{{ s.say("match-pile-size") }}</th><th>{{ s.say("match-letters-that-work") }}</th></tr>
    {% for pile in (2..=few).rev() %}<tr><td>{{ pile }}</td><td>{{ s.lang.endless(self::counts(*pile, 4)) }}</td></tr>{% endfor %}
  </table>

  {{ stage(s.say("lesson-explain"), Stage::Explain) }}
  <p>{{ s.say("match-mirror") }}</p>
  <p>{{ s.say("match-no-choice") }}</p>
  <p class="say">{{ s.say("matchplan-how-many-moves") }}</p>
  <p>{{ s.say("matchplan-remainder").with("level", level).with("pile", few).with("left", few - 1) }}</p>

  {{ stage(s.say("matchplan-write"), Stage::Build) }}
  {% let pairs = self::pairs_to_write(options).min(s.pairs.get()) %}
  <p>{{ s.say("matchplan-write-how").with("pairs", pairs).with("words", pairs - 1) }}</p>
  <p class="say">{{ s.say("matchplan-bug") }}</p>

  {{ stage(s.say("lesson-further"), Stage::Further) }}
  <p>{{ s.say("matchplan-hand-out") }}</p>
  {% let asked = s.say("plenary-matching").with("level", level) %}
  <ul><li>{{ asked }} <i>{{ asked.answer() }}</i></li></ul>

  <h2>{{ s.say("lesson-misconceptions") }}</h2>
  <ul>
    <li>{{ s.say("matchplan-mistake-choice") }}</li>
    <li>{{ s.say("matchplan-mistake-pile") }}</li>
    <li>{{ s.say("matchplan-mistake-deal") }}</li>
  </ul>

  <h2>{{ s.say("lesson-support") }}</h2>
  <ul><li>{{ s.say("matchplan-support-few") }}</li><li>{{ s.say("matchplan-support-ring") }}</li></ul>

  <h2>{{ s.say("lesson-challenge") }}</h2>
  <ul><li>{{ s.say("matchplan-challenge-name") }}</li><li>{{ s.say("matchplan-challenge-word") }}</li></ul>

  <h2>{{ s.say("lesson-topics") }}</h2>
  <p>{{ s.say("matchplan-topics") }}</p>
  {% if s.lang.is_english() %}{{ self.curriculum() }}{% endif %}
</document>
