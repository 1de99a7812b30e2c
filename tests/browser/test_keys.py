from playwright.sync_api import expect

from tests.browser.visitor import ACE_UP, FOUR_EIGHTS, SIXTEEN_AGAINST_TEN


def send_key(you, **event):
    """Sends a key event that Playwright's keyboard cannot produce."""
    you.page.locator("#table").dispatch_event("keydown", event)
    you.settle()


def test_each_letter_makes_its_move(visit):
    rounds = ["8S 6H 8D 10C 2H 3H 3S 9D 5C", SIXTEEN_AGAINST_TEN, ACE_UP, ACE_UP]
    you = visit("vegas-strip", " ".join(rounds))
    you.press("Enter p h s d  Enter r  Enter i s  Enter n s")
    assert " ".join(you.moves_sent) == "deal split hit stay double deal surrender deal insure stay deal decline stay"


def test_shift_or_ctrl_with_n_and_q_start_again_and_quit(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN)
    you.press("Enter s Shift+N").confirm("New Game")
    expect(you.status).to_contain_text("New game.")
    you.settle().press("Control+n")
    assert you.moves_sent == ["deal", "stay", "new", "new"]
    for key in ("Shift+Q", "Control+q"):
        you.press(key)
        expect(you.status).to_contain_text("Final score")
        you.press("Shift+N")
        expect(you.button("Deal Hand")).to_be_enabled()


def test_keys_do_nothing_with_a_modifier_on_repeat_or_in_a_field_menu_or_dialog(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter")
    for held in ("ctrlKey", "altKey", "metaKey", "repeat"):
        send_key(you, key="r", **{held: True})
    you.page.get_by_label("Cards left").focus()
    you.press("h")
    you.page.get_by_role("menuitem", name="Learn").click()
    you.press("h Escape")
    for key, menu in [("h", "Help"), ("s", "Settings"), ("p", "Play")]:
        expect(you.press(key).page.get_by_role("menuitem", name=menu, exact=True)).to_be_focused()
    you.press("Escape F10 h s r")
    you.choose("Help", "About")
    you.press("h s")
    assert you.moves_sent == ["deal"]


def test_caps_lock_and_another_alphabet_change_nothing(visit):
    you = visit("vegas-strip", f"{ACE_UP} 2S").press("Enter")
    send_key(you, key="N")
    send_key(you, key="\N{CYRILLIC SMALL LETTER YERU}", code="KeyS")
    send_key(you, key="n", shiftKey=True)
    expect(you.dialog).to_contain_text("Start a new game?")
    assert you.moves_sent == ["deal", "decline", "stay"]


def test_with_letter_keys_off_enter_still_deals(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN)
    you.preferences("Game").get_by_label("Letter keys").uncheck()
    you.press("Escape Enter h s ? Shift+N")
    assert you.moves_sent == ["deal"]
    expect(you.dialog).to_have_count(0)


def test_enter_deals_after_a_click_on_a_chip_or_a_button(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} {SIXTEEN_AGAINST_TEN}")
    you.chip(25).click()
    you.press("Enter")
    you.button("Stay").click()
    you.settle().press("Enter")
    assert (you.moves_sent, you.game["hands"][0]["bet"]) == (["deal", "stay", "deal"], 25)


def test_the_keys_still_play_after_a_click_on_a_read_only_field(visit):
    you = visit("vegas-strip", "2S KH 3D 9C 2H 2D 2C").press("Enter")
    for field in (you.page.get_by_label("Cards left"), you.bet):
        field.click()
        you.press("h")
    you.page.get_by_text("Cards left").click(position={"x": 5, "y": 10})
    assert you.press("h").moves_sent == ["deal", "hit", "hit", "hit"]


def test_enter_deals_after_a_table_or_a_chip_is_chosen_by_keyboard(visit):
    you = visit().press("Tab Enter")
    you.dialog.get_by_role("button", name="Reno").press("Enter")
    expect(you.status).to_contain_text("Choose chips")
    you.settle().play_out()
    for key, chip in [("Enter", 25), ("Space", 5)]:
        you.chip(chip).press(key)
        assert you.play_out().game["hands"][0]["bet"] == chip
    you.button("Shuffle Deck").press("Enter")
    assert you.settle().press("Enter").game["round"] == 4


def test_a_round_by_tab_arrows_and_enter_alone(visit):
    you = visit("vegas-strip", f"{FOUR_EIGHTS}", letters=False)
    you.press("Tab Tab Tab Tab")
    expect(you.button("New Game")).to_be_focused()
    you.press("Tab Tab Tab Tab Tab")
    expect(you.chip(25)).to_be_focused()
    you.press("Enter Space Shift+Tab Shift+Tab Shift+Tab Shift+Tab Shift+Tab ArrowRight ArrowRight Enter")
    expect(you.button("Deal Hand")).to_be_focused()
    you.press("ArrowRight ArrowRight Enter")
    expect(you.status).to_have_text("Dealer busts with 24. You win 50.")


def test_the_menubar_follows_the_aria_pattern(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN)
    for keys, name, open_menus in [
        ("F10", "Game", 0),
        ("ArrowLeft", "Help", 0),
        ("Home ArrowRight", "Play", 0),
        ("ArrowUp", "Shuffle Deck", 1),
        ("ArrowDown", "Deal Hand", 1),
        ("End ArrowUp", "Stay", 1),
        ("h", "Hit Me", 1),
        ("Enter", "Hit Me", 1),
        ("ArrowRight ArrowDown", "Where to Start", 1),
        ("Escape", "Learn", 0),
        ("ArrowLeft Enter", "Deal Hand", 1),
    ]:
        you.press(keys)
        expect(you.page.get_by_role("menuitem", name=name, exact=True)).to_be_focused()
        expect(you.page.get_by_role("menu")).to_have_count(open_menus)
    you.press("Enter")
    assert you.moves_sent == ["deal"]
    you.press("F10 ArrowDown Tab")
    expect(you.button("New Game")).to_be_focused()
    expect(you.page.get_by_role("menu")).to_have_count(0)
