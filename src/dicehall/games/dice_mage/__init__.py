"""Dice Mage: a two-player card duel with a dice economy.

`cards` reads the pack, `engine` plays by the rules, and `bots` choose moves. Rule numbers such
as M30 refer to docs/rules/dice-mage.md.
"""
