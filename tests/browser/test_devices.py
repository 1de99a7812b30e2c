"""Learning progress that follows a player between devices. Each visit is a browser profile of its own."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_drills import Drills
from tests.browser.test_practice import Practice
from tests.browser.visitor import new_name
from tests.web.calling import Caller

LEARNING = "**/me/learning*"
RELEASED_KEYS = json.loads(Path(__file__).with_name("released_keys.json").read_text())
"""For each store whose keys are made from the server's replies, the key that release 1.1 wrote at Vegas Strip."""
MODULES = """const [{ playerStorage, synced }, memory, bests] = await Promise.all(
    ["player-storage", "practice/memory", "drills/best-scores"].map((name) => import(`./js/${name}.js`)));
const notes = playerStorage("notes", 3);"""


def run(you, script):
    """Runs a script on the page's own storage modules."""
    return you.page.evaluate(f"async () => {{ {MODULES} {script} }}")


def account(you):
    return Caller(you.server, you.identity["token"])


def saved(caller, store="notes"):
    entries = caller.get("/me/learning")["entries"].values()
    return sorted(((entry["key"], entry.get("value")) for entry in entries if entry["store"] == store), key=str)


def holds(you, text):
    return text in you.page.evaluate("JSON.stringify(localStorage)")


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def store_as_released(you, name, stores):
    """Writes local storage in the shape of release 1.1."""
    for store, values in stores.items():
        text = json.dumps({"entries": [[compact([f"{you.server.url}/", name, key]), values[key]] for key in values]})
        you.page.evaluate("(item) => localStorage.setItem(...item)", [f"blackjack {store}", text])


def test_a_new_name_takes_the_guests_work_to_another_device_and_leaves_none_behind(visit):
    you, name = visit("vegas-strip"), new_name()
    missed = Practice(you).open("Pairs").answer_wrong()
    you.press("Escape").choose("Learn", "Where to Start").get_by_label("I know this").first.check()
    you.press("Escape")
    # The name is created, but the reply is lost.
    you.intercept("**/players", lambda route: route.fetch() and route.abort(), times=1)
    you.choose("Game", "Player…").get_by_label("Name", exact=True).fill(name)
    you.page.keyboard.press("Enter")
    expect(you.dialog.get_by_role("alert")).to_be_visible()
    you.reload().sign_in(name)
    you.until(lambda: saved(account(you), "practice"))

    phone = visit("vegas-strip", name=name)
    expect(phone.choose("Learn", "Where to Start").get_by_role("status")).to_have_text("1 of 7 steps done.")
    practice = Practice(phone.press("Escape")).open("Pairs")
    expect(practice.verdict).to_contain_text("You missed this one before.")
    assert phone.names(practice.dialog.locator(".sample"))[-1].endswith(missed["upcard"]["suit"])

    you.sign_out().until(lambda: not holds(you, "pairs"))
    expect(you.settle().choose("Learn", "Where to Start").locator("[aria-current]")).to_contain_text("Start here")


def test_a_guests_work_outlasts_a_new_names_token_that_ends_before_any_sync(visit, server):
    you, name = visit(), new_name()
    run(you, "notes.set('a', 'guest')")
    you.drop(LEARNING)
    run(you.sign_in(name), "notes.set('b', 'named')")
    account(you).ok("DELETE", "/me/token")
    you.reload().until(lambda: not you.identity["token"])
    you.page.unroute_all()
    you.reload().sign_in(name)
    you.until(lambda: saved(account(you)) == [("a", "guest"), ("b", "named")])


def test_a_released_sign_in_keeps_the_work_of_a_token_that_ends_before_its_account_is_known(visit, server):
    name = new_name()
    you, owner = visit(name=name), Caller(server).signed_in(name)
    you.drop(LEARNING)
    run(you, "notes.set('a', 1)")
    you.sign_out().until(lambda: not you.identity["token"])
    you.page.unroute_all()
    you.sign_in(name).until(lambda: saved(owner) == [("a", 1)])


def test_an_existing_name_neither_gets_nor_destroys_the_guests_work(visit, server):
    name = new_name()
    owner = Caller(server).signed_in(name)
    you = visit()
    run(you, "notes.set('a', 'guest')")
    assert run(you.sign_in(name), "await synced(); return notes.get('a')") is None
    you.sign_out().until(lambda: not you.identity["token"])
    assert (run(you, "return notes.get('a')"), saved(owner)) == ("guest", [])


def test_two_devices_that_work_offline_keep_the_best_and_latest_of_both(visit):
    name = new_name()
    desk, phone = visit(name=name), visit(name=name)
    run(desk, "notes.set('kept', 1); notes.set('removed', 1)")
    phone.until(lambda: run(phone, "await synced(); return notes.get('removed')"))
    for you in (desk, phone):
        you.drop(LEARNING)
    work = """const [right, own] = {};
        bests.recordScore({{ name: 'tray', key: 'tray' }}, {{ right, asked: 10, time: 5000 }});
        memory.recordAnswer({{}}, own, true);
        memory.recordAnswer({{}}, 'both', own === 'desk');
        notes.set('kept', own);"""
    run(desk, work.format([9, "desk"]) + "notes.set('removed', 2)")
    run(phone, work.format([4, "phone"]) + "notes.set('removed', undefined)")
    for you in (phone, desk):
        you.page.unroute_all()

    read = """await synced();
        const boxes = Object.entries(memory.loadMemory({}).topics).map(([topic, { box }]) => [topic, box]);
        return [bests.bestScore({ key: 'tray' }).right, bests.isPassed('tray'), Object.fromEntries(boxes),
            notes.get('kept'), notes.get('removed')];"""
    for you in (phone, desk, phone):
        run(you, "await synced()")
    for you in (phone, desk):
        you.until(lambda you=you: run(you, read) == [9, True, {"desk": 2, "phone": 2, "both": 0}, "phone", None])

    # A write replaces every copy that it has seen, and the oldest keys make way on the server too.
    run(desk, "for (const key of ['kept', 'removed', 'c', 'd', 'kept']) notes.set(key, 0)")
    desk.until(lambda: saved(account(desk)) == [("c", 0), ("d", 0), ("kept", 0)])


def test_unsent_work_survives_a_lost_reply_a_reload_and_signing_out_offline(visit, server):
    name = new_name()
    you, owner = visit(name=name), Caller(server).signed_in(name)
    run(you, "await synced()")
    you.intercept(LEARNING, lambda route: route.fetch() and route.abort())
    run(you, "notes.set('a', 1)")
    you.until(lambda: saved(owner))
    you.drop(LEARNING)
    run(you, "notes.set('a', 2)")
    you.page.goto("about:blank")
    you.page.unroute_all()
    you.open(server.url).until(lambda: saved(owner) == [("a", 2)])

    you.choose("Game", "Player…")
    you.page.context.set_offline(True)
    run(you, "notes.set('a', 'last words')")
    you.dialog.get_by_role("button", name="Sign Out").click()
    you.until(lambda: not you.identity["token"])
    assert run(you, "return notes.get('a')") is None
    you.page.context.set_offline(False)
    you.until(lambda: saved(owner) == [("a", "last words")] and not holds(you, "last words"))


def test_what_a_release_stored_is_merged_in_and_an_open_dialog_shows_it(visit):
    name = new_name()
    desk, phone = visit(name=name), visit(name=name)
    key = compact(["tray", 6])
    for you, right, marks in ((desk, 9, {"rules": True, "lab": False}), (phone, 7, {"rules": False, "lab": True})):
        best = {"right": right, "asked": 10, "time": 20_000}
        store_as_released(you, name, {"drills": {key: best}, "guide": {"marks": marks}})
    drills = Drills(phone, "Tray")
    expect(drills.best).to_contain_text("7 of 10")
    desk.reload().until(lambda: len(account(desk).get("/me/learning")["keys"]) == 4)
    phone.refocus()
    expect(drills.best).to_contain_text("9 of 10")
    expect(phone.press("Escape").choose("Learn", "Where to Start").get_by_role("status")).to_contain_text("2 of 7")


def test_practice_that_a_release_stored_is_found_under_todays_rules(visit):
    you = visit("vegas-strip")
    topics = {"hard 16 10": {"box": 2, "seen": 1}}
    store_as_released(you, "", {"practice": {RELEASED_KEYS["practice"]: {"topics": topics}}})
    assert run(you, "return memory.loadMemory((await import('./js/store.js')).store.game.rules).topics") == topics


def test_each_rule_that_came_later_has_practice_of_its_own(visit, server):
    fields = server.http.get("/rules").json()["rules"]
    later = {rule["name"] for rule in fields if f"{rule['name']}," not in RELEASED_KEYS["practice"]}
    changes = [{}, *({name: "changed"} for name in later - {"min_bet", "max_bet", "side_bets"})]
    script = f"""const {{ rulesKey }} = await import('./js/practice/rules-key.js');
        const {{ rules }} = (await import('./js/store.js')).store.game;
        return {json.dumps(changes)}.map((change) => rulesKey({{ ...rules, ...change }}));"""
    assert len(set(run(visit("vegas-strip"), script))) == len(changes) > 11


def test_a_deleted_players_work_leaves_the_browser_and_never_reaches_the_next_holder_of_the_name(visit, server):
    name = new_name()
    tidy, early, late = (visit(name=name) for _ in range(3))
    for you in (tidy, early, late):
        run(you, "notes.set('sent', 'secret')")
        you.until(lambda you=you: holds(you, r"\"sent\":true"))
        if you is not tidy:
            you.drop(LEARNING)
            run(you, "notes.set('unsent', 'secret')")
        you.page.goto("about:blank")
        you.page.unroute_all()
    Caller(server).signed_in(name).ok("DELETE", "/me")
    for you in (tidy, early):
        you.open(server.url).until(lambda you=you: not holds(you, "secret"))

    newcomer = Caller(server).signed_in(name)
    assert run(late.open(server.url).sign_in(name), "return notes.get('unsent')") is None
    late.until(lambda: not holds(late, "secret"))
    assert saved(newcomer) == []


def test_work_that_the_server_refuses_stays_in_the_browser_and_holds_nothing_back(visit):
    you = visit(name=new_name())
    run(you, "notes.set('big', 'x'.repeat(70_000)); notes.set('odd', '\\0'); notes.set('small', 1)")
    expect(you.notice).to_contain_text("stays in this browser")
    assert saved(account(you)) == [("small", 1)]
    assert run(you, "await synced(); return [notes.get('big').length, notes.get('odd')]") == [70_000, "\0"]
