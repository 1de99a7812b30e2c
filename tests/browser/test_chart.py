import re

from playwright.sync_api import expect

from tests.browser.visitor import FOUR_FIVES, KEYS, SIXTEEN_AGAINST_TEN


def test_the_chart_is_the_servers_with_the_hand_at_hand_lit(visit, server):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter")
    chart = you.choose("Learn", "Strategy Chart")
    shoe = server.http.post("/analysis/shoe", json={"table": "vegas-strip"}).json()
    expect(chart).to_contain_text(f"House edge {-shoe['ev']:.2%}")
    shown = chart.locator("td[data-move]").evaluate_all("cells => cells.map((cell) => cell.firstChild.textContent[0])")
    cells = [cell for rows in shoe["chart"].values() for row in rows.values() for cell in row.values()]
    assert shown == [KEYS[cell[0]].upper() for cell in cells]
    sixteen = chart.get_by_role("table", name="Hard").locator("tr", has=you.page.get_by_text("16", exact=True))
    expect(sixteen.locator("td").nth(8)).to_have_attribute("aria-current", "true")
    expect(chart.locator("td[aria-current]")).to_have_accessible_name("surrender, else hit")
    expect(chart.locator("td.differs")).to_have_count(0)


def test_the_chart_for_the_cards_left_marks_what_differs_and_prints_on_one_page(visit):
    you = visit("reno", f"{FOUR_FIVES} {SIXTEEN_AGAINST_TEN}").press("Enter h s Enter")
    chart = you.choose("Learn", "Strategy Chart")
    chart.get_by_label("Cards now left").check()
    expect(chart.get_by_role("status")).to_contain_text("For the cards left before this deal")
    expect(chart.locator("td.differs[aria-current]")).to_have_accessible_name("stay; with a full shoe, hit")
    you.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    chart.get_by_role("button", name="Print").click()
    assert you.page.evaluate("printed")
    for paper in ({"format": "A4"}, {"format": "Letter"}, {"format": "Letter", "landscape": True}):
        pdf = you.page.pdf(margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"), **paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    you.page.emulate_media(media="print")
    expect(you.page.get_by_role("main")).to_be_hidden()
    assert chart.locator(".content").evaluate("all => all.scrollHeight <= all.clientHeight")


def test_the_chart_says_when_the_cards_left_will_not_do(visit):
    due = visit("reno", SIXTEEN_AGAINST_TEN, rules={"penetration": 0}).press("Enter s")
    few = visit("classic")
    while few.game["deck"]["remaining"] > 24:
        few.play_out()
    for you, why in [(due, "A shuffle is due"), (few, "too few for a chart")]:
        chart = you.choose("Learn", "Strategy Chart")
        chart.get_by_label("Cards now left").check()
        expect(chart.get_by_role("status")).to_contain_text(why)
        expect(chart.get_by_role("table")).to_have_count(3)
