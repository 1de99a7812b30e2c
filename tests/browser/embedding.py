"""Pages on another origin that embed the table."""

import uuid

from tests.browser.visitor import Visitor

RECORD_EVENTS = """<script>
    const fired = [];
    for (const type of ["state", "round", "error"])
        addEventListener(type, ({ target, detail }) => fired.push({ table: target.id, type, detail }), true);
</script>"""
ACT = "(table, name) => table.act(name).catch((error) => error.message)"


class Site:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port

    def publish(self, html, host="127.0.0.1"):
        """Returns the new page's address."""
        name = f"{uuid.uuid4().hex}.html"
        (self.folder / name).write_text(f'<!doctype html><meta charset="utf-8">{RECORD_EVENTS}{html}', "utf-8")
        return f"http://{host}:{self.port}/{name}"


def script(server):
    return f'<script type="module" src="{server.url}/embed.js"></script>'


def element(name="a", **attributes):
    written = " ".join(f"{attribute}='{value}'" for attribute, value in attributes.items())
    return f"<blackjack-table id='{name}' {written}></blackjack-table>"


class Embedded:
    """One `<blackjack-table>` in a visitor's page."""

    def __init__(self, you: Visitor, name="a"):
        self.you, self.name = you, name
        self.element = you.page.locator(f"#{name}")
        self.frame = self.element.frame_locator("iframe")
        self.alert = self.element.get_by_role("alert")
        self.status, self.notice = self.frame.locator("#status"), self.frame.locator("#notice")

    def button(self, label):
        return self.frame.locator(f"#toolbar [aria-label='{label}']")

    def act(self, name):
        """The new state, or the message of the rejection."""
        return self.element.evaluate(ACT, name)

    def set(self, **attributes):
        self.element.evaluate(
            "(table, all) => all.forEach((one) => table.setAttribute(...one))", [*map(list, attributes.items())]
        )

    def fired(self, kind):
        events = self.you.page.evaluate("fired")
        return [event["detail"] for event in events if (event["table"], event["type"]) == (self.name, kind)]

    @property
    def state(self):
        return self.you.until(lambda: self.element.evaluate("(table) => table.state"))
