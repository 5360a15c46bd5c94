"""Drawing results and fights in a terminal, with Rich."""
