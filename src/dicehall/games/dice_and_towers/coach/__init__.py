"""What stopping and going on are worth, by backward induction over the odds of T24.

`towers` lists where a turn can go, `solver` values one turn, `chances` values a whole game, and
`advice` puts that to use. They need NumPy, so they are loaded on demand.
"""
