"""From bytes to text, and from TOML or JSON text to data that remembers its lines."""
