value-trick-stack = Talia telepaty
    .about = Widzowie przekładają talię i biorą po karcie. Ty odgadujesz wszystkie.
