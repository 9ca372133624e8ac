{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}

{% let w = t.example(Example::Main) %}
<document title="{{ t.title() }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <ol>
    <li>{{ t.say("handout-invite") }} {% if t.deck.leaves_an_entry_out() %}{{ t.say("handout-show-menu") }}{% endif %}</li>
    <li>
      {{ t.say("young-ask") }}
      {{ pieces::ask_for_the_shape(t) }}
    </li>
    {% if t.stacks() %}
      <li>{{ t.say("young-stack") }}</li>
      <li>{{ t.say("young-look-through") }}</li>
    {% else %}
      <li>{{ t.say("young-what-a-key-is") }} {% if t.allows_a_lie() %}{{ t.say("young-one-suit") }}{% endif %}</li>
      <li>
        {% if t.has_colour_digits() %}
          {{ t.say("worksheet-rule-shapes") }}<br/>{% for hue in t.hues() %}{{ parts::multiplier(t, hue) }}&#8195;{% endfor %}
        {% else if t.adds() %}{{ t.say("young-add") }}
        {% else %}{{ t.say("young-multiply") }}{% endif %}
        {% if t.is_labelled() %}{{ t.say("young-look-up") }}{% endif %}
        {% if t.companion().is_some() %}{{ t.say("young-then-month") }}{% endif %}
      </li>
    {% endif %}
  </ol>
  {% for trick in t.with_companion() %}{{ parts::shape_keys(trick) }}{% endfor %}
  {% if shows_cards %}
    <figure>
      {% for trick in t.with_companion() %}{% let deck = loop.index0 %}{% let has_keys = !t.stacks() %}
        {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card, has_keys, has_keys) }}{% endfor %}
        {% if trick.stacks() %}<draw kind="card" deck="{{ deck }}" index="{{ trick.count }}" alt="{{ trick.say("handout-base-card") }}"/>{% endif %}
      {% endfor %}
    </figure>
  {% endif %}
  {% for trick in t.with_companion() %}
    {% if trick.is_labelled() && !t.stacks() %}{{ pieces::entries(trick, trick.picture_columns()) }}{% endif %}
  {% endfor %}

  <aside>
    <p>{{ t.say_where("young-example", w) }} {% if t.stacks() && shows_cards %}{{ t.say("young-example-windows") }}{% endif %}</p>
    {% if t.stacks() && shows_cards %}
      <figure>
        {% for reply in w.replies %}
          <draw kind="overlay" secret="{{ w.secret }}" cards="{{ loop.index }}" alt="{{ t.say("handout-open-places").with("cards", loop.index) }}"/>
        {% endfor %}
      </figure>
    {% else if !t.stacks() %}{{ pieces::sum(t, w) }}{% endif %}
  </aside>

  <h2>{{ t.say("young-why") }}</h2>
  <p>
    {% if t.stacks() %}{{ t.say("young-why-windows") }}{% else %}{{ t.say("young-why-keys") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("young-fib") }}{% endif %}
  </p>
</document>
