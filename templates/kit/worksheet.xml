{#- A trick's questions go before the last paragraph. -#}
{% import "kit/pieces.xml" as kit %}
{% let lang = seat.options.lang %}
<document title="{{ seat.foot() }}">
  <h1>{% if seat.options.logo.is_some() %}<draw kind="logo" alt=""/>&#8194;{% endif %}<bdi>{{ title }}</bdi></h1>
  <p class="lead">
    {% if let Some(byline) = seat.options.byline %}<bdi>{{ byline.replace('|', "·") }}</bdi><br/>{% endif %}
    <b><bdi>{{ seat.label() }}</bdi></b>
    {%- if !seat.is_named() %}&#8195;&#8195;{{ lang.say("worksheet-name") }} {{ kit::blank(lang, 80) }}{% endif %}
  </p>
  <p class="total"><b>{{ lang.say("worksheet-total") }}</b> {{ kit::blank(lang, 16) }} {{ lang.say("answers-out-of").with("total", marks) }}</p>
</document>
