"""The drivers that run the rules from a journal, and pause where a person must answer."""
