card-is-it-here =
    { $gender ->
        [feminine] Ta { noun } est-elle ici{"\u202F"}?
       *[masculine] Ton { noun } est-il ici{"\u202F"}?
    }
