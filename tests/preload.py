"""Imported once by the fork server, so that each forked server starts with this work already done."""

import gc

import uvloop  # noqa: F401

import blackjack.cli.running
import blackjack.storage.postgres  # noqa: F401
import tests.cli.terminals
import tests.forking  # noqa: F401
from blackjack import odds
from blackjack.storage.location import prepare_database

odds.warm_up()
prepare_database("memory")
gc.freeze()  # otherwise each fork's first garbage collection would copy all of this memory
