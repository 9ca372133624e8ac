<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{#- The format asks for twelve colours, two fonts, and three of each kind of fill and line. -#}
{%- let fill = "<a:solidFill><a:schemeClr val=\"phClr\"/></a:solidFill>" -%}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="cardgen">
  <a:themeElements>
    <a:clrScheme name="cardgen">
      {%- for (name, colour) in [("dk1", "000000"), ("lt1", "FFFFFF"), ("dk2", ""), ("lt2", "F2F2F2"), ("accent1", ""), ("accent2", "BF5400"), ("accent3", "0072B2"), ("accent4", "007A33"), ("accent5", "D1187D"), ("accent6", "6A3D9A"), ("hlink", "0072B2"), ("folHlink", "6A3D9A")] %}
      <a:{{ name }}><a:srgbClr val="{% if colour.is_empty() %}{{ self::hex(accent) }}{% else %}{{ colour }}{% endif %}"/></a:{{ name }}>
      {%- endfor %}
    </a:clrScheme>
    <a:fontScheme name="cardgen">
      {%- for role in ["major", "minor"] %}
      <a:{{ role }}Font><a:latin typeface="{{ self::escaped(face)|safe }}"/><a:ea typeface=""/><a:cs typeface=""/></a:{{ role }}Font>
      {%- endfor %}
    </a:fontScheme>
    <a:fmtScheme name="cardgen">
      <a:fillStyleLst>{{ fill.repeat(3)|safe }}</a:fillStyleLst>
      <a:lnStyleLst>{% for _ in 0..3 %}<a:ln w="9525">{{ fill|safe }}</a:ln>{% endfor %}</a:lnStyleLst>
      <a:effectStyleLst>{% for _ in 0..3 %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
      <a:bgFillStyleLst>{{ fill.repeat(3)|safe }}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
