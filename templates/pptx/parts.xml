<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{#- The parts of a presentation. It has one master, and one layout with a title alone. -#}
{%- macro names() %}xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"{% endmacro -%}
{%- macro tree() %}<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{{ caller() }}</p:spTree>{% endmacro -%}
{%- macro white() %}<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>{% endmacro -%}
{%- macro colours() %}<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" {% for number in 1..7 %}accent{{ number }}="accent{{ number }}" {% endfor %}hlink="hlink" folHlink="folHlink"/>{% endmacro -%}
{#- Without a `place`, it is where the master has it. -#}
{%- macro holder(id, kind, place, paragraphs) -%}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ kind }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="{{ kind }}"{% if kind == "body" %} idx="1"{% endif %}/></p:nvPr></p:nvSpPr>
<p:spPr>{% if *place[2] > 0 %}<a:xfrm><a:off x="{{ place[0] * 12700 }}" y="{{ place[1] * 12700 }}"/><a:ext cx="{{ place[2] * 12700 }}" cy="{{ place[3] * 12700 }}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{% endif %}</p:spPr>
{%- if kind != "sldImg" %}<p:txBody><a:bodyPr/><a:lstStyle/>{% if paragraphs.is_empty() %}<a:p/>{% else %}{{ paragraphs|safe }}{% endif %}</p:txBody>{% endif -%}
</p:sp>
{%- endmacro -%}
{%- macro type_of(size, colour, font) %}<a:lvl1pPr><a:defRPr sz="{{ size }}"><a:solidFill><a:schemeClr val="{{ colour }}"/></a:solidFill><a:latin typeface="+{{ font }}-lt"/></a:defRPr></a:lvl1pPr>{% endmacro -%}

{%- match self -%}
{%- when Self::Presentation { slides } -%}
<p:presentation {{ names() }}>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="master"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="notes"/></p:notesMasterIdLst>
  <p:sldIdLst>{% for index in 0..*slides %}<p:sldId id="{{ 256 + index }}" r:id="slide{{ index + 1 }}"/>{% endfor %}</p:sldIdLst>
  <p:sldSz cx="{{ self::units(*SLIDE.width) }}" cy="{{ self::units(*SLIDE.height) }}"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle>{{ type_of(1800, "tx1", "mn") }}</p:defaultTextStyle>
</p:presentation>

{%- when Self::Master -%}
<p:sldMaster {{ names() }}>
  <p:cSld>{{ white() }}{% call tree() %}{{ holder(2, "title", [40, 22, 880, 52], "") }}{{ holder(3, "body", [40, 90, 880, 428], "") }}{% endcall %}</p:cSld>
  {{ colours() }}
  <p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="layout"/></p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle>{{ type_of(3700, "tx2", "mj") }}</p:titleStyle>
    <p:bodyStyle>{{ type_of(3200, "tx1", "mn") }}</p:bodyStyle>
    <p:otherStyle>{{ type_of(3200, "tx1", "mn") }}</p:otherStyle>
  </p:txStyles>
</p:sldMaster>

{%- when Self::Layout -%}
<p:sldLayout {{ names() }} type="titleOnly"><p:cSld name="Title Only">{% call tree() %}{{ holder(2, "title", [0, 0, 0, 0], "") }}{% endcall %}</p:cSld></p:sldLayout>

{%- when Self::NotesMaster -%}
<p:notesMaster {{ names() }}>
  <p:cSld>{{ white() }}{% call tree() %}{{ holder(2, "sldImg", [54, 54, 432, 243], "") }}{{ holder(3, "body", [54, 315, 432, 360], "") }}{% endcall %}</p:cSld>
  {{ colours() }}
  <p:notesStyle>{{ type_of(1200, "tx1", "mn") }}</p:notesStyle>
</p:notesMaster>

{%- when Self::Empty { name } -%}
<p:{{ name }} {{ names() }}/>

{%- when Self::Slide { shapes } -%}
<p:sld {{ names() }}><p:cSld>{% call tree() %}{{ shapes|safe }}{% endcall %}</p:cSld></p:sld>

{%- when Self::Notes { paragraphs } -%}
<p:notes {{ names() }}><p:cSld>{% call tree() %}{{ holder(2, "sldImg", [0, 0, 0, 0], "") }}{{ holder(3, "body", [0, 0, 0, 0], paragraphs) }}{% endcall %}</p:cSld></p:notes>
{%- endmatch %}
