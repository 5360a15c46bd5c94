"""The order of play, and what a fighter can do on its turn."""
