{#- Every teacher's guide. A trick's template extends this, and fills each block. -#}
{% let lang = scaffold.options.lang %}
<document title="{{ lang.say("lesson-title").with("title", scaffold.title) }}">
  <h1><bdi>{{ scaffold.title }}</bdi></h1>
  <p class="lead">{% block lead %}{% endblock %}</p>

  {% if let Some(list) = scaffold.print_list %}{{ list }}{% endif %}

  <h2>{{ lang.say("lesson-secret") }}</h2>
  <aside>{% block secret %}{% endblock %}</aside>
  <p>{{ lang.say("lesson-rehearse") }}</p>
  {% block to_rehearse_with %}{% endblock %}

  <h2>{{ lang.say("lesson-aims") }}</h2>
  <ul>
    <li>{{ lang.say("lesson-aim-all") }}</li>
    {% block aims %}{% endblock %}
  </ul>

  {#- The slides' notes are what lies under each activity's heading, so a block may have none of its own. #}
  <h2>{{ lang.say("lesson-core").with("minutes", scaffold.timetable.minutes(true)) }}</h2>
  {{ scaffold.heading(Stage::Perform) }}
  {% block perform %}{% endblock %}
  {{ scaffold.heading(Stage::Hunt) }}
  <p>{{ lang.say("lesson-cutting") }}</p>
  {% block hunt %}{% endblock %}
  {{ scaffold.heading(Stage::Explain) }}
  {% block explain %}{% endblock %}
  {{ scaffold.heading(Stage::Deepen) }}
  {% block deepen %}{% endblock %}
  <p>{{ lang.say("lesson-all-try") }}</p>
  {{ scaffold.heading(Stage::Practise) }}
  {% block practise %}{% endblock %}
  <p>{{ scaffold.questions(true) }} {% if !scaffold.questions(false).0.is_empty() %}{{ lang.say("lesson-rest-wait") }}{% endif %}</p>
  {% let tickets %}{{ scaffold.heading(Stage::Tickets) }}<p>{{ lang.say("lesson-tickets") }}</p>{% endlet %}
  {% if scaffold.timetable.is_in_the_core(Stage::Tickets) %}{{ tickets|safe }}{% endif %}

  <h2>{{ lang.say("lesson-second").with("minutes", scaffold.timetable.minutes(false)) }}</h2>
  {{ scaffold.heading(Stage::Build) }}
  <p>{{ lang.say("lesson-second-start") }}</p>
  {% block build %}{% endblock %}
  {{ scaffold.heading(Stage::Further) }}
  <p>{{ lang.say("lesson-all-try") }}</p>
  {% block further %}{% endblock %}
  {{ scaffold.heading(Stage::Finish) }}
  <p>{{ scaffold.questions(false) }} {{ lang.say("lesson-last-minutes") }}</p>
  {% block finish %}{% endblock %}
  {% if !scaffold.timetable.is_in_the_core(Stage::Tickets) %}{{ tickets|safe }}{% endif %}

  <h2>{{ lang.say("lesson-misconceptions") }}</h2>
  <ul>{% block misconceptions %}{% endblock %}</ul>

  <h2>{{ lang.say("lesson-support") }}</h2>
  <ul>{% block support %}{% endblock %}</ul>

  <h2>{{ lang.say("lesson-challenge") }}</h2>
  <ul>{% block challenge %}{% endblock %}</ul>

  <h2>{{ lang.say("lesson-topics") }}</h2>
  <p>{% block topics %}{% endblock %}</p>
  {% if lang.is_english() %}{{ scaffold.curriculum(self.teaches()) }}{% endif %}
</document>
