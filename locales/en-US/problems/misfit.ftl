misfit-crib-is-a-page = the crib sheet is too long for a wallet, so it is a full page
