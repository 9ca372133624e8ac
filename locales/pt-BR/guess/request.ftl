request-one-or-other = é preciso informar { $first } ou { $second }
request-keys-are-a-scheme = suas chaves já são um sistema: retire { $omit }
request-list-sets-range = o tamanho da lista define o intervalo: retire { $omit }
request-level-is-range = aqui o nível só escolhe o intervalo: retire { $omit }
request-needs-remainders = { $field } só serve para as cartelas de restos
