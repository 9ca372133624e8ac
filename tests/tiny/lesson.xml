{% extends "kit/lesson.xml" %}
{% block secret %}<p>{{ lang.say("tap-method") }}</p>{% endblock %}
{% block hunt %}<p>{{ lang.say("tap-hunt") }}</p>{% endblock %}
{% block build %}{{ scaffold.stage(lang.say("tap-build"), Stage::Build) }}{% endblock %}
