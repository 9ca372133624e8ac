field-total = Total a prever
    .about = Uma idade, um ano ou o número de uma sala, de 15 a 1.000.000.
