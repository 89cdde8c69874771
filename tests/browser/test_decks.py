"""Every slide of every exported deck, with the network blocked."""

import re

import pytest

from gamelab.course.slides.printing import find_browser, print_pdf
from gamelab.exercises.lessons import LESSONS

MEASURE = """() => {
  const slide = Reveal.getCurrentSlide(), sheet = slide.querySelector(".sheet");
  const boxes = [...sheet.querySelectorAll("*:not(svg *)")].map((e) => e.getBoundingClientRect());
  return {
    inside: boxes.every((b) => b.left >= 0 && b.top >= 0 && b.right <= 1280 && b.bottom <= 720),
    type: parseFloat(sheet.style.fontSize),
    titles: sheet.querySelectorAll("h1, h2, h3").length,
    notes: slide.querySelectorAll("aside.notes").length,
    text: sheet.innerText,
  };
}"""


@pytest.fixture(scope="module")
def decks(browser, command, tmp_path_factory):
    out = tmp_path_factory.mktemp("decks") / "hall é"
    result = command("slides", "--out", out)
    assert result.returncode == 0 and "Warning" not in result.stdout, result.stdout + result.stderr
    return out


@pytest.mark.parametrize("lesson", LESSONS)
def test_deck(browser, decks, lesson):
    page = browser.new_page(viewport={"width": 1280, "height": 720}, offline=True)
    address, faults = (decks / f"{lesson}.html").as_uri(), []
    page.on(
        "request", lambda r: r.url == address or r.url.startswith("data:") or faults.append(r.url)
    )
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type != "error" or faults.append(message.text))
    page.goto(address)
    page.wait_for_function("Reveal.isReady()")
    page.evaluate("Reveal.configure({fragments: false})")
    for number in range(page.evaluate("Reveal.getTotalSlides()")):
        page.evaluate(f"Reveal.slide({number}, 0)")
        slide = page.evaluate(MEASURE)
        assert slide["inside"] and slide["type"] >= 30 and slide["titles"] == slide["notes"] == 1, (
            slide
        )
        assert not re.search(r"\$|\\[a-z]|gl\.check|import ", slide["text"]), slide
        for widget in page.locator("section.present section.present .sliders").all():
            for control in widget.locator("input").all():
                before = widget.locator("svg").inner_html()
                at_end = control.evaluate("c => c.value === c.max")
                switch = control.get_attribute("type") == "checkbox"
                control.click() if switch else control.press("Home" if at_end else "End")
                assert widget.locator("svg").inner_html() != before, slide
                assert page.evaluate(MEASURE)["inside"]
            assert page.evaluate("Reveal.getIndices().h") == number
    page.close()
    assert faults == []
    assert f'href="{lesson}.html"' in (decks / "index.html").read_text(encoding="utf-8")


def test_a_pdf_has_a_page_for_each_slide(decks):
    deck = decks / "03_nim.html"
    pages = re.findall(rb"/Type\s*/Page\b", print_pdf(find_browser(), deck).read_bytes())
    assert len(pages) == deck.read_text(encoding="utf-8").count('<aside class="notes">') > 10
