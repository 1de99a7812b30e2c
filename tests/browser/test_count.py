from playwright.sync_api import expect

from tests.browser.rooms import Room
from tests.browser.visitor import FOUR_FIVES, SIXTEEN_AGAINST_TEN


def test_the_count_follows_the_cards_shown(visit):
    you = visit("reno", FOUR_FIVES)
    you.choose("Learn", "Show Count")
    count = you.press("Enter").page.get_by_role("region", name="Count")
    expect(count.locator("dd:visible")).to_have_text(["+3", "+3.2"])
    left = ["2 4", "3 4", "4 4", "5 1", "6 4", "7 4", "8 4", "9 4", "10 16", "A 4"]
    expect(count.get_by_role("listitem")).to_have_text(left)
    you.preferences("Game").get_by_label("Count system").select_option(label="Wong Halves")
    expect(count.locator("dd:visible")).to_have_text(["+4.5", "+4.8"])
    you.press("Escape").choose("Learn", "Show Count")
    expect(count).to_be_hidden()


def test_an_unbalanced_system_has_no_true_count(visit):
    you = visit("american", FOUR_FIVES, count=True, system="ko", question="true").press("Enter")
    count = you.page.get_by_role("region", name="Count")
    expect(count.locator("dl")).to_have_text("Running count −17 Starts at −20", use_inner_text=True)
    count.get_by_label("Quiz me").check()
    expect(you.press("s").page.get_by_label("Running count?")).to_be_focused()


def test_the_quiz_hides_the_count_and_asks_for_it_between_rounds(visit):
    you = visit("reno", "10S KH 6D 9C  10H KD 6C 9S  10D KC 6S 9H  10C KS 6H 9D", count=True)
    count = you.page.get_by_role("region", name="Count")
    count.get_by_label("Quiz me").click()
    for kind, answer, told in [
        ("Running", "-1", "Right."),
        ("Running", "5", "No, it is −2."),
        ("True", "−4", "Right."),
        ("True", "-4", "No, it is −5.8."),
    ]:
        count.get_by_role("radio", name=kind).check()
        you.press("Enter")
        expect(count.locator("dd:visible")).to_have_text(["?", "?"])
        expect(count.get_by_role("listitem")).to_have_count(0)
        you.press("s")
        expect(count.get_by_label(f"{kind} count?")).to_be_focused()
        you.page.keyboard.type(answer)
        you.press("Enter")
        expect(count.get_by_role("status")).to_have_text(told)


def test_a_mistyped_answer_deals_nothing_and_the_tables_keys_still_work(visit):
    you = visit("vegas-strip", " ".join([SIXTEEN_AGAINST_TEN] * 2), count=True, quiz=True).press("Enter s")
    field, verdict = you.page.get_by_label("Running count?"), you.page.locator("#count-verdict")
    for slip in ("o", "-", "1-", "--1", "1e1"):
        expect(field).to_be_focused()
        you.page.keyboard.type(slip)
        expect(verdict).to_be_empty()
        you.press("Enter")
        expect(verdict).to_contain_text("Type a number")
    you.press("Backspace Enter s")
    assert you.moves_sent == ["deal", "stay"] * 2
    expect(field).to_be_focused()
    you.press("Shift+N").confirm("New Game")
    expect(you.status).to_contain_text("New game.")


def test_a_refill_is_announced_with_quick_deals(visit):
    you = visit("classic", count=True)
    note = you.page.get_by_text("Just shuffled")
    while (game := you.game)["round"] < 2 or not any(event["type"] == "shuffle" for event in game["events"]):
        expect(note).to_be_hidden()
        you.press("s" if game["phase"] == "playing" else "Enter")
    expect(you.status).to_contain_text("The cards were shuffled.")
    expect(note).to_be_visible()
    expect(you.reload().page.get_by_text("Just shuffled")).to_be_visible()
    expect(you.press("s Enter").page.get_by_text("Just shuffled")).to_be_hidden()


def test_a_shuffle_is_announced_to_all_in_a_room(visit, server):
    room = Room(server, "vegas-strip", "10S 10H 9C 9S 9H 9D", rules={"penetration": 0}, bots=1)
    you, onlooker = room.join(visit), visit(url=room.link)
    expect(you.press("Enter s").page.get_by_text("Just shuffled")).to_be_hidden()
    expect(you.press("Enter").status).to_contain_text("The cards were shuffled.")
    for one in (you, onlooker):
        expect(one.page.get_by_text("Just shuffled")).to_be_visible()
