"""The table log on SQLite or PostgreSQL, its migrations, and copies of it."""
