<document>
  <table align="rlrll">
    <tr>
      <th>{{ lang.say("check-pile") }}</th><th>{{ lang.say("check-step") }}</th><th>{{ lang.say("check-letters") }}</th>
      <th>{{ lang.say("check-works") }}</th><th>{{ lang.say("check-counts") }}</th>
    </tr>
    {% for row in check.rows %}
      <tr>
        <td>{% if let Some(pile) = row.pile %}{{ pile }}{% else %}–{% endif %}</td>
        <td>{% if let Some(step) = row.step %}{{ step.text }}{% else %}{{ lang.say("check-missing") }}{% endif %}</td>
        <td>{{ row.letters }}</td>
        <td>{% if row.works %}{{ lang.say("check-yes") }}{% else %}{{ lang.say("check-no") }}{% endif %}</td>
        <td>{% if let Some(pile) = row.pile %}{{ lang.endless(self::counts(pile.clone(), 4)) }}{% else %}{{ lang.say("check-too-many") }}{% endif %}</td>
      </tr>
    {% endfor %}
  </table>
  <p>
    {% if check.works() %}{{ lang.say("check-passed").with("pairs", pairs.get()) }}
    {% else %}{{ lang.say("check-failed").with("pairs", pairs.get()) }}{% endif %}
  </p>
</document>
