play-restart = Start over
