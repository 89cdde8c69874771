// Draws sliders and their picture. It sends the index of each slider, and is given the picture.

function slidersView(el, send) {
  el.classList.add("gl-sliders");
  const bar = make("div", { className: "gl-bar gl-controls" });
  const stage = makeStage();
  el.replaceChildren(bar, stage.element);
  let at, setters;

  function change(i, index) {
    if (index === at[i]) return;
    at = at.map((old, j) => (j === i ? index : old));
    setters[i](index);
    send({ do: "set", value: at });
  }

  function tickBox({ name }, i) {
    const box = make("input", { type: "checkbox", onchange: () => change(i, Number(box.checked)) });
    bar.append(make("label", {}, box, ` ${name}`));
    return (index) => (box.checked = index === 1);
  }

  // A slider comes with − and + buttons, for single steps and for fingers.
  function slider({ name, size, labels, from, step }, i) {
    const label = (index) => labels?.[index] ?? String(BigInt(from) + BigInt(index) * BigInt(step));
    const input = make("input", { type: "range", min: 0, max: size - 1 });
    input.setAttribute("aria-label", name);
    input.oninput = () => change(i, Number(input.value));
    const output = make("output");
    const longest = (labels ?? [label(0), label(size - 1)])
      .reduce((most, text) => Math.max(most, text.length), 1);
    const nudge = (by) => change(i, Math.max(0, Math.min(size - 1, at[i] + by)));
    output.style.minWidth = `${Math.min(longest, 12) + 0.3}ch`;
    const buttons = [["−", -1, "previous"], ["+", 1, "next"]].map(([sign, by, word]) =>
      make("button", { title: `${word} ${name}`, onclick: () => nudge(by) }, sign));
    bar.append(make("span", { className: "gl-slider" }, make("span", {}, name), input, output, ...buttons));
    return (index) => {
      input.value = index;
      input.setAttribute("aria-valuetext", (output.textContent = label(index)));
    };
  }

  // While an answer is still due, the sliders are ahead of the screen and stay where they are.
  function draw(screen, behind) {
    setters ??= screen.controls.map((control, i) => (control.switch ? tickBox : slider)(control, i));
    if (!behind) (at = screen.at).forEach((index, i) => setters[i](index));
    stage.show(screen.picture, screen.frame);
    el.dataset.at = screen.at.join(" ");
  }

  return { draw, verb: "move the sliders" };
}
