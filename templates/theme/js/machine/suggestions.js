/** The upgrades that the page proposes, by kind. */

import { fold } from "../advisor/fold.js";
import { h } from "../dom.js";
import { plural, wholeUsd } from "../format.js";
import { upgradeCard } from "./upgrade-card.js";
import { moreRam, oneMore, outlay, safestFirst, worthBuying } from "./upgrades.js";

/** @import {Cards} from "./summary.js" */
/** @import {Baseline, Weighed} from "./upgrades.js" */

/** The upgrades of each kind that stand outside its fold. */
const SHOWN = 2;

/**
 * Weighs one upgrade at a time, so that the page stays responsive, and stops once it is replaced.
 * @type {(baseline: Baseline, cards: Cards) => HTMLElement}
 */
export function suggestions(baseline, cards) {
  const element = h("div", { class: "gv-suggestions", "aria-busy": "true" });
  const kinds = {
    "More RAM": moreRam(baseline),
    "One more of the same": oneMore(baseline),
    "Another card beside it": worthBuying(baseline, true),
    "A replacement": worthBuying(baseline, false),
  };
  async function fill() {
    for (const [title, search] of Object.entries(kinds)) {
      const found = [];
      for (let step; !step?.done; step = search.next()) {
        if (step?.value) found.push(step.value);
        await new Promise((resume) => setTimeout(resume));
        if (!element.isConnected) return;
      }
      if (found.length) element.append(section(baseline, cards, title, found));
    }
    element.append(h("p", { class: "gv-small" }, rule(baseline, element.hasChildNodes())));
    element.removeAttribute("aria-busy");
  }
  fill();
  return element;
}

/** @type {(baseline: Baseline, any: boolean) => string} */
function rule({ data }, any) {
  if (!data.gpus.some(({ purchase }) => purchase)) {
    return "This site has no purchase prices, so it proposes no other card. Name one to weigh it.";
  }
  return any
    ? "A card or computer is proposed if it is on sale, has current software, and no cheaper one adds about as many models and as much speed. Prices count no sale of what you have."
    : "Nothing that has a price here would add models or speed.";
}

/** @type {(baseline: Baseline, cards: Cards, title: string, found: Weighed[]) => HTMLElement} */
function section(baseline, cards, title, found) {
  const draw = (/** @type {Weighed[]} */ some) =>
    h("div", { class: "gv-upgrades" }, ...some.map((one) => upgradeCard(baseline, cards, one)));
  const lead = safestFirst(baseline, found).slice(0, SHOWN);
  const rest = found.filter((one) => !lead.includes(one));
  const least = rest.length > 0 && outlay(baseline, rest[0]);
  const more = plural(rest.length, "more choice") + (least ? `, from ${wholeUsd(least)}` : "");
  return h(
    "section",
    {},
    h("h3", {}, title),
    draw(lead),
    rest.length > 0 && fold(title, more, () => [draw(rest)]),
  );
}
