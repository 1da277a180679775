// Finding and making elements, with their types checked.

/**
 * The element that a selector picks. It is an error if there is none of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return element;
}

/**
 * Every element of this type that a selector picks.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function findAll(selector, type, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * An HTML element of no particular kind.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const part = (selector, within = document) => find(selector, HTMLElement, within);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A copy of the element in a template.
 * @param {string} selector
 */
export const fromTemplate = (selector) => part("*", document.importNode(find(selector, HTMLTemplateElement).content, true));

/**
 * Makes a button copy text, and say whether it could.
 * @param {HTMLElement} button
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused";
    }
    setTimeout(() => (button.textContent = label), 1500);
  });
}

/** A page within another has no address of its own. */
export const hasAddress = location.protocol !== "about:";

/**
 * Puts settings in the address, in place of the last ones.
 * @param {URLSearchParams} settings
 */
export function setAddress(settings) {
  // These need no escaping after a #, and a link is easier to read without it.
  const hash = settings.toString().replace(/%(2C|2F|3A|3D)/g, decodeURIComponent);
  if (hasAddress) history.replaceState(history.state, "", `#${hash}`);
  return hash;
}
