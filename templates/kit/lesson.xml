{#- Every teacher's guide. A trick's template extends this, and fills each block. -#}
{% let lang = scaffold.options.lang %}
<document title="{{ lang.say("lesson-title").with("title", scaffold.title) }}">
  <h1><bdi>{{ scaffold.title }}</bdi></h1>
  <p class="lead">{% block lead %}{% endblock %}</p>

  {{ scaffold.print_list }}

  <h2>{{ lang.say("lesson-secret") }}</h2>
  <aside>{% block secret %}{% endblock %}</aside>
  <p>{{ lang.say("lesson-rehearse") }}</p>
  {% block to_rehearse_with %}{% endblock %}

  <h2>{{ lang.say("lesson-aims") }}</h2>
  <ul>
    <li>{{ lang.say("lesson-aim-all") }}</li>
    {% block aims %}{% endblock %}
  </ul>

  <h2>{{ lang.say("lesson-plan") }}</h2>
  {{ scaffold.stage(lang.say("lesson-perform"), Stage::Perform) }}
  {% block perform %}{% endblock %}
  {{ scaffold.stage(lang.say("lesson-hunt"), Stage::Hunt) }}
  {% block hunt %}{% endblock %}
  {{ scaffold.stage(lang.say("lesson-explain"), Stage::Explain) }}
  {% block explain %}{% endblock %}
  {#- What pupils make differs from trick to trick, so this block has its own heading. #}
  {% block build %}{% endblock %}
  {{ scaffold.stage(lang.say("lesson-further"), Stage::Further) }}
  {% block further %}{% endblock %}
  <p>{{ lang.say("lesson-tickets") }}</p>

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
