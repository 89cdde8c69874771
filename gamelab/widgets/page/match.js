// Keeps the turns of one play in an exported page, as boards/play.py and boards/match.py do in a
// notebook. It knows no rules and no strategy: widgets/looks.py has written those into `table`.

const WORTH = { loss: -1, draw: 0, win: 1 };

function tableMatch(table) {
  // `path` is the index of each move among those of its look. This is all the state there is.
  const FRESH = { hint: false, looking: null, error: "" };
  const { opponent, first } = table;
  let state = { path: [], madeBy: [], opponent, first, reveal: false, ...FRESH };
  let serial = 0;

  const text = (column, look) => table.texts[table[column][look]];
  const say = (sentence, parts = {}) =>
    table.sentences[sentence].replace(/{(\w+)}/g, (_, name) => parts[name]);
  const waysFrom = (look) => table.moves[look].map((way) => table.ways[way]);
  const looks = () =>
    state.path.reduce((seen, index) => [...seen, seen.at(-1) + table.steps[seen.at(-1)][index]], [0]);
  const played = () => looks().slice(0, -1).map((look, turn) => waysFrom(look)[state.path[turn]]);
  const names = () => table.names[state.opponent];
  const player = (turn) => (turn + (state.first === "opponent")) % 2;
  const isComputer = (turn) => player(turn) === 1 && state.opponent !== "person";
  const shownTurn = () => state.looking ?? state.path.length;
  const stuck = () => !table.moves[looks().at(-1)].length;
  const over = () => stuck() || endless();
  const winner = () => (stuck() ? player(state.path.length + !table.stuckWins) : null);
  const lastHumanTurn = () => state.path.findLastIndex((_, turn) => !isComputer(turn));

  function endless() {
    const faced = looks().reverse().filter((_, back) => back % 2 === 0).map((look) => table.position[look]);
    return faced.filter((position) => position === faced[0]).length >= 3;
  }

  function mistake() {
    const worth = looks().map((look) => WORTH[text("outcome", look)]);
    const slips = [...state.path.keys()]
      .filter((turn) => -worth[turn + 1] < worth[turn] && player(turn) !== winner());
    return slips.findLast((turn) => worth[turn] === 1) ?? slips.at(-1) ?? null;
  }

  function offered() {
    const finished = state.looking === null && over();
    return finished || isComputer(shownTurn()) ? [] : waysFrom(looks()[shownTurn()]);
  }

  function makeMove(turn, index) {
    state.path = [...state.path.slice(0, turn), index];
    state.madeBy = [...state.madeBy.slice(0, turn), names()[player(turn)]];
  }

  function goBack(turn) {
    if (turn < 0) return;
    const [path, madeBy] = [state.path.slice(0, turn), state.madeBy.slice(0, turn)];
    state = { ...state, path, madeBy, ...FRESH };
    serial += 1;
    if (!isComputer(turn) || over()) return;
    const look = looks().at(-1);
    const random = Math.floor(Math.random() * table.moves[look].length);
    const reply = { perfect: table.best[look], random, function: table.replies[look] }[state.opponent];
    if (typeof reply === "string") state.error = reply;
    else makeMove(turn, reply);
  }

  const actions = {
    move(message) {
      if (message.serial !== serial || !offered()[message.index]) return;
      makeMove(shownTurn(), message.index);
      goBack(state.path.length);
    },
    undo: () => goBack(lastHumanTurn()),
    restart: () => goBack(0),
    hint: () => (state.hint = offered().length > 0 && state.looking === null),
    review: () => ((serial += 1), (state.looking = state.looking === null && over() ? mistake() : null)),
    reveal: ({ value }) => (state.reveal = value),
    opponent: ({ value }) => ((state.opponent = value), goBack(state.path.length)),
    first: ({ value }) => ((state.first = value), goBack(0)),
  };

  function status() {
    if (state.looking !== null) return say("looking", { number: state.looking + 1 });
    if (!stuck() && endless()) return say("endless");
    const name = names()[winner() ?? player(state.path.length)];
    const [yours, theirs] = stuck() ? ["you win", "wins"] : ["your turn", "turn"];
    return say(name === "You" ? yours : theirs, { name });
  }

  function review() {
    const turn = mistake();
    if (turn === null)
      return stuck() && state.path.length ? say("no chance", { name: names()[1 - winner()] }) : "";
    const look = looks()[turn];
    const [move, better] = [state.path[turn], table.best[look]].map((index) => waysFrom(look)[index].words);
    const outcome = text("outcome", look);
    return say("slip", { name: state.madeBy[turn], outcome, number: turn + 1, move, better });
  }

  // `layout` is 0 for a desktop and 1 for a phone.
  function picture(layout) {
    const [sheet, places, ...runs] = table.views[looks()[shownTurn()]][2 * layout + state.reveal];
    const region = table.sheets[sheet].slice(0, 4), least = table.sheets[sheet][4];
    const tag = table.tag.replace(/viewBox="[^"]*"/, `viewBox="${region.join(" ")}"`)
      .replace('width="1" height="1"', `width="${region[2]}" height="${region[3]}"`);
    const traces = [table.opening, ...played().slice(0, shownTurn()).map((way) => way.trace)];
    const svg = `${tag}${joined(table, runs)}${traces.map((trace) => trace[layout] ?? "").join("")}</svg>`;
    return { svg, region, least, places: Object.assign({}, ...places.map((run) => table.layouts[run])) };
  }

  function screen(layout) {
    const turn = shownTurn(), look = looks()[turn], moves = offered(), ways = played();
    const outcome = text("outcome", look), best = waysFrom(look)[table.best[look]];
    const pointed = state.looking !== null || (state.hint && outcome !== "loss");
    return {
      serial, opponents: table.opponents, opponent: state.opponent, first: state.first, names: names(),
      reveal: state.reveal, error: state.error, canUndo: lastHumanTurn() >= 0,
      log: ways.map((way, i) => say("log", { number: i + 1, name: state.madeBy[i], move: way.words })),
      picture: picture(layout), position: text("position", look), advice: text("advice", look),
      status: status(),
      note: over() ? review() : state.hint ? say(outcome, { move: best.words }) : "",
      review: state.looking !== null ? "back" : over() && mistake() !== null ? "show" : "",
      labels: state.reveal ? text("labels", look) : "",
      moves, hinted: pointed && moves.length ? table.best[look] : null,
      lit: pointed ? best.covers : [], marks: ways[turn - 1]?.marks ?? [],
    };
  }

  goBack(0);
  return {
    screen,
    act: (message) => actions[message.do](message),
    get state() { return state; },
    set state(value) { state = value; serial += 1; },
  };
}

// Sliders only look their picture up.
function tableSliders(table) {
  let state = { at: table.at };
  function screen(layout) {
    const frames = table.frames[state.at.reduce((sum, index, i) => sum * table.controls[i].size + index, 0)];
    const [measures, ...runs] = frames[layout] ?? frames[0];
    const [width, height, least] = table.measures[measures];
    const picture = { svg: joined(table, runs), region: width && [0, 0, width, height], least };
    return { controls: table.controls, at: state.at, picture, frame: table.rooms?.[layout] };
  }
  return {
    screen,
    act: ({ value }) => (state = { at: value }),
    get state() { return state; },
    set state(value) { state = value; },
  };
}

function joined(table, runs) {
  return runs.flatMap((run) => table.runs[run].map((element) => table.elements[element])).join("");
}
