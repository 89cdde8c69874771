"""Boards and sliders in a bare exported page, and what a user can see of them."""

import os
from unittest import mock

import gamelab as gl
from gamelab.widgets import offline

# The smallest text on the screen, the smallest thing to hit, and whatever sticks out of the window.
SIZES = """(el) => {
  const texts = [...el.querySelectorAll(".gl-svg text")].filter((text) => text.textContent.trim());
  const targets = [...el.querySelectorAll("button, select, input")].filter((e) => e.offsetParent);
  const boxes = targets.map((target) => target.getBoundingClientRect());
  const edge = el.getBoundingClientRect().right + 1;
  return {
    text: Math.min(99, ...texts.map((t) => t.getAttribute("font-size") * t.getScreenCTM().a)),
    target: Math.min(...boxes.map((box) => Math.min(box.width, box.height))),
    hidden: targets.filter((e, i) => !e.closest(".gl-stage") && boxes[i].right > edge).length,
    spills: edge > innerWidth + 1,
  };
}"""


def assert_usable(widget):
    sizes = widget.evaluate(SIZES)
    assert sizes["text"] >= 10.95 and sizes["target"] >= 23.95, sizes
    assert not sizes["hidden"] and not sizes["spills"], sizes


def bundle(code, most_frames=1500):
    with mock.patch.dict(os.environ, GAMELAB_FRAMES=str(most_frames)):
        return eval(code, {"gl": gl})._repr_mimebundle_()[0]


def write_page(path, bundles, body_class=""):
    path.write_text(
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<style>body {{ font-family: sans-serif }} {offline.style()}</style>"
        f'<script>{offline.script()}</script><body class="{body_class}">'
        + "\n".join(map(offline.html, bundles)),
        encoding="utf-8",
    )
    return path


def visit(browser, path, width=1280, **options):
    """The page with no network. Errors in its script are kept in `page.faults`."""
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("console", lambda line: line.type != "error" or page.faults.append(line.text))
    page.goto(path.as_uri())
    page.evaluate("window.gamelabReady")
    return page
