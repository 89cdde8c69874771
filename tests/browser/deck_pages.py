"""Opening a deck from its file with every request blocked, and playing in it."""

from contextlib import contextmanager

CURRENT = "section.present > section.present"


@contextmanager
def opened(browser, path, size=(1280, 720)):
    """The deck's page. It must ask for nothing, and its scripts must not fail."""
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, offline=True)
    context.set_default_timeout(120_000)
    address, faults = path.as_uri(), []
    inside = address, "data:", "blob:"
    context.on("request", lambda r: r.url.startswith(inside) or faults.append(r.url))
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: message.type != "error" or faults.append(message.text))
    try:
        page = context.new_page()
        page.goto(address)
        page.wait_for_function("Reveal.isReady()")
        yield page
    finally:
        context.close()
    assert faults == []


def play_to_the_end(board):
    """Click the first move on offer until there is none, and give the board's last word."""
    for _ in range(300):
        if not board.locator(".gl-move").count():
            return board.locator(".gl-status").inner_text()
        confirm = board.locator(".gl-confirm")
        (confirm if confirm.count() else board.locator(".gl-move")).first.click()
    return None  # a game with cycles
