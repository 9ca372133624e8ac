{% extends "kit/lesson.xml" %}
{% block secret %}<p>{{ lang.say("tap-method") }}</p>{% endblock %}
{% block hunt %}<p>{{ lang.say("tap-hunt") }}</p>{% endblock %}
{% block build %}<p>{{ lang.say("tap-build") }}</p>{% endblock %}
