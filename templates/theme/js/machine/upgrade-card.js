/** One upgrade: its dated price, what it adds, what it costs in software and in power. */

import { priceDate, speedRange } from "../advisor/words.js";
import { paceOf, price } from "../analysis/cost.js";
import { cardsOf, kindsOf, setupOf } from "../analysis/memory.js";
import { sorted, sum } from "../analysis/order.js";
import { h, paragraph } from "../dom.js";
import { number, percent, times, wholeUsd } from "../format.js";
import { NO, WHOLE } from "./outcomes.js";
import { driverText, endings, having, softwareOn } from "./summary.js";
import { buysHost, outlay, usableGib } from "./upgrades.js";
import { advisorLink, joined, machineName, onCards, sentence } from "./words.js";

/** @import {Data, Setup, Speed} from "../analysis/types.js" */
/** @import {Child} from "../dom.js" */
/** @import {Cards} from "./summary.js" */
/** @import {Baseline, Change, Weighed} from "./upgrades.js" */

/** The models that a line names before it counts the rest. */
const NAMED = 3;

/** @param {Change} change */
const isSlow = ({ after }) => after.best.caveats.includes("too-slow");

/** @type {(upgrade: Weighed) => Child[]} */
function title({ setup, bought, keeps }) {
  if (!bought.length) return [`${number(setup.host?.ramGb ?? 0)} GB of RAM`];
  const name = machineName(setupOf(bought[0], bought.length));
  return keeps ? ["Add ", bought.length === 1 && "one ", name] : ["Switch to ", name];
}

/** @type {(baseline: Baseline, upgrade: Weighed) => Child[]} */
function cost(baseline, upgrade) {
  const { data } = baseline;
  const [gpu] = upgrade.bought;
  const [usd, found] = [outlay(baseline, upgrade), upgrade.every[0]?.after.usual];
  if (!gpu) return ["We have no prices for RAM. Check what your board takes."];
  if (usd === null || !gpu.purchase || !found) return ["No known price."];
  const { condition } = gpu.purchase;
  const computer = `${wholeUsd(data.thresholds.host_usd)} for a computer with ${data.pricedRamGb} GB of RAM`;
  return [
    h("b", {}, wholeUsd(usd)),
    ` ${condition === "launch" ? "at launch" : condition}, `,
    priceDate({ ...price(data, found, "buy"), gpu }),
    buysHost(baseline, upgrade) && `, including ${computer}`,
  ];
}

/** @type {(data: Data, before: Speed, after: Speed) => string} */
function ratioText(data, before, after) {
  const ratio = after.mid / before.mid;
  if (Math.max(ratio, 1 / ratio) < data.thresholds.too_close) return "about the same speed";
  return ratio > 1 ? `about ${times(ratio)} as fast` : `about ${percent(ratio)} of the speed`;
}

/**
 * Both machines run the model as it usually comes, so that like is set against like.
 * @type {(data: Data, change: Change) => Child[]}
 */
function speedChange(data, { before: { usual: was }, after: { usual: now } }) {
  const unit = paceOf(now.plan)?.label;
  const link = advisorLink(data, now);
  if (now.obstacle || !now.speed || !unit) return [];
  if (!was.speed) return [link, `: ${speedRange(now.speed)} ${unit}.`];
  const prompts =
    was.speeds.prompt && now.speeds.prompt && ratioText(data, was.speeds.prompt, now.speeds.prompt);
  return [
    link,
    `: ${ratioText(data, was.speed, now.speed)} `,
    `(${speedRange(now.speed)} ${unit}, from ${speedRange(was.speed)})`,
    prompts ? `; prompts ${prompts}.` : ".",
  ];
}

/** @type {(baseline: Baseline, upgrade: Weighed) => Child[][]} */
function gains({ data, setup: own }, { setup, bought, every, better, worse, timed }) {
  /** @type {(label: string, changes: Change[]) => Child[]} */
  const named = (label, changes) => {
    const links = sorted(changes, isSlow).map((change) =>
      h("span", {}, advisorLink(data, change.after.best), isSlow(change) && " (slowly)"),
    );
    return links.length ? [h("b", {}, `${label}: `), ...joined(links, NAMED), "."] : [];
  };
  const fresh = better.filter(({ before }) => before.level === NO);
  const moved = better.filter(({ before }) => before.level !== NO);
  const largest = sorted(better, isSlow).find(
    ({ after }) => !bought.length || after.level === WHOLE,
  );
  const image = every.find(
    ({ after: { model } }) => "kind" in model && model.kind === "image" && model.isReference,
  );
  const compared = new Set(bought.length ? [timed, largest, image] : [largest]);
  const memory = `${number(usableGib(setup))} GiB to use ${onCards(setup)}, against ${number(usableGib(own))} now.`;
  return [
    bought.length ? [memory] : [],
    named("Newly runs", fresh),
    named(`Now wholly ${onCards(setup)}`, moved),
    better.length ? [] : ["It runs no more of these models."],
    named(
      "No longer runs",
      worse.filter(({ after }) => after.level === NO),
    ),
    named(
      "Now needs offloading",
      worse.filter(({ after }) => after.level !== NO),
    ),
    ...[...compared].map((change) => (change ? speedChange(data, change) : [])),
    [driverText(data, setup) !== driverText(data, own) && driverText(data, setup)],
  ];
}

/** @type {(baseline: Baseline, cards: Cards, upgrade: Weighed) => string} */
function softwareChange({ data, setup: own }, cards, { setup, keeps }) {
  const [was, now] = [softwareOn(data, cards, own), softwareOn(data, cards, setup)];
  const runs = (/** @type {typeof was} */ software) =>
    having(software, "supported", "partial", "legacy");
  const [from, to] = [own, setup].map(({ gpu }) => cards[gpu.id].stack);
  const moves = !keeps && own.gpu.vendor !== setup.gpu.vendor;
  const stack = from
    ? `You would leave ${from}${to ? ` for ${to}` : ""}. `
    : to && `You would move to ${to}. `;
  const lost = runs(was).filter((name) => now.get(name) === "unsupported");
  const inPart = having(now, "partial").filter((name) => was.get(name) === "supported");
  const unsure = runs(was).filter((name) => now.get(name) === "unknown");
  const gained = having(now, "supported").filter((name) => was.get(name) === "unsupported");
  return [
    (moves && stack) || "",
    sentence(keeps ? "The new card cannot run " : "It cannot run ", lost, "or"),
    sentence("Only in part: ", inPart),
    keeps ? "" : sentence("Unconfirmed: ", unsure),
    sentence("You would gain ", gained),
  ].join("");
}

/** @type {(cards: Cards, own: Setup, setup: Setup) => string | false} */
function power(cards, own, setup) {
  const [was, now] = [own, setup].map((each) =>
    sum(cardsOf(each).map(({ id }) => cards[id].watts ?? Number.NaN)),
  );
  const needsMore = now > was && !own.gpu.isComputer && !setup.gpu.isComputer;
  return (
    needsMore &&
    `${number(now)} W of cards, against ${number(was)} now: check your power supply and slots.`
  );
}

/** @type {(baseline: Baseline, cards: Cards, upgrade: Weighed) => HTMLElement} */
export function upgradeCard(baseline, cards, upgrade) {
  const { setup, bought } = upgrade;
  const lines = gains(baseline, upgrade).filter(([first]) => first);
  const software = softwareChange(baseline, cards, upgrade);
  const watts = power(cards, baseline.setup, setup);
  const isNew = bought.length > 0 && !kindsOf(baseline.setup).includes(bought[0]);
  return h(
    "article",
    { class: "gv-card gv-upgrade", "data-upgrade": bought[0]?.id ?? "ram" },
    h("h4", {}, ...title(upgrade)),
    h("p", { class: "gv-small" }, ...cost(baseline, upgrade)),
    h(
      "div",
      { class: "gv-caveat" },
      ...(isNew ? endings(cards, setupOf(bought[0])) : []),
      software && paragraph(software),
    ),
    h("ul", {}, ...lines.map((line) => h("li", {}, ...line))),
    watts && h("p", { class: "gv-small" }, watts),
  );
}
