{%- macro extent() %}<a:off x="{{ self::units(*place.x0) }}" y="{{ self::units(*place.y0) }}"/><a:ext cx="{{ self::units(place.width()) }}" cy="{{ self::units(place.height()) }}"/>{% endmacro -%}
{%- macro outline(kind) %}<a:xfrm>{{ extent() }}</a:xfrm><a:prstGeom prst="{{ kind }}"><a:avLst/></a:prstGeom>{% endmacro -%}
{%- macro fill(colour) %}<a:solidFill><a:srgbClr val="{{ self::hex(colour) }}"/></a:solidFill>{% endmacro -%}
{%- macro body(paragraphs, anchor, inset) -%}
<p:txBody><a:bodyPr wrap="square" lIns="{{ inset }}" tIns="0" rIns="{{ inset }}" bIns="0" anchor="{{ anchor }}"><a:normAutofit/></a:bodyPr><a:lstStyle/>{{ paragraphs|safe }}</p:txBody>
{%- endmacro -%}

{%- match shape -%}
{%- when Shape::Ground(colour) -%}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="Ground {{ id }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>{{ outline("rect") }}{{ fill(colour) }}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>

{%- when Shape::Title(paragraphs, anchor) -%}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="Title {{ id }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>
<p:spPr>{{ outline("rect") }}</p:spPr>{{ body(paragraphs, anchor, 0) }}</p:sp>

{%- when Shape::Text(paragraphs, anchor, edge) -%}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="Text {{ id }}"/><p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>
{%- if let Some(colour) = edge -%}
<p:spPr>{{ outline("roundRect") }}<a:noFill/><a:ln w="19050">{{ fill(colour) }}</a:ln></p:spPr>{{ body(paragraphs, anchor, 190500) }}
{%- else -%}
<p:spPr>{{ outline("rect") }}<a:noFill/></p:spPr>{{ body(paragraphs, anchor, 0) }}
{%- endif -%}
</p:sp>

{%- when Shape::Picture(file, description, turn) -%}
<p:pic><p:nvPicPr><p:cNvPr id="{{ id }}" name="Picture {{ id }}" descr="{{ self::escaped(description)|safe }}"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
<p:blipFill><a:blip r:embed="image{{ file }}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
<p:spPr><a:xfrm rot="{{ (turn.to_degrees().rem_euclid(360.0) * 60000.0).floor() }}">{{ extent() }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>

{%- when Shape::Table(widths, rows, has_a_header, rule) -%}
<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{{ id }}" name="Table {{ id }}"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>{{ extent() }}</p:xfrm>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr{% if has_a_header %} firstRow="1"{% endif %}/>
<a:tblGrid>{% for width in widths %}<a:gridCol w="{{ self::units(**width) }}"/>{% endfor %}</a:tblGrid>
{%- for cells in rows %}
<a:tr h="{{ self::units(place.height() / rows.len() as f64) }}">
{%- for cell in cells -%}
<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{{ cell|safe }}</a:txBody><a:tcPr marL="50800" marR="50800" marT="0" marB="0" anchor="ctr">
{%- for side in ["L", "R", "T"] %}<a:ln{{ side }} w="0"><a:noFill/></a:ln{{ side }}>{% endfor %}<a:lnB w="9525">{{ fill(rule) }}</a:lnB><a:noFill/></a:tcPr></a:tc>
{%- endfor -%}
</a:tr>
{%- endfor -%}
</a:tbl></a:graphicData></a:graphic></p:graphicFrame>
{%- endmatch -%}
