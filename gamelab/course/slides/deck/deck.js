// Brings the sliders to life from their frames, fits each slide to the screen, and starts reveal.js.

const WIDTH = 1280, HEIGHT = 720, FOOT = 26;
const LARGEST_TYPE = 36, USUAL_TYPE = 30;
const LARGEST_ZOOM = 1.7, GOOD_ZOOM = 1.2, LEAST_ZOOM = 0.45;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function startSliders(widget) {
  const { controls, parts, frames } = JSON.parse(widget.firstElementChild.textContent);
  const chosen = controls.map((control) => Number(control.start));
  const screen = make("div");
  function redraw() {
    const frame = chosen.reduce((sum, index, i) => sum * controls[i].values.length + index, 0);
    const fitted = screen.firstElementChild?.style.cssText;
    screen.innerHTML = frames[frame].map((part) => parts[part]).join("");
    if (fitted) screen.firstElementChild.style.cssText = fitted;
  }
  const rows = controls.map((control, i) => {
    if (control.switch) {
      const box = make("input", { type: "checkbox", checked: chosen[i] === 1 });
      box.oninput = () => ((chosen[i] = Number(box.checked)), redraw());
      return make("label", {}, box, control.name);
    }
    const last = control.values.length - 1;
    const slider = make("input", { type: "range", min: 0, max: last, value: chosen[i], ariaLabel: control.name });
    const shown = make("output", {}, control.values[chosen[i]]);
    function set(index) {
      slider.value = chosen[i] = Math.max(0, Math.min(last, index));
      shown.textContent = control.values[chosen[i]];
      redraw();
    }
    slider.oninput = () => set(Number(slider.value));
    const step = (sign, by) => make("button", { onclick: () => set(chosen[i] + by) }, sign);
    return make("span", {}, control.name, slider, shown, step("−", -1), step("+", 1));
  });
  // After a click, hand the keys back to the deck, so that a presenter's remote still turns pages.
  widget.onclick = (event) => event.detail && setTimeout(() => document.activeElement.blur());
  widget.append(make("div", { className: "controls-row" }, ...rows), screen);
  redraw();
}

// Pictures take the room that the words leave. Words grow where there is room to spare, and go
// below their usual size only if the pictures cannot give any more.
function fit(sheet) {
  const pictures = [...sheet.querySelectorAll("svg.gl-picture, img")];
  const widths = pictures.map((picture) => picture.naturalWidth || picture.getAttribute("width"));
  let zoom = GOOD_ZOOM, size = LARGEST_TYPE;
  function overflows() {
    sheet.style.fontSize = `${size}px`;
    pictures.forEach((picture, i) => (picture.style.width = `${widths[i] * zoom}px`));
    return sheet.offsetHeight > HEIGHT - FOOT;
  }
  while (overflows() && size > USUAL_TYPE) size -= 1;
  for (zoom = LARGEST_ZOOM; overflows() && zoom > LEAST_ZOOM; ) zoom *= 0.98;
  while (overflows() && size > 10) size -= 1;
}

// reveal.js lays out its pages some frames after loading, when a headless browser has already printed.
function layOutPages() {
  document.documentElement.className = "print-pdf";
  document.body.replaceChildren(...document.querySelectorAll(".sheet"));
}

addEventListener("load", () => {
  document.querySelectorAll(".sliders").forEach(startSliders);
  for (const slide of document.querySelectorAll("section > section")) {
    const sheet = make("div", { className: "sheet" }, ...slide.childNodes);
    const notes = [...sheet.querySelectorAll("aside.notes")];
    notes.slice(1).forEach((more) => (notes[0].append(...more.childNodes), more.remove()));
    slide.append(...notes.slice(0, 1));
    document.body.append(sheet); // measured where reveal.css neither hides nor animates it
    fit(sheet);
    slide.prepend(sheet);
  }
  if (location.search.includes("print-pdf")) return layOutPages();
  Reveal.initialize({
    width: WIDTH, height: HEIGHT, margin: 0, center: false, hash: true, controls: false,
    slideNumber: "c/t", transition: "none", navigationMode: "linear", scrollActivationWidth: null,
    plugins: [RevealNotes],
  });
});
