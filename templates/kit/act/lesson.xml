{% extends "kit/lesson.xml" %}

{% block lead %}{{ t.own("lead") }} {% if t.options.is_mixed() %}{{ t.say("act-ages").with("level", "mixed") }}{% else %}{{ t.say("act-ages") }}{% endif %}{% endblock %}
{% block secret %}<p>{{ t.own("rule") }}</p>{% endblock %}
{% block to_rehearse_with %}{{ method }}{% endblock %}
{% block aims %}<li>{{ t.own("aim-most") }}</li><li>{{ t.own("aim-some") }}</li>{% endblock %}
{% block perform %}<p>{{ t.own("perform") }}</p><p>{{ t.say("act-page-performs") }}</p>{% endblock %}
{% block hunt %}<p>{{ t.own("hunt") }}</p><p>{{ t.say("lesson-should-find") }} {{ t.own("found") }}</p>{% endblock %}
{% block explain %}<p>{{ t.own("explain") }}</p>{% endblock %}
{% block deepen %}<p>{{ t.own("deepen") }}</p>{% endblock %}
{% block practise %}<p>{{ t.say("act-hand-out") }}</p>{% endblock %}
{% block build %}<p>{{ t.own("build") }}</p>{% endblock %}
{% block further %}<p>{{ t.own("further") }}</p>{% endblock %}
{% block finish %}<p>{{ t.own("plenary") }} <i>{{ t.own("plenary").answer() }}</i></p>{% endblock %}
{% block misconceptions %}<li>{{ t.own("mistake") }}</li>{% endblock %}
{% block support %}<li>{{ t.own("support") }}</li>{% endblock %}
{% block challenge %}<li>{{ t.own("challenge") }}</li>{% endblock %}
{% block topics %}{{ t.own("topics") }}{% endblock %}
