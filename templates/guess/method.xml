{#- What the performer does with the answers, as running text. -#}
{%- if t.stacks() -%}
  {{ t.say("method-stack") }}
{%- else -%}
  {{ t.where_the_key_is() }}
  {%- if t.has_playing_cards() && !t.key_is_hidden() %}
    {% if place == Place::Prose %}{{ t.say("method-card-as-number") }}{% else %}{{ t.say("crib-cards-are-numbers") }}{% endif %}
  {%- endif %}
  {% if t.allows_a_lie() && place == Place::Giveaway -%}
    {{ t.say("giveaway-catch-the-lie") }}
    {%- if t.has_playing_cards() %} {{ t.say("method-not-their-suits") }}{% endif %}
  {%- else if t.allows_a_lie() -%}
    {{ t.say("method-deal") }}
    {% if t.is_marked() %}{{ t.say("method-count-backs") }}
    {% else %}{{ t.say("method-count-corners") }}{% if t.has_playing_cards() %} {{ t.say("method-not-their-suits") }}{% endif %}{% endif %}
    {{ t.say("method-mend") }}
  {%- else if t.shapes_matter() -%}
    {{ t.say("method-digits").with("counts", t.lang.all_of(t.say_of_each_hue("method-digit"))).with("shown", t.shows_every_key()).with("table", t.keys_by_card()) }}
  {%- else if t.is_coloured() -%}
    {{ t.say("method-smallest") }}
    {% if t.adds() %}{{ t.say("method-add-these") }}{% else %}{{ t.say("method-multiply-these") }}{% endif %}
  {%- else if t.adds() %}{{ t.say("method-add") }}
  {%- else %}{{ t.say("method-multiply") }}{% endif %}
  {%- if t.has_playing_cards() && place == Place::Prose %} {{ t.say("method-name-the-card") }}
  {%- else if t.has_playing_cards() %} {{ t.say("crib-name-the-card") }}
    {%- if t.key_is_hidden() %} {{ t.say("crib-cards-are-numbers") }}{% endif %}
  {%- else if t.is_labelled() %} {{ t.say("method-look-up") }}{% endif -%}
{%- endif -%}
{%- if t.companion().is_some() %} {% if t.stacks() %}{{ t.say("method-stack-month") }}{% else %}{{ t.say("method-then-month") }}{% endif %}{% endif -%}
{#- Their keys are not the day cards'. -#}
{%- if let Some(months) = t.companion() %}{% if months.deck.modulus().is_some() %} {{ months.say("method-month-keys").with("table", months.keys_by_card()) }}{% endif %}{% endif -%}
