"""Sliders in an exported page, from one file, with no network and no Python."""

import random

import pytest

import gamelab as gl
from gamelab.widgets import offline
from gamelab.widgets.packing import WIDTHS

from .widget_pages import SLIDERS, assert_usable, bundle, expect, visit, write_page

SAME = """(el, svg) => el.querySelector(".gl-svg svg").isEqualNode(
    Object.assign(document.createElement("div"), { innerHTML: svg }).firstChild)"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return write_page(tmp_path_factory.mktemp("page") / "sliders.html", map(bundle, SLIDERS))


@pytest.mark.parametrize("width", [1280, 390])
def test_the_page_shows_what_python_draws_and_keeps_still(browser, file, width):
    page, chance = visit(browser, file, width), random.Random(width)
    for code, widget in zip(SLIDERS, page.locator(".gl-sliders").all(), strict=True):
        python = eval(code, {"gl": gl})
        python.receive({"do": "room", "value": WIDTHS[width < 500]})
        heights = {widget.bounding_box()["height"]}
        for _ in range(3):
            at = [chance.randrange(control["size"]) for control in python.screen["controls"]]
            for control, index in zip(widget.locator("input").all(), at, strict=True):
                switch = control.get_attribute("type") == "checkbox"
                control.set_checked(bool(index)) if switch else control.fill(str(index))
            python.receive({"do": "set", "value": at})
            assert widget.evaluate(SAME, python.screen["picture"]["svg"]), (code, at)
            assert_usable(widget)
            heights.add(widget.bounding_box()["height"])
        assert max(heights) - min(heights) < 1 or width < 500, code
    page.close()
    assert page.faults == []


def test_frames_of_any_html(browser, tmp_path):
    controls = [offline.Control("word", ["<i>", "b"], 0), offline.Control("up", (False, True), 0)]
    made = offline.from_frames(controls, lambda word, up: f"<p>{len(word)} {up}</p>")
    page = visit(browser, write_page(tmp_path / "any.html", [made]))
    expect(page.locator("output")).to_have_text("<i>")
    page.get_by_title("next word").click()
    page.get_by_label("up").check()
    expect(page.locator(".gl-stage")).to_have_text("1 True")
    page.close()
    assert page.faults == []
