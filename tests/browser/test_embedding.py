"""`<blackjack-table>` in a page on another origin."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.embedding import Embedded, element, script
from tests.browser.visitor import PHONE, SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, bearer, new_name
from tests.servers import Server

MANUAL = (Path(__file__).parents[2] / "docs/embedding.md").read_text("utf-8")


def test_the_manuals_examples_work(visit, server, site):
    shortest, scripted = re.findall(
        r"```html\n(.*?)```", MANUAL.replace("http://localhost:8000", server.url), re.DOTALL
    )
    page = visit().page
    page.goto(site.publish(shortest))
    expect(page.frame_locator("iframe").locator("#bankroll")).to_have_text("200")
    page.goto(site.publish(scripted))
    expect(page.locator("output")).to_have_text(re.findall(r"```text\n(.*?)\n```", MANUAL)[0])


def test_clicks_keys_and_act_each_fire_a_state_and_each_round_ends_once(embed):
    table = embed(element(table="reno", bankroll=200, cards=f"{TWENTY_AGAINST_NINETEEN} AS 9H KD 9D"))
    table.button("Deal Hand").click()
    expect(table.button("Stay")).to_be_enabled()
    table.you.page.keyboard.press("s")
    expect(table.status).to_contain_text("You win 1.")
    blackjack = table.act("deal")
    assert blackjack == table.you.server.http.get(f"/games/{blackjack['id']}").json() == table.state
    assert table.act("hit").startswith('"hit" is not allowed now. Allowed: deal, ')
    for name in ("shuffle", "restart", "deal", "stay"):
        table.act(name)
    assert [state["version"] for state in table.fired("state")] == list(range(8))
    assert [(state["round"], state["bankroll"]) for state in table.fired("round")] == [(1, 201), (2, 202.5), (3, 201)]


def test_it_has_only_the_moves_and_leaves_the_page_alone(embed):
    html = "<input autofocus><div style='height: 200vh'></div>" + element(cards=SIXTEEN_AGAINST_TEN)
    table = embed(html)
    page, entries = table.you.page, table.you.page.evaluate("history.length")
    for name in ("deal", "restart", "deal"):
        table.act(name)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]

    assert table.frame.locator("button:visible").all_inner_texts() == ["Deal Hand", "Hit Me", "Stay"]
    table.frame.locator("#scores").click()
    for key in ("Shift+N", "Shift+Q", "Control+Q", "?", "F10", "s"):
        page.keyboard.press(key)
    expect(table.status).to_contain_text("Dealer wins")
    expect(table.frame.locator("dialog[open]")).to_have_count(0)

    table.set(table="spanish-21", cards="")
    table.frame.get_by_role("button", name="Bonuses").click()
    expect(table.frame.locator("#bonuses-dialog")).to_be_visible()
    assert page.evaluate("history.length") == entries


def test_tables_are_independent_and_keep_their_games_unless_the_cards_are_chosen(embed):
    you = embed(element(table="reno") + element("b", table="reno") + element("c", seed=7)).you
    tables = [Embedded(you, name) for name in "abc"]
    ids = [table.state["id"] for table in tables]
    dealt, _ = tables[0].act("deal"), tables[2].act("deal")
    assert (len(set(ids)), tables[1].state["version"], len(tables[1].fired("state"))) == (3, 0, 1)

    you.page.reload()
    assert (tables[0].state, tables[1].state["id"], tables[2].state["round"]) == (dealt, ids[1], 0)
    assert tables[0].fired("round") == []

    seeded = tables[2].act("deal")
    tables[2].element.evaluate("(table) => document.body.prepend(table)")
    assert tables[2].act("restart")["id"] == seeded["id"]


def test_a_clone_has_its_own_game_though_it_has_the_same_id(embed):
    table = embed(element())
    game = table.state["id"]
    assert table.you.page.evaluate("document.body.appendChild(a.cloneNode()).act('deal')")["id"] != game


def test_it_fills_a_flex_row_and_animates_only_while_in_sight(embed):
    table = embed(f"<div style='display: flex; width: 700px; margin-top: 200vh'>{element()}</div>")
    table.you.page.emulate_media(reduced_motion="no-preference")
    table.act("shuffle")
    body = table.frame.locator("body")
    expect(body).to_have_attribute("data-quick", "")
    table.element.scroll_into_view_if_needed()
    expect(body).not_to_have_attribute("data-quick", "")
    assert table.element.bounding_box()["width"] == 700


def test_the_look_changes_in_place_and_other_attributes_open_another_game(embed):
    table = embed(element(cards=SIXTEEN_AGAINST_TEN, odds="false"))
    dealt = table.act("deal")
    expect(table.frame.locator("#odds")).to_be_hidden()
    table.set(odds="", felt="Wine")
    expect(table.frame.locator("#move-values")).to_contain_text("Hit")
    expect(table.frame.locator("body")).to_have_attribute("data-felt", "wine")
    table.set(felt="red")
    assert table.you.until(lambda: table.fired("error")) == ["felt: must be one of green, blue, wine"]
    assert table.fired("state")[1:] == [dealt]

    table.set(rules="2D H17", bankroll="50")
    state = table.act("deal")
    assert (state["table"], state["rules"]["decks"], state["buy_in"]) == ("vegas-strip", 2, 50)
    table.set(table="reno", rules='{"decks": 4}')
    assert (table.state["table"], table.state["rules"]["decks"]) == ("reno", 4)


def test_a_refused_attribute_is_named(embed, server):
    token = server.http.post("/players", json={"name": new_name()}).json()["token"]
    owned = server.http.post("/games", headers=bearer(token)).json()["id"]
    table = embed(element())
    for attributes, reason in [
        ({"table": "<b>renno"}, "table: there is no table '<b>renno'"),
        ({"table": "", "bankroll": "200"}, "bankroll: a bankroll needs betting"),
        ({"bankroll": "many"}, "bankroll: must be a whole number"),
        ({"rules": "{decks"}, "rules: starts with {"),
        ({"bankroll": "", "room": "../tables"}, "That room is not on the server."),
        ({"game": "none"}, "That game is not on the server."),
        ({"game": owned}, "That game belongs to a player"),
    ]:
        table.set(**attributes)
        assert table.act("deal").startswith(reason)
        assert table.fired("error")[-1].startswith(reason)
        expect(table.notice).to_contain_text(reason)


def test_it_neither_uses_nor_changes_what_the_visitor_has_stored(embed, visit):
    name = new_name()
    you, sent = visit("reno", name=name, felt="wine", odds=True), []
    identity, stored = you.identity, you.page.evaluate("({ ...localStorage })")
    you.page.goto("about:blank")
    you.listen("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    table = embed(element(table="american"), you)
    assert table.act("deal")["player"] is None
    body = table.frame.locator("body")
    expect(body).to_have_attribute("data-felt", "green")
    assert body.evaluate("() => ({ ...localStorage })") == stored  # the frame could have read it
    seen = str([sent, you.page.evaluate("fired"), body.inner_html()])
    assert "/deal" in seen
    assert [secret for secret in (name, identity["token"], identity["game"]) if secret in seen] == []


def test_a_player_who_is_out_of_chips_starts_again_on_a_phone(embed, visit):
    table = embed(element(table="reno", bankroll=1, cards=SIXTEEN_AGAINST_TEN), visit(size=PHONE, touch=True))
    for label in ("Deal Hand", "Stay"):
        table.button(label).tap()
    expect(table.frame.locator("#broke button:visible")).to_have_text(["Start again"])
    table.frame.get_by_role("button", name="Start again").tap()
    expect(table.frame.locator("#bankroll")).to_have_text("1")


def test_act_says_whether_a_move_was_made_when_the_network_fails(embed, visit):
    you = visit()
    you.drop("**/games", times=1)
    table = embed(element(cards="2S KH 3D 9C 4H"), you)
    assert table.act("deal")["version"] == 1
    you.drop("**/hit", times=1)
    assert "Your last move (hit) was not made." in table.act("hit")
    you.intercept("**/hit", lambda route: (route.fetch(), route.abort()), times=1)
    assert table.act("hit")["hands"][0]["total"] == 9
    assert [state["version"] for state in table.fired("state")] == [0, 1, 2]


def test_a_frame_that_fails_to_load_is_explained_and_loaded_again(embed):
    table = embed(element())
    game = table.state["id"]
    table.you.drop(f"{table.you.server.url}/**")
    table.frame.locator("body").evaluate("() => location.reload()")
    expect(table.alert).to_contain_text("cannot be reached")
    table.you.page.unroute_all()
    assert table.act("deal")["id"] == game
    assert len(table.fired("error")) == 1
    expect(table.frame.locator("#felt")).to_be_visible()


def test_messages_from_another_window_are_ignored_in_both_directions(embed, site):
    table = embed(element() + f"<iframe id='other' src='{site.publish('', 'other.test')}'></iframe>")
    state, page = table.state, table.you.page
    page.evaluate(
        "() => { window.heard = new Promise((done) => addEventListener('message', (e) => e.data.last && done())) }"
    )
    frame = table.frame.locator("body")
    deal = {"type": "act", "name": "deal"}
    frame.evaluate("(_, data) => postMessage(data, '*')", deal)
    frame.evaluate("(_, data) => dispatchEvent(new MessageEvent('message', { data, source: parent, origin }))", deal)
    page.frame_locator("#other").locator("body").evaluate(
        "() => parent.postMessage({ type: 'state', detail: {}, last: true }, '*')"
    )
    page.evaluate("heard")
    assert table.act("shuffle")["version"] == 1
    assert table.fired("state")[:-1] == [state]


def test_only_an_allowed_origin_gets_a_table_and_a_refused_one_is_told_the_option(profiles, site):
    with (
        Server("--allow-origin", f"http://blog.test:{site.port}") as server,
        profiles.browser.new_context() as context,
    ):
        page = context.new_page()
        full_page = f"<iframe id='full' src='{server.url}/'></iframe>"
        page.goto(site.publish(script(server) + element() + full_page, "blog.test"))
        assert page.evaluate("a.act('deal')")["round"] == 1
        expect(page.frame_locator("#full").locator("#felt")).to_have_count(0)

        page.goto(site.publish(script(server) + element(), "other.test"))
        advice = f"Start it with --allow-origin http://other.test:{site.port}"
        assert page.evaluate("a.act('deal').catch((error) => error.message)").endswith(advice)
        expect(page.get_by_role("alert")).to_contain_text(advice)
        expect(page.frame_locator("iframe").locator("#felt")).to_have_count(0)

        (site.folder / "saved.html").write_text(script(server) + element())
        page.goto((site.folder / "saved.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("Open this page from a web server")


def test_a_strict_policy_needs_two_sources_and_a_missing_one_is_named(profiles, server, site):
    with profiles.browser.new_context() as context:
        page = context.new_page()

        def deal(frames):
            policy = f"default-src 'none'; script-src {server.url}; frame-src {frames}"
            meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
            page.goto(site.publish(f"<script>const origin = 0</script>{meta}{script(server)}{element()}"))
            return page.evaluate("a.act('deal').catch((error) => error.message)")

        assert deal(server.url)["round"] == 1
        assert deal("'none'").endswith(f"must allow {server.url} in frame-src.")
