"""The trend over days of Practice and the drills."""

import json
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.test_devices import run
from tests.browser.test_drills import Drills
from tests.browser.visitor import new_name


def call(you, function, *arguments):
    script = "async ([name, given]) => (await import('./js/trend/days.js'))[name](...given)"
    return you.page.evaluate(script, [function, list(arguments)])


def add(you, right, asked, name="practice"):
    call(you, "addToTrend", name, {"right": right, "asked": asked, "time": 1000 * asked})


def scores(you, name="practice"):
    return [(day["date"], day["right"], day["asked"]) for day in call(you, "daysOf", name)]


def test_merging_keeps_each_devices_latest_tally_in_any_order_and_is_bounded(visit):
    you = visit()
    desk = {"2026-03-01 desk": [8, 10, 0], "2026-03-02 desk": [3, 4, 0]}
    phone = {"2026-03-02 desk": [1, 1, 0], "2026-03-02 phone": [5, 5, 0]}
    both = phone | desk
    assert call(you, "merge", desk, phone) == call(you, "merge", phone, desk) == call(you, "merge", both, phone) == both

    damaged = {"2026-13-45 x": [1, 1, 0], "today": [1, 1, 0], "2026-03-03 a": [2, 1, 0], "2026-03-03 b": [0, 0, 0]}
    assert call(you, "merge", desk, damaged, {"2026-03-03 c": None}, "text", 7, None, [[1]]) == desk

    years = {f"{date(2024, 1, 1) + timedelta(day)} desk": [1, 1, 0] for day in range(500)}
    assert list(call(you, "merge", years, desk)) == [*years, *desk][-180:]


def test_a_day_ends_at_the_players_midnight(visit):
    you = visit()
    devtools = you.page.context.new_cdp_session(you.page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    for hour, minute in [(-1, 0), (6, 59), (7, 1)]:  # in UTC, whose midnight falls between the first two
        you.page.clock.set_fixed_time(datetime(2026, 7, 2, tzinfo=UTC) + timedelta(hours=hour, minutes=minute))
        add(you, 1, 2)
    assert scores(you) == [("2026-07-01", 2, 4), ("2026-07-02", 1, 2)]


def test_a_long_trend_fits_the_smallest_phone_and_its_table_has_every_day(visit):
    you = visit(size=(320, 568))
    stored = {f"{date(2020, 1, 1) + timedelta(2 * day)} desk": [5, 10, 30_000] for day in range(60)}
    run(you, f"playerStorage('trends', 12).set('tray drill', {json.dumps(stored)})")
    add(you, 199, 200, "tray drill")
    trend = Drills(you, "Tray").dialog.locator(".trend")
    expect(trend).to_contain_text("Today: 99% right (199 of 200), 1 s an answer.")
    expect(trend).to_contain_text("Previous 7 practice days: 50% right (35 of 70), 3 s an answer.")
    for title in ("Answers right", "Seconds an answer"):
        expect(trend.get_by_role("img", name=title).locator(".line")).to_have_count(29)
    trend.get_by_text("Day by day").click()
    expect(trend.locator("tbody tr")).to_have_count(61)
    expect(trend.locator("tbody tr").last.locator("*")).to_have_text(["Jan 1, 2020", "5 of 10", "50%", "3 s"])
    audit(you)


def test_two_devices_work_on_one_day_adds_up_once_and_includes_the_guests(visit):
    desk, name = visit(), new_name()
    add(desk, 1, 2)
    desk.sign_in(name)
    phone = visit(name=name)
    phone.drop("**/me/learning*")
    add(phone, 3, 4)
    add(desk, 5, 8)
    phone.page.unroute_all()
    today = call(desk, "today")

    def both_show(right, asked):
        for you in (desk, phone, desk):
            run(you, "await synced()")
        return scores(desk) == scores(phone) == [(today, right, asked)]

    desk.until(lambda: both_show(9, 14))
    add(phone, 1, 1)
    add(desk, 0, 1)
    desk.until(lambda: both_show(10, 16))
