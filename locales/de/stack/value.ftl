value-trick-stack = Die Gedankenlesekarten
    .about = Die Zuschauer heben ab und nehmen je eine Karte. Sie erraten jede.
