"""What holds in every room, whatever its people, its host and the clock do."""

from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from blackjack.game.money import Money
from blackjack.sessions.common import NotNow
from blackjack.sessions.hosting import max_bots
from blackjack.sessions.seating import SeatTaken, without_player
from blackjack.sessions.timeouts import due
from blackjack.sessions.tournament import Tournament
from blackjack.storage.room_snapshots import dump_room, load_room
from blackjack.views import rooms as views
from blackjack.views.cards import faces_under
from tests.sessions.driver import Driver
from tests.strategies import any_rules, pick, random_bets


class RandomDriver(Driver):
    def __init__(self, rules, random):
        seats, tournament = random.randint(1, rules.max_table_boxes), None
        if rules.betting and seats > 1 and random.random() < 0.6:
            tournament = Tournament(random.randint(1, 8), random.randint(rules.min_bet, 2 * rules.max_bet))
        self.random, self.won = random, Counter()
        options = {"rules": rules, "turn_seconds": random.choice([1, 20]), "tournament": tournament}
        super().__init__(0, seats=seats, bots=random.randrange(seats), **options)

    def step(self):
        room, random, rules = self.room, self.random, self.room.game.rules
        can_act = [seat for seat in room.present if room.game.allowed_actions(seat)]
        chance, anyone = random.random(), random.choice([*room.present] or [0])
        if chance < 0.15 or not room.present:
            self.sit(owner=str(chance), bankroll=2 * rules.max_bet if rules.betting and chance < 0.07 else None)
        elif chance < 0.19:
            random.choice([self.leave, self.remove])(anyone)
        elif chance < 0.21:
            self.room = without_player(room, room.people[anyone].owner, self.now)
            self.wait(3)
        elif chance < 0.26:
            self.change(random.randint(0, max_bots(room)), random.choice([None, 1, 20]))
        elif chance < 0.30:
            self.skip(anyone)
        elif chance < 0.36:
            self.change_bet(anyone, random.choice([None, [bet._replace(chips=None) for bet in self.any_bet(anyone)]]))
        elif chance < 0.44:
            self.start()
        elif chance < 0.56 or not can_act:
            self.wait(random.choice([0.5, 3, 20, 200, 2000]))
        else:
            seat = random.choice(can_act)
            self.play(f"{seat}:{pick(random, room.game.allowed_actions(seat))}", self.any_bet(seat))

    def any_bet(self, seat):
        return random_bets(self.room.game, seat, self.random, 1)

    def _store(self, room):
        """Keeps its own account of what the people in a tournament win."""
        before = self.room.game
        if before.closed and not room.game.closed:
            self.won.clear()
        elif not room.game.open_round and (before.open_round or room.game.round_number > before.round_number):
            self.won.update({box.seat: box.net.tenths for box in room.game.round.boxes})
        return super()._store(room)


@given(any_rules, st.integers().map(Random))
def test_no_room_is_ever_stuck_or_miscounts_chips_and_each_comes_back_as_it_was_stored(rules, random):
    driver = RandomDriver(rules, random)
    for _ in range(70):
        with suppress(SeatTaken, NotNow):
            driver.step()
        room, game = driver.room, driver.room.game
        assert load_room(room.id, dump_room(room)) == room
        assert due(room) > driver.now
        assert not room.people.keys() & room.bots
        assert all(room.game.allowed_actions(seat) for seat in room.waiting_for)
        if round_ := game.open_round:
            assert not room.people[round_.active_box.seat].away
        if room.running or (not game.closed and any(game.phase_of(seat) == "waiting" for seat in room.present)):
            assert room.deadline is not None
        for seat, person in room.people.items():
            assert bool(game.seats[seat].bets) == (person.bet_at is not None)
        for entrant in room.tournament.entrants if room.tournament else ():
            assert entrant.chips.tenths >= 0
            if entrant.who:
                assert entrant.chips == Money.of(room.tournament.chips) + Money(driver.won[entrant.seat])
        assert views.room(room, faces_under(""), driver.now).version == room.version
