<document title="Lining up fronts and backs">
  {% if front %}
    <h2>Lining up fronts and backs</h2>
    <p>
      Print this page and the next on the two sides of one sheet, at actual size, flipping on the
      {% if flip == Duplex::LongEdge %}long{% else %}short{% endif %} edge. Then read the other side.
      This sheet is for cards that print on <b>{% if sideways %}sideways{% else %}upright{% endif %}</b> pages.
    </p>
  {% else %}
    <h2>Hold this side towards you, up to a light</h2>
    <p>
      The cross on the front shows through. Read <b>X</b> where its upright line lies on the top scale, and
      <b>Y</b> where its level line lies on the side scale, to the nearest half.
      {% if let Some((across, down)) = offset %}This sheet already has an offset of {{ across }} and {{ down }}, so add your readings to those.{% endif %}
      If X is 1.5 and Y is −2, type:
    </p>
    <p class="working"><b>--back-offset 1.5mm,-2mm</b></p>
  {% endif %}
</document>
