envelope-box = Caixinha
envelope-wallet = Envelope

envelope-cut =
    <b>Recorte</b> na linha contínua. <b>Vinque</b> as linhas tracejadas e dobre-as para trás.
envelope-glue-box =
    <b>Cole</b> a aba cinza por dentro do lado oposto. Dobre as abas pequenas e encaixe as tampas.
envelope-glue-wallet =
    <b>Cole</b> as duas abas cinza atrás da parte com o recorte. Encaixe a tampa para fechar.

envelope-net = O molde para recortar e dobrar. Nele está escrito: { $words }
