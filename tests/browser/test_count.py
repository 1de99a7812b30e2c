from playwright.sync_api import expect

from tests.browser.visitor import FOUR_FIVES, SIXTEEN_AGAINST_TEN


def test_the_count_follows_the_cards_shown(visit):
    you = visit("reno", FOUR_FIVES)
    you.choose("Learn", "Show Count")
    count = you.press("Enter").page.get_by_role("region", name="Count")
    expect(count.locator("dd")).to_have_text(["+3", "+3.2"])
    left = ["2 4", "3 4", "4 4", "5 1", "6 4", "7 4", "8 4", "9 4", "10 16", "A 4"]
    expect(count.get_by_role("listitem")).to_have_text(left)
    you.choose("Learn", "Show Count")
    expect(count).to_be_hidden()


def test_the_quiz_hides_the_count_and_asks_for_it_between_rounds(visit):
    you = visit("vegas-strip", " ".join([SIXTEEN_AGAINST_TEN] * 4), count=True)
    count = you.page.get_by_role("region", name="Count")
    count.get_by_label("Quiz me").click()
    for answer, told in [("-1", "Right."), ("5", "No, it is −2."), ("", None)]:
        you.press("Enter")
        expect(count.locator("dd")).to_have_text(["?", "?"])
        expect(count.get_by_role("listitem")).to_have_count(0)
        you.press("s")
        expect(count.get_by_label("Your count?")).to_be_focused()
        you.page.keyboard.type(answer)
        you.press("Enter")
        if told:
            expect(count.get_by_role("status")).to_have_text(told)
    assert you.game["round"] == 4
