"""A game as a player may see it."""

from dataclasses import dataclass, field
from typing import Annotated, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.words import DOCUMENTED, Action, Chips, EventType, Outcome, Phase, Reason, Status, one_of, reply
from blackjack.game.rules import Rules


@with_config(DOCUMENTED)
@dataclass(frozen=True)  # replies share these
class Card:
    """A card. Face down, it has nothing but the image of a back."""

    code: str | None
    rank: str | None
    suit: str | None
    image: str
    """A path from the server's root."""


@reply
class Dealer:
    """The dealer's cards."""

    cards: list[Card]
    total: int
    """Of the face-up cards alone."""
    soft: bool


@reply
class Hand:
    """One of the player's hands. Its outcome, reason and net are filled when the round is finished."""

    cards: list[Card]
    total: int
    soft: bool
    """An ace is counting 11."""
    status: Status
    bet: int
    """Its stake, doubled if it doubled."""
    doubled: bool
    outcome: Outcome | None
    reason: Reason | None
    net: Chips | None
    box: int = 0
    """An index into `boxes`."""


@reply
class Insurance:
    """The side bet that the dealer has a blackjack."""

    bet: Chips
    net: Chips | None


@reply
class SideBet:
    """A stake on one of the table's side bets."""

    name: str
    bet: int
    result: str | None
    """A line of its pay table, or `none`. It is null until the face-up cards decide it."""
    net: Chips | None


@reply
class Box:
    """A place with one opening bet. Its hands name it. Each `net` is filled when the round is finished."""

    bet: int
    insurance: Insurance | None
    side_bets: list[SideBet]
    net: Chips | None
    """Of its hands, its insurance and its side bets."""


@reply
class Scores:
    """Hands won by each side, and pushed."""

    player: int
    dealer: int
    pushes: int


@reply
class Deck:
    """How much of the shoe is left."""

    remaining: int
    size: int
    shuffle_due: bool
    """The next deal will shuffle first."""


@with_config(DOCUMENTED)
class Event(TypedDict):
    """One step of the last action, for a front end to animate."""

    type: EventType
    to: NotRequired[Annotated[str, one_of("player", "dealer")]]
    hand: NotRequired[int]
    """An index into `hands`."""
    card: NotRequired[Card]
    total: NotRequired[int]
    """What that hand shows after this step."""
    box: NotRequired[int]
    """An index into `boxes`."""
    won: NotRequired[bool]
    name: NotRequired[str]
    result: NotRequired[str]
    seat: NotRequired[int]
    """In a room's own events. `hand` then counts along that seat's hands."""


@reply
class Seat:
    """A place in a room, as anyone may see it."""

    seat: int
    taken: bool
    bot: bool
    player: str | None
    """Null for a guest, a bot or a free seat."""
    away: bool
    """No one waits for it, until it bets."""
    bet: int | None
    """What it has put down for the round in play or the next."""
    side_bets: dict[str, int]
    """The chips beside that bet, by each side bet's name."""
    hands: list[Hand]
    """They stay until the next deal, even if their player has left."""
    boxes: list[Box]
    """The one that those hands are in, with its insurance and side bets."""
    net: Chips | None
    balance: Chips
    bankroll: Chips | None


@reply
class Room:
    """One shoe and one dealer, with seats for people and bots."""

    id: str
    """Whoever has it may watch and sit down."""
    version: int
    table: str
    rules: Rules
    stacked: bool
    """It has a seed or stacked cards, so its maker knows the shoe."""
    listed: bool
    turn_seconds: int
    phase: Annotated[str, one_of("betting", "playing")]
    round: int
    dealer: Dealer
    deck: Deck
    seats: list[Seat]
    turn: int | None
    """The seat that is asked."""
    seconds_left: float | None
    """Until that seat is acted for or, while bets are taken, until the cards come. Null while no clock runs."""
    events: list[Event]
    """Everyone's, on the way to this version."""


@reply
class RoomPage:
    """Some of the listed rooms, newest first."""

    rooms: list[Room]
    next: str | None
    """Pass this as `before` for the next page. It is null on the last."""


@reply
class Acted:
    """What a seat has done itself, whatever others have done since. After a lost reply it tells if a move was made."""

    times: int
    """Rises by one with each of its actions, and each move that the clock makes for it."""
    action: Action | None
    """The last. Null where the clock made it."""


@reply
class State:
    """A game."""

    id: str
    version: int
    """Rises by one with every action. It is also the `ETag`."""
    table: str
    rules: Rules
    player: str | None
    """The owner's name."""
    ranked: bool
    """Whether its hands go into the owner's record."""
    phase: Phase
    round: int
    """How many rounds have been dealt."""
    allowed_actions: list[Action]
    """An action succeeds exactly when it is listed here."""
    offered_actions: list[Action]
    """Every action that these rules can ever allow."""
    dealer: Dealer
    hands: list[Hand]
    """Those of all the boxes, from the left."""
    active_hand: int | None
    insurance: Insurance | None
    """The sum over the boxes."""
    net: Chips | None
    """What the finished round won, insurance and side bets included."""
    next_bet: int
    """What `deal` stakes if it is given no bet."""
    scores: Scores
    balance: Chips
    deck: Deck
    last_action: Action | None
    """What led to this version. Null where that was no action in this game: another seat's, say."""
    events: list[Event]
    boxes: list[Box] = field(default_factory=list)
    """Empty on a clear table."""
    active_box: int | None = None
    """The box that is being asked or played."""
    max_boxes: int = 1
    costs: dict[str, Chips] = field(default_factory=dict)
    """What each allowed move would stake, of those that stake anything."""
    bankroll: Chips | None = None
    """The chips that are not at stake now. Null where they are unlimited."""
    buy_in: int | None = None
    """What the bankroll started with, and what `new` and `restart` fill it to."""
    room: Room | None = None
    """For a seat in a room. Its `version` and `round` are the room's."""
    seat: int | None = None
    acted: Acted | None = None

    @property
    def in_round(self) -> bool:
        """Every phase but these two is part of a round, those that a later release adds too."""
        return self.phase not in ("ready", "finished")


@reply
class GamePage:
    """Some of a player's games, last played first."""

    games: list[State]
    next: str | None
    """Pass this as `before` for the next page. It is null on the last."""
