{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}

<document title="{{ t.title() }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <ol>
    <li>{{ t.say("home-cut-out") }} {% if t.stacks() %}{{ t.say("home-cut-panels") }}{% endif %}</li>
    <li>{{ t.say("handout-invite") }} {{ parts::offer_the_entries(t) }}</li>
    <li>
      {{ t.say("young-ask") }}
      {{ pieces::ask_for_the_shape(t) }}
      {% if t.allows_a_lie() %}{{ t.say("handout-allow-lie") }}{% endif %}
    </li>
    <li>
      {{ t.method() }}
      {% if !t.stacks() %}{% let w = t.example(Example::Main) %}{{ t.say_where("common-example", w) }}{% endif %}
    </li>
  </ol>
  {% for trick in t.with_companion() %}
    {% if trick.is_labelled() && !t.stacks() %}{{ parts::numbered_list(trick, trick.list_columns()) }}{% endif %}
  {% endfor %}
  <p>{{ t.say("home-why") }} {{ pieces::short_why(t) }}</p>
  <figure>
    {% for trick in t.with_companion() %}{% let deck = loop.index0 %}
      {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card) }}{% endfor %}
      {% if trick.stacks() %}<draw kind="card" deck="{{ deck }}" index="{{ trick.count }}" alt="{{ trick.say("handout-base-card") }}"/>{% endif %}
    {% endfor %}
    {% if let Some(menu) = t.menu() %}{% for card in menu.cards() %}{{ parts::card(menu, 1, loop.index0, card) }}{% endfor %}{% endif %}
  </figure>
</document>
