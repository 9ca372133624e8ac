{% import "kit/pieces.xml" as kit %}
<document>
  <p>
    <b>{{ label }}</b>&#8195;{{ options.lang.say("worksheet-name") }} {{ kit::blank(options.lang, 75) }}
    &#8195;{{ options.sheet_code(*options.level) }}
  </p>
</document>
