{% import "kit/pieces.xml" as kit %}
<document title="{{ lang.say("tap-name") }}">
{% match page %}
{% when Page::Method %}
  <p>{{ lang.say("tap-method") }}</p>
  <p class="working">{{ lang.series(names.iter()) }}</p>
{% when Page::Slide(stage) %}
  <h2>{{ lang.say("tap-name") }}</h2>
  <p>{% if *stage == Stage::Explain %}{{ lang.say("tap-method") }}{% else %}{{ lang.all_of(names.iter()) }}{% endif %}</p>
{% when Page::Questions(places) %}
  {% for place in places %}
    <question marks="1" needs="tapping">
      <p>{{ lang.say("tap-how-many").with("animal", names[*place]) }} {{ kit::blank(lang, 15) }}</p>
      <answer><b>{{ place + FREE_TAPS + 1 }}</b></answer>
    </question>
  {% endfor %}
{% endmatch %}
</document>
