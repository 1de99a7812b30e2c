"""Leaving a room asks first, and reports the hand that was left."""

from playwright.sync_api import expect

from tests.browser.rooms import Room, wait_for_turn
from tests.browser.visitor import new_name


def test_leaving_in_mid_hand_reports_the_result_once_the_others_have_played(visit, server):
    room = Room(server, "vegas-strip", "10S 9S KH QD 9D 9C")
    you, friend = room.join(visit, name=new_name()), room.seat()
    friend.play("deal")
    wait_for_turn(you.stake("25").press("Enter")).press("Shift+Q")
    expect(you.page.locator("#confirm-text")).to_have_text(
        "You give up your seat for good: 975 chips, score 0–0, a hand in play. Your hand stays as it is."
    )
    you.drop(f"**/rooms/{room.id}", times=1)
    expect(you.confirm("Leave Room").status).to_contain_text("You have left the room.")
    expect(you.reload().notice).to_contain_text("when the round ends")
    friend.play("stay")
    expect(you.notice).to_contain_text("You have 20, dealer has 19. You win 25.")
    assert you.identity["leftHand"] is None


def test_only_a_ranked_hand_is_said_to_count(visit, server):
    you = Room(server, "classic").join(visit, name=new_name())
    wait_for_turn(you.press("Enter")).press("Shift+Q")
    expect(you.dialog).to_contain_text("and counts in your record")
    expect(you.confirm("Leave Room").notice).to_contain_text("Your hand in the room was played out for you.")
    expect(you.badge).not_to_contain_text("0–0")


def test_refused_rules_and_a_declined_question_both_keep_the_seat(visit, server):
    you = Room(server).join(visit)
    seat, form = you.game["id"], you.custom_rules()
    form.get_by_label("Smallest bet").fill("5000")
    form.get_by_role("button", name="Play by These Rules").click()
    expect(form.get_by_role("alert")).to_contain_text("“Smallest bet”")
    form.get_by_label("Smallest bet").fill("7")
    form.get_by_role("button", name="Play by These Rules").click()
    assert you.confirm("Keep Playing").game["id"] == seat


def test_a_link_with_the_sentences_punctuation_after_it_opens_the_room(visit, server):
    room = Room(server)
    you = visit()
    for ending in (".", ").", "%E2%80%9D"):
        expect(you.open(room.link + ending).status).to_contain_text("You are watching.")
