<document title="{{ s.say("mat-title").with("title", s.title()) }}">
  <h1><bdi>{{ s.title() }}</bdi></h1>
  <figure>
    <draw kind="place" label="{{ s.say("mat-face-down") }}" alt="{{ s.say("mat-face-down.described") }}"/>
    <draw kind="place" label="{{ s.say("mat-face-up") }}" alt="{{ s.say("mat-face-up.described") }}"/>
    <draw kind="place" wide="yes" label="{{ s.say("mat-aside") }}" alt="{{ s.say("mat-aside.described") }}"/>
  </figure>
  <p>{{ s.say("mat-how") }}</p>
  <table align="clcl">
    {% let steps = s.steps() %}{% let across = s.steps_across_the_mat() %}
    {% for pair in steps.chunks(across.clone()) %}{% let first = loop.index0 * across %}
      <tr>
        {% for (_, step) in pair %}
          <td><b>{{ first + loop.index }}</b></td>
          <td>{% for row in self::rows_of_boxes(step) %}<draw kind="boxes" pitch="{% if s.pairs.get() <= 5 %}9{% else %}6{% endif %}" heads="{{ row }}" alt="{{ row }}"/>&#8194; {% endfor %}</td>
        {% endfor %}
      </tr>
    {% endfor %}
  </table>
</document>
