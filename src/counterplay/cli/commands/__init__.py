"""The commands and their flags. Each imports what is slow to load only when it runs."""
