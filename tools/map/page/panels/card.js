// The card that shows what is selected.
import { canvas } from "page/canvas/camera.js";
import { derived, onChange, state } from "page/data/state.js";
import { actors } from "page/data/world.js";
import { button, byId, listPlace, make, restoreListPlace } from "page/dom.js";
import { canGoBack, open } from "page/navigation.js";
import { changesCard, findingsCard, routeCard } from "page/panels/review_cards.js";
import { actorCard, assetCard, cellCard, layerCard } from "page/panels/thing_cards.js";
import { alwaysLoadedCard, placeCard, worstCard } from "page/panels/weight_cards.js";

/** @typedef {import("page/data/state.js").Selection} Selection */

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} subtitle
 * @property {Record<string, string>} [facts] The empty ones are left out.
 * @property {HTMLElement[]} sections
 * @property {number[]} [members] The actors that stand out on the map.
 * @property {number[]} [probe] The position that it weighs.
 */

const panel = byId("details");

/** @type {Record<Selection["type"], (selection: Selection) => Card>} */
const cards = {
  actor: ({ id }) => actorCard(id),
  cell: ({ id }) => cellCard(id),
  asset: ({ id }) => assetCard(id),
  layer: ({ id }) => layerCard(id),
  findings: ({ id }) => findingsCard(id),
  place: ({ at = [0, 0] }) => placeCard(at[0], at[1]),
  worst: worstCard,
  always: alwaysLoadedCard,
  changes: changesCard,
  route: routeCard,
};

const close = () => state.selection && open(null);

/** @param {Card} card */
function fill({ title, subtitle, facts = {}, sections }) {
  const buttons = make("div", "buttons");
  if (canGoBack()) buttons.append(Object.assign(button("←", () => history.back()), { ariaLabel: "Back" }));
  buttons.append(Object.assign(button("✕", close), { ariaLabel: "Close" }));
  const list = Object.entries(facts).flatMap(([key, value]) => (value ? [make("dt", "", key), make("dd", "", value)] : []));
  panel.replaceChildren(buttons, make("h3", "", title), make("p", "quiet", subtitle), make("dl", "", ...list), ...sections);
}

/** @type {Selection | null} */
let shown = null;

function showCard() {
  const card = state.selection && cards[state.selection.type](state.selection);
  const hadFocus = panel.contains(document.activeElement);
  const place = shown === state.selection ? listPlace(panel) : { scroll: 0, lengths: [] };
  shown = state.selection;
  panel.hidden = !card;
  if (card) fill(card);
  restoreListPlace(panel, place);
  if (hadFocus) (card ? panel : canvas).focus({ preventScroll: true });

  const members = card?.members && new Uint8Array(actors.count);
  if (members) for (const id of card?.members ?? []) members[id] = 1;
  Object.assign(derived, { members: members ?? null, probe: card?.probe ?? null });
}

export function startCard() {
  onChange(showCard, ["selection", "layers", "hidden"]);
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
}
