"""Standing orders: how they are written, and how they are followed."""
