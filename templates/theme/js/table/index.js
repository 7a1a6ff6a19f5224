/** Sorts and filters a table that the page already holds. */

import { button, form, message, results, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { choice, urlState } from "../url-state.js";
import { filtersFor } from "./filters.js";
import { mountHistory } from "./history.js";
import { firstOrder, mark, readRows, sorted } from "./rows.js";
import { ticks } from "./ticks.js";

/** @typedef {import("../url-state.js").State} State */

/**
 * @param {HTMLElement} header
 * @param {string} column
 * @param {State} state
 * @param {string} key
 */
function sortOnPress(header, column, state, key) {
  const press = h("button", { type: "button", class: "gv-sort" }, ...Array.from(header.childNodes));
  press.addEventListener("click", () => {
    const opposite = { [column]: `-${column}`, [`-${column}`]: column };
    state.set({ [key]: opposite[state.values[key]] ?? firstOrder(column) });
  });
  header.append(press);
  state.watch(() => {
    const way = { [column]: "ascending", [`-${column}`]: "descending" }[state.values[key]];
    if (way) header.setAttribute("aria-sort", way);
    else header.removeAttribute("aria-sort");
  });
}

/**
 * A limit tests the median, so it hides GPUs that have cheaper offers. This leads to them.
 * @param {import("./filters.js").Filter[]} set The filters in use.
 * @param {State} state
 */
function toOffers(set, state) {
  const link = document.querySelector('article p > a[href$="#every-current-offer"]');
  if (!(link instanceof HTMLAnchorElement) || !set.some(({ key }) => key === "rent")) return false;
  const address = new URL(link.href);
  const limits = set
    .filter(({ key }) => key !== "buy")
    .map(({ key, control }) => [`offer-${key}`, control.write(state.values[key])]);
  address.search = `${new URLSearchParams([...limits, ["offer-sort", "rent"]])}`;
  const offers = h("a", { href: address.href }, "See the single offers within it");
  return h("span", {}, " The limit tests each GPU’s median. ", offers, ".");
}

/**
 * `data-prefix` keeps apart the parameters of several tables on one page.
 * @param {HTMLElement} element
 */
export function mount(element) {
  if (element.dataset.history) return mountHistory(element);
  const { prefix = "", rows: noun = "row", sorted: usualOrder, tick, medians } = element.dataset;
  const table = /** @type {HTMLTableElement} */ (element.querySelector("table"));
  const headers = Array.from(table.rows[0].cells);
  const columns = headers.map((header) => mark(header, "[data-column]").column ?? "");
  const rows = readRows(table.tBodies[0], columns);
  const filters = filtersFor(rows, columns, medians !== undefined).map((one) => ({
    ...one,
    key: prefix + one.key,
  }));
  const orders = columns.filter(Boolean).flatMap((column) => [column, `-${column}`]);
  const sortKey = `${prefix}sort`;
  /** @type {State} */
  const state = urlState({
    ...Object.fromEntries(filters.map(({ key, control }) => [key, control])),
    [sortKey]: choice("Order", Object.fromEntries(orders.map((way) => [way, way])), usualOrder),
  });
  for (const [at, header] of headers.entries()) {
    if (columns[at]) sortOnPress(header, columns[at], state, sortKey);
  }

  const count = h("span", { role: "status" });
  const reset = button("Reset", () => state.reset());
  const empty = message(`No ${noun} passes all of these filters. Loosen one, or reset them.`);
  const tools = h(
    "div",
    { class: "gv-table-tools" },
    urlProblems(state),
    form(`Filter the ${noun}s`, ...filters.map(({ key, field }) => field(state, key))),
  );
  // A box that scrolls must be reachable by keyboard.
  element.tabIndex = 0;
  element.before(tools);
  // Reset stays in view, since it is the way out of a field that cannot be read.
  tools.append(h("div", { class: "gv-toolbar" }, count, reset), results(state, empty, element));
  const ticking = tick !== undefined && rows.length > 1 && ticks(rows);
  if (ticking) {
    tools.prepend(urlProblems(ticking.state));
    tools.append(ticking.bar);
  }

  state.watch((changed) => {
    count.hidden = state.unread.size > 0;
    const set = filters.filter(({ key, control }) => control.write(state.values[key]));
    let shown = 0;
    /** @type {Map<string, number>} */
    const doubted = new Map();
    for (const row of rows) {
      const failed = set.filter(({ key, passes }) => !passes(row, state.values[key]));
      row.element.hidden = failed.length > 0;
      if (!failed.length) shown++;
      const doubts = failed.map(({ key, doubt }) => doubt?.(row, state.values[key]));
      if (doubts[0] && doubts.every(Boolean)) {
        doubted.set(doubts[0], (doubted.get(doubts[0]) ?? 0) + 1);
      }
    }
    if (changed.includes(sortKey)) {
      table.tBodies[0].append(...sorted(rows, state.values[sortKey]).map((row) => row.element));
    }
    const notes = [
      ...Array.from(doubted, ([why, number]) => `Left out: ${number} ${why}.`),
      ticking && shown && "Tick two to four to compare them.",
    ];
    count.replaceChildren(
      h("strong", {}, `${set.length ? `${shown} of ` : ""}${plural(rows.length, noun)}`),
      h(
        "small",
        {},
        notes.filter(Boolean).join(" "),
        medians !== undefined && toOffers(set, state),
      ),
    );
    empty.hidden = shown > 0;
    element.hidden = shown === 0;
  });
}
