home-cut-panels = Ask an adult to cut out the gray panels.
