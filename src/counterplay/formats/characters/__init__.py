"""Character files from other programs, such as Chummer."""
