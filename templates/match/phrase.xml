{#- The phrase, set out so that nobody can mistake where a step ends. -#}
{% macro in_full(s) %}
  {% if s.phrase.is_in_single_words() %}<p class="say"><bdi>{{ s.phrase }}</bdi></p>
  {% else %}<ol>{% for step in s.phrase.steps() %}<li><b><bdi>{{ step.text }}</bdi></b></li>{% endfor %}</ol>{% endif %}
{% endmacro %}

{#- A verse has more lines than a slide, so there its steps run on, with slashes between them. -#}
{% macro running(phrase) %}
  <p class="working"><b>
    {% for step in phrase.steps() %}<bdi>{{ step.text }}</bdi>{% if !phrase.is_in_single_words() %}&#160;/{% else if !loop.last %}&#8195;{% endif %} {% endfor %}
  </b></p>
{% endmacro %}
