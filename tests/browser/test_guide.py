import re

from playwright.sync_api import expect

from blackjack.coach import TAUGHT_PLAYS
from tests.browser.audit import audit
from tests.browser.test_devices import store_as_released
from tests.browser.test_history import play
from tests.browser.test_practice import Practice
from tests.browser.visitor import PHONE, SIXTEEN_AGAINST_TEN, new_name


def test_the_guide_leads_a_new_player_from_step_to_step(visit):
    you = visit(size=PHONE, touch=True)
    you.choose("Learn", "Where to Start")
    guide = you.page.locator("#guide-dialog")
    step = guide.locator("[aria-current=step]")
    expect(step.locator("summary")).to_contain_text("Learn the game Start here")
    audit(you)
    expect(step.get_by_role("button").first).to_have_text("Sit at a casino table Vegas Strip")
    step.get_by_role("button").first.tap()
    expect(step.get_by_role("button", name="Sit at a casino table (done)")).to_be_visible()
    assert you.settle().game["table"] == "vegas-strip"
    step.get_by_role("button", name="Play a few hands").tap()
    expect(you.page.locator("#table")).to_be_focused()

    play(you, 10).choose("Learn", "Where to Start")
    expect(step.locator("summary")).to_contain_text("Meet basic strategy Next")
    step.get_by_role("button", name="Look over the chart").tap()
    expect(you.page.locator("#charts table").first).to_be_visible()
    you.press("Escape")

    expect(guide.get_by_role("status")).to_have_text("2 of 7 steps done.")
    expect(step.locator("summary")).to_be_focused()
    practice = Practice(you)
    step.get_by_role("button", name="Pairs").tap()
    practice.answer_right()
    practice.answer_wrong()
    you.press("Escape")
    expect(step.get_by_role("button", name="Pairs")).to_contain_text("1 of 30 known")


def test_a_step_completes_after_it_was_ticked_and_unticked_and_the_chart_waits_for_a_casino_table(visit):
    you = visit()
    store_as_released(you, "", {"guide": {"marks": {"chart": False, "count": True}}})
    guide = you.choose("Learn", "Where to Start")
    rules, chart = (you.page.locator("#guide-steps > li").nth(at) for at in (0, 1))
    rules.get_by_label("I know this").check()
    expect(guide.get_by_role("status")).to_have_text("2 of 7 steps done.")
    rules.locator("summary").click()
    rules.get_by_label("I know this").uncheck()
    expect(guide.get_by_role("status")).to_have_text("1 of 7 steps done.")
    play(you.press("Escape"), 10).choose("Learn", "Where to Start")
    expect(rules.locator("summary")).to_contain_text("Done")

    look = chart.get_by_role("button", name="Look over the chart")
    expect(look).to_contain_text("Needs a casino table")
    you.drop("**/games", times=1)
    chart.get_by_role("button", name="Sit at a casino table").click()
    expect(guide.get_by_role("alert")).to_be_visible()
    chart.get_by_role("button", name="Sit at a casino table").click()
    expect(chart.locator("summary")).to_be_focused()
    look.click()
    expect(you.page.locator("#charts table").first).to_be_visible()
    you.press("Escape")
    # The new game has no rounds, and the first step stays done.
    expect(guide.get_by_role("status")).to_have_text("3 of 7 steps done.")


def test_retrying_the_review_request_does_not_move_the_focus(visit):
    you = visit(name=new_name())
    tries = you.hold("**/me/review*")
    later = you.choose("Learn", "Where to Start").locator("summary").last
    later.click()
    you.until(lambda: tries)[0].abort()
    you.until(lambda: len(tries) == 2)
    expect(later).to_be_focused()
    expect(you.press("Escape").choose("Learn", "Where to Start").locator("summary").first).to_be_focused()


def test_every_task_opens_its_dialog_and_skipped_steps_are_stored_per_player(visit):
    you = visit("vegas-strip", name=new_name())
    you.choose("Learn", "Where to Start")
    guide = you.page.locator("#guide-dialog")
    others = you.page.locator("dialog[open]:not(#guide-dialog, #loading-dialog)")
    for step in guide.get_by_role("listitem").all():
        expect(step.locator("details")).to_have_attribute("open", "")
        for task in step.get_by_role("button").filter(has_not_text=re.compile("Play a few|Get 95%")).all():
            task.press("Enter")
            others.get_by_role("button", name="Close").click()  # a key would be lost if the dialog moved the focus
        if step.get_attribute("aria-current"):
            step.get_by_label("I know this").press("Space")
        expect(step.locator("summary")).to_contain_text("Done")
    expect(you.reload().choose("Learn", "Where to Start")).to_contain_text("You have done every step.")

    you.second_tab().sign_out()
    expect(guide.locator("[aria-current=step] summary")).to_contain_text("Start here")


def test_a_guests_decisions_still_count_towards_the_guide_under_a_new_name(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter r").sign_in(new_name())
    expect(you.choose("Learn", "Where to Start")).to_contain_text("100% of 1 so far")


def test_the_guide_counts_the_coachs_index_plays_even_two_in_one_cell(visit, server):
    you = visit("vegas-strip")
    guide = you.choose("Learn", "Where to Start")
    expect(guide).to_contain_text(f"0 of {TAUGHT_PLAYS} known")
    asked = server.http.post("/practice", json={"table": "vegas-strip", "kind": "indices", "limit": 60}).json()
    cells = [question["cell"] for question in asked["questions"]]
    assert len({str(cell) for cell in cells}) < TAUGHT_PLAYS
    learn = """async (cells) => {
        const [{ recordAnswer }, { topicOf }, { store, redraw }] = await Promise.all(
            ["practice/memory", "practice/cells", "store"].map((name) => import(`./js/${name}.js`)));
        for (const cell of cells) recordAnswer(store.game.rules, topicOf(cell, "hi-lo"), true);
        redraw();
    }"""
    you.page.evaluate(learn, cells)
    expect(guide).to_contain_text(f"{TAUGHT_PLAYS} of {TAUGHT_PLAYS} known")
