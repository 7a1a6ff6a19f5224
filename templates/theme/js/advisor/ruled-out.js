/** Why each of the other cards is out, grouped by the reason. */

import { h } from "../dom.js";
import { fold } from "./fold.js";
import { money, obstacleText, priceDate, setupName, speedText } from "./words.js";

/** @import {Ranking, Row} from "../analysis/types.js" */
/** @import {Child} from "../dom.js" */

const HEADINGS = {
  budget: "Over budget",
  unpriced: "No price to hold against the budget",
  slow: "Misses the target",
  memory: "Too little memory",
  feature: "Lacks a feature",
  software: "The software does not run",
};

/** @param {Row} row */
const groupOf = ({ estimate, usd, caveats }) =>
  estimate.obstacle ?? (caveats.includes("misses-target") ? "slow" : usd ? "budget" : "unpriced");

/** @type {(row: Row) => Child[]} */
function reason(row) {
  if (row.estimate.obstacle) return [obstacleText(row.estimate)];
  if (groupOf(row) === "slow") return [`${speedText(row.estimate) || "Its speed is unknown"}.`];
  if (row.usd) return [`${money(row.mode, row.usd)} (`, priceDate(row), ")."];
  const server = row.caveats.includes("needs-server");
  return [server ? "Runs it, but needs a server." : `Runs it, at no known price to ${row.mode}.`];
}

/**
 * This very question, asked of one card.
 * @param {string} gpu
 */
function checkUrl(gpu) {
  const url = new URL(location.href);
  for (const key of ["count", "replicas", "beside", "memory_gb"]) url.searchParams.delete(key);
  url.searchParams.set("gpu", gpu);
  return url.href;
}

/**
 * Cards that are out for the very same reason share a line.
 * @param {Row[]} rows
 */
function lines(rows) {
  /** @type {Map<string | null, {names: HTMLElement, why: HTMLElement}>} */
  const byReason = new Map();
  for (const row of rows) {
    const why = h("small", {}, ...reason(row));
    const line = byReason.get(why.textContent) ?? { names: h("span"), why };
    const { setup, obstacle } = row.estimate;
    const named = setupName(obstacle === "software" ? { ...setup, count: 1 } : setup, checkUrl);
    line.names.append(line.names.firstChild ? ", " : "", named);
    byReason.set(why.textContent, line);
  }
  return [...byReason.values()].map(({ names, why }) => h("li", {}, names, " ", why));
}

/** @param {Ranking} ranking */
export function ruledOut(ranking) {
  const out = [...ranking.overBudget, ...ranking.offTarget, ...ranking.ruledOut];
  const folds = Object.entries(HEADINGS).flatMap(([key, heading]) => {
    const rows = out.filter((row) => groupOf(row) === key);
    const content = () => [h("ul", { class: "gv-reasons" }, ...lines(rows))];
    return rows.length ? fold(key, `${heading} (${rows.length})`, content) : [];
  });
  const hint = h("p", { class: "gv-small" }, "A card's name leads to what would work on it.");
  return out.length ? [h("h2", {}, "Ruled out"), hint, ...folds] : [];
}
