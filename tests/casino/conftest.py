import pytest
from argon2 import PasswordHasher, profiles

from blackjack.players import passwords
from tests.casino.house import House


@pytest.fixture(autouse=True)
def quick_hashing(monkeypatch):
    """Still Argon2, at its lowest cost."""
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def house(database):
    return House(database)


@pytest.fixture
async def ada(house):
    return await house.player("Ada")


@pytest.fixture
async def bo(house):
    return await house.player("Bo")
