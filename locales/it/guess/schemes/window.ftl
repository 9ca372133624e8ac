window-name = le carte con le finestre

window-grid =
    La carta di fondo è una griglia di { $cells } caselle. Sono numerate in ordine di lettura da 0 a
    { $last }, con una stella dove il numero non è in gioco.
window-keys =
    Ogni altra carta ha una chiave: { $keys }. Ogni numero è somma di queste chiavi in un solo modo,
    che è la sua scrittura in <b>binario</b>. Ecco { $secret }, con un 1 sotto ogni chiave che gli
    serve:
window-stays-in-view =
    Una carta elenca i numeri a cui serve la sua chiave, e le sue finestre cadono proprio su quei
    numeri. Così, quando il tuo amico dice sì e tu posi la carta dritta, il suo numero resta in
    vista.
window-turning = Perché ruotare una carta funziona
window-half-turn =
    Mezzo giro scambia la prima casella con l’ultima, la seconda con la penultima e così via.
    Scambia ogni numero con { $last } meno quel numero. Poiché { $last } è la somma di tutte le
    chiavi, ciascuno dei due usa proprio le chiavi che l’altro non usa. Quindi una carta ruotata
    mostra solo i numeri che prima nascondeva: quelli che <i>non</i> sono nel suo elenco.
window-hides-half =
    Dritta o ruotata, una carta lascia in vista il segreto e nasconde metà di ciò che restava:
window-one-survives = Rimane una sola casella. Le carte hanno fatto la somma per te.

window-by-hand-three =
    Ritaglia tre carte uguali. Al centro di una, disegna una griglia di due righe e due colonne.
    Metti una stella e 1 nella riga in alto, 2 e 3 in quella sotto.
window-by-hand-two-windows =
    Appoggiaci sopra la seconda carta e ritaglia una finestra sulla colonna di destra. Nella terza,
    ritaglia una finestra sulla riga in basso.
window-by-hand-two =
    Ritaglia due carte uguali. Al centro di una, disegna due caselle affiancate. Metti una stella in
    quella di sinistra e 1 in quella di destra.
window-by-hand-one-window =
    Appoggiaci sopra la seconda carta e ritaglia una finestra sulla casella di destra.
window-by-hand-list = Sopra ogni finestra, elenca i numeri che lascia vedere:
window-try-order = Conta l’ordine in cui impili le carte con le finestre?
    .answer =
        No. Una casella si vede solo se lì tutte le carte sono aperte, qualunque sia quella in cima.
window-try-all-no = Che cosa si vede se il tuo amico dice no a tutte le carte?
    .answer = La stella in alto a sinistra. Rappresenta lo 0, a cui non servono chiavi.
window-try-turn-all =
    La pila mostra { $secret }. Ruoti tutte le carte con le finestre, ma non quella di fondo. Quale
    casella si vede adesso?
    .answer = Quella opposta, la casella numero { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Una carta è stata voltata.</b> Tieni ogni carta a faccia in su e falla ruotare sul tavolo.
window-slip-crooked = <b>La pila è storta.</b> Battine due lati sul tavolo per pareggiarla.
window-credit =
    I mazzi con le finestre si vendono da tempo come rompicapo. La stessa idea, impilare schede e
    cercare il foro che le attraversa tutte, serviva a consultare gli indici delle biblioteche prima
    dei computer.

window-flourish =
    Non c’è niente da calcolare, quindi pensa solo a nascondere la rotazione. Riprendi una carta del
    <i>sì</i> dal lato vicino e una del <i>no</i> dal lato lontano, e lascia fare al polso mentre la
    posi sulla pila. Tieni in tasca la carta senza finestre e infilala sotto all’ultimo momento:
    .said =
        «Prima di incontrarti ho fatto una previsione. È un po’ affollata: lascia che la restringa.»

window-pattern =
    Le finestre di ogni carta mostrano esattamente i numeri del suo elenco e, ruotate, tutti gli
    altri. Ogni carta dimezza ciò che si vede. Le chiavi raddoppiano, e la somma di quelle delle
    carte del <i>sì</i> è il segreto.
window-mistake-flip =
    <b>Voltare una carta.</b> Quello è un ribaltamento. Serve una rotazione di mezzo giro, a faccia
    in su.
window-mistake-order = <b>«L’ordine della pila conta.»</b> Lascia che gli alunni lo verifichino.
window-topics = Metà e potenze di due; sistema binario; rotazioni; intersezione di insiemi
window-reason =
    { $level ->
        [starter]
            Posa una carta con le finestre su quella senza. Che frazione delle caselle riesci a
            vedere?
       *[core] Spiega perché, impilate tutte le carte, si vede una sola casella.
        [extension]
            Spiega perché dopo mezzo giro una carta mostra esattamente i numeri che prima
            nascondeva.
    }
    .answer =
        { $level ->
            [starter] La metà.
           *[core]
                Ogni carta nasconde metà delle caselle ancora visibili, e dimezzando { $cells } una
                volta per carta resta 1.
            [extension]
                Scambia <i>n</i> con { $last } − <i>n</i>, che ha tutti gli 0 e gli 1 invertiti,
                compresa la cifra controllata dalla carta.
        }
