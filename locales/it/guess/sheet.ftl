sheet-shop-leaves-windows =
    la tipografia stamperà le finestre come riquadri grigi, che dovrai ritagliare tu
