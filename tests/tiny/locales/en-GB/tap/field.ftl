field-animals = Animals
