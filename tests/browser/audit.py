"""Checks a page's accessibility with axe."""

from axe_playwright_python.base import AXE_SCRIPT

AXE = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],
    "selectors": False,
}
# Returns only the violations, because serialising axe's whole result is slow.
FIND_VIOLATIONS = """async (options) => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
}"""


def audit(you, **options):
    if not you.page.evaluate("'axe' in window"):
        you.page.evaluate(AXE_SCRIPT)
    assert you.page.evaluate(FIND_VIOLATIONS, AXE | options) == []
    for content in you.page.locator("dialog[open] .content:visible").all():
        assert content.evaluate("all => all.scrollWidth <= all.clientWidth")
