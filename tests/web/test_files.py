"""Reading users' files over HTTP."""

import httpx

from blackjack.cli.running import in_background
from blackjack.settings import Settings

GAMES = "Casino;Decks;Cut;Min;Max;Players;Rules\r\nNorth;6;1,5;25;2000;3;h17, ds\r\nSouth;6;1,5;25;2000;3;XYZ"


def test_a_listed_game_is_ready_to_send(api):
    listed = api.ok("POST", "/files/games", {"text": GAMES})
    [game], [problem] = listed["games"], listed["problems"]
    assert (game["name"], game["others"], game["max_spread"], problem["line"]) == ("North", 2, 80, 3)
    chosen = api.ok("POST", "/rules", {"table": game["table"], "rules": game["rules"]})
    assert chosen["rule_string"] == game["rules"] == "6D H17 DAS 75% min_bet=25 max_bet=2000"


def test_plays_and_charts_have_only_what_the_file_says(api):
    assert api.ok("POST", "/files/indices", {"text": "Hand,Upcard,Index,Action\n16,T,0,Stand"}) == {
        "indices": [{"kind": "hard", "row": "16", "upcard": "10", "move": "stay", "index": 0}]
    }
    assert api.ok("POST", "/files/chart", {"text": "Hand,2,3\n12,S,"}) == {
        "chart": [{"when": {}, "chart": {"hard": {"12": {"2": "S"}}}}]
    }


def test_a_file_that_cannot_be_read_is_an_error_in_its_text(api):
    for kind in ("games", "indices", "chart"):
        api.invalid("text", "line 2: there is no header", f"/files/{kind}", {"text": "\nhello"})
        api.refused("too_large", "POST", f"/files/{kind}", {"text": "x" * 65_536})


def test_each_file_counts_against_the_limit_of_analyses():
    with in_background(Settings("memory", allow_hosts=("cards.example",), max_analyses=2)) as url:
        replies = [
            httpx.post(f"{url}/files/{kind}", json={"text": GAMES}, trust_env=False)
            for kind in ("games", "indices", "chart")
        ]
    assert [reply.status_code for reply in replies] == [200, 422, 429]
