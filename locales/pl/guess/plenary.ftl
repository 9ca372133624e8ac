plenary-reach = Co zrobić, aby sztuczka sięgała do { $next }?
plenary-reach-known =
    { $new ->
       *[yes] Potrzebna jest nowa karta: liczba { $next } będzie { $where }.
        [no] Nowa karta nie jest potrzebna: liczba { $next } będzie { $where }.
    }
plenary-reach-any =
    Rozłożyć { $next } na klucze, w razie potrzeby dorobić kartę i wpisać tę liczbę na każdą z nich.
plenary-reach-window =
    { $full ->
       *[yes]
            W siatce nie ma pola na { $next }. Trzeba ją podwoić, dodać jedną kartę i wyciąć
            wszystkie okienka od nowa.
        [no]
            Wpisać { $next } we właściwe pole karty bez okienek i dopisać do listy każdej karty,
            która to pole odsłania.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Wpisać liczbę { $next } na karty jej kluczy i na kartę kontrolną każdego symbolu, który
            wypadnie wtedy nieparzyście.
        [card]
            Sama karta z kluczem { $next } nie wystarczy. Musi mieć układ co najmniej dwóch symboli,
            jakiego nie ma żadna inna, a { $next } trzeba też wpisać na karty kontrolne tych
            symboli.
        [suit]
            Sama karta z kluczem { $next } nie wystarczy, bo wszystkie układy naszych symboli są
            zajęte. Musi mieć nowy symbol obok starego, a { $next } trzeba wpisać na karty kontrolne
            obu, więc nowy symbol też potrzebuje takiej karty.
    }

plenary-tonight = Komu pokażesz dziś tę sztuczkę? Od czego zaczniesz?
    .answer = Poproś tę osobę, by wybrała { noun.accusative } i nic nie mówiła!
plenary-million = Ile najmniej pytań „tak/nie” wystarczy, by odgadnąć każdą liczbę do miliona?
    .answer = Dwadzieścia. Każde odrzuca połowę możliwości, a 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = Ile kart takich jak nasze wystarczy, by odgadnąć każdą liczbę do tysiąca?
    .answer = Piętnaście. Dalsze klucze to 34, 55, 89, 144, 233, 377, 610 i 987.
plenary-shapes = Ile kart takich jak nasze wystarczy, by odgadnąć każdą liczbę do miliona?
    .answer =
        { CAPITAL(WORDS($needed, form: "feminine")) }. Przy każdej pada jedna z
        { WORDS($base, form: "genitive") } odpowiedzi, a { $base }<sup>{ $needed }</sup> − 1 =
        { GROUPED($reach) }.
plenary-primes = Czy karty takie jak nasze nadają się do odgadywania liczb do miliona?
    .answer =
        Nie. Każda liczba pierwsza potrzebuje własnej karty. Wystarczyłoby dwadzieścia kart z
        podwajającymi się kluczami.
plenary-two-lies = Nasze karty wykrywają jedno kłamstwo. Co się stanie przy dwóch?
    .answer =
        Jakiś symbol nadal wypadnie nieparzyście, ale nieparzyste symbole wskażą niewinną kartę albo
        żadną.
