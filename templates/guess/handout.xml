{% import "guess/parts.xml" as parts %}
<document title="{% if let Some(title) = t.options.title %}{{ title }}
  {%- else %}{{ t.say("handout-title").with("trick", t.trick_name()).with("deck", t.deck_name()) }}{% endif %}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  <p class="lead">{{ t.say("handout-lead").with("deck", t.deck_name()) }}</p>

  <h2>{{ t.say("handout-effect") }}</h2>
  <p>
    {{ t.say("handout-secret") }}
    {% if !t.is_coloured() %}{{ t.say("handout-show") }}
    {% else if t.in_colour() && !t.is_labelled() %}{{ t.say("handout-show-colours") }}
    {% else %}{{ t.say("handout-show-shapes") }}{% endif %}
    {% if t.allows_a_lie() %}{{ t.say("handout-catch-lie") }}
    {% else if t.stacks() %}{{ t.say("handout-drop-cards") }}
    {% else %}{{ t.say("handout-name-it") }}{% endif %}
    {% if t.companion().is_some() %}{{ t.say("handout-then-month") }}{% endif %}
  </p>

  <h2>{{ t.say("handout-perform") }}</h2>
  <ol>
    <li>{{ t.say("handout-invite") }} {{ parts::offer_the_entries(t) }}</li>
    <li>
      {{ t.say("handout-ask") }}
      {% if t.is_coloured() && t.is_labelled() %}{{ t.say("handout-ask-beside") }}
      {% else if t.is_coloured() %}{{ t.say("handout-ask-shape") }}{% endif %}
      {% if t.allows_a_lie() %}{{ t.say("handout-allow-lie") }}{% endif %}
    </li>
    <li>{{ t.method() }}</li>
    <li>{% if t.stacks() %}{{ t.say("handout-cover") }}{% else %}{{ t.say("handout-pause") }}{% endif %}</li>
  </ol>
  {% if t.has_colour_digits() %}{{ parts::legend(t) }}{% endif %}
  {{ parts::shape_keys(t) }}

  {% for trick in t.with_companion() %}{% if trick.is_labelled() %}
    <h2>{{ t.say("handout-list") }}</h2>
    <p>
      {{ trick.say("handout-disguise") }}
      {% if t.is_labelled() %}{{ trick.say("handout-read-as-entries") }}
      {% else %}{% let month = trick.example(Example::Main) %}
        {{ trick.say("handout-months-alike") }} {{ trick.say_where("handout-month-example", month) }}
      {% endif %}
    </p>
    {{ parts::numbered_list(trick, trick.list_columns()) }}
  {% endif %}{% endfor %}

  <h2>{{ t.say("handout-cards") }}</h2>
  {% if shows_cards %}
    {% for trick in t.with_companion() %}{% let deck = loop.index0 %}
      <figure>
        {% for card in trick.cards() %}{{ parts::card(trick, deck, loop.index0, card) }}{% endfor %}
        {% if trick.stacks() %}
          <draw kind="card" deck="{{ deck }}" index="{{ trick.count }}" alt="{{ trick.say("handout-base-card") }}"/>
        {% endif %}
        <figcaption>
          {% if trick.stacks() %}{{ trick.say("handout-panels") }}
          {% else %}{{ trick.say("handout-keys").with("keys", trick.key_list()).with("key-count", trick.keys().len()) }}{% endif %}
          {% if trick.allows_a_lie() %}{{ trick.say("handout-no-key") }}{% endif %}
        </figcaption>
      </figure>
    {% endfor %}
  {% else %}
    <p>
      {% if t.count > 40 %}{{ t.say("handout-taste-of-first").with("count", 40) }}{% else %}{{ t.say("handout-taste") }}{% endif %}
      {{ t.say("handout-fullest").with("count", t.deck.fullest()) }}
    </p>
    {{ parts::deck_table(t) }}
  {% endif %}

  <h2>{{ t.say("handout-why") }}</h2>
  {{ t.passage(Section::Why) }}

  <h2>{{ t.say("handout-examples") }}</h2>
  {% let w = t.example(Example::Main) %}
  <h3>{{ t.say("handout-thinks-of").about(w) }}</h3>
  {% if t.allows_a_lie() %}
    {% let lie = w.lie() %}
    <p>{{ t.say("handout-lie").with("suits", lie.card.marks) }}</p>
    <table align="lc">
      <tr><th>{{ t.say("table-card") }}</th><th>{{ t.say("table-they-say") }}</th></tr>
      {% for reply in w.replies %}
        <tr><td>{{ parts::card_name(t, reply) }}</td><td>{{ parts::yes_or_no(t, lie.said_yes(reply)) }}</td></tr>
      {% endfor %}
    </table>
    <p>
      {{ t.say("handout-count-suits").with("counts", t.lang.all_of(lie.counts))
          .with("odd", t.lang.all_of(lie.card.marks.chars())).with("suits", lie.card.marks) }}
      {% if lie.card.yes %}{{ t.say("handout-move-in") }}{% else %}{{ t.say("handout-move-out") }}{% endif %}
    </p>
  {% else if t.stacks() %}
    <p>
      {{ t.say_where("handout-it-is", w) }}
      {% if w.keys.len() < t.count %}{{ t.say("handout-upright").about(w) }}{% else %}{{ t.say("handout-none-turned") }}{% endif %}
      {{ t.say("handout-halves") }}
    </p>
    <figure>
      {% for reply in w.replies %}
        <draw kind="overlay" secret="{{ w.secret }}" cards="{{ loop.index }}" alt="{{ t.say("handout-open-places").with("cards", loop.index) }}"/>
      {% endfor %}
      <figcaption>{{ t.say("handout-white-places") }}</figcaption>
    </figure>
    <p>{{ t.say("handout-add-instead") }}</p>
  {% else %}
    <p>{% if t.count > 12 %}{{ t.say("handout-only-yeses") }}{% else %}{{ t.say("handout-you-hear") }}{% endif %}</p>
    {{ parts::answers_table(t, w) }}
  {% endif %}
  <p class="working">{% if t.is_labelled() %}{{ t.say("handout-sum-is-entry").about(w) }}{% else %}<b>{{ w.sum() }}</b>{% endif %}</p>
  {% let v = t.example(Example::Second) %}
  {% if v.secret != w.secret %}
    <h3>{{ t.say("handout-thinks-of").about(v) }}</h3>
    <p>
      {% if t.allows_a_lie() %}{{ t.say("handout-truth") }}{% endif %}
      {{ t.say_where("handout-it-is", v) }}
      {% if v.keys.len() > 1 %}{{ t.say("handout-so-answer").about(v) }}{% else %}{{ t.say("handout-nothing-to-do").about(v) }}{% endif %}
    </p>
  {% endif %}

  <h2>{{ t.say("handout-by-hand") }}</h2>
  {{ t.passage(Section::ByHand) }}

  <h2>{{ t.say("handout-try") }}</h2>
  {% let q = t.example(Example::Quiz) %}
  {% if !q.keys.is_empty() %}
    <question>
      {% if t.allows_a_lie() %}{{ t.say_where("handout-quiz-truthful", q) }}{% else %}{{ t.say_where("handout-quiz", q) }}{% endif %}
      <answer>{{ t.say("handout-quiz-answer").about(q) }}</answer>
    </question>
  {% endif %}
  {% let r = t.example(Example::Puzzle) %}
  {% if r.secret != q.secret %}
    <question>
      {{ t.say("handout-puzzle").about(r) }}
      <answer>
        {% if t.allows_a_lie() %}{{ t.say_where("handout-puzzle-answer-with-suits", r).with("terms", r.terms()) }}
        {% else %}{{ t.say_where("handout-puzzle-answer", r).with("terms", r.terms()) }}{% endif %}
      </answer>
    </question>
  {% endif %}
  {{ t.passage(Section::Try) }}

  <h2>{{ t.say("handout-wrong") }}</h2>
  <ul>
    <li>{{ t.say("handout-missed") }}</li>
    <li>{% if t.is_labelled() %}{{ t.say("handout-outside-list") }}{% else %}{{ t.say("handout-outside-range") }}{% endif %}</li>
    {% if t.count > 1 %}
      <li>
        {% if t.stacks() %}{{ t.say("handout-missing-window") }}{% else %}{{ t.say("handout-missing") }}{% endif %}
        {% if t.deck.leaves_an_entry_out() %}{{ t.say("common-menu-apart") }}{% endif %}
      </li>
    {% endif %}
    {{ t.passage(Section::Slips) }}
  </ul>

  <h2>{{ t.say("handout-credit") }}</h2>
  <p>{{ t.passage(Section::Credit) }}</p>

  <overleaf><h2>{{ t.say("handout-answers") }}</h2><answers/></overleaf>
</document>
