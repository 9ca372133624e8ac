<document title="{{ lang.say("calibration-title") }}">
  {% if front %}
    <h2>{{ lang.say("calibration-title") }}</h2>
    <p>
      {{ lang.say("calibration-print").with("flip", flip) }}
      {% if sideways %}{{ lang.say("calibration-sideways") }}{% else %}{{ lang.say("calibration-upright") }}{% endif %}
    </p>
  {% else %}
    <h2>{{ lang.say("calibration-hold") }}</h2>
    <p>
      {{ lang.say("calibration-read") }}
      {% if let Some((across, down)) = offset %}
        {{ lang.say("calibration-already").with("across", self::millimetres(across)).with("down", self::millimetres(down)) }}
      {% endif %}
      {{ lang.say("calibration-example") }}
    </p>
    <p class="working"><b>1.5mm,-2mm</b></p>
  {% endif %}
</document>
