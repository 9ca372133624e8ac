<document>
  <p>
    <b>Cut</b> along the solid line. <b>Score</b> the dashed lines, and fold them away from you.
    {% if is_a_box %}<b>Glue</b> the grey tab inside the far side. Fold in the small flaps, and tuck in both ends.
    {% else %}<b>Glue</b> the two grey tabs behind the patterned panel. Tuck in the flap to close it.{% endif %}
  </p>
</document>
