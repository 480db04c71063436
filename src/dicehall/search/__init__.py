"""Tree search that knows no particular game."""
