"""What a game in another package is built from. docs/plugins.md describes these names."""

from dicehall.core.board import Board
from dicehall.core.chance import Chance
from dicehall.core.log import Log
from dicehall.core.options import Option
from dicehall.core.rules import Rules, Setup, State

__all__ = ["Board", "Chance", "Log", "Option", "Rules", "Setup", "State"]
