"""What only the GM can do: make rulings, add fighters, and decide what players see."""
