from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.rooms import full_table
from tests.browser.visitor import ACE_UP, DESKTOP, FOUR_EIGHTS, PHONE, new_name


def audit_both_sizes(you):
    audit(you)
    you.resize(PHONE)
    # The colours are the same at every size, and their contrast is the slowest thing to check.
    audit(you, rules={"color-contrast": {"enabled": False}})
    you.resize(DESKTOP)


def test_axe_finds_nothing_on_the_table(visit):
    you = visit("vegas-strip", f"{ACE_UP} {FOUR_EIGHTS}", name=new_name(), odds=True, count=True, warn=True)
    audit_both_sizes(you)
    for keys, ready in [("Enter", "#move-values li"), ("i p", "#warning:not(:empty)"), ("s", "#verdict")]:
        expect(you.press(keys).page.locator(ready).first).to_be_visible()
        audit_both_sizes(you)
    you.page.get_by_label("Quiz me").check()
    expect(you.page.get_by_label("Running count?")).to_be_visible()
    audit_both_sizes(you)
    you.press("Enter p ?")
    expect(you.status).to_contain_text("Hint")
    audit_both_sizes(you)
    you.item("Settings", "Show Toolbar")
    audit_both_sizes(you)
    you.press("Escape Escape Shift+Q")
    audit_both_sizes(you)
    you.dialog.get_by_role("button", name="Quit").click()
    expect(you.status).to_contain_text("Final score")
    audit_both_sizes(you)


def test_axe_finds_nothing_on_boxes_and_side_bets(visit):
    you = visit("american", "10S 9S KH 6D 7C KC", size=PHONE, chips=50, odds=True).stake("20 5", "20 0 5")
    audit(you)
    expect(you.press("Enter s s").page.locator("#broke")).to_be_visible()
    audit(you)


def test_axe_finds_nothing_in_a_room(visit, server):
    you, _ = full_table(visit, server, [None] * 6)
    audit(you)
    you.resize(PHONE)
    audit(you)
    expect(you.choose("Game", "Invite…").get_by_label("The room’s link")).to_have_value(you.page.url)
    audit(you)


def test_axe_finds_nothing_in_any_dialog(visit):
    you = visit("reno")
    you.choose("Game", "Player…")
    audit_both_sizes(you)
    you.press("Escape").sign_in(new_name()).play_out().play_out()
    for menu, item, ready in [
        ("Game", "Player…", "#record-name"),
        ("Game", "Play with Others…", "#new-room"),
        ("Game", "High Scores", "tbody tr"),
        ("Learn", "Where to Start", "li"),
        ("Learn", "Counting Drills", "[role=tab]"),
        ("Learn", "History", ".round"),
        ("Learn", "Strategy Chart", "table"),
        ("Learn", "Practice", "#practice-moves"),
        ("Help", "Contents", "#table-rules"),
        ("Help", "Keys", "#key-list"),
        ("Help", "About", "#version"),
    ]:
        dialog = you.choose(menu, item)
        expect(dialog.locator(ready).first).to_be_visible()
        for summary in dialog.locator("summary:visible").all():
            summary.click()
        you.press("s")
        audit_both_sizes(you)
        you.press("Escape")
    for tab, ready in [("Game", "#game-panel"), ("Cards", "#faces img"), ("Rules", "#tables")]:
        expect(you.preferences(tab).locator(ready).first).to_be_visible()
        if tab == "Rules":
            for summary in you.dialog.locator("summary").all():
                summary.click()
        audit_both_sizes(you)
        you.press("Escape")
