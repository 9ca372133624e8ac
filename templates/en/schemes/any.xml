{#- Picks the template of the deck's scheme. Each of those supplies every `Section`. -#}
{%- import "en/parts.xml" as parts -%}
{%- match t.deck.family() -%}
  {%- when Family::Binary -%}{%- include "en/schemes/binary.xml" -%}
  {%- when Family::Base(_) -%}{%- include "en/schemes/base.xml" -%}
  {%- when Family::Colour(_) -%}{%- include "en/schemes/colour.xml" -%}
  {%- when Family::Fibonacci -%}{%- include "en/schemes/fibonacci.xml" -%}
  {%- when Family::Prime -%}{%- include "en/schemes/prime.xml" -%}
  {%- when Family::Keys -%}{%- include "en/schemes/keys.xml" -%}
  {%- when Family::Hamming -%}{%- include "en/schemes/hamming.xml" -%}
  {%- when Family::Window -%}{%- include "en/schemes/window.xml" -%}
  {%- when Family::Own -%}{%- include "en/schemes/own.xml" -%}
{%- endmatch -%}
