"""The table in Debian's Firefox. `.ci/run` names this file, and `make test` does not collect it."""

from tests.browser.embedding import Site, element, script
from tests.browser.layout_faults import FIND_FAULTS
from tests.browser.rooms import FULL_TABLE, Room
from tests.browser.sites import serving
from tests.browser.visitor import THREE_BOXES, TWENTY_AGAINST_NINETEEN
from tests.firefox.marionette import ENTER, ESCAPE, launched

FOUR_HANDS = "8S 6D 8H 10C 8D 8C 10S 10D 9H 9C KH 4D"
# Firefox's window cannot be as narrow as a phone held upright.
SIZES = [(520, 640), (568, 320), (667, 375), (740, 304), (1280, 560), (1280, 680)]
SIT_DOWN = """const [key, game] = arguments;
localStorage.setItem(key, JSON.stringify({ game }));
localStorage.setItem("blackjack preferences", JSON.stringify({ odds: true, count: true, quick: true }));"""


def play(firefox, keys):
    for key in keys:
        firefox.type(key)
        firefox.wait("#table:not([data-busy])")


def test_a_visit(server, tmp_path):
    log = tmp_path / "firefox.log"
    with launched(tmp_path, log) as firefox:
        firefox.call("Navigate", url=server.url)
        firefox.wait("#status", "Ready.")
        firefox.click("#player-name")
        firefox.wait("#name")
        firefox.type(f"Player One{ENTER}")
        firefox.wait("#status", "Welcome, Player One.")
        play(firefox, f"{ENTER}s")
        firefox.wait("#verdict")
        firefox.click("#menubar > :nth-child(3) > button")
        firefox.click("[data-command=history]")
        firefox.wait("#rounds", "Round 1")
        firefox.type(ESCAPE)
        firefox.click("#player-name")
        firefox.wait("#player-dialog")
        firefox.run("history.back()")
        firefox.wait("body:not(:has(dialog[open]))")
        record = server.http.get("/players/Player One").json()
        assert record["wins"] + record["losses"] == 1

        game = server.http.post("/games", json={"table": "vegas-strip", "cards": FOUR_HANDS}).json()
        firefox.run(SIT_DOWN, f"blackjack {server.url}/", game["id"])
        firefox.call("Refresh")
        firefox.wait("#status", "Choose chips")
        for chip in (100, 25):
            firefox.click(f"#chips [data-value='{chip}']")
        for keys, ready in [(f"{ENTER}ppp", "#move-values .top"), ("ssss", "#verdict")]:
            play(firefox, keys)
            firefox.wait(ready)
            firefox.wait("#ranks-left li")
            for size in SIZES:
                firefox.resize(*size)
                assert firefox.run(FIND_FAULTS) == [], size
        firefox.wait("#status", "You win 500.")

        game = server.http.post("/games", json={"table": "american", "cards": THREE_BOXES, "bankroll": 100}).json()
        firefox.run(SIT_DOWN, f"blackjack {server.url}/", game["id"])
        firefox.call("Refresh")
        firefox.wait("#status", "Choose chips")
        firefox.click("[data-spot='21+3']")
        firefox.click("#chips [data-value='5']")
        play(firefox, f"bb{ENTER}sp")
        firefox.wait(".spot", "Flush")
        for size in SIZES:
            firefox.resize(*size)
            assert firefox.run(FIND_FAULTS) == [], size

        room = Room(server, "american", FULL_TABLE, bots=5)
        firefox.call("Navigate", url=room.link)
        firefox.wait("#table:not([data-busy]) #welcome", "Join")
        friend = room.seat("Player Two")
        firefox.wait("#seats", "Player Two")
        firefox.click("#welcome button")
        firefox.wait("#table:not([data-busy]) .own", "You")
        play(firefox, ENTER)
        friend.play("deal stay")
        firefox.wait("#status", "Your turn.")
        for size in SIZES:
            firefox.resize(*size)
            assert firefox.run(FIND_FAULTS) == [], size
    assert [line for line in log.read_text().splitlines() if f"JavaScript error: {server.url}" in line] == []


def test_an_embedded_table(server, tmp_path):
    play_a_round = """<output></output><script type="module">
        a.addEventListener("round", ({ detail }) => document.querySelector("output").append(detail.bankroll));
        a.act("deal");
        a.act("stay");
    </script>"""
    with serving(tmp_path) as port, launched(tmp_path, tmp_path / "firefox.log") as firefox:
        table = element(table="reno", bankroll=200, cards=TWENTY_AGAINST_NINETEEN)
        firefox.call("Navigate", url=Site(tmp_path, port).publish(script(server) + table + play_a_round, "localhost"))
        firefox.wait("output", "201")
