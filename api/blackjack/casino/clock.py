"""The time, in seconds since 1970. The casino is handed its clock, so that a test can turn it forward."""

from collections.abc import Callable

Clock = Callable[[], float]
DAY = 24 * 3600
