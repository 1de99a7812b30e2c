import re

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN


def test_the_tables_name_opens_the_tables_with_their_edges(visit, server):
    you = visit()
    you.page.get_by_role("button", name="Table Classic").click()
    expect(you.dialog.get_by_role("tab", name="Rules")).to_have_attribute("aria-selected", "true")
    for table in server.http.get("/tables").json()["tables"]:
        shoe = server.http.post("/analysis/shoe", json={"table": table["name"]}).json()
        ev, best = shoe["basic_ev"], shoe["ev"]
        entry = you.dialog.get_by_role("button", name=table["title"])
        expect(entry).to_contain_text(table["description"])
        side = "Player" if ev > 0 else "House"
        expect(entry).to_contain_text(f"{side} edge {abs(ev):.2%} basic, {abs(best):.2%} perfect")


def test_every_table_can_be_chosen_and_played(visit, server):
    you = visit("reno")
    for table in server.http.get("/tables").json()["tables"]:
        you.preferences("Rules").get_by_role("button", name=table["title"]).click()
        expect(you.page.locator("#table-name")).to_have_text(f"Table {table['title']}")
        you.settle().play_out()
        assert (you.game["table"], you.game["phase"]) == (table["name"], "finished")


def test_the_form_has_every_rule_and_custom_rules_are_played_and_remembered(visit):
    you = visit("vegas-strip")
    before = you.game["rules"]
    form = you.custom_rules()
    assert set(form.locator("#custom-rules [name]").evaluate_all("all => all.map(({ name }) => name)")) == set(before)
    form.get_by_label("Decks", exact=True).fill("2")
    form.get_by_label("Shuffle when").fill("55")
    form.get_by_label("Blackjack pays").select_option("6 to 5")
    form.get_by_label("Surrender", exact=True).uncheck()
    for side_bet in ("21+3", "Lucky Ladies"):
        form.get_by_role("group", name="Side bets").get_by_label(side_bet).check()
    for tab in ("Cards", "Rules"):
        form.get_by_role("tab", name=tab).click()
    form.get_by_role("button", name="Play by These Rules").click()
    expect(you.page.locator("#table-name")).to_have_text("Table Vegas Strip (custom)")
    expect(you.page.locator("#print")).to_contain_text("Blackjack pays 6 to 5")
    expect(you.button("Surrender")).to_be_hidden()
    expect(you.preferences("Rules").locator("[aria-current=true]")).to_have_text("Custom rules In play")
    you.press("Escape Shift+Q").reload()
    changed = {"decks": 2, "penetration": 0.55, "blackjack_pays": "6:5", "surrender": False}
    assert you.game["rules"] == {**before, **changed, "side_bets": ["21+3", "lucky-ladies"]}
    expect(you.custom_rules().get_by_label("Lucky Ladies")).to_be_checked()


def test_the_rule_dropdowns_fit_their_text_and_conflicting_rules_are_explained_and_not_played(visit):
    you = visit("vegas-strip")
    game = you.identity["game"]
    form = you.custom_rules()
    natural = "all => all.map((one) => [one.offsetWidth, (one.style.width = 'auto') && one.offsetWidth])"
    assert max(needed - given for given, needed in form.locator("select").evaluate_all(natural)) == 0
    form.get_by_label("Smallest bet").fill("5000")
    form.get_by_role("button", name="Play by These Rules").click()
    expect(form.get_by_role("alert")).to_contain_text(re.compile("“Smallest bet”.*“Largest bet”"))
    form.get_by_label("Smallest bet").fill("5")
    expect(form.locator(".error")).to_be_empty()
    form.get_by_label("Betting").uncheck()
    form.get_by_role("button", name="Play by These Rules").click()
    expect(form.get_by_role("alert")).to_contain_text(re.compile("“Betting”.*“Double on”.*“Surrender”.*“Insurance”"))
    assert you.game["id"] == game


def test_faces_backs_and_felts_are_previewed_used_and_remembered(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    felt = "table => getComputedStyle(table).backgroundColor"
    green = you.page.locator("#table").evaluate(felt)
    dialog = you.preferences("Game")
    you.press("ArrowLeft")
    expect(dialog.locator("#faces img")).to_have_count(9)
    dialog.get_by_label("Four colour").check()
    back = dialog.get_by_role("group", name="Backs").get_by_role("radio").nth(2)
    back.check()
    style = back.input_value()
    dialog.get_by_label("Wine").check()
    you.reload()
    expect(you.dealer.locator("img").first).to_have_attribute("src", re.compile(r"/KH\.svg\?style=four-colour$"))
    expect(you.dealer.locator("img").last).to_have_attribute("src", re.compile(rf"/back\.svg\?style={style}$"))
    assert you.page.locator("#table").evaluate(felt) != green
    expect(you.preferences("Cards").get_by_label("Four colour")).to_be_checked()


def test_the_game_tabs_choices_are_remembered(visit):
    you = visit()
    boxes = you.preferences("Game").get_by_role("checkbox")
    before = [box.is_checked() for box in boxes.all()]
    for box in boxes.all():
        box.click()
    you.reload().preferences("Game")
    assert [not box.is_checked() for box in boxes.all()] == before == [False, True, False, True, False, False]


def test_the_table_works_where_storage_is_refused(visit):
    you = visit()
    with you.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"):
        you.reload()
    you.choose("Settings", "Show Toolbar")
    expect(you.page.get_by_role("toolbar")).to_be_hidden()
    you.press("Enter")
    expect(you.page.locator(".hand .card")).to_have_count(4)


def test_history_leads_to_the_standard_on_a_small_screen(visit):
    you = visit("reno", size=(320, 568), standard="counting").play_out()
    you.choose("Learn", "History").get_by_role("button", name="Change").first.click()
    expect(you.dialog.get_by_role("radio", name="Counting")).to_be_focused()
    expect(you.dialog.get_by_label("Count system")).to_be_in_viewport()


def test_a_write_that_storage_refuses_does_not_hide_later_ones(visit):
    you = visit()
    you.page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = () => {
            Storage.prototype.setItem = setItem;
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    you.choose("Settings", "Show Toolbar")
    you.choose("Learn", "Show Count")
    for _ in range(2):
        expect(you.page.locator("#count")).to_be_visible()
        expect(you.page.get_by_role("toolbar")).to_be_hidden()
        you.reload()
