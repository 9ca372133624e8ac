{% extends "kit/lesson.xml" %}

{% block lead %}{% let level = s.options.level %}
  {% if s.options.is_mixed() %}{{ s.say("matchplan-lead").with("level", "mixed") }}{% else %}{{ s.say("matchplan-lead").with("level", level) }}{% endif %}
{% endblock %}

{% block secret %}
  <p>{{ s.say("matchplan-handling") }}</p>
  <p class="working">{% for (_, step) in s.steps() %}{% if !loop.first %}&#8195; {% endif %}<bdi>{{ step.text }}</bdi>&#160;({{ step.letters.len() }}){% endfor %}</p>
  <p>{{ s.say("matchplan-rule") }}</p>
{% endblock %}

{% block aims %}{% let level = s.options.level %}
  <li>{{ s.say("matchplan-aim-most").with("level", level) }}</li>
  <li>{{ s.say("matchplan-aim-some").with("level", level) }}</li>
{% endblock %}

{% block perform %}
  <p>{{ s.say("matchplan-perform") }}</p>
  <p class="say">{{ s.say("matchplan-perform.said") }}</p>
  <p>{{ s.say("matchplan-page-performs") }}</p>
{% endblock %}

{% block hunt %}{% let few = s.pairs.get().min(5) %}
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
{% endblock %}

{% block explain %}
  <p>{{ s.say("match-mirror") }}</p>
  <p>{{ s.say("match-no-choice") }}</p>
  <p class="say">{{ s.say("matchplan-how-many-moves") }}</p>
{% endblock %}

{% block deepen %}{% let level = s.options.level %}{% let few = s.pairs.get().min(5) %}
  <p>{{ s.say("matchplan-remainder").with("level", level).with("pile", few).with("left", few - 1) }}</p>
{% endblock %}

{% block practise %}<p>{{ s.say("matchplan-hand-out") }}</p>{% endblock %}

{% block build %}
  {% let pairs = self::pairs_to_write(s.options).min(s.pairs.get()) %}
  <p>{{ s.say("matchplan-write-how").with("pairs", pairs).with("words", pairs - 1) }}</p>
  <p class="say">{{ s.say("matchplan-bug") }}</p>
{% endblock %}

{% block further %}<p>{{ s.say("matchslide-how-shortest") }}</p>{% endblock %}

{% block finish %}{% let level = s.options.level %}
  {% let asked = s.say("plenary-matching").with("level", level) %}
  <p>{{ asked }} <i>{{ asked.answer() }}</i></p>
{% endblock %}

{% block misconceptions %}
  <li>{{ s.say("matchplan-mistake-choice") }}</li>
  <li>{{ s.say("matchplan-mistake-pile") }}</li>
  <li>{{ s.say("matchplan-mistake-deal") }}</li>
{% endblock %}

{% block support %}
  <li>{{ s.say("matchplan-support-few") }}</li><li>{{ s.say("matchplan-support-ring") }}</li>
{% endblock %}

{% block challenge %}
  <li>{{ s.say("matchplan-challenge-name") }}</li><li>{{ s.say("matchplan-challenge-word") }}</li>
{% endblock %}

{% block topics %}
  {{ s.say("matchplan-topics") }}
{% endblock %}
