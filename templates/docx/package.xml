<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{#- The files of a Word package, but for its text and what every package has. -#}
{%- let main = "http://schemas.openxmlformats.org/wordprocessingml/2006/main" -%}
{%- let related = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
{% match file -%}

{%- when File::Styles -%}
{% include "docx/styles.xml" %}

{%- when File::Numbering -%}
<w:numbering xmlns:w="{{ main }}">
  {%- for (format, marker) in [("bullet", "•"), ("decimal", "%1")] %}
  <w:abstractNum w:abstractNumId="{{ loop.index0 }}">
    <w:multiLevelType w:val="singleLevel"/>
    <w:lvl w:ilvl="0">
      <w:start w:val="1"/><w:numFmt w:val="{{ format }}"/><w:lvlText w:val="{{ marker }}"/><w:lvlJc w:val="left"/>
      <w:rPr><w:b/><w:color w:val="{{ self::hex(inks.accent) }}"/></w:rPr>
    </w:lvl>
  </w:abstractNum>
  {%- endfor %}
  {%- for first in body.lists %}
  <w:num w:numId="{{ loop.index }}">
    {%- if let Some(first) = first -%}
    <w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="{{ first }}"/></w:lvlOverride>
    {%- else %}<w:abstractNumId w:val="0"/>{% endif -%}
  </w:num>
  {%- endfor %}
</w:numbering>

{%- when File::Settings -%}
<w:settings xmlns:w="{{ main }}">
  {%- if !faces.is_empty() %}<w:embedTrueTypeFonts/>{% endif %}
  {%- if page.options.lang.is_hyphenated() && page.options.text_size.is_none() && page.options.fonts.text_font().is_none() -%}
  <w:autoHyphenation/><w:hyphenationZone w:val="640"/><w:doNotHyphenateCaps/>
  {%- endif %}
  <w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>
</w:settings>

{%- when File::Fonts -%}
<w:fonts xmlns:w="{{ main }}" xmlns:r="{{ related }}">
  <w:font w:name="{{ self::escaped(family)|safe }}">
    <w:family w:val="swiss"/>
    {%- for (weight, _) in faces %}
    <w:embed{{ "{:?}"|format(weight) }} r:id="font{{ loop.index0 }}" w:fontKey="{{ Self::font_key() }}"/>
    {%- endfor %}
  </w:font>
</w:fonts>

{%- when File::Footer(index) -%}
<w:ftr xmlns:w="{{ main }}">
  <w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:r><w:t xml:space="preserve">{{ self::escaped(documents[*index].title)|safe }}</w:t></w:r></w:p>
</w:ftr>
{%- endmatch %}
