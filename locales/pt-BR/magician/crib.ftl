crib-title = Cola
