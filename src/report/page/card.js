// The small card that names a board and shows it.
import { contentsOf } from "report/page/data.js";
import { drawInstance } from "report/page/instance.js";
import { replay } from "report/page/replay.js";
import { find, part } from "web/dom.js";

/** @import { Pick } from "report/page/data.js" */

const card = part("#card");
/** @type {Pick | undefined} */
let shown;

/**
 * @param {Pick} pick
 * @param {Element} anchor what the card is set beside
 * @param {boolean} [pinned] whether it has a button, and so takes taps
 */
export async function showCard(pick, anchor, pinned = false) {
  shown = pick;
  const { boards, maps, puzzle, hasPlayground } = await contentsOf(pick.section);
  const [name, , text, size, answer, map] = boards[pick.board];
  if (shown !== pick) return;
  part("strong", card).textContent = `Board ${name}`;
  const facts = [size?.replace("x", "×"), answer].filter(Boolean).join(", ");
  part("p", card).textContent = facts ? `${facts}. ${pick.text}` : pick.text;
  card.classList.toggle("pinned", pinned);
  part("button", card).hidden = !hasPlayground;
  card.hidden = false;
  drawInstance(find("canvas", HTMLCanvasElement, card), puzzle, (map === null ? "" : maps[map]) + text);

  // Below the anchor if there is room, and otherwise above it.
  const [box, gap] = [anchor.getBoundingClientRect(), 8];
  const left = Math.min(box.right + gap, document.documentElement.clientWidth - card.offsetWidth - gap);
  const isAbove = box.bottom + gap + card.offsetHeight > innerHeight && box.top > card.offsetHeight + gap;
  card.style.left = `${scrollX + Math.max(gap, left)}px`;
  card.style.top = `${scrollY + (isAbove ? box.top - gap - card.offsetHeight : box.bottom + gap)}px`;
}

/**
 * Replays a board, or for a puzzle that has no playground keeps its card open.
 * @param {Pick} pick
 * @param {Element} anchor
 */
export async function openBoard(pick, anchor) {
  await ((await contentsOf(pick.section)).hasPlayground ? replay(pick) : showCard(pick, anchor, true));
}

export function hideCard() {
  shown = undefined;
  card.hidden = true;
}

part("button", card).addEventListener("click", () => shown && replay(shown));
addEventListener("keydown", (event) => event.key === "Escape" && hideCard());
addEventListener("pointerdown", (event) => event.target instanceof Node && !card.contains(event.target) && hideCard());
