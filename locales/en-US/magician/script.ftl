script-set-up = Setup
