"""Asks for a choice or a number, while the table stays live behind the question."""

from collections.abc import Callable, Mapping

from blackjack.cli.terminal.keys import at_keyboard, command_of
from blackjack.cli.terminal.scene import Prompt

Ask = Callable[[Callable[[], Prompt]], str]
"""Shows a prompt until a key is pressed, and returns the key. It calls for the prompt again at each redraw."""

_CANCEL = ("Esc", "cancel")
_MAX_DIGITS = 4


def ask_key(ask: Ask, question: str, choices: Mapping[str, str]) -> str | None:
    """One of the keys of `choices`. Any other key cancels. A choice with no label is not listed."""
    key = ask(lambda: Prompt(question, (*choices.items(), _CANCEL))).upper()
    return key if key in choices else None


def ask_numbered(ask: Ask, question: str, choices: Mapping[int, str]) -> int | None:
    keys = {str(number): label for number, label in choices.items()}
    key = ask_key(ask, question, keys)
    if key and not at_keyboard():  # a piped number comes with Enter, which must not deal
        ask(lambda: Prompt(question, (*keys.items(), _CANCEL)))
    return int(key) if key else None


def ask_number(ask: Ask, question: str) -> int | None:
    typed = ""

    def prompt() -> Prompt:
        return Prompt(f"{question} {typed}_", (("0-9", "type"), ("Enter", "set"), _CANCEL))

    while True:
        key = ask(prompt)
        command = command_of(key)
        if command == "bet":
            typed = (typed + key)[:_MAX_DIGITS]
        elif command == "erase":
            typed = typed[:-1]
        else:
            return int(typed) if typed and command == "deal" else None
