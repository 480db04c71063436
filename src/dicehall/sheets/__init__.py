"""Reads text files, CSV sheets and workbooks as people save them, and writes packs out."""
