/** A card for each GPU: where it leads the others here. */

import { h } from "../dom.js";
import { listing } from "../format.js";
import { pageUrl } from "../site.js";
import { buyerOf } from "./matrix.js";
import { winner } from "./pick.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Side} Side
 * @typedef {import("./matrix.js").Decision} Decision
 */

/** @type {(data: Data, matrix: Decision[], side: Side, sides: Side[]) => HTMLElement} */
function card(data, matrix, side, sides) {
  const { audience, mode } = buyerOf(sides);
  const own = matrix.filter(({ workload }) => workload.audiences.includes(audience));
  /** @type {(which: "faster" | "value", outcome: string) => Decision[]} */
  const won = (which, outcome) =>
    own.filter(({ [which]: pick, rows }) => {
      return winner(pick)?.gpu === side && pick?.outcome === outcome && !rows[0].traits;
    });
  const [faster, better] = sides.length > 2 ? ["fastest", "best"] : ["faster", "better"];
  /** @type {[string, Decision[]][]} */
  const claims = [
    ["The only one for", won("faster", "only")],
    [`The ${faster} for`, won("faster", "clear")],
    [`Probably the ${faster} for`, won("faster", "probable")],
    [`The ${better} value to ${mode} for`, won("value", "clear")],
    [`Probably the ${better} value to ${mode} for`, won("value", "probable")],
  ];
  /** A pick comes with its card count and any grave caveat. @param {Decision} decision */
  const named = ({ workload, rows }) => {
    const { catches = [], count } = rows[sides.indexOf(side)];
    const cards = count > 1 ? [`on ${count} cards`] : [];
    const said = [...cards, ...catches.map((name) => data.caveats[name])].join("; ");
    return said ? `${workload.phrase} (${said})` : workload.phrase;
  };
  const lines = claims
    .filter(([, rows]) => rows.length)
    .map(([claim, rows]) => `${claim} ${listing(rows.map(named))}.`);
  if (sides.length > 1 && !lines.length) lines.push("No clear lead in speed or value.");
  const link = h("a", { href: pageUrl(`gpus/${side.id}`), class: `gv-${side.colour}` }, side.name);
  return h(
    "div",
    { class: `gv-card gv-side-${side.colour}` },
    h("p", {}, h("strong", {}, link), h("small", {}, side.about)),
    ...lines.map((line) => h("p", {}, line)),
  );
}

/** @type {(side: Side) => HTMLElement | false} */
function warning(side) {
  const last = side.software
    .map(([whole]) => whole)
    .filter(({ status }) => status === "legacy")
    .map(({ software, last }) => `${software} ${last}`);
  const lead = h("strong", {}, `The ${side.name} is at the end of its software support.`);
  const text = h("p", {}, lead, ` The last releases that work on it are ${listing(last)}.`);
  return last.length > 0 && h("div", { class: "gv-warning" }, text);
}

/** @type {(data: Data, matrix: Decision[], sides: Side[]) => HTMLElement} */
export function summary(data, matrix, sides) {
  const cards = sides.map((side) => card(data, matrix, side, sides));
  return h("div", {}, ...sides.map(warning), h("div", { class: "gv-choose" }, ...cards));
}
