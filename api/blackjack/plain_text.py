"""Formats a game's state and odds as plain ASCII text, for the terminal and for `Accept: text/plain`."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from string import ascii_lowercase

from blackjack.contract.games import Box, Dealer, Hand, Room, Seat, State
from blackjack.contract.odds import Odds, SideBetOdds
from blackjack.contract.rooms import Notice, Standing, Tournament
from blackjack.contract.seats import tournament_state, undealt_bet
from blackjack.game.bonuses import BONUSES
from blackjack.game.side_bets import NO_WIN, SIDE_BETS

_REASONS = {
    "bust": "bust",
    "twenty_one": "21 always wins",
    "five_cards": "{charlie}",
    "blackjack": "blackjack",
    "dealer_blackjack": "the dealer has blackjack",
    "dealer_bust": "the dealer busts",
    "dealer_five_cards": "the dealer has {charlie}",
    "higher": "higher than the dealer",
    "lower": "lower than the dealer",
    "tie": "ties go to the dealer",
}
_AFTER_A_DOUBLE = {"double": "redouble", "surrender": "rescue"}
_CHARLIES = {5: "five cards", 6: "six cards", 7: "seven cards"}
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_OUTCOMES = {"win": "You win", "loss": "You lose"}
_PAST_TENSE = {"win": "won", "loss": "lost", "push": "pushed"}
_NOTICES = {
    "sat_down": "{} sat down.",
    "left": "{} left.",
    "removed": "The host removed {}.",
    "idle": "{} was idle, and lost the seat.",
    "skipped": "The host skipped {}.",
}
_NOTICES_SHOWN = 3
_LEFT_TO_RIGHT_MARK = "\u200e"


def state_text(state: State) -> str:
    deck, rules = state.deck, state.rules
    number = f", round {state.round}" if state.round and not tournament_state(state) else ""
    details = number + (", ranked" if state.ranked else "")
    rows = [("Game", f"{state.id} at {state.table}{details}")]
    if state.dealer.cards:
        rows.append(("Dealer", _cards(state.dealer)))
    several = len(state.hands) > 1
    if room := state.room:
        rows += [(f"Seat {seat.seat}", _seat_line(room, seat)) for seat in _other_seats(state)]
    rows += [(hand_name(state, index), _hand(hand, several)) for index, hand in enumerate(state.hands)]
    rows += [("Side", line) for line in side_bet_lines(state)]
    box = f"box {state.active_box + 1}: " if state.active_box is not None and len(state.boxes) > 1 else ""
    if state.phase == "surrender":
        rows.append(("Offer", f"{box}surrender for half the bet, before the dealer checks for blackjack"))
    if state.phase == "insurance":
        rows.append(("Offer", f"{box}insurance for {amount_text(state.costs['insure'])}, which pays 2 to 1"))
    if state.insurance:
        rows.append(("Insured", f"for {state.insurance.bet}"))
    if state.net is not None:
        rows.append(("Result", round_summary(state)))
    rows.append(("Score", score(state)))
    shuffle = ", just shuffled" if just_shuffled(state) else ", shuffle due" if deck.shuffle_due else ""
    rows.append(("Cards", f"{deck.remaining} of {deck.size} left{shuffle}"))
    rows += _room_rows(room, state.seat) if room else []
    if seat := undealt_bet(state):
        rows.append(("Bet", f"{seat.bet}, for the next round"))
    elif is_broke(state):
        rows.append(("Bet", f"none: not enough chips for the minimum bet of {rules.min_bet}"))
    elif rules.betting and "deal" in state.allowed_actions:
        largest = rules.max_bet if state.bankroll is None else min(rules.max_bet, int(state.bankroll))
        rows.append(("Bet", f"{state.next_bet}, or choose from {rules.min_bet} to {largest}"))
    no_moves = "none: waiting for others" if state.in_round else "none"
    if tournament_state(state) in ("gathering", "finished"):
        no_moves = "none: waiting for the host"
    rows.append(("Moves", " ".join(_action(state, action) for action in state.allowed_actions) or no_moves))
    return "".join(f"{label:8}{text}\n" for label, text in rows)


def odds_text(odds: Odds, charlie_cards: int) -> str:
    lines = [f"{'Move':12}{'Value':>9}"]
    lines += [f"{move:12}{odds.ev[move]:+z9.3%}" + ("  best" if move == odds.best else "") for move in best_first(odds)]
    lines += ["", f"{'Dealer':12}{'Chance':>9}"]
    lines += [f"{outcome:12}{chance:9.3%}" for outcome, chance in dealer_outcomes(odds, charlie_cards).items()]
    if odds.estimated:
        lines += ["", "These are estimates: the shoe may run out before all the hands are played."]
    return "\n".join(lines) + "\n"


def side_bets_text(side_bets: list[SideBetOdds]) -> str:
    lines = []
    for odds in side_bets:
        labels = {line.result: line.label for line in SIDE_BETS[odds.name].lines}
        lines += ["", f"{side_bet_title(odds.name)}: {edge(odds.ev, digits=3)}"]
        lines += [f"  {labels[line.result]:36}{line.pays:>5} to 1{line.chance:10.4%}" for line in odds.results]
    return "\n".join(lines[1:]) + "\n"


def round_summary(state: State) -> str:
    """A finished round in a sentence or two: `You win 25: the dealer busts.`"""
    (hand, *others), insurance = state.hands, state.insurance
    if others:
        tally = Counter(_PAST_TENSE.get(str(each.outcome), each.outcome) for each in state.hands)
        outcomes = ", ".join(f"{hands} {outcome}" for outcome, hands in tally.items())
        summary = f"The dealer {_dealer_result(state)}: {outcomes}."
    elif hand.outcome in _OUTCOMES:
        amount = f" {amount_text(abs(hand.net))}" if hand.net else ""
        summary = f"{_OUTCOMES[hand.outcome]}{amount}: {_reason(hand, state.rules.charlie_cards)}."
    else:
        summary = "Push: the dealer has 22." if hand.reason == "dealer_22" else f"{str(hand.outcome).capitalize()}."
    if insurance and insurance.net:
        summary += f" Insurance {'wins' if insurance.net > 0 else 'loses'} {amount_text(abs(insurance.net))}."
    if side_bet_nets := [bet.net or 0 for box in state.boxes for bet in box.side_bets]:
        summary += f" Side bets: {signed(sum(side_bet_nets))}."
    several_bets = (others and hand.bet) or insurance or side_bet_nets
    return f"{summary} Net: {signed(state.net or 0)}." if several_bets else summary


def move_name(move: str, doubles: int, free_moves: Collection[str] = ()) -> str:
    """What a casino calls the move on a hand with so many doubles: `rescue`, `free split`, or else its own name."""
    if move in free_moves:
        return f"free {move}"
    return _AFTER_A_DOUBLE.get(move, move) if doubles else move


def action_name(state: State, action: str) -> str:
    doubles = 0 if state.active_hand is None else state.hands[state.active_hand].doubles
    return move_name(action, doubles, state.free_moves)


def stake(hand: Hand) -> str:
    """`bet 25`, `bet 25 + 25 free` or `free bet 25`. It is empty at a table with no bets."""
    if not hand.bet:
        return f"free bet {hand.free_bet}" if hand.free_bet else ""
    return f"bet {hand.bet} + {hand.free_bet} free" if hand.free_bet else f"bet {hand.bet}"


def hand_name(state: State, index: int) -> str:
    """`You`, `Hand 2`, `Box 2`, or `Box 2b` for the second hand of a box that has split."""
    if len(state.boxes) < 2:
        return f"Hand {index + 1}" if len(state.hands) > 1 else "You"
    box = state.hands[index].box
    hands_in_box = [other for other, hand in enumerate(state.hands) if hand.box == box]
    return f"Box {box + 1}{ascii_lowercase[hands_in_box.index(index)] if len(hands_in_box) > 1 else ''}"


def name_text(name: str) -> str:
    """A person's name, which cannot control a terminal, or pull the numbers beside it into right-to-left order."""
    name = printable(name)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"{_LEFT_TO_RIGHT_MARK}{name}{_LEFT_TO_RIGHT_MARK}"
    return name


def notice_text(notice: Notice, name: str) -> str:
    """Empty for a kind of notice that is newer than this program."""
    return f"{name}: {notice.reaction.label}" if notice.reaction else _NOTICES.get(notice.type, "").format(name)


def tournament_stage(tournament: Tournament) -> str:
    if tournament.state == "gathering":
        return f"Tournament of {number_of(tournament.rounds, 'round')}, from {tournament.chips} chips each"
    if tournament.state == "finished":
        return f"Tournament over after {number_of(tournament.round, 'round')}"
    return f"Round {tournament.round} of {tournament.rounds}"


def standing_lines(tournament: Tournament) -> list[tuple[str, str]]:
    """Each place, and who has it with how many chips."""
    return [(ordinal(one.place), _standing(one)) for one in tournament.standings if tournament.state != "gathering"]


def standing_note(standing: Standing) -> str:
    return "left" if standing.left else "out" if standing.out else ""


def ordinal(place: int) -> str:
    """For a place at one table, which has fewer than 21 seats."""
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def seat_bet(seat: Seat) -> str:
    """`bet 25`, or `has bet` while the amount is secret."""
    return f"bet {seat.bet}" if seat.bet else "has bet" if seat.has_bet and seat.bet is None else ""


def absence(seat: Seat) -> str:
    return "left" if seat.left else "away" if seat.away else ""


def _other_seats(state: State) -> list[Seat]:
    """With the player's own, while it shows the hand of the bot that had it."""
    seats = state.room.seats if state.room else ()
    return [seat for seat in seats if seat.taken and (seat.seat != state.seat or seat.bot_hands)]


def _seat_line(room: Room, seat: Seat) -> str:
    hands = " | ".join(map(_seat_hand, seat.hands))
    hands = f"a bot's hand: {hands}" if seat.bot_hands else hands
    balance = f"balance {signed(seat.balance)}" if seat.balance else ""
    chips = balance if seat.bankroll is None else f"chips {amount_text(seat.bankroll)}"
    note = "<- to play" if room.turn == seat.seat else absence(seat)
    return "  ".join(filter(None, (name_text(seat.name), hands, seat_bet(seat), chips, note)))


def _seat_hand(hand: Hand) -> str:
    return " ".join(
        filter(None, (_cards(hand), "doubled" * hand.doubled, result(hand) if hand.outcome else ending(hand)))
    )


def _room_rows(room: Room, own_seat: int | None) -> list[tuple[str, str]]:
    """The tournament, and the latest notices about other seats."""
    rows = []
    if tournament := room.tournament:
        first = [one.name for one in tournament.standings if one.seat == tournament.first_seat]
        order = f". {name_text(first[0])} plays first" if first and tournament.state == "playing" else ""
        rows += [("Stage", tournament_stage(tournament) + order), *standing_lines(tournament)]
    news = [notice_text(notice, name_text(notice.name)) for notice in room.notices if notice.seat != own_seat]
    return rows + [("Latest", line) for line in news[-_NOTICES_SHOWN:] if line]


def _standing(standing: Standing) -> str:
    behind = f"{amount_text(standing.behind)} behind" if standing.behind else ""
    figures = (f"chips {amount_text(standing.chips)}", behind, standing_note(standing))
    return f"{name_text(standing.name)}  {', '.join(filter(None, figures))}"


def side_bet_lines(state: State) -> list[str]:
    """A line for each box that has side bets: `21+3 for 5: Flush +25`."""
    return [
        (f"Box {number}  " if len(state.boxes) > 1 else "") + _side_bets(box)
        for number, box in enumerate(state.boxes, 1)
        if box.side_bets
    ]


def side_bet_title(name: str) -> str:
    return SIDE_BETS[name].title if name in SIDE_BETS else name


def edge(ev: float, digits: int) -> str:
    return f"{'player' if ev > 0 else 'house'} edge {abs(ev):.{digits}%}"


def is_broke(state: State) -> bool:
    takes_bets = tournament_state(state) in (None, "playing")
    return takes_bets and not state.in_round and "deal" not in state.allowed_actions


def result(hand: Hand) -> str:
    """A finished hand in a word or two: `bust -25`."""
    if hand.bonus:
        name = BONUSES[hand.bonus].label if hand.bonus in BONUSES else hand.bonus
    elif hand.reason == "five_cards":
        name = _CHARLIES[len(hand.cards)]
    elif hand.reason in ("blackjack", "bust", "surrender"):
        name = move_name(hand.reason, hand.doubles)
    else:
        name = str(hand.outcome)
    return f"{name} {signed(hand.net)}" if hand.net else name


def status(hand: Hand) -> str:
    return "rescued" if hand.status == "surrendered" and hand.doubles else hand.status


def ending(hand: Hand) -> str:
    """How a hand has ended, unless it stayed or is still in play. In a room, that is known before its result."""
    if hand.status in ("bust", "surrendered"):
        return status(hand)
    return "blackjack" if hand.blackjack else ""


def score(state: State) -> str:
    scores = state.scores
    money = f", balance {signed(state.balance)}" if state.rules.betting else ""
    chips = "" if state.bankroll is None else f", chips {amount_text(state.bankroll)}"
    return f"you {scores.player}, dealer {scores.dealer}, pushes {scores.pushes}{money}{chips}"


def total(hand: Hand | Dealer) -> str:
    face_up = [card for card in hand.cards if card.code]
    return f"soft {hand.total}" if hand.soft and hand.total < 21 and len(face_up) > 1 else str(hand.total)


def just_shuffled(state: State) -> bool:
    return any(event["type"] == "shuffle" for event in state.events)


def best_first(odds: Odds) -> list[str]:
    return sorted(odds.ev, key=lambda move: (move != odds.best, -odds.ev[move]))


def dealer_outcomes(odds: Odds, charlie_cards: int) -> dict[str, float]:
    """The chance of each result that the dealer can reach."""
    names = {"five_cards": _CHARLIES[charlie_cards], "22": "22 (push)"}
    return {names.get(key, key): chance for key, chance in odds.dealer_probabilities.items() if chance}


def amount_text(amount: float) -> str:
    return f"{amount:.1f}".removesuffix(".0")


def printable(text: str) -> str:
    """A user's text on one line, without the codes that control a terminal or reorder what it shows."""
    return " ".join("".join(" " if _is_control(letter) else letter for letter in text).split())


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or unicodedata.bidirectional(letter) in _REORDERING


def number_of(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def signed(amount: float) -> str:
    return f"+{amount_text(amount)}" if amount > 0 else amount_text(amount)


def _action(state: State, action: str) -> str:
    """The name to send, with what it means now if that differs: `surrender (rescue)`, `split (free)`."""
    meaning = "free" if action in state.free_moves else action_name(state, action)
    return action if meaning == action else f"{action} ({meaning})"


def _reason(hand: Hand, charlie_cards: int) -> str:
    if bonus := BONUSES.get(hand.bonus or ""):
        return f"{bonus.label} pays {bonus.pays[0]} to {bonus.pays[1]}"
    if hand.reason == "surrender":
        return status(hand)
    return _REASONS.get(str(hand.reason), str(hand.reason)).format(charlie=_CHARLIES[charlie_cards])


def _dealer_result(state: State) -> str:
    dealer, rules = state.dealer, state.rules
    if dealer.total > 21:
        return "has 22" if any(hand.reason == "dealer_22" for hand in state.hands) else "busts"
    if rules.blackjack_pays and (dealer.total, len(dealer.cards)) == (21, 2):
        return "has blackjack"
    charlie = rules.five_card_win == "both" and len(dealer.cards) == rules.charlie_cards
    return f"has {_CHARLIES[rules.charlie_cards] if charlie else dealer.total}"


def _side_bets(box: Box) -> str:
    parts = []
    for bet in box.side_bets:
        labels = {line.result: line.label for line in SIDE_BETS[bet.name].lines} if bet.name in SIDE_BETS else {}
        result = f": {(labels | {NO_WIN: 'lost'}).get(bet.result, bet.result)}" if bet.result else ""
        parts.append(f"{side_bet_title(bet.name)} for {bet.bet}{result}{f' {signed(bet.net)}' if bet.net else ''}")
    return "; ".join(parts)


def _hand(hand: Hand, several: bool) -> str:
    parts = [_cards(hand)]
    if bet := stake(hand):
        parts.append(f"{bet}, {'redoubled' if hand.doubles > 1 else 'doubled'}" if hand.doubled else bet)
    if several:
        parts.append(result(hand) if hand.outcome else "<- to play" if hand.status == "playing" else status(hand))
    elif not hand.outcome:
        parts.append(ending(hand))
    return "  ".join(filter(None, parts))


def _cards(hand: Hand | Dealer) -> str:
    return f"{' '.join(card.code or '??' for card in hand.cards)}  ({total(hand)})"
