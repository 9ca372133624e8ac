{#- Pieces that any trick's documents may use. -#}

{% macro blank(lang, width) %}<draw kind="blank" name="blank" width="{{ width }}" alt="{{ lang.say("worksheet-blank") }}"/>{% endmacro %}

{#- A message with its `.answer`. -#}
{% macro question(asked) %}<question>{{ asked }}<answer>{{ asked.answer() }}</answer></question>{% endmacro %}
