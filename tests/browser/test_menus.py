from playwright.sync_api import expect

from tests.browser.visitor import ACE_UP, SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN

MENUS = {
    "Game": "New Game, Restart Game, Hint, Play with Others…, Add Bots, Player…, High Scores, Quit",
    "Play": "Deal Hand, Hit Me, Stay, Double Down, Split, Surrender, Insure, Decline, Add Box, Rebet, Shuffle Deck",
    "Learn": "Where to Start, Strategy Chart, Practice, History, Show Count, Counting Drills, Lab",
    "Settings": "Show Toolbar, Play Sounds, Preferences…",
    "Help": "Contents, Keys, API, About",
}


def test_the_menus_list_every_command_with_its_key(visit):
    you = visit("vegas-strip")
    for menu, labels in MENUS.items():
        you.page.get_by_role("menuitem", name=menu, exact=True).click()
        expect(you.page.get_by_role("menu").locator("span:visible")).to_have_text(labels.split(", "))
    expect(you.item("Game", "New Game").locator("kbd")).to_have_text("Shift-N")


def test_each_item_of_the_play_menu_makes_its_move(visit):
    you = visit("vegas-strip", f"8S 6H 8D 10C 2H 3H 3S 9D 5C {ACE_UP} {ACE_UP}")
    items = "Deal Split Hit Stay Double Deal Insure Surrender Deal Decline Stay Shuffle"
    for label in items.split():
        you.choose("Play", label)
        you.settle()
    assert you.moves_sent == items.lower().split()
    you.choose("Game", "Hint")
    expect(you.status).to_have_text("Hint: deal a hand.")


def test_the_click_that_closes_a_menu_takes_no_card(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    you.item("Game", "Quit")
    you.cards().click()
    expect(you.page.get_by_role("menu")).to_have_count(0)
    assert you.settle().moves_sent == ["deal"]


def test_the_status_bar_explains_the_hovered_control_until_the_status_changes(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN)
    explanation = you.page.locator("#explanation")
    you.button("Hit Me").hover()
    expect(explanation).to_have_text("Take another card.")
    you.press("Enter")
    expect(explanation).to_be_empty()
    you.press("F10 ArrowDown ArrowDown")
    expect(explanation).to_contain_text("with the same cards")


def test_new_game_asks_first_in_mid_round(visit):
    you = visit("classic", f"{TWENTY_AGAINST_NINETEEN} 2S 3S 4S 5S").press("Enter s Enter")
    you.choose("Game", "New Game").get_by_role("button", name="Keep Playing").click()
    you.button("New Game").click()
    you.press("Escape")
    expect(you.page.locator("#player-score")).to_have_text("1")
    assert you.moves_sent == ["deal", "stay", "deal"]
    you.choose("Game", "New Game").get_by_role("button", name="New Game").click()
    expect(you.page.locator("#player-score")).to_have_text("0")
    expect(you.page.locator(".hand .card")).to_have_count(0)


def test_resetting_a_score_asks_first_and_keeps_the_bet(visit):
    you = visit("vegas-strip", TWENTY_AGAINST_NINETEEN)
    you.chip(25).click()
    you.press("Enter s")
    expect(you.choose("Game", "Restart Game")).to_contain_text("balance +25, score 1–0.")
    you.press("Escape").button("New Game").click()
    you.confirm("New Game")
    expect(you.status).to_contain_text("New game.")
    expect(you.bet).to_have_value("25")
    assert you.moves_sent == ["deal", "stay", "new"]


def test_restart_brings_the_same_cards(visit):
    you = visit().press("Enter")
    first = you.names(you.cards())
    you.choose("Game", "Restart Game").get_by_role("button", name="Restart Game").click()
    expect(you.status).to_contain_text("The same cards again.")
    you.press("Enter")
    assert (you.moves_sent, you.names(you.cards())) == (["deal", "restart", "deal"], first)


def test_quit_ends_the_game_scores_the_open_round_and_offers_another(visit, server):
    you = visit("reno", f"{TWENTY_AGAINST_NINETEEN} 10H 9S QH 10D").press("Enter s Enter")
    game = you.identity["game"]
    you.choose("Game", "Quit").get_by_role("button", name="Quit").click()
    farewell = you.page.get_by_role("region", name="Final score")
    expect(farewell).to_contain_text("you 2, dealer 0. Balance +2.")
    expect(farewell.get_by_role("button", name="Sign Out")).to_be_hidden()
    expect(you.button("Deal Hand")).to_be_disabled()
    assert server.http.get(f"/games/{game}").status_code == 404
    farewell.get_by_role("button", name="Play again").click()
    expect(you.button("Deal Hand")).to_be_enabled()
    assert (you.game["table"], you.notice.text_content()) == ("reno", "")


def test_the_toolbar_stays_hidden_after_a_reload(visit):
    you = visit()
    you.choose("Settings", "Show Toolbar")
    expect(you.reload().page.get_by_role("toolbar")).to_be_hidden()
    item = you.item("Settings", "Show Toolbar")
    expect(item).not_to_be_checked()
    item.click()
    expect(you.page.get_by_role("toolbar")).to_be_visible()


def test_help_has_this_tables_rules_the_keys_the_version_and_the_api(visit, server):
    you = visit("reno")
    contents = you.choose("Help", "Contents")
    expect(contents).to_contain_text("Double on hard 10 to 11, but not after a split.")
    expect(contents).to_contain_text("stands on 17, but hits soft 17.")
    contents.get_by_role("button", name="Close").click()
    expect(you.choose("Help", "Keys").locator("#key-list div", has_text="Split")).to_have_text("PSplit")
    you.page.mouse.click(5, 400)
    expect(you.choose("Help", "About")).to_contain_text(f"Version {server.http.get('/health').json()['version']}")
    you.press("Escape")
    with you.page.context.expect_page() as opened:
        you.choose("Help", "API")
    expect(opened.value).to_have_url(f"{server.url}/docs")


def test_help_covers_only_what_applies_at_this_table(visit):
    you = visit()
    keys = you.choose("Help", "Keys")
    expect(keys.locator("kbd:visible")).to_have_text(["Enter", "H", "S", "Shift-N", "?", "Shift-Q", "F10", "Esc"])
    expect(keys.locator("#gestures dt:visible")).to_have_text(["Deal", "Hit", "Stay"])
    contents = you.press("Escape").choose("Help", "Contents")
    expect(contents).to_contain_text("At this table it is an ordinary 21.")
    expect(contents).not_to_contain_text("beats any")
    you.press("Escape").preferences("Rules").get_by_role("button", name="European").click()
    expect(you.choose("Help", "Contents")).to_contain_text("A dealer’s blackjack also takes doubled and split stakes.")
