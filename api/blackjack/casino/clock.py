"""The time, in seconds since 1970. The casino takes its clock as an argument, so that tests can advance it."""

from collections.abc import Callable

Clock = Callable[[], float]
DAY = 24 * 3600
