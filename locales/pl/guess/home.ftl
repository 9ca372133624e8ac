home-cut-panels = Poproś kogoś dorosłego o wycięcie szarych pól.

home-why-add =
    Każdą liczbę rozłożono na sumę kluczy i wydrukowano tylko na ich kartach. Każde <i>„tak”</i>
    daje
    ci więc jedną jej część, a ty składasz je z powrotem.
home-why-multiply =
    Każdą liczbę rozłożono na iloczyn kluczy, po jednym na każdą liczbę pierwszą z rozkładu. Żadna
    inna nie ma tych samych części, a każde <i>„tak”</i> daje ci jedną z nich.
home-why-shapes =
    Każdą liczbę rozmieniono na klucze jak kwotę na monety. Kształt na karcie mówi, ile takich
    kluczy potrzeba. Widz dyktuje ci więc liczbę w systemie o podstawie { $base }.
home-why-windows =
    Każda karta zasłania połowę widocznych jeszcze pól, ale nigdy pola z sekretem. Po ostatniej
    karcie zostaje tylko ono.
home-why-lie =
    Dzięki kartom z jednym symbolem każdy symbol wypada parzyście, więc kłamstwo psuje parzystość
    tylko symboli swojej karty.
