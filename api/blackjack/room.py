from blackjack.sessions.room import LONGEST_TURN as LONGEST_TURN  # TEMP
from blackjack.sessions.room import SHORTEST_OUTAGE as SHORTEST_OUTAGE
