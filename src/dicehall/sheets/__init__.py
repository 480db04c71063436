"""Reads text files and CSV sheets as people save them."""
