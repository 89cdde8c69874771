// Draws the screen that player.py describes, and sends back what the player does.
// Only `screen.svg` is markup, and Python has escaped it. Everything else is set as text.

const PAGE = `
  <div class="gl-bar">
    <label>Opponent <select name="opponent">
      <option value="perfect">perfect</option>
      <option value="random">random</option>
      <option value="person">second person</option>
    </select></label>
    <label>Starts <select name="first">
      <option value="you"></option><option value="opponent"></option>
    </select></label>
    <button name="undo">Undo</button>
    <button name="restart">Restart</button>
    <button name="hint">Hint</button>
    <label><input type="checkbox" name="reveal"> Show labels</label>
  </div>
  <div class="gl-bar gl-groups" role="group" aria-label="Kind of move"></div>
  <div class="gl-table">
    <div class="gl-svg"></div><div class="gl-covers"></div>
    <div class="gl-spots" role="group" aria-label="Legal moves"></div>
  </div>
  <div class="gl-bar gl-list" role="group" aria-label="List of legal moves"></div>
  <div class="gl-words" role="status" tabindex="-1">
    <p><b class="gl-status"></b> <span class="gl-log"></span></p>
    <p class="gl-labels"></p><p class="gl-note"></p>
  </div>
  <p class="gl-error" role="alert"></p>`;

const STEP = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function placed(element, [left, top, width, height]) {
  element.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%`;
  return element;
}

function button(text, onclick) {
  return Object.assign(document.createElement("button"), { textContent: text, onclick });
}

function render({ model, el }) {
  el.classList.add("gl-board");
  el.dataset.lmSuppressShortcuts = "true"; // keep JupyterLab's shortcuts off our keys
  el.innerHTML = PAGE;
  const part = (name) => el.querySelector(`.gl-${name}`);
  const field = (name) => el.querySelector(`[name=${name}]`);
  const moveButtons = () => [...el.querySelectorAll(".gl-move")];
  let group = "";

  for (const name of ["undo", "restart", "hint"]) field(name).onclick = () => model.send({ do: name });
  for (const name of ["opponent", "first"])
    field(name).onchange = (event) => model.send({ do: name, value: event.target.value });
  field("reveal").onchange = (event) => model.send({ do: "reveal", value: event.target.checked });

  el.addEventListener("keydown", (event) => {
    const all = moveButtons();
    const at = all.indexOf(event.target);
    if (at >= 0 && event.key in STEP) {
      all[(at + STEP[event.key] + all.length) % all.length].focus();
      event.preventDefault();
    }
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key in STEP || event.key === " " || (event.key === "Enter" && !event.shiftKey))
      event.stopPropagation();
  });

  function preview(covers) {
    part("covers").replaceChildren(...covers.map((c) => placed(document.createElement("div"), c)));
  }

  function moveButton(move, index, serial) {
    const made = button(move.spot ? "" : move.words, (event) => {
      if (event.detail <= 1) model.send({ do: "move", index, serial }); // a double click is one move
    });
    made.className = move.hinted ? "gl-move gl-hinted" : "gl-move";
    made.title = move.words;
    made.setAttribute("aria-label", move.words);
    made.tabIndex = -1; // Tab reaches one move, and the arrow keys the rest
    made.onpointerenter = made.onfocus = () => preview(move.covers);
    made.onpointerleave = made.onblur = () => preview([]);
    return move.spot ? placed(made, move.spot) : made;
  }

  function drawMoves() {
    const { moves, serial } = model.get("screen");
    const groups = [...new Set(moves.map((move) => move.group).filter(Boolean))];
    if (!groups.includes(group)) group = groups[0];
    const tabs = groups.map((name, index) => {
      const tab = button(name, () => {
        group = name;
        drawMoves();
        part("groups").children[index].focus();
      });
      tab.setAttribute("aria-pressed", name === group);
      return tab;
    });
    part("groups").replaceChildren(...tabs);
    if (groups.length) part("groups").classList.add("gl-used"); // and keeps its room from now on
    part("spots").replaceChildren();
    part("list").replaceChildren();
    preview([]);
    moves.forEach((move, index) => {
      if (!move.group || move.group === group)
        part(move.spot ? "spots" : "list").append(moveButton(move, index, serial));
    });
    const entry = part("hinted") ?? moveButtons()[0];
    if (entry) entry.tabIndex = 0;
    return entry;
  }

  function draw() {
    const screen = model.get("screen");
    const playing = document.activeElement?.matches(".gl-move") && el.contains(document.activeElement);
    part("svg").innerHTML = screen.svg ?? "";
    const { width, height } = part("svg").firstElementChild?.attributes ?? {};
    if (width) part("table").style.cssText = `--width:${width.value};--ratio:${width.value / height.value}`;
    for (const name of ["status", "log", "labels", "note", "error"])
      part(name).textContent = screen[name] ?? "";
    screen.names.forEach((name, index) => (field("first").options[index].textContent = name));
    field("opponent").value = screen.opponent;
    field("first").value = screen.first;
    field("reveal").checked = screen.reveal;
    field("undo").disabled = !screen.canUndo;
    field("hint").disabled = !screen.moves.length;
    group = screen.moves.find((move) => move.hinted)?.group || group;
    const entry = drawMoves();
    if (playing) (entry ?? part("words")).focus({ preventScroll: true });
    el.dataset.position = screen.position;
    el.dataset.serial = screen.serial;
  }

  draw();
  model.on("change:screen", draw);
  return () => model.off("change:screen", draw);
}

export default { render };
