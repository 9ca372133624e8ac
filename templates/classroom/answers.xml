<document title="Answers: {% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.trick_name() }}{% endif %}">
  <h1>Answers</h1>
  <p class="lead">For the {{ t.options.level }} worksheets on {{ t.say(Section::Name) }}, 1 to {{ t.max }}, with seed {{ t.options.seed }}.</p>
  <p>Each worksheet gives its seed and level at the foot. The answer to mark is in bold, and the working follows it. Where a question asks for an explanation, accept any wording that has the same idea.</p>
</document>
