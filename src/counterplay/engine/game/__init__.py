"""What a game declares: its sheets, its tables and what players may see."""
