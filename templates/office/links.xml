<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  {%- for (id, kind, path) in links %}
  <Relationship Id="{{ id }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{{ kind }}" Target="{{ path }}"/>
  {%- endfor %}
  {%- if is_the_root %}
  <Relationship Id="core" Type="http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties" Target="docProps/core.xml"/>
  {%- endif %}
</Relationships>
