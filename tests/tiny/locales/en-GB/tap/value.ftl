value-trick-tap = Tap an animal
