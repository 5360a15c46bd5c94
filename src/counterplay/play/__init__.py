"""A fight being played: the table, its journal and drivers, the GM's tools, seats and storage."""
