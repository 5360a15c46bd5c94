"""Results laid out for people, once, for the terminal and the HTML page alike."""
