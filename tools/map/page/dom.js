// Builds elements. Text only ever becomes text nodes, so nothing in a world can become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} heading
 * @param {Node[]} children
 * @returns {HTMLElement[]} Nothing if there are no children.
 */
export const section = (heading, children) =>
  children.length ? [make("section", "", make("h2", "", heading), ...children)] : [];

/**
 * A line of a list; a button if it has an action.
 * @param {{name: string, note?: string, colour?: string, action?: () => void}} content
 */
export function row({ name, note = "", colour, action }) {
  const element = make(action ? "button" : "div", "row", make("span", "name", name), make("span", "quiet", note));
  element.title = name;
  if (action) element.addEventListener("click", action);
  if (colour) {
    const dot = make("span", "dot");
    dot.style.background = colour;
    element.prepend(dot);
  }
  return element;
}

/**
 * A button that is on or off.
 * @param {string} name
 * @param {boolean} on
 * @param {(on: boolean) => void} action
 */
export function chip(name, on, action) {
  const element = make("button", "", name);
  element.ariaPressed = String(on);
  element.addEventListener("click", () => {
    element.ariaPressed = String(element.ariaPressed !== "true");
    action(element.ariaPressed === "true");
  });
  return element;
}

/**
 * The first rows of a list, and a button for the next ones.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} toRow
 * @returns {HTMLElement[]}
 */
export function pagedRows(items, toRow) {
  const pageSize = 100;
  const rows = items.slice(0, pageSize).map(toRow);
  if (items.length <= pageSize) return rows;
  const more = row({
    name: `${(items.length - pageSize).toLocaleString("en")} more…`,
    action: () => more.replaceWith(...pagedRows(items.slice(pageSize), toRow)),
  });
  return [...rows, more];
}
