{% let lang = options.lang %}
{% match of %}
{% when Headed::Answers %}
  <document title="{{ lang.say("answers-title").with("title", title) }}">
    <h1>{{ lang.say("answers-heading") }}</h1>
    <p class="lead">{{ lead }}</p>
    <p>{{ lang.say("answers-how-to-mark") }} {{ lang.say("answers-part-marks") }}</p>
    <p>
      {% let levels %}{% for level in options.levels() %}{% if !loop.first %}&#8195;{% endif %}<b>{{ options.level_name(*level) }}</b>{% endfor %}{% endlet %}
      {{ lang.say("answers-codes") }} {{ levels|safe }}
    </p>
  </document>
{% when Headed::MarkingGrid %}
  <document title="{{ lang.say("answers-grid-title").with("title", title) }}">
    <h1>{{ lang.say("answers-grid-heading") }}</h1>
    <p>{{ lead }} {{ lang.say("answers-part-marks") }}</p>
  </document>
{% when Headed::Tickets %}
  <document title="{{ lang.say("ticket-title").with("title", title) }}"><h1>{{ lang.say("ticket-heading") }}</h1></document>
{% when Headed::TicketKey %}
  <document title="{{ lang.say("answers-title").with("title", title) }}">
    <h1>{{ lang.say("answers-ticket-heading") }}</h1>
    <p class="lead">{{ lead }}</p>
    <p>{{ lang.say("answers-ticket-use") }}</p>
  </document>
{% endmatch %}
