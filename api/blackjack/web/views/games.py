"""A game as JSON. Every move passes through here, so what never changes is made once."""

from functools import cache, lru_cache

from blackjack.contract import games as view
from blackjack.game.actions import offered_actions
from blackjack.game.cards import DECK, Card
from blackjack.game.events import Event
from blackjack.game.round import Round
from blackjack.game.rules import CHIP, Rules
from blackjack.storage.saved import SavedGame

Faces = dict[Card | None, view.Card]
"""How each card is shown. `None` is a card face down."""


@cache
def faces_under(root: str) -> Faces:
    faces: Faces = {card: view.Card(card.code, card.rank, card.suit, f"{root}/cards/{card.code}.svg") for card in DECK}
    return faces | {None: view.Card(None, None, None, f"{root}/cards/back.svg")}


def chips(tenths: int) -> int | float:
    return tenths / CHIP if tenths % CHIP else tenths // CHIP


def state(saved: SavedGame, faces: Faces) -> view.State:
    game = saved.game
    rules, round_, phase, scores = game.rules, game.round, game.phase, game.scores
    return view.State(
        id=saved.id,
        version=game.version,
        table=saved.table,
        rules=rules,
        player=saved.owner.name if saved.owner else None,
        ranked=saved.ranked,
        phase=phase,
        round=game.round_number,
        allowed_actions=list(game.allowed_actions),
        offered_actions=_offered(rules),
        dealer=dealer(round_, faces) if round_ else view.Dealer([], 0, False),
        hands=hands(round_, faces) if round_ else [],
        active_hand=round_.active if round_ and phase == "playing" else None,
        insurance=insurance(round_) if round_ else None,
        net=chips(round_.net) if round_ and phase == "finished" else None,
        next_bet=game.next_bet,
        scores=view.Scores(scores.player, scores.dealer, scores.pushes),
        balance=chips(game.balance),
        deck=view.Deck(len(game.shoe.cards), rules.shoe_size, game.shoe.shuffle_due(rules.penetration)),
        last_action=game.last_action,
        events=[_event(event, faces) for event in game.events],
    )


def dealer(round_: Round, faces: Faces) -> view.Dealer:
    cards = [faces[card] for card in round_.dealer.cards]
    if round_.hole:
        cards.append(faces[None])
    return view.Dealer(cards, round_.dealer.total, round_.dealer.soft)


def hands(round_: Round, faces: Faces) -> list[view.Hand]:
    shown = []
    for index, hand in enumerate(round_.hands):
        cards = [faces[card] for card in hand.cards]
        stake = 2 * round_.bet if hand.doubled else round_.bet
        outcome = reason = net = None
        if round_.results:
            outcome, reason, pays = round_.results[index]
            net = chips(round_.bet * pays)
        status = _status(round_, index)
        shown.append(view.Hand(cards, hand.total, hand.soft, status, stake, hand.doubled, outcome, reason, net))
    return shown


def insurance(round_: Round) -> view.Insurance | None:
    if not round_.insured:
        return None
    net = chips(round_.bet * round_.insurance_pays) if round_.results else None
    return view.Insurance(chips(round_.bet * CHIP // 2), net)


def _status(round_: Round, index: int) -> str:
    if index >= round_.active:
        return "playing" if index == round_.active and round_.phase == "playing" else "waiting"
    hand = round_.hands[index]
    return "bust" if hand.bust else "surrendered" if hand.surrendered else "done"


def _event(event: Event, faces: Faces) -> view.Event:
    kind, hand, card, total = event
    if total is None:
        return {"type": kind} if hand is None else {"type": kind, "hand": hand}
    if kind == "reveal":
        return {"type": kind, "card": faces[card], "total": total}
    if hand is None:
        return {"type": kind, "to": "dealer", "card": faces[card], "total": total}
    return {"type": kind, "to": "player", "hand": hand, "card": faces[card], "total": total}


@lru_cache(256)
def _offered(rules: Rules) -> list[str]:
    return list(offered_actions(rules))
