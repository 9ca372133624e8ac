{% macro figure(count) %}<td>{% if count == 0 %}–{% else %}{{ count }}{% endif %}</td>{% endmacro %}

<h2>{{ self.say("printlist-heading").with("pupils", pupils) }}</h2>
<p>
  {{ self.say("printlist-thrift").with("sheets", self.thrifty()) }}
  {% if options.duplex.is_some() %}{{ self.say("printlist-on-both-sides") }}{% else %}{{ self.say("printlist-on-one-side") }}{% endif %}
  {{ self.say("printlist-leaves-out") }}
</p>
<table align="lrrrrl">
  <tr>
    <th>{{ self.say("printlist-file") }}</th><th>{{ self.say("printlist-pages") }}</th><th>{{ self.say("printlist-copies") }}</th>
    <th>{{ self.say("printlist-sheets") }}</th><th>{{ self.say("printlist-thrifty") }}</th><th>{{ self.say("printlist-what") }}</th>
  </tr>
  {% for row in rows %}
    <tr>
      <td><b>{{ row.label }}</b><br/>{{ row.name }}</td><td>{{ row.pages }}</td>
      {{ figure(row.copies) }}{{ figure(row.sheets) }}{{ figure(row.thrifty) }}
      <td>{{ self.say(row.what).with("sharing", sharing) }}</td>
    </tr>
  {% endfor %}
  <tr><td><b>{{ self.say("printlist-total") }}</b></td><td/><td/><td><b>{{ self.sheets() }}</b></td><td><b>{{ self.thrifty() }}</b></td></tr>
</table>
<p>
  {{ self.say("printlist-actual-size") }}
  {% if has_holes %}{{ self.say("printlist-panels") }}{% endif %}
  {{ self.say("printlist-equipment") }}
</p>
{% if options.is_mixed() %}
  <p>
    {{ self.say("printlist-mixed") }}
    {% for level in options.levels() %}{% if !loop.first %}&#8195;{% endif %}<b>{{ options.level_name(*level) }}</b>{% endfor %}
  </p>
  {% if !runs.is_empty() %}
    <p>
      {{ self.say("printlist-choose") }}
      {% for (level, pages) in runs %}{{ self.say("printlist-run").with("level", level).with("first", pages.start()).with("last", pages.end()) }} {% endfor %}
    </p>
  {% else if let Mix::Each(_) = options.mix %}
    <p>{{ self.say("printlist-all-levels") }}</p>
  {% endif %}
{% endif %}
