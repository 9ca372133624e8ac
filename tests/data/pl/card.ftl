card-is-it-here =
    { $gender ->
       *[feminine] Czy twoja { noun } jest tutaj?
        [masculine] Czy twój { noun } jest tutaj?
        [neuter] Czy twoje { noun } jest tutaj?
    }
