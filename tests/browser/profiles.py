"""Browser profiles that one test hands on to the next, because a warm tab loads the client in under half the time."""

from contextlib import contextmanager

HAS_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


class Profiles:
    def __init__(self, browser):
        self.browser = browser
        self.spare_tabs = {False: [], True: []}

    @contextmanager
    def borrow(self, size, touch):
        """A blank tab in a profile that nobody else is using. `seed_storage` replaces what the profile has stored."""
        spare = self.spare_tabs[touch]
        page = spare.pop() if spare else self.browser.new_context(has_touch=touch, is_mobile=touch).new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        yield page
        if _reset(page):
            spare.append(page)
        else:
            page.context.close()


def _reset(page):
    """Undoes what a test did to a tab. Returns False if that is impossible: Playwright cannot remove a fake clock."""
    if page.is_closed():
        return False
    for other in set(page.context.pages) - {page}:
        other.close()
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.emulate_media(media="null", reduced_motion="null")
    page.mouse.move(-1, -1)
    page.context.set_offline(False)
    page.context.clear_permissions()
    return page.evaluate(HAS_REAL_CLOCK)
