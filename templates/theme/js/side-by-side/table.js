/** Draws the sections as one table, whose header stays in view. */

import { h } from "../dom.js";
import { pageUrl } from "../site.js";

/**
 * @typedef {import("./sections.js").Row} Row
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("./sides.js").Side} Side
 */

/** @type {(id: string) => string} */
const sourceUrl = (id) => `${pageUrl("sources/")}#${id}`;

/** @type {(row: Row, sides: Side[]) => HTMLElement} */
function drawRow({ label, href, detail, picks = [], cells }, sides) {
  const longest = Math.max(...cells.map(({ bar }) => bar ?? 0));
  const barred = cells.filter(({ bar }) => bar !== undefined).length;
  const answers = cells.map(({ text, status, href, source, basis, bar, notes = [] }, at) => {
    const answer = h("span", { class: status && `gv-status gv-${status}` }, text);
    const target = source ? sourceUrl(source) : href;
    const width = bar && Math.max(1, Math.round((100 * bar) / longest));
    const said = [basis, ...notes].flatMap((note) => (note ? [" · ", note] : [])).slice(1);
    return h(
      "td",
      { class: `gv-side-${sides[at].colour}`, role: "cell" },
      target ? h("a", { href: target }, answer) : answer,
      !!width && barred > 1 && h("span", { class: "gv-bar", style: `--w:${width}` }),
      said.length > 0 && h("small", {}, ...said),
    );
  });
  const heading = h(
    "th",
    { scope: "row", role: "rowheader" },
    href ? h("a", { href }, label) : label,
    detail && h("small", {}, detail),
    ...picks,
  );
  return h("tr", { role: "row" }, heading, ...answers);
}

/**
 * Roles are spelt out, since Safari drops them from a table that is laid out as a grid.
 * @param {Section[]} sections
 * @param {Side[]} sides
 */
export function table(sections, sides) {
  const colspan = String(sides.length + 1);
  const names = sides.map(({ name, colour }) =>
    h("th", { scope: "col", role: "columnheader", class: `gv-${colour} gv-side-${colour}` }, name),
  );
  const corner = h("th", { scope: "col", role: "columnheader" }, "GPU");
  const bodies = sections.map(({ title, id, note, rows }) => {
    const heading = h(
      "td",
      { colspan, role: "cell" },
      h("h2", { id }, title),
      note && h("small", {}, note),
    );
    const top = h("tr", { role: "row", class: "gv-heading" }, heading);
    return h("tbody", { role: "rowgroup" }, top, ...rows.map((row) => drawRow(row, sides)));
  });
  return h(
    "table",
    { class: "gv-versus", role: "table", style: `--sides:${sides.length}` },
    h("thead", { role: "rowgroup" }, h("tr", { role: "row" }, corner, ...names)),
    ...bodies,
  );
}

/**
 * The sources that the rows link to.
 * @param {Section[]} sections
 * @param {import("./sides.js").Data["sources"]} known
 */
export function sources(sections, known) {
  const cells = sections.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const items = [...new Set(cells.flatMap(({ source }) => source ?? []))].map((id) =>
    h("li", {}, h("a", { href: sourceUrl(id) }, known[id].title), `, ${known[id].publisher}`),
  );
  const credits = h("a", { href: pageUrl("sources/") }, "sources page");
  return h(
    "details",
    { class: "gv-fold" },
    h("summary", {}, "Sources"),
    h(
      "p",
      { class: "gv-small" },
      "Rates are dense. Prices and tests are credited on the ",
      credits,
      ".",
    ),
    h("ul", { class: "gv-small" }, ...items),
  );
}
