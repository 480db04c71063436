"""The table log on SQLite, and its migrations."""
