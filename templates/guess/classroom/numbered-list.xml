{% import "guess/classroom/pieces.xml" as pieces %}
<document>
  <p><b>{{ t.say("lesson-stands-for") }}</b></p>
  {{ pieces::entries(t, t.picture_columns()) }}
</document>
