"""Fitting what people type to a game's pydantic models, and explaining what does not fit."""
