"""Sliders, boards and live slides in real JupyterLab."""

import urllib.error
import urllib.request

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TOKEN = 'gl.Game.from_graph({"a": ["<b>$", "d"], "<b>$": ["c"], "c": ["d"]})'
# For each board: its cell, then each of our moves with the position after the computer's reply.
GAMES = {
    "stones": (
        "gl.Nim(), (1, 2)",
        [("take 1 from heap 2", "(0, 1)"), ("take 1 from heap 2", "(0, 0)")],
        "You win.",
    ),
    "split": (
        "gl.GrundysGame(), 4",
        [("split the heap into 3 and 1", "(2, 1, 1)")],
        "The computer wins.",
    ),
    "strip": (
        "gl.Strips(2, 4), 6",
        [("blacken 4", None), ("blacken cells 2 to 5", "(1, 1)")],
        "You win.",
    ),
    "graph": (f"{TOKEN}, 'a'", [("move to <b>$", "'c'"), ("move to d", "'d'")], "You win."),
    "list": ("gl.Subtraction(400), 900", [("move to 500", "100")], "The computer wins."),
    "sum": (
        "gl.Nim() + gl.Strips(2), (1, 2)",
        [("take 1 in game 1", "(0, ())")],
        "The computer wins.",
    ),
    "misere": ("gl.Nim().misere(), 3", [("take 2", "0")], "You win."),
    "unfair": (
        "gl.UnfairGame(3, 2), (3, 3)",
        [("take 3 from heap 1", "(0, 2)"), ("take 2 from heap 2", "(0, 0)")],
        "You win.",
    ),
}


def test_the_server_wants_its_token_and_opens_the_first_lesson(lab):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{lab.address}/api/contents")
    page = lab.browser.new_page()
    page.goto(f"{lab.address}/?token={lab.token}")
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here")
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()  # untrusted, and not yet run
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_sliders_change_their_pictures(lab):
    calls = [
        "binary_sum()",
        "heap_graph()",
        "nim()",
        "triangle()",
        "unfair_map()",
        "stepper(gl.Nim(), 4)",
    ]
    page = lab.new(*(f"gl.widgets.{call}" for call in calls))
    expect(page.locator(".gl-sliders svg")).to_have_count(len(calls))
    for widget in page.locator(".gl-sliders").all():
        picture = widget.locator("svg")
        before, size = picture.text_content(), picture.bounding_box()["height"]
        description = picture.get_attribute("aria-label")
        widget.locator(".noUi-handle").first.press("ArrowRight")
        expect(picture).not_to_have_attribute("aria-label", description)
        assert picture.bounding_box()["height"] == size
        assert picture.text_content() != before or "Unfair" in description
    first = page.locator(".gl-sliders").first
    first.get_by_role("button", name="+").first.click()
    expect(first.locator("svg")).to_have_attribute(
        "aria-label", "the binary sum 15 ⊕ 22 = 25 in columns"
    )


def test_a_whole_game_on_each_board_by_clicks(lab):
    page = lab.new(*(f"gl.play({cell})" for cell, _, _ in GAMES.values()))
    expect(page.locator(".gl-board")).to_have_count(len(GAMES))
    for board, (_, moves, ending) in zip(
        page.locator(".gl-board").all(), GAMES.values(), strict=True
    ):
        for words, position in moves:
            board.get_by_role("button", name=words, exact=True).click()
            if position:
                expect(board).to_have_attribute("data-position", position)
        expect(board.locator(".gl-status")).to_have_text(ending)
        expect(board.locator(".gl-move")).to_have_count(0)


def test_a_whole_game_by_keyboard(lab):
    page = lab.new("gl.play(gl.Subtraction(1, 2), 8)")
    board = page.locator(".gl-board")
    board.get_by_label("Show labels").focus()
    page.keyboard.press("Tab")
    for key, position in ("Enter", "5"), ("Space", "2"), ("Enter", "0"):
        page.keyboard.press("ArrowRight")
        page.keyboard.press(key)
        expect(board).to_have_attribute("data-position", position)
    expect(board.locator(".gl-status")).to_have_text("You win.")


def test_double_click_touch_and_controls(lab):
    page = lab.new(*["gl.play(gl.Nim(), (5, 5), opponent='person')"] * 2, has_touch=True)
    expect(page.locator(".gl-board")).to_have_count(2)
    board, other = page.locator(".gl-board").all()
    board.get_by_role("button", name="take 1 from heap 1").dblclick(delay=80)
    board.get_by_label("Show labels").check()
    expect(board.locator(".gl-labels")).to_contain_text("4 ⊕ 5 = 1")
    board.get_by_role("button", name="Hint").tap()
    board.locator(".gl-hinted").tap()
    expect(board).to_have_attribute("data-position", "(4, 4)")
    board.get_by_role("button", name="Undo").click()
    expect(board).to_have_attribute("data-position", "(4, 5)")
    board.get_by_label("Opponent").select_option("perfect")
    expect(board).to_have_attribute("data-position", "(4, 4)")
    expect(other).to_have_attribute("data-position", "(5, 5)")


def test_live_slides(lab):
    page = lab.open("03_nim.ipynb")
    expect(page.locator(".gl-board")).to_have_count(3)
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
    lab.command(page, "deck:start")
    shown = page.locator(".jp-deck-mod-visible")
    expect(shown.locator("h1")).to_be_visible()
    lab.command(page, "deck:forward")
    shown.get_by_role("button", name="take 2 from heap 1").click()
    expect(shown.locator(".gl-log")).to_contain_text("2. The computer")
    size = shown.locator(".jp-RenderedMarkdown p").first.evaluate(
        "p => getComputedStyle(p).fontSize"
    )
    assert float(size.removesuffix("px")) >= 26
    for _ in range(20):
        if not shown.locator(".gl-sliders").count():
            lab.command(page, "deck:forward")
            page.wait_for_timeout(200)
    shown.get_by_role("button", name="+").click()
    expect(shown.locator(".gl-sliders svg")).to_contain_text("The least label missing is 4")
    expect(page.locator(".Toastify__toast, .jp-Dialog")).to_have_count(0)
