sheet-all-margin = un margine di { $margin } non lascia nulla di un foglio { $paper }
sheet-card-too-large =
    { $folded ->
        [yes]
            { a-card }, prima della piega, non sta su un foglio { $paper } lasciando { $edge } per
            lato
       *[no] { a-card } non sta su un foglio { $paper } lasciando { $edge } per lato
    }
sheet-largest-card = c’è spazio per { $change }
sheet-use-larger-paper = usa un foglio più grande
sheet-too-small-for-text = un foglio { $paper } è troppo piccolo per le pagine di testo
sheet-too-small-to-calibrate = un foglio { $paper } è troppo piccolo per la calibrazione
sheet-envelope-too-large =
    { $box ->
        [yes] la scatolina aperta misura { $size } e non sta su un foglio { $paper }
       *[no] la bustina aperta misura { $size } e non sta su un foglio { $paper }
    }
sheet-no-envelope = manca la bustina o scatolina: { $why }
sheet-no-menu = manca il menu: { $why }
sheet-no-giveaway = manca il cartoncino omaggio: { $why }
sheet-stock-is-fixed =
    i fogli microperforati non hanno spazio per l’abbondanza, e hanno una sola disposizione
sheet-no-footer = le carte non lasciano spazio per il piè di pagina e il suo righello
sheet-near-edge =
    l’inchiostro arriva a { $distance } dal bordo, dove la maggior parte delle stampanti non stampa

sheet-too-many-pages = servirebbero { GROUPED($count) } pagine
sheet-too-many-entries = si stamperebbero { GROUPED($count) } voci
sheet-ask-for-fewer = il limite è { GROUPED($most) }: chiedi meno copie o meno versioni

sheet-fold-needs-back = alle carte da piegare serve un dorso
sheet-cards-need-backs = queste carte hanno bisogno del dorso, perché si distribuiscono coperte
sheet-no-keys-to-mark = queste carte non hanno chiavi da segnare
sheet-one-sided-printer = con una stampante senza fronte-retro, usa { $change }
sheet-too-many-to-mark =
    i dorsi segnati distinguono { $most } carte, e questo mazzo ne ha { $count }
sheet-coarse-back =
    l’immagine dei dorsi è troppo sgranata, a { $dpi } dpi: servono circa { $width } × { $height }
    pixel
sheet-cropped-back =
    per riempire { $size }, l’immagine dei dorsi viene tagliata (parte persa: { $percent }%)
sheet-use-as-logo = per tenerla intera, indicala come { $field }
sheet-offset-too-large = lo spostamento dei dorsi supera { $most }
sheet-calibrate = misuralo con il foglio che ottieni da { $sheet }

sheet-no-template = la tipografia non ha un modello per { a-card }
sheet-past-cricut = l’ingombro è di { $size }, ma una Cricut stampa e taglia al massimo { $area }
sheet-smaller-for-cricut = per una Cricut, scegli carte più piccole
sheet-pictures-for-cricut =
    ci sono immagini, e il programma della Cricut rifiuta i file SVG che ne contengono
sheet-print-then-cut =
    per una Cricut, crea invece dei file PNG e lascia che rilevi il contorno di ogni carta
sheet-shop-needs-back = una tipografia stampa entrambi i lati di ogni carta
