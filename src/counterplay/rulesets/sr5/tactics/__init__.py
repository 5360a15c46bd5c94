"""How the tactics choose. Nothing here is a rule of the game."""
