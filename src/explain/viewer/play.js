// Play mode: the student tilts, and compares with the recorded best.
/* global data, HOLE, START, LETTERS, plural, roll */
/* exported game */

const toWin = new Map(data.vertices.map(([red, blue, , moves]) => [`${red},${blue}`, moves]));

function tilted(state, way) {
  const offset = [-data.cols, data.cols, -1, 1][way];
  const next = { ...state, way };
  const canMove = (marble, other) => {
    const ahead = next[marble] + offset;
    return next[marble] !== HOLE && data.tiles[ahead] !== "#" && (ahead === HOLE || ahead !== next[other]);
  };
  while (canMove("red", "blue") || canMove("blue", "red")) next[canMove("red", "blue") ? "red" : "blue"] += offset;
  return next;
}

function verdict({ red, blue }, moves) {
  if (blue === HOLE) return "Blue dropped, so this game is lost. Undo, or start again.";
  const late = data.limit !== null && moves > data.limit ? ` That is over this problem's limit of ${data.limit}.` : "";
  if (red !== HOLE) return late;
  if (data.best === null) return `You won in ${plural(moves, "move")}.${late}`;
  return `You won in ${plural(moves, "move")}. ${moves === data.best.length ? "Nothing is shorter." : `The best takes ${data.best.length}.`}${late}`;
}

function advice({ red, blue }) {
  if (data.best === null) return data.bestIsKnown ? "This board cannot be won." : "The best is not known: the search for it gave up.";
  const best = `The best is ${data.best}, ${plural(data.best.length, "move")}.`;
  const left = toWin.get(`${red},${blue}`);
  if (!data.graphIsComplete || left === undefined) return best;
  return `${best} ${left < 0 ? "From here there is no win." : `From here it takes ${left} more.`}`;
}

const game = {
  history: [START],

  show(from, duration = 0) {
    const state = this.history.at(-1);
    const path = this.history.slice(1).map(({ way }) => LETTERS[way]).join("");
    document.getElementById("played").textContent = `${plural(path.length, "move")}${path && `: ${path}`}`;
    document.getElementById("verdict").textContent = verdict(state, path.length);
    document.getElementById("advice").textContent = advice(state);
    roll(document.querySelector("#play .board"), { from: from ?? state, to: state }, duration);
  },

  tilt(way) {
    const state = this.history.at(-1);
    const next = tilted(state, way);
    const over = state.red === HOLE || state.blue === HOLE;
    if (over || (next.red === state.red && next.blue === state.blue)) return;
    this.history.push(next);
    this.show(state, 250);
  },

  rewind(moves) {
    this.history.length = Math.max(1, this.history.length - moves);
    this.show();
  },
};

for (const button of document.querySelectorAll("#pad button")) {
  button.addEventListener("click", () => game.tilt(Number(button.dataset.way)));
}
document.getElementById("undo").addEventListener("click", () => game.rewind(1));
document.getElementById("restart").addEventListener("click", () => game.rewind(Infinity));
document.getElementById("hint").addEventListener("click", () => document.getElementById("advice").toggleAttribute("hidden"));
