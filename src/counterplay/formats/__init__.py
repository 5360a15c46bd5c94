"""Reading what users write."""
