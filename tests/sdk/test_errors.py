import pickle

import pytest

from blackjack.sdk import ApiError, BadReply, Client, NoReply
from tests.sdk.faulty_proxy import answers
from tests.servers import free_port


def test_an_error_has_the_apis_details_and_can_be_pickled(client):
    with pytest.raises(ApiError) as raised:
        client.new_game().hit()
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (error.status, error.code) == (409, "action_not_allowed")
        assert error.extras == {"allowed_actions": ["deal", "shuffle", "new", "restart"]}
        assert str(error) == f"409 action_not_allowed: {error.detail}"


def test_a_bad_field_is_named(client):
    with pytest.raises(ApiError) as raised:
        client.new_game(rules={"deks": 2})
    assert raised.value.extras["errors"][0]["field"] == "rules.deks"


@pytest.mark.parametrize("body", ["<html>No</html>", "", "[]", '{"code": 7}'])
def test_a_proxys_own_error_has_no_code(client, proxy, body):
    proxy.inject(answers(403, body))
    with pytest.raises(ApiError, match=r"127\.0\.0\.1:\d+ answered 403 Forbidden") as raised:
        client.tables()
    assert (raised.value.status, raised.value.code) == (403, None)


def test_a_redirect_is_reported_and_not_followed(client, proxy):
    proxy.inject(answers(301, location=f"{proxy.url}/moved"))
    with pytest.raises(ApiError, match=f"redirects to {proxy.url}/moved"):
        client.new_game()
    assert len(proxy.requests) == 1


@pytest.mark.parametrize("body", ["<html>Welcome</html>", "[]", "{}", "null"])
@pytest.mark.parametrize("call", [Client.new_game, Client.tables, Client.my_rounds_csv, lambda c: list(c.my_games())])
def test_a_200_from_another_site_raises_bad_reply(client, proxy, body, call):
    proxy.inject(answers(200, body))
    with pytest.raises(BadReply, match="not from Blackjack"):
        call(client)


def test_an_unreachable_server_is_named(pauses):
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(NoReply, match=f"Cannot reach {url}") as raised:
        Client(url).new_game()
    assert len(pauses) == 3
    assert pickle.loads(pickle.dumps(raised.value)).maybe_done is False


@pytest.mark.parametrize(
    "url", ["", "localhost:8000", "ftp://x", "http://", "http://x:y", "http://x:70000", "http://a..b", "http://x/?a=1"]
)
def test_a_bad_address_is_refused_at_once(url):
    with pytest.raises(ValueError, match="a scheme and a host"):
        Client(url)
