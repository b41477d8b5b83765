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
 * A line of a list; a button if it has an action. Names wrap, since they often differ only at their ends.
 * @param {{name: string, note?: string, detail?: string, colour?: string, action?: () => void}} content
 */
export function row({ name, note = "", detail, colour, action }) {
  const element = make(action ? "button" : "div", "row", make("span", "name", name), make("span", "note quiet", note));
  if (detail) element.append(make("span", "detail quiet", detail));
  if (action) element.addEventListener("click", action);
  if (colour) {
    const dot = make("span", "dot");
    dot.style.background = colour;
    element.prepend(dot);
  }
  return element;
}

/**
 * @param {string} name
 * @param {() => void} action
 */
export function button(name, action) {
  const element = make("button", "", name);
  element.addEventListener("click", action);
  return element;
}

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => make("p", "", text));

/**
 * The first rows of a list, and a button for the next ones.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} toRow
 * @returns {HTMLElement[]} Nothing if there are no items.
 */
export function pagedRows(items, toRow, firstPage = 100) {
  const list = make("div", "list");
  const addPage = (/** @type {number} */ begin, /** @type {number} */ end) => {
    list.append(...items.slice(begin, end).map(toRow));
    if (end >= items.length) return;
    const action = () => {
      more.remove();
      addPage(end, end + 100);
      /** @type {HTMLElement} */ (list.children[end]).focus({ preventScroll: true });
    };
    const more = row({ name: `${(items.length - end).toLocaleString("en")} more…`, action });
    more.classList.add("more");
    list.append(more);
  };
  addPage(0, firstPage);
  return items.length ? [list] : [];
}

/**
 * How far a panel is scrolled, and how long each of its lists has grown.
 * @param {HTMLElement} panel
 */
export const listPlace = (panel) => ({
  scroll: panel.scrollTop,
  lengths: [...panel.querySelectorAll(".list")].map((list) => list.children.length - list.querySelectorAll(".more").length),
});

/**
 * @param {HTMLElement} panel
 * @param {ReturnType<typeof listPlace>} place
 */
export function restoreListPlace(panel, { scroll, lengths }) {
  panel.querySelectorAll(".list").forEach((list, i) => {
    const more = () => /** @type {HTMLElement | null} */ (list.querySelector(".more"));
    while (more() && list.children.length <= lengths[i]) more()?.click();
  });
  panel.scrollTop = scroll;
}
