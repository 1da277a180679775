// One strategy's pane in the race.
/* global START, LETTERS, count, plural, sentence, snapshot, pathTo, roll, drawTree */
/* exported Pane */

// How many entries of the queue or stack are listed.
const LISTED = 14;

class Pane {
  constructor(lane, goTo) {
    this.lane = lane;
    this.time = -1;
    this.root = document.getElementById("race-pane").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = lane.name;
    this.part(".description").textContent = lane.description;
    this.fill(".total", lane.totals);
    const [kept, all] = [lane.steps.length, lane.totalSteps];
    const length = kept < all ? `The trace is cut after ${count(kept)} of ${count(all)} steps.` : `${plural(all, "step")}.`;
    this.part(".ending span").textContent = length;
    this.part(".ending button").addEventListener("click", () => goTo(kept));
    this.part(".tree").addEventListener("click", (event) => {
      goTo(null);
      this.inspect(event.offsetX, event.offsetY);
    });
    document.querySelector("#race .panes").append(this.root);
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  fill(row, numbers) {
    this.root.querySelectorAll(`${row} td`).forEach((cell, index) => {
      cell.textContent = count(numbers[index]);
    });
  }

  // Shows the timeline's step. A search that has ended stays on its last, unless `force`d.
  show(timeline, duration, force) {
    const { lane } = this;
    const time = Math.min(timeline, lane.steps.length);
    if (time === this.time && !force) return;
    this.time = time;
    this.now = snapshot(lane, time);
    const { step, counters, bounds, threshold, node } = this.now;
    this.fill(".now", counters);
    const ended = time === lane.steps.length;
    const words = step ? [sentence(step, bounds)] : [];
    if (ended) words.push(`${time < lane.totalSteps ? "The trace is cut here. In the end" : "Result"}: ${lane.outcome}.`);
    this.part(".sentence").textContent = words.join(" ") || "Ready. Press Play, or step forward.";
    const notes = [threshold !== null && `Threshold: ${threshold}.`, bounds.size > 0 && "Purple: the bound on each cell."];
    this.part(".threshold").textContent = notes.filter(Boolean).join(" ");
    this.showFrontier();
    this.draw(step?.side === "bound" || step?.kind === "threshold" ? null : step, node, duration);
  }

  draw(step, ringed, duration) {
    const { heat, bounds } = this.now;
    const to = step ?? START;
    const from = step?.side === "forward" && step.way >= 0 && step.link >= 0 ? this.lane.steps[step.link] : to;
    const focus = !step && this.now.step?.side === "bound" ? this.now.step.red : -1;
    roll(this.part(".board"), { from, to, heat, bounds, focus }, duration);
    drawTree(this.part(".tree"), this.lane, this.now, ringed);
  }

  showFrontier() {
    const { lane, now } = this;
    this.part(".frontier").style.visibility = now.nodes.length > 0 ? "" : "hidden";
    let [title, entries] = ["Queue", now.nodes.filter((node) => node.kind === "kept" && !now.opened[node.index])];
    let name = (node) => (node.number > 12 ? `…${pathTo(lane, node).slice(-6)}` : pathTo(lane, node));
    if (lane.recursive) {
      [title, entries, name] = ["Stack, top first", [], (node) => LETTERS[node.way] ?? "start"];
      const top = now.node && (now.opened[now.node.index] ? now.node : lane.steps[now.node.link]);
      for (let node = top; node; node = lane.steps[node.link]) entries.push(node);
    } else if (now.bounds.size > 0) {
      const estimate = (node) => node.number + now.bounds.get(node.red);
      title = "Queue, by depth + bound";
      entries.sort((a, b) => estimate(a) - estimate(b) || b.number - a.number || b.index - a.index);
    }
    const chips = entries.slice(0, LISTED).map((node) => Object.assign(document.createElement("span"), { textContent: name(node) }));
    this.part(".frontier").replaceChildren(`${title} (${count(entries.length)}):`, ...chips, entries.length > LISTED ? " …" : "");
  }

  // Shows the board of the tree's node nearest to a click.
  inspect(x, y) {
    if (this.now.nodes.length === 0) return;
    const distance = (node) => Math.hypot(node.x - x, node.y - y);
    const node = this.now.nodes.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    const path = pathTo(this.lane, node);
    const origin = `Node from step ${count(node.index + 1)}${path && `, path ${path}`}.`;
    this.part(".sentence").textContent = `${origin} ${sentence(node, this.now.bounds)}`;
    this.draw(node, node, 250);
    this.time = -1;
  }
}
