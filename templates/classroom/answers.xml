<document title="{{ t.say("answers-title").with("title", t.title()) }}">
  <h1>{{ t.say("answers-heading") }}</h1>
  <p class="lead">{{ t.say("answers-lead").with("deck", t.deck_name()).with("seed", t.options.seed) }}</p>
  <p>{{ t.say("answers-how-to-mark") }}</p>
</document>
