// What the reader has chosen to see: its controls, its address, and its commands for print.
import { run } from "report/page/data.js";
import { copyOnClick, find, findAll, make, part, setAddress } from "web/dom.js";

const workloadMenu = find("#workload", HTMLSelectElement);
const highlightMenu = find("#highlight", HTMLSelectElement);
const boxes = findAll("#strategies input", HTMLInputElement);

/** @param {number} strategy */
const nameOf = (strategy) => run.strategies[strategy].name;

export class Choice {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.section = 0;
    /** The strategy that is singled out, or -1. */
    this.highlight = -1;
    workloadMenu.addEventListener("change", () => this.chooseSection(workloadMenu.selectedIndex));
    highlightMenu.addEventListener("change", () => this.singleOut(Number(highlightMenu.value)));
    boxes.forEach((box) => box.addEventListener("change", () => this.changed()));
    part("#all").addEventListener("click", () => this.chooseStrategies(() => true));
    part("#core").addEventListener("click", () => this.chooseStrategies(({ isCore }) => isCore));
    copyOnClick(part("#print button"), () => this.commands());
    for (const id of ["#chooser", "#strategies", "#print"]) part(id).hidden = false;
  }

  /** The strategies that ran in this section. */
  get present() {
    return run.sections[this.section].strategies;
  }

  /** Those of them that are chosen. */
  get strategies() {
    return this.present.filter((strategy) => boxes[strategy].checked);
  }

  get isAll() {
    return this.strategies.length === this.present.length;
  }

  get isCore() {
    return this.present.every((strategy) => boxes[strategy].checked === run.strategies[strategy].isCore);
  }

  /** @param {number} section */
  chooseSection(section) {
    this.section = section;
    this.changed();
  }

  /** @param {(strategy: typeof run.strategies[0]) => boolean} isChosen */
  chooseStrategies(isChosen) {
    boxes.forEach((box, strategy) => (box.checked = isChosen(run.strategies[strategy])));
    this.changed();
  }

  /** @param {number} strategy or -1 for none */
  singleOut(strategy) {
    this.highlight = strategy;
    if (strategy >= 0) boxes[strategy].checked = true;
    this.changed();
  }

  changed() {
    this.show();
    const settings = new URLSearchParams({ workload: run.sections[this.section].title });
    const chosen = run.strategies.filter((_, strategy) => boxes[strategy].checked);
    if (chosen.length < boxes.length) settings.set("strategies", chosen.map(({ name }) => name).join());
    if (this.highlight >= 0) settings.set("highlight", nameOf(this.highlight));
    setAddress(settings);
  }

  /** Takes the choice from the address. Returns whether that had one. */
  followAddress() {
    const settings = new URLSearchParams(location.hash.slice(1));
    if (!settings.has("workload")) return false;
    const names = settings.get("strategies")?.split(",");
    this.section = Math.max(0, run.sections.findIndex(({ title }) => title === settings.get("workload")));
    boxes.forEach((box, strategy) => (box.checked = names?.includes(nameOf(strategy)) ?? true));
    this.highlight = run.strategies.findIndex(({ name }) => name === settings.get("highlight"));
    return true;
  }

  show() {
    if (!this.strategies.includes(this.highlight)) this.highlight = -1;
    workloadMenu.selectedIndex = this.section;
    boxes.forEach((box, strategy) => box.closest("label")?.toggleAttribute("hidden", !this.present.includes(strategy)));
    const options = this.strategies.map((strategy) => make("option", { value: String(strategy) }, nameOf(strategy)));
    highlightMenu.replaceChildren(make("option", { value: "-1" }, "none"), ...options);
    highlightMenu.value = String(this.highlight);
    part("#all").setAttribute("aria-pressed", String(this.isAll));
    part("#core").setAttribute("aria-pressed", String(this.isCore && !this.isAll));
    const core = this.present.filter((strategy) => run.strategies[strategy].isCore).length;
    part("#core").textContent = core === 4 ? "The core four" : "The core strategies";
    part("#core").hidden = core < 2 || core === this.present.length;
    part("#print pre").textContent = this.commands();
    this.onChange();
  }

  commands() {
    if (this.strategies.length === 0) return "Choose at least one strategy.";
    /** @param {number[]} strategies */
    const words = (strategies) => strategies.map((strategy) => run.strategies[strategy].word).join();
    const view = [`tiltbench report ${run.path}`, `--workloads=${run.sections[this.section].word}`];
    if (!this.isAll || run.isNarrowed) view.push(`--strategies=${words(this.strategies)}`);
    const figures = [...view];
    const versus = (run.versus ?? []).map((name) => run.strategies.findIndex((other) => other.name === name));
    if (versus.length > 0 && versus.every((strategy) => this.strategies.includes(strategy))) figures.push(`--versus=${words(versus)}`);
    if (this.highlight >= 0) figures.push(`--highlight=${words([this.highlight])}`);
    return `${figures.join(" ")} --figures pdf --width 3.3in --out figures\n${view.join(" ")} --format latex --width 3.3in > figures/tables.tex`;
  }
}
