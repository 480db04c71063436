"""Tables, seats and bot turns. Nothing here knows a web framework or names a game."""
