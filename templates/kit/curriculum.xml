{% macro link(applies, saying) %}{% if applies %}<li>{{ saying }}</li>{% endif %}{% endmacro %}

{% let lang = options.lang %}
{% let young = self.has(Level::Starter) %}{% let middle = self.has(Level::Core) %}{% let oldest = self.has(Level::Extension) %}
{% let older = middle || oldest %}
{% let adds = self.covers(Teaches::Adding) %}{% let factors = self.covers(Teaches::Factors) %}
{% let remainders = self.covers(Teaches::Remainders) %}{% let sequences = self.covers(Teaches::Sequences) %}
{% let bits = self.covers(Teaches::Bits) %}{% let powers = self.covers(Teaches::Powers) %}
<h3>{{ lang.say("curriculum-england") }}</h3>
<ul>
  {{ link(young && adds, lang.say("curriculum-missing-numbers")) }}
  {{ link(young && factors, lang.say("curriculum-factor-pairs")) }}
  {{ link((young || middle) && remainders, lang.say("curriculum-remainders")) }}
  {{ link(self.covers(Teaches::Negatives), lang.say("curriculum-negatives")) }}
  {{ link(oldest && self.covers(Teaches::Algebra), lang.say("curriculum-algebra")) }}
  {{ link(older && powers, lang.say("curriculum-powers")) }}
  {{ link(older && (factors || remainders), lang.say("curriculum-primes")) }}
  {{ link(older && sequences, lang.say("curriculum-sequences")) }}
  {{ link(older && bits, lang.say("curriculum-binary")) }}
  {{ link(young, lang.say("curriculum-reasoning")) }}
  {{ link(older, lang.say("curriculum-conjectures")) }}
</ul>
<h3>{{ lang.say("curriculum-united-states") }}</h3>
<ul>
  {{ link(young && adds, lang.say("curriculum-us-adding")) }}
  {{ link(young && self.covers(Teaches::Parity), lang.say("curriculum-us-parity")) }}
  {{ link(young, lang.say("curriculum-us-patterns")) }}
  {{ link((young || middle) && remainders, lang.say("curriculum-us-remainders")) }}
  {{ link((young || middle) && factors, lang.say("curriculum-us-factors")) }}
  {{ link(middle && sequences, lang.say("curriculum-us-rule")) }}
  {{ link(middle && self.covers(Teaches::PlaceValue), lang.say("curriculum-us-place-value")) }}
  {{ link(older && (powers || factors), lang.say("curriculum-us-exponents")) }}
  {{ link(older && self.covers(Teaches::Negatives), lang.say("curriculum-us-negatives")) }}
  {{ link(oldest && self.covers(Teaches::Algebra), lang.say("curriculum-us-algebra")) }}
  {{ link(oldest && remainders, lang.say("curriculum-us-multiples")) }}
  {{ link(oldest && sequences, lang.say("curriculum-us-recursion")) }}
  {{ link(middle && bits, lang.say("curriculum-us-encoding")) }}
  {{ link(oldest && bits, lang.say("curriculum-us-bits")) }}
  <li>{{ lang.say("curriculum-us-practices") }}</li>
</ul>
