from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_history import play
from tests.browser.visitor import PHONE, bearer, new_name


def progress_of(you):
    you.choose("Learn", "History").get_by_role("tab", name="Progress").click()
    return you.page.locator("#progress-panel")


def test_progress_needs_a_name_counts_custom_rules_and_leads_to_practice(visit):
    you = visit(size=PHONE)
    progress = progress_of(you)
    expect(progress).to_contain_text("Play under a name")
    progress.get_by_role("button", name="Enter a Name").click()
    you.page.get_by_label("Name", exact=True).fill(new_name())
    you.page.keyboard.press("Enter")
    expect(progress).to_contain_text("No rounds in the last 30 days.")

    you = play(visit("vegas-strip", rules={"decks": 4}, name=new_name()), 30)
    figures = you.server.http.get("/me/progress?standard=basic", headers=bearer(you.identity["token"])).json()
    decisions, mistakes = (sum(day[field] for day in figures["days"]) for field in ("decisions", "mistakes"))
    history = you.choose("Learn", "History")
    history.get_by_label("Show").select_option("My ranked rounds")
    expect(history).to_contain_text("No rounds yet that are ranked.")
    history.get_by_label("Show").select_option("All my rounds")
    history.locator(".round summary", has_text="Round 30 · Vegas Strip (custom)").click()
    expect(history.locator(".round .decision").first).to_be_visible()

    history.get_by_role("tab", name="Progress").click()
    progress = you.page.locator("#progress-panel")
    you.drop("**/me/progress*", times=1)
    progress.get_by_label("Period").select_option("All time")
    expect(progress).to_contain_text(f"{decisions - mistakes} of {decisions} decisions right")
    expect(progress.locator("#progress-rounds")).to_have_text("30")
    expect(you.dialog.locator(".error")).to_be_empty()

    with you.page.expect_request(lambda asked: asked.url.endswith("/practice") and "cells" in asked.post_data) as asked:
        progress.get_by_role("button", name="Practise").first.click()
    (cell,) = asked.value.post_data_json["cells"]
    assert any(cell.items() <= each.items() and each["mistakes"] for each in figures["cells"])


def test_months_of_play_are_plotted_by_week_and_repeated_mistakes_rank_first(visit):
    monday = (today := datetime.now(UTC).date()) - timedelta(today.weekday())
    days = [
        {"date": str(monday - timedelta(back)), "rounds": 40, "decisions": 50, "mistakes": wrong, "cost": 1, "net": -5}
        for back, wrong in [(70, 20), (64, 10), (63, 5), (0, 1)]
    ]
    cells = [
        {"kind": kind, "row": row, "upcard": upcard, "decisions": decisions, "mistakes": mistakes}
        for kind, row, upcard, decisions, mistakes in [
            ("pairs", "A", "8", 1, 1),
            ("hard", "12", "2", 30, 0),
            ("insurance", None, "A", 40, 3),
            ("soft", "18", "A", 12, 9),
        ]
    ]
    you = visit(name=new_name(), size=PHONE)
    you.intercept("**/me/progress*", lambda route: route.fulfill(json={"days": days, "cells": cells}))
    progress = progress_of(you)
    expect(progress.locator("#weakest strong")).to_have_text(
        ["Soft 18 against an ace", "A pair of aces against an 8", "Insurance"]
    )
    expect(progress.locator(".dot")).to_have_count(3)
    progress.get_by_text("Week by week").click()
    expect(progress.locator("tbody td:nth-child(3)")).to_have_text(["98%", "90%", "70%"])


def test_a_weak_cell_is_practised_only_at_a_table_whose_chart_has_it(visit):
    day = {"date": str(datetime.now(UTC).date()), "rounds": 9, "decisions": 9, "mistakes": 9, "cost": 1, "net": -5}
    cells = [
        {"kind": "hard", "row": row, "upcard": upcard, "decisions": wrong, "mistakes": wrong}
        for row, upcard, wrong in [("16", "hard 12", 4), ("20", "10", 3), ("16", "10", 2)]
    ]
    you = visit("vegas-strip", name=new_name())
    you.intercept("**/me/progress*", lambda route: route.fulfill(json={"days": [day], "cells": cells}))
    rows = progress_of(you).locator("#weakest li")
    expect(rows.first).to_contain_text("Hard 16 against hard 12 4 of 4 wrong. Practise it at a table where the dealer")
    expect(rows.get_by_role("button")).to_have_count(2)
    rows.get_by_role("button").first.click()
    expect(you.page.locator("#practice-note")).to_contain_text("This table has no such hands to ask.")
    you.press("Escape")
    rows.get_by_role("button").last.click()
    expect(you.page.locator("#practice-verdict")).to_have_text("What is the best move?")


def test_years_of_play_are_plotted_by_month(visit):
    year = datetime.now(UTC).year - 2
    days = [
        {"date": f"{year}-{day}", "rounds": 40, "decisions": 50, "mistakes": wrong, "cost": 1, "net": -5}
        for day, wrong in [("01-01", 20), ("01-31", 10), ("02-01", 5), ("12-31", 1)]
    ]
    days.append(days[-1] | {"date": f"{year + 1}-06-15", "mistakes": 0})
    you = visit(name=new_name(), size=PHONE)
    you.intercept("**/me/progress*", lambda route: route.fulfill(json={"days": days, "cells": []}))
    progress = progress_of(you)
    expect(progress.locator(".dot")).to_have_count(4)
    progress.get_by_text("Month by month").click()
    expect(progress.locator("tbody td:nth-child(3)")).to_have_text(["100%", "98%", "90%", "70%"])
