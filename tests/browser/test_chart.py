import re

import pytest
from playwright.sync_api import expect

from blackjack.game.tables import TABLES
from tests.browser.visitor import ACE_UP, FOUR_FIVES, KEYS, PHONE, SIXTEEN_AGAINST_TEN
from tests.notation import as_json, rules_of
from tests.reading import MIXES, Part, Reader, misreadings


def assert_one_page(you):
    for paper in ({"format": "A4"}, {"format": "Letter"}, {"format": "Letter", "landscape": True}):
        pdf = you.page.pdf(margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"), **paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


EVERY_LAYOUT = {name: table.rules for name, table in TABLES.items()} | {
    name: MIXES[name] for name in ("exposed cards with bonuses", "a Charlie on a free bet", "random 0")
}
READ_PARTS = """sections => sections.map((section) => [
    section.ariaLabel,
    [...section.querySelectorAll("tbody td")].map((cell) => {
        const table = cell.closest("table"), [group, , dealer] = table.caption.textContent.split(" ");
        const column = (dealer ? `${dealer} ` : "") + table.rows[0].cells[cell.cellIndex].textContent;
        const mark = [...cell.firstChild.childNodes].map((node) => node.nodeValue ?? "").join("");
        return [group, cell.parentNode.firstChild.textContent, column, mark];
    }),
    [...section.querySelectorAll("li:not(:has(.differs, .index, :empty))")].map((item) =>
        [item.firstChild.textContent, item.lastChild.textContent]),
])"""


def reader_of(chart):
    """Someone who has read the marks and the legends, but not the indices."""
    expect(chart.get_by_role("list", name="Legend")).to_be_visible()
    parts = chart.locator("#charts section").evaluate_all(READ_PARTS)
    return Reader(
        [Part.read(title, {tuple(at): mark for *at, mark in cells}, dict(legend)) for title, cells, legend in parts]
    )


@pytest.mark.parametrize("rules", EVERY_LAYOUT.values(), ids=EVERY_LAYOUT)
def test_the_chart_gives_the_taught_move_for_every_hand_and_fits_a_phone(visit, rules):
    chart = visit("classic", rules=as_json(rules)).choose("Learn", "Strategy Chart")
    assert misreadings(reader_of(chart), rules, ()) == []
    chart.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    too_wide = "all => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"
    assert chart.locator(".content, td").evaluate_all(too_wide) == []


@pytest.mark.parametrize(
    ("table", "cards", "keys", "mark", "grid", "text"),
    [
        ("classic", "AS QH 3S 9C AH 9D", "h h", "S4", "Hard", "lit. Basic strategy says hit with 4 cards."),
        ("classic", "AS QH 3S 9C 7H", "h", "S4", "Soft", "lit. Basic strategy says stay with 3 cards."),
        ("spanish-21", "5S 9H 6S 9C 3H", "d", "R", "Hard", "under “After a double”. Basic strategy says rescue."),
        ("free-bet", "8S 7H 8D 9C KH 9D", "p s", "H", "Hard", "under “On a free bet”. Basic strategy says hit."),
        ("free-bet", "8S 7H 8D 9C KH KD", "p s", "S", "Hard", "lit. Basic strategy says stay."),
        ("double-exposure", "KS AH QD 6C", "", "S", "Pairs against soft 12 to 20", "lit. Basic strategy says stay."),
    ],
)
def test_the_hand_is_highlighted_in_the_part_that_it_is_graded_by(visit, table, cards, keys, mark, grid, text):
    chart = visit(table, cards).press(f"Enter {keys}").choose("Learn", "Strategy Chart")
    expect(chart.locator("#chart-hand")).to_contain_text(text)
    expect(chart.get_by_role("table", name=grid).locator("[aria-current] [aria-hidden]")).to_have_text(mark)
    expect(chart.locator(".legend .current b")).to_have_text(mark)


def test_a_pair_that_cannot_be_split_is_highlighted_at_its_total(visit):
    you = visit("vegas-strip", "8S 7H 8D 9C 8H", rules={"max_hands": 2}).press("Enter p")
    chart = you.choose("Learn", "Strategy Chart")
    expect(chart.locator("tr:has([aria-current]) th")).to_have_text("16")


def test_with_spanish_decks_the_indices_are_running_counts_for_two_cards(visit):
    you = visit("spanish-21", standard="counting")
    chart = you.choose("Learn", "Strategy Chart")
    expect(chart.get_by_role("status")).to_contain_text("Hi-Lo running count, from −20.")
    expect(chart.get_by_role("region", name="Main chart")).to_contain_text("Make no index play with 3 or more cards.")
    expect(chart.locator("section:not(.main) .index")).to_have_count(0)


def test_the_cards_left_are_compared_in_every_part(visit):
    you = visit("spanish-21", FOUR_FIVES, rules={"decks": 1}).press("Enter h s")
    chart = you.choose("Learn", "Strategy Chart")
    chart.get_by_label("Cards now left").check()
    expect(chart.get_by_role("region", name="After a double").locator("td.differs").first).to_be_visible()
    assert misreadings(reader_of(chart), rules_of("spanish-21", decks=1), ()) == []


def test_the_chart_matches_the_server_and_highlights_the_current_hand(visit, server):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter")
    chart = you.choose("Learn", "Strategy Chart")
    shoe = server.http.post("/analysis/shoe", json={"table": "vegas-strip"}).json()
    basic, perfect = f"House edge {-shoe['basic_ev']:.2%}", f"{-shoe['ev']:.2%}"
    expect(chart).to_contain_text(f"{basic} with basic strategy, {perfect} with perfect play")
    shown = chart.locator("td[data-move]").evaluate_all("cells => cells.map((cell) => cell.firstChild.textContent[0])")
    cells = [cell for rows in shoe["chart"].values() for row in rows.values() for cell in row.values()]
    assert shown == [KEYS[cell[0]].upper() for cell in cells]
    sixteen = chart.get_by_role("table", name="Hard").locator("tr", has=you.page.get_by_text("16", exact=True))
    expect(sixteen.locator("td").nth(8)).to_have_attribute("aria-current", "true")
    expect(chart.locator("td[aria-current]")).to_have_accessible_name("surrender, else hit")
    expect(chart.locator("td.differs")).to_have_count(0)
    expect(chart.get_by_text("Always decline insurance.")).to_be_visible()
    expect(chart.get_by_text("No chart is the answer")).to_be_hidden()
    marks = chart.locator("td [aria-hidden]").all_text_contents()
    assert set(marks) == set(chart.locator(".legend b:not(.lit)").all_text_contents())
    chart.get_by_text("Why published edges differ").click()
    expect(chart.get_by_text("cut card")).to_be_visible()


def test_the_chart_for_the_cards_left_uses_the_shoe_before_the_deal(visit):
    chart = visit("reno", "8S 8H 8D 7C").press("Enter").choose("Learn", "Strategy Chart")
    chart.get_by_label("Cards now left").check()
    expect(chart.get_by_role("status")).to_contain_text("Cells that differ: 0.")
    expect(chart.locator("td[aria-current]")).to_have_accessible_name(re.compile("^split"))


@pytest.mark.parametrize(
    ("table", "cards", "keys", "line"),
    [
        ("vegas-strip", ACE_UP, "", "insurance has none. Basic strategy says decline."),
        ("vegas-strip", "10S 6H 4D 9C 6C", "h", "your total has no row. Basic strategy says stay."),
    ],
)
def test_a_note_explains_why_no_cell_is_highlighted(visit, table, cards, keys, line):
    chart = visit(table, cards).press(f"Enter {keys}").choose("Learn", "Strategy Chart")
    expect(chart).to_contain_text(f"No cell is lit: {line}")
    expect(chart.locator("td[aria-current]")).to_have_count(0)


def test_a_counter_sees_the_indices_in_their_cells(visit, server):
    you = visit("vegas-strip", "2S 10H 4D 9C 10S", standard="counting").press("Enter h")
    chart = you.choose("Learn", "Strategy Chart")
    sixteen = chart.locator("td[aria-current]")
    expect(sixteen.locator("[aria-hidden]")).to_have_text("Rhs≥0")
    play = "stay instead of hit at a count of 0 or more, if you cannot surrender"
    expect(sixteen).to_have_accessible_name(f"surrender, else hit; {play}")
    expect(chart.get_by_role("list", name="Legend")).to_contain_text("or more, if you cannot surrender")
    expect(chart).to_contain_text("says hit, as you may not surrender. At the count of 0, stay instead.")
    expect(chart).to_contain_text("Decline insurance, but take it at a count of +3 or more.")
    expect(chart.get_by_role("status")).to_contain_text("A pair takes only the indices in its own cell.")
    plays = server.http.post("/analysis/indices", json={"table": "vegas-strip"}).json()["indices"]
    expect(chart.locator("td .index")).to_have_count(len(plays) - 1)
    chart.get_by_label("Shade by what I know").check()
    expect(sixteen).to_have_attribute("data-shade", "new")
    assert_one_page(you)


def test_the_legend_explains_the_indices_of_early_surrender(visit):
    you = visit("reno", rules={"surrender": True, "surrender_timing": "early"}, standard="counting")
    legend = you.choose("Learn", "Strategy Chart").get_by_role("list", name="Legend")
    expect(legend).to_contain_text("Decline instead of surrender at a count below")
    expect(legend).not_to_contain_text(re.compile("if you may not (hit|stay)"))


def test_the_chart_is_shaded_by_the_answers_in_practice(visit):
    you = visit("vegas-strip", shading=True)
    practice = you.choose("Learn", "Practice")
    practice.get_by_role("button", name="Surrender").click()
    chart = you.press("Escape").choose("Learn", "Strategy Chart")
    expect(chart.locator("td:is([data-shade=missed], [data-shade=learning])")).to_have_count(1)
    expect(chart.get_by_role("list", name="Legend")).to_contain_text("Not practised yet")


def test_under_basic_strategy_the_cards_left_mark_cells_but_change_no_move(visit):
    chart = visit("reno", FOUR_FIVES).press("Enter h s").choose("Learn", "Strategy Chart")
    chart.get_by_label("Cards now left").check()
    expect(chart.locator("td.differs[title^='hit; the cards left may favour another move']").first).to_be_visible()
    assert misreadings(reader_of(chart), rules_of("reno").without_stakes, ()) == []


def test_under_perfect_play_the_chart_is_for_the_cards_left_prints_on_one_page_and_leads_to_hint(visit):
    you = visit("reno", f"{FOUR_FIVES} {SIXTEEN_AGAINST_TEN}", standard="perfect").press("Enter h s Enter")
    chart = you.choose("Learn", "Strategy Chart")
    expect(chart.get_by_role("status")).to_contain_text("For the cards left before this deal")
    expect(chart.locator("td.differs[title='stay; with a full shoe, hit']").first).to_be_visible()
    expect(chart).to_contain_text("Your hand’s cell is lit. Perfect play says stay.")
    chart.get_by_label("Full shoe").check()
    expect(chart).to_contain_text("No cell is lit: the chart’s move is not the one for these exact cards.")
    you.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    chart.get_by_role("button", name="Print").click()
    assert you.page.evaluate("printed")
    assert_one_page(you)
    you.page.emulate_media(media="print")
    expect(you.page.get_by_role("main")).to_be_hidden()
    assert chart.locator(".content").evaluate("all => all.scrollHeight <= all.clientHeight")
    for advice in ("No chart is the answer under perfect play.", "Decline insurance, unless Hint says to take it."):
        expect(chart.get_by_text(advice)).to_be_visible()
    you.page.emulate_media(media="screen")
    chart.get_by_role("button", name="Ask Hint").click()
    expect(chart).to_be_hidden()
    expect(you.status).to_contain_text("Hint: Stay")


def test_the_chart_explains_when_it_falls_back_to_the_full_shoe(visit):
    due = visit("reno", SIXTEEN_AGAINST_TEN, rules={"penetration": 0}).press("Enter s")
    few = visit("classic")
    while few.game["deck"]["remaining"] > 24:
        few.play_out()
    for you, why in [(due, "A shuffle is due"), (few, "too few for a chart")]:
        chart = you.choose("Learn", "Strategy Chart")
        chart.get_by_label("Cards now left").check()
        expect(chart.get_by_role("status")).to_contain_text(why)
        expect(chart.get_by_role("table")).to_have_count(3)
