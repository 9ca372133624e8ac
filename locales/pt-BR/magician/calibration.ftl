calibration-title = Como alinhar frente e verso
calibration-print =
    { $flip ->
       *[long-edge]
            Imprima esta página e a seguinte nos dois lados de uma folha, em tamanho real, virando
            na borda longa. Depois leia o outro lado.
        [short-edge]
            Imprima esta página e a seguinte nos dois lados de uma folha, em tamanho real, virando
            na borda curta. Depois leia o outro lado.
    }
calibration-upright = Esta folha é para cartelas impressas em páginas <b>em retrato</b>.
calibration-sideways = Esta folha é para cartelas impressas em páginas <b>em paisagem</b>.

calibration-hold = Olhe este lado contra a luz
calibration-read =
    A cruz da frente aparece através do papel. Leia <b>X</b> onde a linha vertical cruza a escala de
    cima e <b>Y</b> onde a horizontal cruza a escala lateral, com precisão de meia unidade.
calibration-already =
    Esta folha já tem um deslocamento de { $across } mm e { $down } mm, então some suas leituras a
    esses valores.
calibration-example = Se X for 1,5 e Y for −2, o deslocamento do verso é:

calibration-cross = Uma cruz no centro da página
calibration-scales = Duas escalas, X e Y, cada uma de −5 a 5
