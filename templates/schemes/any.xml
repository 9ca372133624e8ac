{#- Picks the template of the deck's scheme. Each of those supplies every `Section`. -#}
{%- import "parts.xml" as parts -%}
{%- match t.deck.profile().prose -%}
  {%- when "binary" -%}{%- include "schemes/binary.xml" -%}
  {%- when "base" -%}{%- include "schemes/base.xml" -%}
  {%- when "colour" -%}{%- include "schemes/colour.xml" -%}
  {%- when "fibonacci" -%}{%- include "schemes/fibonacci.xml" -%}
  {%- when "prime" -%}{%- include "schemes/prime.xml" -%}
  {%- when "keys" -%}{%- include "schemes/keys.xml" -%}
  {%- when "hamming" -%}{%- include "schemes/hamming.xml" -%}
  {%- when "window" -%}{%- include "schemes/window.xml" -%}
  {%- when _ -%}{%- include "schemes/own.xml" -%}
{%- endmatch -%}
