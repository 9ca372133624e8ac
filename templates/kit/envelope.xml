<document>
  <p>
    {{ lang.say("envelope-cut") }}
    {% if is_a_box %}{{ lang.say("envelope-glue-box") }}{% else %}{{ lang.say("envelope-glue-wallet") }}{% endif %}
  </p>
</document>
