from playwright.sync_api import expect

from tests.browser.visitor import KEYS, SIXTEEN_AGAINST_TEN


def test_practice_answers_at_once_and_brings_a_missed_hand_back(visit):
    you = visit("vegas-strip")
    practice = you.choose("Learn", "Practice")
    verdict = practice.locator("#practice-verdict")
    expect(verdict).to_have_text("What is the best move?")
    with you.page.expect_response("**/practice?*kind=pairs*") as reply:
        practice.get_by_label("Hands").select_option("Pairs")
    missed, second, third = reply.value.json()["questions"][:3]
    expect(verdict).to_be_visible()
    hand = you.names(practice.locator(".sample"))

    you.press(KEYS[min(missed["ev"], key=missed["ev"].get)])
    expect(verdict).to_contain_text(f"No. {missed['best'].capitalize()} beats")
    expect(practice.locator("#practice-values li")).to_have_count(len(missed["ev"]))
    for question in (second, third):
        you.press(f"Enter {KEYS[question['best']]}")
        expect(verdict).to_contain_text("Right.")
    you.press("Enter")
    assert you.names(practice.locator(".sample")) == hand
    practice.locator(f"button[value={missed['best']}]").click()
    expect(practice.locator("#practice-score")).to_have_text("3 of 4 right")
    assert you.moves_sent == []


def test_past_mistakes_are_practised_until_they_are_right(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter s")
    practice = you.choose("Learn", "Practice")
    with you.page.expect_response("**/review"):
        practice.get_by_label("Hands").select_option("My past mistakes")
    expect(practice.get_by_role("img", name="king of hearts")).to_be_visible()
    you.press("h Enter")
    expect(practice).to_contain_text("You missed this one before")
    you.press("r Enter")
    expect(practice).to_contain_text("You have put every one of them right.")


def test_practice_follows_custom_rules(visit):
    you = visit("vegas-strip", rules={"surrender": False, "double": "none", "max_hands": 1})
    expect(you.choose("Learn", "Practice").locator("#practice-moves button")).to_have_text(["Hit MeH", "StayS"])
