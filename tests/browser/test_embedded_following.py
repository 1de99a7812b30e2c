"""`<blackjack-table>` with a `game` or a `room`, where others make moves too."""

from playwright.sync_api import expect

from tests.browser.embedding import Embedded, element
from tests.browser.rooms import Room
from tests.browser.visitor import TWENTY_AGAINST_NINETEEN


def test_it_reports_every_move_of_a_program_and_closes_when_the_game_is_deleted(embed, visit, server):
    game = server.http.post("/games", json={"table": "reno", "cards": TWENTY_AGAINST_NINETEEN}).json()["id"]
    you = visit()
    with you.page.expect_response("**/stream"):
        table = embed(element(game=game, table="american"), you)
    for action in ("deal", "stay", "restart", "deal", "stay", "restart"):
        server.http.post(f"/games/{game}/{action}").raise_for_status()
    you.until(lambda: table.state["version"] == 6)
    assert (len(table.fired("state")), len(table.fired("round"))) == (7, 2)
    expect(table.notice).to_be_empty()

    server.http.delete(f"/games/{game}")
    assert you.until(lambda: table.fired("error")) == [table.act("deal")] == ["That game is not on the server."]
    assert {state["id"] for state in table.fired("state")} == {game}


def test_without_a_stream_it_polls_and_act_comes_after_the_programs_moves(embed, visit, server):
    game = server.http.post("/games", json={"table": "reno", "cards": TWENTY_AGAINST_NINETEEN}).json()["id"]
    you = visit()
    you.drop("**/stream")
    table = embed(element(game=game), you)
    assert table.state["id"] == game
    server.http.post(f"/games/{game}/deal", json={"bet": 25})
    assert [table.act("stay")] == table.fired("round")
    server.http.post(f"/games/{game}/shuffle")
    you.until(lambda: table.state["version"] == 3)


def test_three_tables_stream_and_one_that_is_removed_frees_its_stream(embed, visit, server):
    room, you, opened, ended = Room(server), visit(), [], []
    you.listen("response", lambda reply: reply.url.endswith("/stream") and opened.append(reply))
    you.listen("requestfailed", lambda request: request.url.endswith("/stream") and ended.append(request.frame))
    first = embed(element(room=room.id), you)
    add = "() => document.body.append(Object.assign(a.cloneNode(), { id: '' }))"
    you.until(lambda: opened)
    for count in (2, 3, 4):
        assert ended == []
        you.page.evaluate(add)
        you.until(lambda count=count: len(opened) == count)
    assert you.until(lambda: ended) == [opened[0].frame]
    you.page.evaluate("document.body.lastChild.remove()")
    you.until(lambda: len(opened) == 5)
    assert (opened[4].frame, first.fired("error")) == (opened[0].frame, [])


def test_a_visitor_watches_a_room_sits_down_and_keeps_the_seat(embed, server):
    room = server.http.post("/rooms", json={"table": "reno", "cards": "10S 9S 10H QD 8D 9C"}).json()["id"]
    other = server.http.post("/games", json={"room": room}).json()["id"]
    table = embed(element(room=room, bankroll=50) + element("b", room=room) + element("c", game=other))
    watcher, seated = Embedded(table.you, "b"), Embedded(table.you, "c")
    assert [one.state["id"] for one in (table, watcher, seated)] == [room, room, other]
    assert table.you.page.evaluate("[document.activeElement.tagName, scrollY]") == ["BODY", 0]
    assert table.act("deal").endswith("Allowed: nothing.")

    table.frame.get_by_role("button", name="Sit Down").click()
    assert table.act("deal")["phase"] == "waiting"
    seat = table.state["id"]
    seated.act("deal")
    seated.act("stay")
    table.you.until(lambda: table.state["phase"] == "playing")
    finished = table.act("stay")
    assert (table.fired("round"), finished["bankroll"]) == ([finished], 49)
    assert [state["id"] for state in table.you.until(lambda: watcher.fired("round"))] == [room]
    table.you.page.reload()
    assert table.state["id"] == seat


def test_a_tournaments_end_leaves_the_focus_in_the_page_and_a_room_that_has_gone_closes_the_table(embed, server):
    room = Room(server, "reno", "10S 9S 10H QD 8D 9C", bots=1, tournament={"rounds": 1})
    friend = room.seat()
    room.host("start")
    table = embed("<input autofocus>" + element(room=room.id))
    you = table.you
    assert table.state["id"] == room.id
    friend.play("deal stay")
    expect(table.frame.get_by_role("button", name="Podium")).to_be_visible()
    expect(table.frame.locator("dialog[open]")).to_have_count(0)
    assert you.page.evaluate("document.activeElement.tagName") == "INPUT"

    you.intercept(
        f"**/rooms/{room.id}{{,/stream}}", lambda route: route.fulfill(status=404, json={"code": "not_found"})
    )
    table.frame.locator("body").evaluate("() => dispatchEvent(new Event('online'))")
    assert you.until(lambda: table.fired("error")) == [table.act("deal")] == ["That room is not on the server."]
    expect(table.notice).to_have_text("That room is not on the server.")
    assert table.state["id"] == room.id
