force-name = Il totale fortunato
force-lead = Lo spettatore sceglie i numeri liberamente, e il totale è quello che hai predetto.
force-effect =
    Posi sul tavolo una predizione piegata. Uno spettatore cerchia in una griglia { $side } numeri,
    scelti liberamente, e li somma. Il totale è { $total }, come dice la tua predizione.
force-invite = Scegli i numeri che vuoi. Il totale è già stato predetto.
force-rule =
    Ogni numero della griglia è la somma di due numeri nascosti, uno per la riga e uno per la
    colonna. I cerchi prendono un numero da ogni riga e da ogni colonna.
force-why =
    La griglia è una tabella dell’addizione con le intestazioni cancellate. I cerchi usano una volta
    ogni riga e ogni colonna, quindi danno sempre la somma delle intestazioni nascoste.
force-credit =
    Walter Gibson pubblicò l’idea nel 1938, Maurice Kraitchik nel 1942. Martin Gardner la rese
    famosa nel 1957.

force-step-predict =
    Scrivi { $total } su un foglietto, o usa la predizione stampata. Piegala e lasciala in vista.
force-step-ring =
    Fai cerchiare un numero qualsiasi e barrare gli altri della sua riga e della sua colonna.
force-step-repeat =
    Lo spettatore ripete con un numero né cerchiato né barrato, finché i cerchi sono { $side }.
force-step-add = Fagli sommare i numeri cerchiati, e poi aprire la tua predizione.
force-on-card =
    Cerchia un numero. Barra il resto della sua riga e colonna. Continua finché ce ne sono, poi
    somma i cerchiati.
force-foretold = La somma dei tuoi numeri sarà
force-about = Griglie di numeri
force-figure-rows = Una griglia con queste righe: { $rows }
force-secret = <b>Il segreto.</b> Il totale è sempre { $total }: scrivilo prima di cominciare.
force-home = Ricopia la griglia a ogni esibizione, o usa dei gettoni al posto dei cerchi.

force-patter-open = «Prima di incontrarti ho scritto una cosa. Non la toccherò più.»
force-patter-choose =
    «Cerchia un numero qualsiasi. Confermi? Puoi cambiare idea. Poi la sua riga e la sua colonna
    spariranno per sempre.»
force-patter-last =
    Per l’ultimo cerchio resta un solo numero. Di’ che l’ha scelto il destino. Fai controllare la
    somma a un’altra persona.
force-patter-room =
    Per una sala intera, dai a ogni ospite una griglia diversa. Fai dire il totale a tutti insieme.
force-patter-end =
    «Bastava una scelta diversa, e avresti altri numeri. Qual è il tuo totale? Leggi la mia
    predizione.»
force-again =
    Non ripeterlo con lo stesso totale, e alla fine riprendi la griglia. Un secondo tentativo svela
    il trucco.
force-mishap-sum = Se il totale è sbagliato, rifate insieme la somma prima di aprire la predizione.
force-mishap-line =
    Se due cerchi sono nella stessa riga o colonna, uno è su un numero che andava barrato. Fai
    rifare quella scelta.

force-aim-most = Quasi tutti sanno trovare la tabella nascosta e usarla per predire il totale.
force-aim-some = Alcuni sanno costruire una griglia per qualsiasi totale e dimostrare che funziona.
force-perform =
    Scrivi { $total } su un foglio e piegalo. Mostra la griglia della diapositiva e fai scegliere
    ogni cerchio a un alunno diverso.
force-hunt =
    Ogni coppia ha una griglia diversa. La cerchia a matita in più modi, poi confronta le righe tra
    loro.
force-found =
    Il totale è sempre { $total }, e la differenza tra due righe è la stessa in ogni colonna.
force-explain =
    Completate insieme una tabella dell’addizione, poi cancella le intestazioni. Da ogni cerchio
    risalite alle sue due intestazioni.
force-deepen =
    Fai ricavare le intestazioni da una griglia, e un numero mancante dalla differenza tra due
    righe.
force-build =
    Gli alunni creano una griglia per un totale a scelta, come l’età di un parente, e la provano con
    un compagno.
force-further =
    Contate i modi di cerchiare. I più grandi dimostrano il gioco usando lettere come intestazioni.
force-mistake =
    Gli alunni prendono due numeri dalla stessa riga, o credono che poche prove siano una
    dimostrazione.
force-support = Usa una griglia di 3 righe con numeri piccoli, e lascia in vista le intestazioni.
force-challenge =
    Mostra che funziona ogni blocco di 4 per 4 date del calendario. Qual è il suo totale?
force-topics =
    Addizione e sottrazione, proprietà commutativa e associativa, dimostrazione con le lettere.
force-plenary = Aggiungete 1 a ogni numero della riga in alto. Che cosa succede al totale?
    .answer = Aumenta di 1, perché in quella riga c’è esattamente un cerchio.
force-reason =
    { $level ->
        [extension]
            Una griglia ha intestazioni <i>a</i>, <i>b</i>, <i>c</i> per le righe e <i>x</i>,
            <i>y</i>, <i>z</i> per le colonne. Dimostra che ogni modo di cerchiare dà lo stesso
            totale.
       *[other] Perché il totale è lo stesso, quali che siano i numeri cerchiati?
    }
    .answer =
        { $level ->
            [extension]
                Ogni cerchio è la lettera di una riga più quella di una colonna, e ogni lettera
                compare una volta. In qualsiasi ordine, la somma è <i>a</i> + <i>b</i> + <i>c</i> +
                <i>x</i> + <i>y</i> + <i>z</i>.
           *[other]
                C’è un cerchio in ogni riga e in ogni colonna, quindi ogni intestazione nascosta si
                somma una volta sola.
        }

force-slide-hunt = Provate a battere la griglia
force-slide-hunt-text =
    Provate tre volte. Poi confrontate due righe, colonna per colonna. Che cosa notate?
force-slide-table = Una tabella nascosta
force-slide-table-text = Sommate l’intestazione di ogni riga a quella di ogni colonna.
force-slide-total = Ogni intestazione una volta
force-slide-total-text = Da quali intestazioni viene ogni numero cerchiato?
force-slide-gaps = Trovate ciò che è nascosto
force-slide-gaps-text = La differenza tra due righe è la stessa in ogni colonna. Quale numero manca?
force-slide-headings =
    Date alla riga in alto l’intestazione 0. I suoi numeri sono allora le intestazioni delle
    colonne.
force-slide-make = Create la vostra
force-slide-make-text =
    Scegliete sei numeri che diano il vostro totale. Usateli come intestazioni, riempite la tabella
    e ricopiatela senza.
force-slide-ways = In quanti modi?
force-slide-ways-text =
    Con 3 righe, il cerchio della prima ha 3 posti. Ne restano 2 per la seconda e 1 per l’ultima.
force-slide-letters = Con le lettere

force-ask-ring = Cerchia un numero per riga, mai due nella stessa colonna. Qual è il totale?
force-ask-fill = Completa la tabella dell’addizione.
force-ask-total =
    Le intestazioni delle righe sono { $rows }, quelle delle colonne { $columns }. Che totale darà
    la griglia?
force-ask-missing = Questa griglia dà sempre lo stesso totale. Quale numero manca?
force-ask-headings = Trova le intestazioni nascoste.
force-ask-make = Crea una tabella che dia sempre { $target }.
force-any-headings = Sei intestazioni qualsiasi con somma { $target }, e la tabella completata.
force-ask-ways =
    In quanti modi si può cerchiare una griglia di { $count } righe e { $count } colonne?

force-play-ring = La mia predizione è sigillata. Premi uno dei numeri rimasti.
force-play-open = Apri la predizione
force-play-add = Somma i tuoi numeri.
force-play-foretold = La mia predizione: { $number }.
force-play-practise = Ecco una nuova griglia. Che totale prevedi?
force-play-hint = Somma un numero da ogni riga e da ogni colonna.
force-play-right = Complimenti: è sempre { $number }.
force-play-wrong = È sempre { $number }.

force-too-small =
    una griglia di { $side } righe non può dare { $total }: il suo totale minimo è { $least }
force-too-few = le griglie diverse che danno { $total } sono troppo poche per { $count } versioni
force-larger-total = scegli un totale più grande, o meno versioni
