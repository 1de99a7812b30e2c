"""`--share`, between two machines on a network of the test's own."""

import httpx
import pytest

from tests.faults.playing import ok_json
from tests.forking import run_forked
from tests.networks import FRIEND, HOST, Machine, network
from tests.servers import setting, wait_for


@pytest.fixture(scope="module")
def machines():
    with network() as both:
        yield both


@pytest.fixture(scope="module")
def shared(machines):
    few_invitations = setting("web.app._MAX_INVITATIONS", 3)
    with machines[0].server(
        "--max-new-rooms", "1", variables={"BLACKJACK_SHARE": "1"}, setup=few_invitations
    ) as server:
        yield server


@pytest.fixture
def friend(machines, shared):
    return friend_of(shared, machines)


def friend_of(server, machines):
    return machines[1].client(f"http://{HOST}:{server.port}")


def invited_to(http, room=None, **request):
    """The address in an invitation, or None if it is not shared."""
    invitation = ok_json(http.get(f"/rooms/{room or ok_json(http.post('/rooms'))['id']}/invitation", **request))
    return httpx.URL(invitation["link"]).netloc.decode() if invitation["shared"] else None


def signs_in(http, name, **headers):
    return http.post("/players", json={"name": name}, headers=headers).is_success


def test_the_address_is_printed_with_its_code_and_is_in_the_invitation(shared):
    assert f"http://{HOST}:{shared.port}/" in shared.log and "█ ▄▄▄▄▄ █" in shared.log
    assert invited_to(shared.http) == f"{HOST}:{shared.port}"


def test_only_a_direct_caller_on_loopback_is_told_the_address(shared, friend):
    room, page = ok_json(shared.http.post("/rooms"))["id"], {"page": "http://localhost/"}
    assert invited_to(friend, room, params=page) is None
    assert invited_to(shared.http, room, params=page, headers={"Via": "proxy"}) is None
    assert invited_to(friend, room, headers={"Host": "laptop.local"}) == "laptop.local"


def test_names_are_open_on_loopback_alone(machines, shared, friend):
    assert signs_in(shared.http, "Lucky")
    assert not signs_in(friend, "Lucky") and not signs_in(friend, "Ace")
    assert not signs_in(friend, "Lucky", **{"Host": "localhost", "X-Forwarded-For": "127.0.0.1"})
    assert not signs_in(machines[0].client(friend.base_url), "Lucky")
    assert friend.post("/players", json={"name": "Ace", "password": "four suits, one shoe"}).status_code == 201


def test_the_network_has_per_address_limits(machines, shared, friend):
    assert [friend.post("/rooms").status_code for _ in range(2)] == [201, 429]
    assert [shared.http.post("/rooms").status_code for _ in range(2)] == [201, 201]
    another = machines[0].client(friend.base_url)
    assert [another.get("/rooms/none/invitation").status_code for _ in range(4)] == [404, 404, 404, 429]


def test_host_names_are_checked_on_loopback_alone(shared, friend):
    named = {"Host": "elsewhere.example"}
    assert friend.get("/health", headers=named).status_code == 200
    assert friend.get("/health", headers={"Origin": "http://elsewhere.example"}).status_code == 403
    for headers in (named, named | {"X-Forwarded-For": FRIEND}):
        assert shared.http.get("/health", headers=headers).status_code == 403


@pytest.mark.parametrize(
    ("options", "tells_address", "has_open_names"),
    [
        ("--host 0.0.0.0", True, False),
        ("--host 0.0.0.0 --published-on-loopback", False, True),
        ("--share --open-names", True, True),
    ],
)
def test_other_ways_to_listen_on_the_network(machines, options, tells_address, has_open_names):
    with machines[0].server(*options.split()) as server:
        assert bool(invited_to(server.http)) == tells_address
        assert signs_in(friend_of(server, machines), "Lucky", Host="localhost") == has_open_names
        assert ("anyone on your network can sign in" in server.log) == ("--open-names" in options)


@pytest.mark.parametrize("option", ["--host=::1", "--allow-host=a.example", "--root-path=a", "--published-on-loopback"])
def test_an_option_that_contradicts_sharing_is_refused(machines, option):
    run = run_forked("serve", "--share", "--database=memory", option, setup=machines[0].setup)
    assert run.returncode == 1 and run.stderr.endswith(f"cannot go with {option.partition('=')[0]}.\n")


def share_on_port_of(server, machine):
    return run_forked("--share", "--port", server.port, setup=machine.setup, variables={"BROWSER": "echo"})


def test_a_running_server_that_is_shared_is_opened(machines, shared):
    opened = share_on_port_of(shared, machines[0])
    assert f"http://{HOST}:{shared.port}/" in opened.stdout and opened.stdout.endswith(f"\n{shared.url}\n")


@pytest.mark.parametrize("options", ["", "--host 0.0.0.0 --allow-host cards.example"])
def test_a_running_server_that_is_not_shared_must_be_stopped_first(machines, options):
    with machines[0].server(*options.split()) as private:
        refused = share_on_port_of(private, machines[0])
        assert (refused.returncode, refused.stdout) == (1, "") and "Stop it" in refused.stderr
        assert invited_to(private.http) is None


def test_a_change_of_network_is_followed_even_on_an_ascii_terminal():
    setup = setting("cli.sharing._CHECK_SECONDS", 0.02) + "import sys; sys.stdout.reconfigure(encoding='ascii')"
    with Machine() as host, Machine(beside=host) as router, host.server("--share", setup=setup) as server:
        assert "not on a network" in server.log and invited_to(server.http) is None
        host.connect(router, "10.1.2.3", "10.1.2.1")
        wait_for(lambda: "##  ##" in server.log.partition(f"http://10.1.2.3:{server.port}/")[2], "the code")
        host.ip("address flush eth0", f"address add {HOST}/24 dev eth0")
        assert invited_to(server.http) == f"{HOST}:{server.port}"
