{#- Picks the template of the deck's scheme. Each of those supplies every `Section`. -#}
{%- import "kit/pieces.xml" as kit -%}
{%- import "guess/parts.xml" as parts -%}
{%- match t.deck.profile().prose -%}
  {%- when "binary" -%}{%- include "guess/schemes/binary.xml" -%}
  {%- when "base" -%}{%- include "guess/schemes/base.xml" -%}
  {%- when "colour" -%}{%- include "guess/schemes/colour.xml" -%}
  {%- when "fibonacci" -%}{%- include "guess/schemes/fibonacci.xml" -%}
  {%- when "prime" -%}{%- include "guess/schemes/prime.xml" -%}
  {%- when "keys" -%}{%- include "guess/schemes/keys.xml" -%}
  {%- when "hamming" -%}{%- include "guess/schemes/hamming.xml" -%}
  {%- when "window" -%}{%- include "guess/schemes/window.xml" -%}
  {%- when "balanced" -%}{%- include "guess/schemes/balanced.xml" -%}
  {%- when "modular" -%}{%- include "guess/schemes/modular.xml" -%}
  {%- when _ -%}{%- include "guess/schemes/own.xml" -%}
{%- endmatch -%}
