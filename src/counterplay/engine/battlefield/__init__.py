"""Where the fighters stand, and what lies between them."""
