from blackjack.use_cases.errors import *  # noqa TEMP
