act-hand-out = Give out the worksheets. Each has its own numbers, so students can share methods freely.
