<document title="{{ s.title }}: mat">
  <h1><bdi>{{ s.title }}</bdi></h1>
  <figure>
    <draw kind="place" label="Face down" alt="A place for the face-down pile."/>
    <draw kind="place" label="Face up" alt="A place for the face-up pile."/>
    <draw kind="place" wide="yes" label="Pairs set aside" alt="A place for the pairs that are set aside."/>
  </figure>
  <p>For each letter, move the top card of <b>either</b> pile to its bottom, and tick the box. After each numbered step, set the two top cards aside together.</p>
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
