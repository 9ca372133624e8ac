chart-title = ¿Cuántas tarjetas?
chart-lead = «Adivina mi número» funciona en cualquier base. ¿Cuál es la mejor?
chart-places =
    En base <i>b</i>, cada tarjeta pregunta si una posición del secreto tiene una cifra concreta. La
    cifra 0 no necesita tarjeta, así que cada posición requiere <i>b</i> − 1 tarjetas. Una base
    mayor tiene menos posiciones, pero más tarjetas en cada una. Si el mayor secreto, <i>n</i>,
    tiene <i>d</i> cifras en base <i>b</i>, entonces:
chart-cards-formula = tarjetas = (<i>b</i> − 1) × <i>d</i>
chart-turned-round =
    A la inversa, <i>N</i> tarjetas llenan <i>k</i> posiciones, donde <i>k</i> es la parte entera
    del cociente entre <i>N</i> y (<i>b</i> − 1):
chart-range-formula = mayor secreto = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Dos teoremas
chart-theorem-one =
    <b>Teorema 1.</b> Ninguna base necesita menos tarjetas que la base 2. Solo empata la base 3,
    cuando el mayor secreto es { $ties }.
chart-theorem-two =
    <b>Teorema 2.</b> Con cualquier número de tarjetas, la base 2 llega más lejos que todas las
    demás.
chart-proof =
    Veamos por qué nada supera al binario. Cada sí o no duplica las formas de responder, así que
    <i>N</i> tarjetas dan 2<sup><i>N</i></sup> combinaciones de respuestas, y cada secreto necesita
    la suya. El binario las usa todas, y reserva «no a todo» para el cero. Las otras bases
    desperdician todas las combinaciones con dos síes en una misma posición.

chart-surprise = Una sorpresa en el { $max }
chart-reversal =
    Una base mayor no siempre necesita más tarjetas. Para llegar al { $max }, la base 4 necesita
    { $in-four } tarjetas, y la base 5, solo { $in-five }. Se debe a que { $max } es 4<sup>2</sup>:
    la base 4 acaba de abrir una tercera posición, mientras que a la base 5 aún le bastan dos.

chart-really = La fórmula y las tarjetas que de verdad hacen falta
chart-empty-cards =
    La fórmula cuenta todas las tarjetas de la posición más alta, incluso las que no llevan números.
    Nadie imprime una tarjeta vacía, así que la cantidad real puede ser menor. Estas son ambas, para
    secretos hasta el { $max }:
chart-row-base = Base
chart-row-formula = Según la fórmula
chart-row-really = En realidad
chart-real-ties =
    Contando así, la base 2 sigue sin perder nunca, pero la base 3 empata con ella más veces: en
    { $ties }. Las gráficas muestran la fórmula.
chart-credit =
    Las fórmulas, los teoremas y la elección de las gráficas proceden del artículo de Guglielmo
    Vesco <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844).

chart-line = base { $base }
chart-needs = la base { $base } necesita { $count }.
chart-reaches = la base { $base } llega a { $max }.
chart-cards-axis = Tarjetas necesarias

chart-by-range = Tarjetas necesarias al crecer el intervalo
    .axis = Mayor secreto, n (escala logarítmica)
    .described =
        Gráfica escalonada de las tarjetas según el mayor secreto, de 1 a { $max }. En { $max }:
    .caption =
        Cada línea sube un escalón en las potencias de su base. Ninguna queda bajo la de base 2. Las
        líneas que se superpondrían se dibujan algo separadas.

chart-by-cards = Hasta dónde llega cada número de tarjetas
    .across = Número de tarjetas, N
    .up = Mayor secreto (escala logarítmica)
    .described =
        Gráfica escalonada del mayor secreto según las tarjetas, de 1 a { $count }. Con { $count }
        tarjetas:
    .caption =
        Cada línea de la cuadrícula vale diez veces la de debajo. Cada base empieza cuando hay
        tarjetas para llenar una posición.

chart-by-base = Tarjetas necesarias, base a base
    .panel = Secretos hasta { $max }
    .axis = Base, b
    .described = Para secretos hasta { $max }:
    .caption =
        Estas nueve líneas se parecen tanto que cada una tiene su panel. Un punto hueco señala una
        base que necesita menos tarjetas que la anterior.
