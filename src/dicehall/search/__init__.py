"""Tree search that knows no particular game."""

from dicehall.search.ismcts import Verdict, World, search

__all__ = ["Verdict", "World", "search"]
