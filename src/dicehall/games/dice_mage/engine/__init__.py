"""The rules of the duel. `duel.py` holds the state and explains the stack that drives it."""
