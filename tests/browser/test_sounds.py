from tests.browser.visitor import SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN

# Records each sound that starts: a tone as its frequency, and noise as 0.
LISTEN = """window.heard = [];
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (at) { heard.push(this.frequency?.value ?? 0); start.call(this, at); };
}"""


def test_sounds_are_loaded_and_heard_only_once_they_are_switched_on(visit):
    you = visit("vegas-strip", " ".join([SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, SIXTEEN_AGAINST_TEN] * 2))
    you.page.evaluate(f"() => {{ {LISTEN} }}")

    def heard():
        return you.page.evaluate("heard.splice(0)")

    you.press("Enter s")
    assert heard() == []
    assert not you.page.evaluate("performance.getEntries().some(({ name }) => name.includes('sounds'))")

    with you.page.expect_response("**/sounds.js"):
        you.choose("Settings", "Play Sounds")
    you.until(lambda: you.chip(5).click() or heard())
    you.press("Enter s")
    *_, low, middle, high = heard()
    assert 0 < low < middle < high
    you.press("Enter s")
    *_, high, low = heard()
    assert 0 < low < high

    you.choose("Settings", "Play Sounds")
    you.press("Enter s")
    assert heard() == []
