method-stack =
    Ponha na mesa a cartela sem janelas, com a face para cima. Ponha cada uma das outras sobre ela:
    na posição normal, se ouvir sim, ou girada meia-volta, ainda com a face para cima, se ouvir não.
    Alinhe o monte, e { noun.secret } aparece no único buraco que fica aberto.

method-key-on-back = A chave de cada cartela está marcada no verso.
method-key-of-entry = A chave de cada cartela é o número d{ noun.the } que fica no { corner }.
method-key-in-corner = A chave de cada cartela é o número do { corner }.

method-deal = Separe as cartelas em um monte do <i>sim</i> e um monte do <i>não</i>.
method-count-backs = Conte cada naipe que os versos indicam no monte do <i>sim</i>.
method-count-corners = Conte cada naipe nos cantos do monte do <i>sim</i>.
method-not-their-suits = Os naipes das cartas do baralho não contam.
method-mend =
    Se todos os totais forem pares, a pessoa disse a verdade. Se não, mentiu na cartela que tem
    exatamente os naipes de total ímpar: passe-a para o outro monte. Agora tire as cartelas de um só
    naipe e some as chaves das que sobrarem no monte do <i>sim</i>.

method-digits = Em cada cartela que tem { noun.secret }, conte a chave { $counts }. Some tudo.
method-digit = { how-often } para { hue.a }
method-smallest =
    Em cada cartela que tem { noun.secret }, pegue o menor número com a forma que a pessoa disser.
method-add-these = Some esses números.
method-multiply-these = Multiplique esses números.

method-add = Some as chaves das cartelas que têm { noun.secret }.
method-multiply =
    Multiplique as chaves das cartelas que têm { noun.secret }. Se nenhuma tiver, a resposta é um.

method-look-up = Procure o resultado na lista numerada.

method-card-as-number =
    Esse número é o valor da carta, do ás (um) ao rei (treze), mais treze se for de copas, vinte e
    seis se for de espadas ou trinta e nove se for de ouros.
method-name-the-card =
    Vá tirando treze do resultado até sobrar treze ou menos: esse é o valor. Se tirou uma vez, o
    naipe é copas; duas, espadas; três, ouros; nenhuma, paus.

method-then-month =
    Esse é o dia. Faça o mesmo com as cartelas dos meses: janeiro vale um, fevereiro vale dois, e
    assim por diante.
method-stack-month = Depois faça um segundo monte do mesmo jeito, com as cartelas dos meses.
method-keys-of-card = na cartela do { $key }, { $keys }
method-month-keys =
    As chaves das formas delas são: { $table }. Tire { $modulus } quantas vezes puder.
