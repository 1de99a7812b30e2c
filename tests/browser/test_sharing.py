"""A host and a friend, each with a browser on a machine of their own. Plain http hides many of a browser's APIs."""

import shlex
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NO_PIXELS
from tests.browser.rooms import Room, seat, sit_down, wait_for_turn
from tests.browser.visitor import QUIET, Visitor, seed_storage
from tests.networks import HOST, network
from tests.programs import chromium


@pytest.fixture
def visit_from(profiles, tmp_path):
    """`visit_from(machine, server, url)`. An uncaught error fails the test."""
    errors = []

    def visit_from(machine, server, url):
        launcher = tmp_path / f"chromium-{machine.pid}"
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*machine.enter, chromium()])} "$@"\n')
        launcher.chmod(0o755)
        # The last rules win. The machine can reach nothing outside the test's network.
        flags = [*QUIET, NO_PIXELS, "--host-resolver-rules=", "--no-proxy-server"]
        browser = profiles.browser.browser_type.launch(executable_path=launcher, args=flags)
        browsers.callback(browser.close)
        page = browser.new_page()
        page.on("pageerror", errors.append)
        seed_storage(page.context, url.partition("/?")[0], {}, {"quick": True})
        return Visitor(page, server).open(url)

    with ExitStack() as browsers:
        yield visit_from
    assert errors == []


def test_a_friend_on_the_network_joins_by_the_invitation_and_plays(visit_from):
    with network() as (laptop, phone), laptop.server("--share") as server:
        room = Room(server, cards="10S 10H 9C 9S KH 10D")
        host = sit_down(visit_from(laptop, server, room.link), "Ace")
        link = host.choose("Game", "Invite…").get_by_label("The room’s link")
        expect(link).to_have_value(f"http://{HOST}:{server.port}/?room={room.id}")
        expect(host.page.locator("#qr-code")).to_be_visible()

        friend = sit_down(visit_from(phone, server, link.input_value()), "Lucky")
        assert friend.page.evaluate("isSecureContext") is False
        expect(host.dialog).to_be_visible()
        friend.press("Enter")
        expect(host.dialog).to_be_hidden()  # it would hide the clock that this bet starts
        host.press("Enter")
        for player in (host, friend):
            wait_for_turn(player).press("s")
        expect(friend.status).to_contain_text("You win")
        expect(seat(host, 1)).to_contain_text("Lucky")
