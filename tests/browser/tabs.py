"""A browser tab that notes its errors, and what the tests ask of one."""

from urllib.parse import parse_qsl, urlsplit

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
#: Generous, since it is only ever waited out by a test that fails.
TIMEOUT_MS = 20_000
MARKUP = '<img src=x onerror="document.title=1">'


def open_tab(browser, **options):
    """Console errors and requests to another host collect in its `problems`."""
    context = browser.new_context(**{"viewport": DESKTOP, **options})
    context.set_default_timeout(TIMEOUT_MS)
    page, visited = context.new_page(), set()
    page.problems = []

    def on_request(sent):
        parts = urlsplit(sent.url)
        if parts.scheme not in ("data", "blob") and parts.hostname != "127.0.0.1":
            page.problems.append(f"request to {sent.url}")
        if sent.is_navigation_request():
            visited.add(sent.url)

    def on_console(message):
        url = message.location["url"]
        # Chromium logs the status of the 404 page itself as an error.
        own_status = "status of 404" in message.text and url.partition("#")[0] in visited
        # It asks for the icon late, and fails if the tab has been blanked by then.
        icon = "/favicon." in url + message.text
        if message.type == "error" and not own_status and not icon:
            page.problems.append(f"{message.text} ({url})")

    def on_error(error):
        # Leaving a page cuts its requests short. One that really fails is logged to the console.
        if error.name != "AbortError" and "Failed to fetch" not in error.message:
            page.problems.append(error.stack or error.message)

    context.on("request", on_request)
    page.on("console", on_console)
    page.on("pageerror", on_error)
    return page


def lend(page):
    """Yields a shared tab to one test, and then undoes what a test may have done to it."""
    viewport = page.viewport_size
    yield page
    problems = list(page.problems)
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme="light")
    page.problems.clear()
    assert not problems, "\n".join(problems)


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def sideways_px(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")
