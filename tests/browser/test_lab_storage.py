"""What the Lab keeps: ramps for the Bet drill, edited bets, and what earlier releases stored."""

from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.test_devices import RELEASED_KEYS, compact, store_as_released
from tests.browser.test_drills import Drills
from tests.browser.visitor import new_name


def test_a_run_leaves_the_bet_drill_alone_and_each_ramp_keeps_its_best_score(visit):
    you = visit("reno")
    ramp = [{"count": 0, "bet": 5}, {"count": 2, "bet": 50}]
    best = {compact(["bet", "hi-lo", ramp]): {"right": 9, "asked": 10, "time": 20_000}}
    store_as_released(you, "", {"ramps": {"hi-lo": {"game": "Macau", "ramp": ramp}}, "drills": best})
    lab = Lab(you).run(5000)
    drills = Drills(you.press("Escape"), "Bet")
    ramps = drills.dialog.locator("#drill-ramp")
    expect(ramps.locator("option")).to_have_text(["Usual bets, 10 to 120", "Macau, 5 to 50"])
    expect(drills.best).to_contain_text("9 of 10")

    you.press("Escape").choose("Learn", "Lab")
    lab.field("Bet at +3").fill("115")
    lab.press("Practise This Ramp")
    drills.dialog = you.page.locator("#drills-dialog")
    expect(drills.dialog.get_by_role("listitem").filter(has_text="115 at +3")).to_be_visible()
    expect(you.page.locator("#drill-best")).to_have_text("No best yet")
    drills.dialog.get_by_role("button", name="Delete Ramp").click()
    you.confirm("Delete")
    expect(drills.dialog).to_contain_text("These are usual bets")
    expect(drills.dialog.locator("#drill-ramp option")).to_have_count(2)
    drills.choose(ramp="Macau, 5 to 50")
    expect(you.page.locator("#drill-best")).to_contain_text("9 of 10")


def test_a_ramp_for_spanish_decks_goes_by_the_running_count_and_is_kept_apart(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    lab.dialog.locator("#lab-game").select_option("Spanish 21")
    expect(lab.dialog.locator("#lab-summary")).to_contain_text("Hi-Lo is unbalanced")
    lab.run(20_000).dialog.locator("#lab-ramp input").last.fill("115")
    lab.press("Practise This Ramp")
    expect(you.page.locator("#drill-about")).to_contain_text("each running count. These are your bets from the Lab")
    expect(Drills(you.press("Escape Escape"), "Bet").dialog).to_contain_text(
        "true count, rounded down. These are usual"
    )


def test_ramps_kept_on_two_devices_both_survive(visit):
    name = new_name()
    one, other = visit(name=name), visit(name=name)
    other.drop("**/me/learning*")
    for you, game, bet in ((other, "Reno", 20), (one, "Macau", 30)):
        you.page.evaluate(
            "async (kept) => (await import('./js/lab/kept-ramps.js')).keepRamp({ name: 'hi-lo' }, ...kept)",
            [game, [{"count": 0, "bet": 5}, {"count": 2, "bet": bet}]],
        )
    one.page.evaluate("async () => (await import('./js/player-storage.js')).synced()")
    other.page.unroute("**/me/learning*")
    ramps = Drills(other.reload(), "Bet").dialog.locator("#drill-ramp option")
    expect(ramps).to_have_text(["Usual bets, 10 to 120", "Reno, 5 to 20", "Macau, 5 to 30"])


def test_bets_that_a_release_stored_are_found_even_once_the_server_has_another_rule(visit):
    def add_rule(route):
        rules = route.fetch().json()["rules"]
        route.fulfill(json={"rules": [*rules, rules[0] | {"name": "later", "label": "Later"}]})

    def drop_rule(route):
        asked = route.request.post_data_json
        del asked["rules"]["later"]
        route.fallback(post_data=asked)

    you = visit("vegas-strip")
    store_as_released(you, "", {"edited bets": {RELEASED_KEYS["edited bets"]: [{"count": 0, "bet": 77}]}})
    you.intercept("**/rules", lambda route: (add_rule if route.request.method == "GET" else drop_rule)(route))
    lab = Lab(you)
    you.intercept("**/plans", drop_rule)
    assert set(lab.run(5000).bets().values()) == {77}
    lab.field("Chip").fill("10")
    assert 77 not in lab.run(5000).bets().values()
    lab.field("Chip").fill("5")
    expect(lab.run(5000).field("Bet at 0")).to_have_value("77")
    lab.press("Use Suggested Bets")
    assert 77 not in lab.run(5000).bets().values()


def test_results_never_reopen_under_the_form_of_another_tab(visit):
    you = visit("vegas-strip")
    other = Lab(you.second_tab())
    Lab(you).run(5000)
    other.you.page.bring_to_front()
    other.field("Highest bet").fill("100")
    lab = Lab(you.reload())
    expect(lab.field("Highest bet")).to_have_value("100")
    expect(lab.results).to_be_hidden()


def test_the_form_waits_for_the_tables_and_without_results_follows_the_count_system(visit):
    you = visit("vegas-strip")
    Lab(you).field("Highest bet").fill("100")
    Drills(you.press("Escape"), "Deck").choose(system="Zen")
    you.drop("**/tables")
    you.page.reload()
    dialog = you.choose("Learn", "Lab")
    expect(dialog.get_by_role("alert")).to_be_visible()
    you.page.unroute_all()
    expect(dialog.locator("#lab-game option[value=reno]")).to_have_count(1)
    expect(dialog.locator("#lab-highest")).to_have_value("100")
    expect(dialog.locator("#lab-count")).to_have_value("zen")
    expect(dialog.locator("#lab-yours")).to_have_text("Your game: Vegas Strip", timeout=20_000)
