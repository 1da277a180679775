// Draws a board on a canvas, in the page's colours.

/**
 * @typedef {object} Board
 * @property {number} rows
 * @property {number} cols
 * @property {string} tiles one of `#.ORB` for each cell, or on a grid of `#.AB`, row by row
 *
 * @typedef {{ red: number, blue: number }} State each marble's cell; the hole's, once it has dropped
 */

/** However large the board, a marble has this radius in pixels. */
const LEAST_RADIUS = 7;

/**
 * @param {string} text rows joined by `/`
 * @returns {Board}
 */
export function boardOf(text) {
  const rows = text.split("/");
  return { rows: rows.length, cols: rows[0].length, tiles: rows.join("") };
}

/**
 * @param {Board} board
 * @returns {State}
 */
export const startOf = ({ tiles }) => ({ red: tiles.indexOf("R"), blue: tiles.indexOf("B") });

/**
 * A colour of base.css, as it is in the light or the dark.
 * @param {string} name
 */
export const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * Clears a canvas at the screen's resolution, and gives its size in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function clear(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textAlign = "center";
  context.textBaseline = "middle";
  return { context, width, height };
}

/** The walls of a board, drawn in the middle of a canvas, and the means to draw on them. */
export class BoardPicture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Board} board
   */
  constructor(canvas, board) {
    const { context, width, height } = clear(canvas);
    const margin = Math.max(board.rows, board.cols) > 24 ? 2 * LEAST_RADIUS : 0;
    const fit = Math.max(0, Math.min((width - margin) / board.cols, (height - margin) / board.rows));
    this.context = context;
    this.board = board;
    /** The side of a cell, in pixels. */
    this.size = fit > 8 ? Math.floor(fit) : fit;
    this.left = Math.round((width - this.size * board.cols) / 2);
    this.top = Math.round((height - this.size * board.rows) / 2);

    context.fillStyle = colour("floor");
    context.fillRect(this.left, this.top, this.size * board.cols, this.size * board.rows);
    context.beginPath();
    for (let first = 0; first < board.tiles.length; first += board.cols) {
      for (const run of board.tiles.slice(first, first + board.cols).matchAll(/#+/g)) {
        context.rect(...this.corner(first + run.index), run[0].length * this.size, this.size);
      }
    }
    context.fillStyle = colour("wall");
    context.fill();
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  corner(cell) {
    return [this.left + (cell % this.board.cols) * this.size, this.top + Math.floor(cell / this.board.cols) * this.size];
  }

  /**
   * The cell at a point of the canvas, or -1.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const [col, row] = [Math.floor((x - this.left) / this.size), Math.floor((y - this.top) / this.size)];
    return col >= 0 && col < this.board.cols && row >= 0 && row < this.board.rows ? row * this.board.cols + col : -1;
  }

  /**
   * @param {number} cell
   * @param {string} style
   */
  fill(cell, style) {
    this.context.fillStyle = style;
    this.context.fillRect(...this.corner(cell), this.size, this.size);
  }

  /**
   * @param {number} cell
   * @param {string} style
   */
  outline(cell, style) {
    this.context.strokeStyle = style;
    this.context.lineWidth = 3;
    this.context.strokeRect(...this.corner(cell), this.size, this.size);
  }

  /** Draws the lines between the cells, where those are large enough. */
  grid() {
    const { context, size, left, top, board } = this;
    if (size < 8) return;
    context.fillStyle = "#8884";
    for (let row = 1; row < board.rows; row += 1) context.fillRect(left, top + row * size, size * board.cols, 1);
    for (let col = 1; col < board.cols; col += 1) context.fillRect(left + col * size, top, 1, size * board.rows);
  }

  /**
   * Draws the hole, and the marbles on their way from one state to another.
   * @param {State} from
   * @param {State} [to]
   * @param {number} [progress] from 0 to 1
   */
  pieces(from, to = from, progress = 1) {
    const hole = this.board.tiles.indexOf("O");
    if (hole >= 0) this.disc(this.corner(hole), "#000", "", 1);
    for (const marble of /** @type {const} */ (["red", "blue"])) {
      const [[x0, y0], [x1, y1]] = [this.corner(from[marble]), this.corner(to[marble])];
      // A marble that drops shrinks into the hole.
      const scale = to[marble] === hole ? 1 - 0.45 * progress ** 4 : 1;
      if (to[marble] >= 0) this.disc([x0 + (x1 - x0) * progress, y0 + (y1 - y0) * progress], colour(marble), marble[0].toUpperCase(), scale);
    }
  }

  /**
   * @param {[number, number]} corner
   * @param {string} style
   * @param {string} letter
   * @param {number} scale
   */
  disc([left, top], style, letter, scale) {
    const { context, size } = this;
    const [x, y, radius] = [left + size / 2, top + size / 2, Math.max(LEAST_RADIUS, size * 0.43) * scale];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.strokeStyle = "#fff";
    context.lineWidth = 3;
    context.stroke();
    context.fillStyle = style;
    context.fill();
    context.fillStyle = "#fff";
    context.font = `bold ${radius * 1.3}px system-ui, sans-serif`;
    context.fillText(letter, x, y + radius * 0.07);
  }
}

/**
 * Draws a board as it starts.
 * @param {HTMLCanvasElement} canvas
 * @param {Board} board
 */
export function drawBoard(canvas, board) {
  new BoardPicture(canvas, board).pieces(startOf(board));
}
