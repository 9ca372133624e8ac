value-trick-parity = Das gewendete Plättchen
    .about = Sie schauen weg, und im Quadrat wird ein Plättchen gewendet. Sie finden es.
