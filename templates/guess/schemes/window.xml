{%- let cells = 2 * t.last_key() -%}{%- let last = cells - 1 -%}
{%- match section -%}
{%- when Section::Name -%} {{ t.say("window-name") }}

{%- when Section::Why -%}
  {% let w = t.example(Example::Why) %}
  <p>{{ t.say("window-grid").with("cells", cells).with("last", last) }}</p>
  <p>{{ t.say("window-keys").about(w).with("keys", t.lang.all_of(t.keys())) }}</p>
  {{ parts::place_table(t, w) }}
  <p>{{ t.say("window-stays-in-view") }}</p>
  <h3>{{ t.say("window-turning") }}</h3>
  <p>{{ t.say("window-half-turn").with("last", last) }}</p>
  <p>{{ t.say("window-hides-half") }}</p>
  <p class="working">{{ cells }}{% for key in t.keys().into_iter().rev() %} → {{ key }}{% endfor %}</p>
  <p>{{ t.say("window-one-survives") }}</p>

{%- when Section::ByHand -%}
  {% let small = t.up_to(3) %}
  <ol>
    {% if small.count > 1 %}<li>{{ t.say("window-by-hand-three") }}</li><li>{{ t.say("window-by-hand-two-windows") }}</li>
    {% else %}<li>{{ t.say("window-by-hand-two") }}</li><li>{{ t.say("window-by-hand-one-window") }}</li>{% endif %}
    <li>{{ t.say("window-by-hand-list") }}</li>
  </ol>
  {{ parts::deck_table(small) }}

{%- when Section::Try -%}
  {% let w = t.example(Example::Exercise) %}
  {% if t.count > 1 %}{{ kit::question(t.say("window-try-order")) }}{% endif %}
  {{ kit::question(t.say("window-try-all-no")) }}
  {{ kit::question(t.say("window-try-turn-all").about(w).with("last", last).with("partner", last - w.secret)) }}

{%- when Section::Slips -%}
  <li>{{ t.say("window-slip-flipped") }}</li>
  <li>{{ t.say("window-slip-crooked") }}</li>

{%- when Section::Credit -%} {{ t.say("common-old-trick") }} {{ t.say("window-credit") }}

{%- when Section::Flourish -%}
  <p>{{ t.say("window-flourish") }}</p>
  <p class="say">{{ t.say("window-flourish.said") }}</p>

{%- when Section::Reminder -%}
{%- when Section::Pattern -%} {{ t.say("window-pattern") }}

{%- when Section::Misconceptions -%}
  <li>{{ t.say("window-mistake-flip") }}</li>
  <li>{{ t.say("window-mistake-order") }}</li>

{%- when Section::Topics -%} {{ t.say("window-topics") }}
{%- when Section::Reason -%} {{ parts::answered(t.say("window-reason").with("cells", cells).with("last", last)) }}
{%- endmatch -%}
