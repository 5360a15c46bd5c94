"""Spreadsheets with a fighter in each row."""
