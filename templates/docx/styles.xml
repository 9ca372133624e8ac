{#- The caller gives the paragraph's properties, and `text` those of its runs. -#}
{%- macro style(id, name, scale, colour, text) %}
  <w:style w:type="paragraph" w:styleId="{{ id }}">
    <w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr>{{ caller() }}</w:pPr>
    <w:rPr>{{ text|safe }}<w:color w:val="{{ self::hex(colour) }}"/><w:sz w:val="{{ self.size(*scale) }}"/></w:rPr>
  </w:style>
{%- endmacro -%}
{%- macro border(side, kind, colour) %}<w:{{ side }} w:val="{{ kind }}" w:sz="4" w:space="0" w:color="{{ self::hex(colour) }}"/>{% endmacro -%}
{%- macro padding(down) %}<w:tblCellMar>
<w:top w:w="{{ down }}" w:type="dxa"/><w:left w:w="90" w:type="dxa"/><w:bottom w:w="{{ down }}" w:type="dxa"/><w:right w:w="90" w:type="dxa"/>
</w:tblCellMar>{% endmacro -%}

{%- let black = crate::graphics::colour::Colour::BLACK -%}
{%- let face = self::escaped(family) -%}
{%- let right = self::twips(page.leaf.area.width()) -%}
<w:styles xmlns:w="{{ main }}">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="{{ face|safe }}" w:hAnsi="{{ face|safe }}" w:cs="{{ face|safe }}"/>
      <w:sz w:val="{{ self.size(1.0) }}"/><w:szCs w:val="{{ self.size(1.0) }}"/><w:lang w:val="{{ page.options.lang }}"/>
    </w:rPr></w:rPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal">
    <w:name w:val="Normal"/><w:qFormat/>
    <w:pPr><w:tabs><w:tab w:val="right" w:pos="{{ right }}"/></w:tabs><w:spacing w:before="0" w:after="110"/></w:pPr>
  </w:style>
  {%- call style("Heading1", "heading 1", 2.0, inks.accent, "<w:b/>") %}<w:keepNext/><w:spacing w:after="60"/><w:outlineLvl w:val="0"/>{% endcall %}
  {%- call style("Heading2", "heading 2", 1.36, inks.accent, "<w:b/>") %}<w:keepNext/><w:spacing w:before="220" w:after="80"/><w:outlineLvl w:val="1"/>{% endcall %}
  {%- call style("Heading3", "heading 3", 1.08, inks.accent, "<w:b/>") %}<w:keepNext/><w:spacing w:before="160" w:after="60"/><w:outlineLvl w:val="2"/>{% endcall %}
  {%- call style("Subtitle", "Subtitle", 1.17, inks.small_print, "") %}<w:spacing w:after="160"/>{% endcall %}
  {%- call style("Note", "Note", 0.87, inks.small_print, "") %}{% endcall %}
  {%- call style("Caption", "caption", 0.87, inks.small_print, "") %}<w:jc w:val="center"/>{% endcall %}
  {%- call style("Footer", "footer", 0.87, inks.small_print, "") %}<w:spacing w:after="0"/>{% endcall %}
  {%- call style("Working", "Working", 1.12, black, "") %}<w:jc w:val="center"/>{% endcall %}
  {%- call style("Figure", "Figure", 1.0, black, "") %}<w:jc w:val="center"/>{% endcall %}
  {%- call style("Total", "Total", 1.0, black, "") %}<w:jc w:val="right"/>{% endcall %}
  {%- call style("Close", "Close", 1.0, black, "") %}<w:spacing w:after="0"/>{% endcall %}
  {%- call style("Quote", "Quote", 1.0, black, "<w:i/>") %}<w:ind w:left="280"/>{% endcall %}
  {%- for (id, align) in [("Cell", "left"), ("CentredCell", "center"), ("RightCell", "right")] %}
    {%- call style(id, id, 1.0, black, "") %}<w:spacing w:after="0"/><w:jc w:val="{{ align }}"/>{% endcall %}
  {%- endfor %}
  {%- call style("WritingLine", "Writing Line", 1.0, inks.writing_line, "") -%}
    <w:tabs><w:tab w:val="right" w:leader="underscore" w:pos="{{ right }}"/></w:tabs><w:spacing w:before="100" w:after="80"/>
  {%- endcall %}
  {%- call style("Cut", "Cut", 1.0, black, "") -%}
    <w:pBdr>{{ border("bottom", "dashed", inks.small_print) }}</w:pBdr><w:spacing w:after="120" w:line="120" w:lineRule="exact"/>
  {%- endcall %}
  {%- call style("Gap", "Gap", 1.0, black, "") %}<w:spacing w:after="0" w:line="120" w:lineRule="exact"/>{% endcall %}
  <w:style w:type="table" w:styleId="Ruled">
    <w:name w:val="Ruled"/>
    <w:tblPr>
      <w:tblBorders>{{ border("bottom", "single", inks.rule) }}{{ border("insideH", "single", inks.rule) }}</w:tblBorders>
      {{ padding(20) }}
    </w:tblPr>
  </w:style>
  <w:style w:type="table" w:styleId="Box">
    <w:name w:val="Box"/>
    <w:tblPr>
      <w:tblBorders>{% for side in ["top", "left", "bottom", "right"] %}{{ border(side, "single", inks.accent) }}{% endfor %}</w:tblBorders>
      {{ padding(60) }}
    </w:tblPr>
  </w:style>
</w:styles>
