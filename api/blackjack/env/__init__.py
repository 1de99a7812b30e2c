"""Blackjack for Gymnasium: `gymnasium.make("blackjack.env:Blackjack-v0", table="vegas-strip")`."""

import warnings

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'blackjack.env needs Gymnasium: run pip install gymnasium, or pip install ".[gym]" in the project\'s folder',
        name=error.name,
    ) from error

from blackjack.env.environment import BlackjackEnv
from blackjack.env.observations import ACTIONS, Mask, Observation

__all__ = ["ACTIONS", "BlackjackEnv", "Mask", "Observation"]

# Gymnasium warns because it has its own Blackjack-v1, but that is a simpler game, not a later version of this one.
warnings.filterwarnings("ignore", ".*Blackjack-v0 is out of date")
# Its checking wrapper fails at the first step if the first reset was refused. The tests run the full check instead.
gymnasium.register("Blackjack-v0", entry_point=f"{__name__}:BlackjackEnv", disable_env_checker=True)
