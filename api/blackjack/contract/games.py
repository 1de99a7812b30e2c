"""Games and rooms, with only the information that a player may see."""

from dataclasses import dataclass, field
from typing import Annotated, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.common import (
    DOCUMENTED,
    Action,
    Chips,
    EventType,
    Move,
    Outcome,
    Phase,
    Reason,
    Status,
    TableRules,
    one_of,
    reply,
)
from blackjack.contract.rooms import Notice, Tournament


@with_config(DOCUMENTED)
@dataclass(frozen=True)  # instances are shared between responses
class Card:
    """A card. If it is face down, `image` shows a card back and the other fields are null."""

    code: str | None
    rank: str | None
    suit: str | None
    image: str
    """The path of the card's image, from the server's root."""


@reply
class Dealer:
    """The dealer's cards."""

    cards: list[Card]
    total: int
    """The total of the face-up cards only."""
    soft: bool


@reply
class Hand:
    """One of the player's hands. `outcome`, `reason` and `net` are null until the round is finished."""

    cards: list[Card]
    total: int
    soft: bool
    """Whether an ace counts as 11 in the total."""
    status: Status
    bet: int
    """The player's own chips on this hand, including any doubles that they paid for."""
    doubled: bool
    outcome: Outcome | None
    reason: Reason | None
    net: Chips | None
    box: int = 0
    """The index of the hand's box in `boxes`."""
    blackjack: bool = False
    """Whether these rules count the hand as a blackjack."""
    free_bet: int = 0
    """The house's chips on this hand. A win pays them as it pays `bet`, but losing them costs nothing."""
    doubles: int = 0
    """How many times the hand has doubled."""
    bonus: str | None = None
    """The name of the bonus that was paid, from `GET /bonuses`."""


@reply
class Insurance:
    """The side bet that the dealer has a blackjack."""

    bet: Chips
    net: Chips | None
    known_net: Chips | None = None
    """What `net` will be. It is set as soon as the dealer has checked for a blackjack."""


@reply
class SideBet:
    """A side bet that the player has placed."""

    name: str
    bet: int
    result: str | None
    """The winning line of the pay table, or `none` if the bet lost. Null until the face-up cards decide it."""
    net: Chips | None
    known_net: Chips | None = None
    """What `net` will be. It is set together with `result`."""


@reply
class Box:
    """A betting spot with one opening bet. Hands refer to it by index. Each `net` is null until the round ends."""

    bet: int
    insurance: Insurance | None
    side_bets: list[SideBet]
    net: Chips | None
    """The chips won or lost on the box's hands, insurance and side bets together."""


@reply
class Scores:
    """The number of hands won by the player, won by the dealer, and pushed."""

    player: int
    dealer: int
    pushes: int


@reply
class Deck:
    """How much of the shoe is left."""

    remaining: int
    size: int
    shuffle_due: bool
    """Whether the shoe will be shuffled before the next deal."""


@with_config(DOCUMENTED)
class Event(TypedDict):
    """One step of the last action, for a front end to animate."""

    type: EventType
    to: NotRequired[Annotated[str, one_of("player", "dealer")]]
    hand: NotRequired[int]
    """The index in `hands`."""
    card: NotRequired[Card]
    total: NotRequired[int]
    """The total of the hand's face-up cards after this step."""
    box: NotRequired[int]
    """The index in `boxes`."""
    won: NotRequired[bool]
    name: NotRequired[str]
    result: NotRequired[str]
    seat: NotRequired[int]
    """Present only in `Room.events`, where `hand` is an index into that seat's hands."""


@reply
class Seat:
    """The public view of a seat in a room."""

    seat: int
    taken: bool
    bot: bool
    player: str | None
    """The player's name. Null for a guest, a bot or a free seat."""
    away: bool
    """Whether the player is marked as away. The table does not wait for them until they bet again."""
    bet: int | None
    """The seat's bet for the current round or the next one. In a tournament, others see null until the deal."""
    side_bets: dict[str, int]
    """The side bets placed with that bet: chips by side bet name."""
    hands: list[Hand]
    """The seat's hands. They remain until the next deal, even if the player has left."""
    boxes: list[Box]
    """The box that holds those hands, with its insurance and side bets. A seat has at most one."""
    net: Chips | None
    balance: Chips
    bankroll: Chips | None
    """The seat's chips, not counting those that you can see on the table. Null if chips are unlimited."""
    name: str = ""
    """The name to show. A player's is unchanged, and the others are like `Bot 1`, `Guest 2` or `Lucky (guest)`.
    A player's name that looks like one of those, or like `You`, ends in `(player)`. Empty for a free seat."""
    nickname: str | None = None
    """The nickname that a guest gave. Wherever you show it, show too that it is a guest's."""
    has_bet: bool = False
    """Whether the seat has a bet for the current round or the next one, even a secret one."""
    bot_hands: bool = False
    """Whether `hands`, `boxes`, `bet` and `net` are those of a bot that gave up the seat during this round."""
    left: bool = False
    """Whether its person has left or been removed. The seat stays taken until their hand is paid."""


@reply
class Room:
    """One shoe and one dealer, with seats for people and bots."""

    id: str
    """Anyone who knows the id can watch the room and take a seat."""
    version: int
    table: str
    rules: TableRules
    stacked: bool
    """Whether the room has a seed or stacked cards, in which case its creator knows the order of the shoe."""
    listed: bool
    turn_seconds: int
    phase: Annotated[str, one_of("betting", "playing")]
    round: int
    dealer: Dealer
    deck: Deck
    seats: list[Seat]
    turn: int | None
    """The seat whose turn it is."""
    seconds_left: float | None
    """Seconds until the current turn times out or, during betting, until the deal. Null if no timer is running."""
    events: list[Event]
    """The events of all seats that led to this version."""
    waiting_for: list[int] = field(default_factory=list)
    """The seat whose turn it is or, between rounds, the people who are expected to bet. The host may skip these."""
    open_seats: int = 0
    """How many more people can sit down: one for each free seat and each bot, but none while a tournament is on."""
    notices: list[Notice] = field(default_factory=list)
    """Who came and went, and their reactions, in the last 20 versions. Oldest first."""
    tournament: Tournament | None = None


@reply
class HostedRoom(Room):
    """A new room, as its creator sees it."""

    host_key: str = ""
    """The secret for the host's routes. No other reply shows it, and it cannot be recovered."""


@reply
class RoomPage:
    """A page of the listed rooms, newest first."""

    rooms: list[Room]
    next: str | None
    """Pass this as `before` to get the next page. Null on the last page."""


@reply
class Acted:
    """This seat's own actions, unaffected by other seats. After a lost response, it shows whether a move was made."""

    times: int
    """The number of actions that the seat has taken, including moves made for it after a timeout."""
    action: Action | None
    """The seat's last action. Null if that was made for it after a timeout."""


@reply
class State:
    """The current state of a game."""

    id: str
    version: int
    """Increases by one with every action. Also sent as the `ETag` header."""
    table: str
    rules: TableRules
    player: str | None
    """The owner's name."""
    ranked: bool
    """Whether the game's hands count towards the owner's record."""
    phase: Phase
    round: int
    """The number of rounds dealt so far."""
    allowed_actions: list[Action]
    """The actions that are allowed now. Any other action is rejected."""
    offered_actions: list[Action]
    """Every action that these rules can ever allow."""
    dealer: Dealer
    hands: list[Hand]
    """The player's hands in all boxes, from left to right."""
    active_hand: int | None
    insurance: Insurance | None
    """The insurance on all boxes, added together."""
    net: Chips | None
    """The chips won or lost in the finished round, including insurance and side bets."""
    next_bet: int
    """The bet that `deal` places if the request has none."""
    scores: Scores
    balance: Chips
    deck: Deck
    last_action: Action | None
    """The action that led to this version. Null if something else did, such as another seat's move."""
    events: list[Event]
    boxes: list[Box] = field(default_factory=list)
    """Empty when there are no cards on the table."""
    active_box: int | None = None
    """The index of the box whose turn it is."""
    max_boxes: int = 1
    costs: dict[str, Chips] = field(default_factory=dict)
    """The extra chips that each allowed double, split or insurance would bet. A free one has 0."""
    bankroll: Chips | None = None
    """The player's chips, not counting those bet on the table. Null if chips are unlimited."""
    buy_in: int | None = None
    """The starting bankroll. `new` and `restart` reset the bankroll to this amount."""
    room: Room | None = None
    """The room, if this game is a seat in one. The game's `version` and `round` are then the room's."""
    seat: int | None = None
    acted: Acted | None = None
    unaffordable_moves: list[Move] = field(default_factory=list)
    """The moves that the active hand would be allowed with a larger bankroll."""
    max_seats: int = 1
    """The most seats that a room with these rules can have."""
    round_ranked: bool = False
    """Whether the hands on the table count towards the owner's record. Those dealt before a claim do not."""
    free_moves: list[Move] = field(default_factory=list)
    """The allowed moves that the house pays for."""

    @property
    def in_round(self) -> bool:
        """True in every phase except `ready` and `finished`, including phases that a later release adds."""
        return self.phase not in ("ready", "finished")


@reply
class GamePage:
    """A page of a player's games, most recently played first."""

    games: list[State]
    next: str | None
    """Pass this as `before` to get the next page. Null on the last page."""
