{#- The documents of an act. -#}
{%- macro asked(questions) %}
  {% for (body, marks, needs) in questions %}<question marks="{{ marks }}" needs="{{ needs }}">{{ body }}</question>{% endfor %}
{% endmacro -%}

{%- macro top() %}<h1><bdi>{{ t.title() }}</bdi></h1><p class="lead">{{ t.own("lead") }}</p>{% endmacro -%}

{%- macro credit() %}{{ t.own("credit") }}{% if credits_twemoji %} {{ t.say("script-twemoji") }}{% endif %}{% endmacro -%}

{%- macro worksheet_slide() %}<document><h1>{{ t.say("slide-worksheet") }}</h1><p>{{ t.say("slide-share-methods") }}</p></document>{% endmacro -%}

{%- match page -%}
{%- when Page::Handout(questions) -%}
<document title="{{ t.title() }}">
  {{ top() }}
  <h2>{{ t.say("handout-effect") }}</h2>
  <p>{{ t.own("effect") }}</p>
  {{ self.section(Section::Sight) }}
  <h2>{{ t.say("handout-perform") }}</h2>
  {{ self.section(Section::Method) }}
  <h2>{{ t.say("handout-why") }}</h2>
  <p>{{ t.own("why") }}</p>
  {{ self.section(Section::Why) }}
  <h2>{{ t.say("handout-try") }}</h2>
  {% for (body, _, _) in questions %}<question>{{ body }}</question>{% endfor %}
  <question>{{ t.own("plenary") }}<answer>{{ t.own("plenary").answer() }}</answer></question>
  <h2>{{ t.say("handout-wrong") }}</h2>
  <ul>{{ self.section(Section::Mishaps) }}</ul>
  <h2>{{ t.say("handout-credit") }}</h2>
  <p>{{ credit() }}</p>
  <overleaf><h2>{{ t.say("handout-answers") }}</h2><answers/></overleaf>
</document>

{%- when Page::Worksheet(questions) -%}{% let marks = self::marks_for_a_reason(*t.options.level) %}
<document>
  <aside><p>{{ t.own("rule") }}</p></aside>
  {{ asked(questions) }}
  <question marks="{{ marks }}" needs="why">{{ t.own("reason") }}<room lines="{{ marks }}"/><answer>{{ t.own("reason").answer() }}</answer></question>
</document>

{%- when Page::Ticket(questions) -%}
<document>{{ asked(questions) }}</document>

{%- when Page::Script -%}
<document title="{{ t.say("script-title").with("title", t.title()) }}">
  {{ top() }}
  <h2>{{ t.say("script-effect") }}</h2>
  <p>{{ t.own("effect") }}</p>
  <h2>{{ t.say("script-method") }}</h2>
  {{ self.section(Section::Method) }}
  <h2>{{ t.say("script-handling") }}</h2>
  {{ self.section(Section::Patter) }}
  <h2>{{ t.say("script-again") }}</h2>
  <p>{{ t.own("again") }}</p>
  <h2>{{ t.say("script-wrong") }}</h2>
  <ul>{{ self.section(Section::Mishaps) }}</ul>
  <h2>{{ t.say("giveaway-heading") }}</h2>
  <p>{{ t.say("giveaway-when") }}</p>
  <p class="note">{{ credit() }}</p>
</document>

{%- when Page::TakeHome -%}
<document title="{{ t.title() }}">
  <h1><bdi>{{ t.title() }}</bdi></h1>
  {{ self.section(Section::Home) }}
</document>

{%- when Page::Bare(section, title) -%}
<document title="{{ title }}">{{ self.section(section.clone()) }}</document>

{%- when Page::Slides(stage) -%}
<slides>
  {% match stage %}
  {% when Stage::Perform %}
    <document title="{{ t.title() }}"><h1><bdi>{{ t.title() }}</bdi></h1><p>{{ t.own("invite") }}</p></document>
    <document><h2>{{ t.say("act-watch-closely") }}</h2>{{ self.section(Section::Sight) }}<play/></document>
  {% when Stage::Practise | Stage::Finish %}{{ worksheet_slide() }}
  {% when Stage::Further %}
    <document title="{{ t.say("young-why") }}" teaches="why"><h2>{{ t.say("young-why") }}</h2><p>{{ t.own("why") }}</p></document>
  {% else %}
  {% endmatch %}
  {{ self.section(Section::Slides(stage.clone())) }}
  {% match stage %}
  {% when Stage::Hunt %}
    <document title="{{ t.say("slide-pause") }}"><h1>{{ t.say("slide-pause") }}</h1><p>{{ t.say("act-test-idea") }}</p></document>
  {% when Stage::Finish %}
    <document title="{{ t.say("slide-plenary") }}">
      <h2>{{ t.say("slide-plenary") }}</h2><p>{{ t.own("plenary") }}</p>
      <then><aside>{{ t.own("plenary").answer() }}</aside></then>
    </document>
  {% else %}
  {% endmatch %}
</slides>
{%- endmatch -%}
