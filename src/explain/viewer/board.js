// Draws the board, with a heat map, bounds, and marbles on their way from one state to another.
/* global data, HOLE */
/* exported pen, roll */

// Clears a canvas at the screen's resolution, and returns its context and size in CSS pixels.
function pen(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textAlign = "center";
  context.textBaseline = "middle";
  return { context, width, height };
}

// One pixel for each cell, to be scaled up.
const wallImage = new OffscreenCanvas(data.cols, data.rows);
{
  const context = wallImage.getContext("2d");
  [...data.tiles].forEach((tile, cell) => {
    context.fillStyle = tile === "#" ? "#4a4a4a" : "#f4f4f4";
    context.fillRect(cell % data.cols, Math.floor(cell / data.cols), 1, 1);
  });
}

function drawBoard(canvas, { from, to, heat = new Map(), bounds = new Map(), focus = -1 }, progress) {
  const { context, width, height } = pen(canvas);
  const fit = Math.min(width / data.cols, height / data.rows);
  const size = fit > 8 ? Math.floor(fit) : fit;
  context.translate(Math.round((width - size * data.cols) / 2), Math.round((height - size * data.rows) / 2));
  context.imageSmoothingEnabled = false;
  context.drawImage(wallImage, 0, 0, size * data.cols, size * data.rows);
  const corner = (cell) => [(cell % data.cols) * size, Math.floor(cell / data.cols) * size];

  // One scale for all panes, so that they can be compared: full colour at 1,000 visits.
  for (const [cell, visits] of heat) {
    context.fillStyle = `hsl(45 100% ${88 - 42 * Math.min(1, Math.log10(visits) / 3)}%)`;
    context.fillRect(...corner(cell), size, size);
  }
  const label = (cell, text, colour, scale, down) => {
    const [x, y] = corner(cell);
    context.fillStyle = colour;
    context.font = `${Math.max(8, size * scale)}px system-ui, sans-serif`;
    context.fillText(text, x + size / 2, y + size * down, size);
  };
  for (const [cell, bound] of bounds) {
    if (size >= 9) {
      label(cell, bound, "#6a1b7a", 0.55, 0.55);
    } else {
      context.fillStyle = `rgb(106 27 122 / ${0.1 + 0.5 / (bound + 1)})`;
      context.fillRect(...corner(cell), size, size);
    }
  }
  if (size >= 22 && bounds.size === 0) heat.forEach((visits, cell) => label(cell, visits, "#4d3800", 0.38, 0.55));

  const disc = (start, end, colour, letter, scale) => {
    const [[x0, y0], [x1, y1]] = [corner(start), corner(end)];
    const [x, y] = [x0 + (x1 - x0) * progress + size / 2, y0 + (y1 - y0) * progress + size / 2];
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, Math.max(3.5, size * 0.45) * scale, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = "#fff";
    context.font = `bold ${size * 0.55 * scale}px system-ui, sans-serif`;
    if (size >= 14) context.fillText(letter, x, y + size * 0.03);
  };
  disc(HOLE, HOLE, "#000", "", 1);
  for (const [marble, colour, letter] of [["red", "#d55e00", "R"], ["blue", "#0072b2", "B"]]) {
    // A marble that drops shrinks into the hole.
    disc(from[marble], to[marble], colour, letter, to[marble] === HOLE ? 1 - 0.45 * progress ** 4 : 1);
  }
  if (focus >= 0) {
    context.strokeStyle = "#6a1b7a";
    context.lineWidth = 3;
    context.strokeRect(...corner(focus), size, size);
  }
}

const rolling = new WeakMap();

// Draws a scene, rolling the marbles for so many milliseconds.
function roll(canvas, scene, duration) {
  cancelAnimationFrame(rolling.get(canvas));
  const still = duration === 0 || matchMedia("(prefers-reduced-motion)").matches;
  const begun = performance.now();
  const frame = () => {
    const progress = still ? 1 : Math.min(1, (performance.now() - begun) / duration);
    drawBoard(canvas, scene, progress);
    if (progress < 1) rolling.set(canvas, requestAnimationFrame(frame));
  };
  frame();
}
