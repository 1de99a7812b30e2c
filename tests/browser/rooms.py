"""Helpers for rooms, and for players who join through the API instead of a browser."""

from playwright.sync_api import expect

from tests.browser.visitor import bearer

# For two seats: a nineteen and a sixteen, against a dealer's seventeen.
TWO_SEATS = "10S 10H KH 9S 6D 7C"
# Deal order: one card per seat, the upcard, a second card per seat, the hole card. The first three seats then split
# twice, double and bust, against a six.
# The fourth seat then has a pair of nines.
FULL_TABLE = "8S 5D KH 9S AS 2C 10D 6H  8D 6C 5S 9D KD 3H QC 10C  8H 3S 10H 9C  9H  QH  2S 10S 7D  2D 4C 3C 5H  KS"


class Room:
    """A new room. Its turn clock is long, unless a test overrides it."""

    def __init__(self, server, table="vegas-strip", cards="", **options):
        self.server = server
        made = server.http.post("/rooms", json={"table": table, "cards": cards, "turn_seconds": 600, **options})
        self.id, self.host_key = (made.raise_for_status().json()[field] for field in ("id", "host_key"))
        self.link = f"{server.url}/?room={self.id}"

    @property
    def state(self):
        return self.server.http.get(f"/rooms/{self.id}").json()

    def host(self, action, **body):
        self.server.http.post(f"/rooms/{self.id}/{action}", json={"host_key": self.host_key, **body}).raise_for_status()

    def seat(self, name=None, **options):
        return Friend(self, name, options)

    def join(self, visit, nickname=None, **options):
        """A browser that follows the link and sits down."""
        return sit_down(visit(url=self.link, at=self.server, **options), nickname)

    def watch_as_host(self, visit, **options):
        """A browser that has the host's key, as if it had made the room."""
        you = visit(at=self.server, **options)
        you.store_host_key(self.id, self.host_key)
        return you.open(self.link)


class Friend:
    def __init__(self, room, name, options):
        self.http = room.server.http
        self.headers = bearer(name and self.http.post("/players", json={"name": name}).json()["token"])
        sat = self.http.post("/games", json={"room": room.id, **options}, headers=self.headers)
        self.path = f"/games/{sat.raise_for_status().json()['id']}"

    @property
    def state(self):
        return self.http.get(self.path, headers=self.headers).json()

    def play(self, actions, **body):
        for action in actions.split():
            self.http.post(f"{self.path}/{action}", json=body or None, headers=self.headers).raise_for_status()
        return self

    def leave(self):
        self.http.delete(self.path, headers=self.headers).raise_for_status()


def sit_down(you, nickname=None):
    if nickname is not None:
        you.page.get_by_role("textbox", name="Nickname").fill(nickname)
    you.page.get_by_role("button", name="Sit Down").click()
    expect(you.page.get_by_role("group", name="Your seat")).to_be_visible()
    return you.settle()


def lose_reply(you, pattern):
    """The next matching request reaches the server, but its reply does not reach the page."""
    you.intercept(pattern, lambda route: (route.fetch(), route.abort()), times=1)


def seat(you, number):
    return you.page.locator(".seat").nth(number)


def wait_for_turn(you):
    expect(you.status).to_contain_text("Your turn.")
    return you.settle()


def full_table(visit, server, names, turn_seconds=600, **options):
    """Fills seven seats. The browser has the fourth, and it is its turn with a pair of nines."""
    room = Room(server, "american", FULL_TABLE, turn_seconds=turn_seconds)
    friends = [room.seat(name, bankroll=5000) for name in names[:3]]
    you = room.join(visit, **options)
    friends += [room.seat(name, bankroll=5000) for name in names[3:]]
    for friend, bet in zip(friends, (25, 100, 10, 50, 5, 250), strict=True):
        friend.play("deal", bet=bet)
    you.stake("25 5").press("Enter")
    friends[0].play("split split stay stay stay")
    friends[1].play("double")
    friends[2].play("hit")
    return wait_for_turn(you), friends
