// What the reader has chosen to see: its controls, its address, and its commands for print.
import { numberOf, run } from "report/page/data.js";
import { copyOnClick, findAll, hasAddress, make, part, setAddress } from "web/dom.js";

/** @import { Drawing, View } from "report/page/engine.js" */

const [workloadMenu, baselineMenu, highlightMenu] = findAll("#chooser select", HTMLSelectElement);
const versusMenus = findAll("#versus select", HTMLSelectElement).reverse();
const boxes = findAll("#strategies input", HTMLInputElement);
const everyone = [...run.strategies.keys()];
const core = everyone.filter((strategy) => run.strategies[strategy].isCore);

/**
 * @param {number[]} strategies
 * @param {"name" | "id" | "word"} kind
 */
const called = (strategies, kind) => strategies.map((strategy) => run.strategies[strategy][kind]);

/**
 * @param {HTMLSelectElement} menu
 * @param {number[]} strategies where -1 is none
 * @param {number} chosen
 */
function offer(menu, strategies, chosen) {
  menu.replaceChildren(...strategies.map((strategy) => make("option", { value: String(strategy) }, run.strategies[strategy]?.name ?? "none")));
  menu.value = String(chosen);
}

export class Choice {
  section = 0;
  /**
   * Until the reader chooses, each section has its own few.
   * @type {number[] | undefined}
   */
  ticked;
  /** The strategies that the reader gave each role. They have it wherever they are shown. */
  wishes = { baseline: [numberOf(run.baseline)], versus: (run.versus ?? []).map(numberOf), highlight: [-1] };
  /**
   * Those of the scatter as it is drawn: on its level axis, and on its upright one.
   * @type {number[]}
   */
  pair = [];

  /** @param {() => Promise<void>} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    workloadMenu.addEventListener("change", () => this.chooseSection(workloadMenu.selectedIndex));
    baselineMenu.addEventListener("change", () => this.wish("baseline", [Number(baselineMenu.value)]));
    highlightMenu.addEventListener("change", () => this.wish("highlight", [Number(highlightMenu.value)]));
    for (const menu of versusMenus) menu.addEventListener("change", () => this.wish("versus", versusMenus.map(({ value }) => Number(value))));
    for (const box of boxes) box.addEventListener("change", () => this.tick(everyone.filter((strategy) => boxes[strategy].checked)));
    for (const [id, strategies] of Object.entries({ few: undefined, core, all: everyone, none: [] })) {
      part(`#${id}`).addEventListener("click", () => this.tick(strategies));
    }
    copyOnClick(part("#print button"), () => this.commands());
    for (const id of ["#chooser", "#strategies", "#print"]) part(id).hidden = false;
  }

  /**
   * Those of them that ran in this section.
   * @param {number[]} strategies
   */
  present(strategies) {
    return run.sections[this.section].strategies.filter((strategy) => strategies.includes(strategy));
  }

  get strategies() {
    return this.present(this.ticked ?? run.sections[this.section].opening);
  }

  get timed() {
    return this.strategies.filter((strategy) => run.sections[this.section].timed.includes(strategy));
  }

  /** The wishes that can be met here. */
  get roles() {
    const wishes = Object.entries(this.wishes).filter(([role, strategies]) => (
      strategies.length > 0 && strategies.every((strategy) => (role === "highlight" ? this.strategies : this.timed).includes(strategy))
    ));
    return new Map(wishes.filter(([role]) => role !== "versus" || !run.sections[this.section].isSweep));
  }

  /** @returns {View} */
  get view() {
    const [baseline, versus, highlight] = ["baseline", "versus", "highlight"].map((role) => called(this.roles.get(role) ?? [], "name"));
    return { strategies: called(this.strategies, "name"), baseline: baseline[0], versus: versus.length > 0 ? versus : undefined, highlight };
  }

  /** @param {number} section */
  chooseSection(section) {
    // Each gets a place in the browser's history, so that Back returns to the one before.
    if (section !== this.section && hasAddress) {
      this.#setAddress();
      history.pushState(null, "");
    }
    this.section = section;
    this.changed();
  }

  /** @param {number[] | undefined} strategies */
  tick(strategies) {
    this.ticked = strategies;
    this.changed();
  }

  /**
   * @param {keyof Choice["wishes"]} role
   * @param {number[]} strategies
   */
  wish(role, strategies) {
    // To pick the one that is on the other axis turns the scatter round.
    this.wishes[role] = strategies[0] === strategies[1] ? this.pair.toReversed() : strategies;
    this.changed();
  }

  changed() {
    part("#ignored").hidden = true;
    this.show();
    this.#setAddress();
  }

  #setAddress() {
    const settings = new URLSearchParams({ workload: run.sections[this.section].title });
    if (this.ticked) settings.set("strategies", called(this.ticked, "id").join());
    this.roles.forEach((strategies, role) => settings.set(role, called(strategies, "id").join()));
    setAddress(settings);
  }

  /** Takes the choice from the address. Returns whether that had one. */
  followAddress() {
    const settings = new URLSearchParams(location.hash.slice(1));
    if (!settings.has("workload")) return false;
    /** @param {string} key */
    const named = (key) => settings.get(key)?.split(",").map((id) => called(everyone, "id").indexOf(id)).filter((strategy) => strategy >= 0);
    const known = [...called(everyone, "id"), ...run.sections.map(({ title }) => title), ""];
    const unknown = [...settings].flatMap(([key, value]) => (key === "workload" ? [value] : value.split(","))).filter((name) => !known.includes(name));
    part("#ignored").hidden = unknown.length === 0;
    part("#ignored").textContent = `The link names what this run does not have: ${unknown.join(", ").slice(0, 200)}`;
    this.section = Math.max(0, run.sections.findIndex(({ title }) => title === settings.get("workload")));
    this.ticked = named("strategies");
    const versus = [...new Set(named("versus"))];
    this.wishes = { baseline: named("baseline")?.slice(0, 1) ?? [], versus: versus.length === 2 ? versus : [], highlight: named("highlight")?.slice(0, 1) ?? [] };
    return true;
  }

  show() {
    const [{ strategies: all, opening }, shown] = [run.sections[this.section], this.strategies];
    workloadMenu.selectedIndex = this.section;
    boxes.forEach((box, strategy) => {
      box.checked = (this.ticked ?? opening).includes(strategy);
      box.closest("label")?.toggleAttribute("hidden", !all.includes(strategy));
    });
    part("#strategies legend span").textContent = `${shown.length} of ${all.length}. All that follows is worked out for those alone.`;
    for (const [id, strategies] of Object.entries({ few: opening, core: this.present(core), all })) {
      part(`#${id}`).setAttribute("aria-pressed", String(strategies.join() === shown.join()));
      part(`#${id}`).hidden = id !== "all" && (strategies.length < 2 || strategies.length === all.length);
    }
    part("#core").textContent = this.present(core).length === 4 ? "The core four" : "The core strategies";
    offer(highlightMenu, [-1, ...shown], this.roles.get("highlight")?.[0] ?? -1);
    part("#print pre").textContent = this.commands();
    return this.onChange();
  }

  /**
   * Shows who was given the roles that the reader left open.
   * @param {Drawing | undefined} drawing
   */
  showRoles(drawing) {
    offer(baselineMenu, this.timed, numberOf(drawing?.baseline));
    this.pair = (drawing?.versus ?? []).map(numberOf);
    versusMenus.forEach((menu, axis) => offer(menu, this.timed, this.pair[axis]));
  }

  commands() {
    if (this.strategies.length === 0) return "Tick at least one strategy.";
    const { word, strategies, isSweep } = run.sections[this.section];
    /** @param {string[]} roles */
    const flags = (...roles) => [...this.roles].filter(([role]) => roles.includes(role)).map(([role, chosen]) => `--${role}=${called(chosen, "word")}`);
    const view = [`tiltbench report ${run.path}`, `--workloads=${word}`];
    if (this.strategies.length < strategies.length || run.isNarrowed) view.push(`--strategies=${called(this.strategies, "word")}`);
    view.push(...flags("baseline"), ...run.labelFlags);
    const figures = [...view, ...flags("versus", "highlight"), "--figures pdf --width 3.3in --out figures"];
    const tables = [...view, `--format latex --tables ${isSweep ? "sweep" : "summary,by-length"} --width 3.3in > figures/tables.tex`];
    return `${figures.join(" ")}\n${tables.join(" ")}`;
  }
}
