/** Which upgrades are worth showing, and what each changes. Nothing here touches the page. */

import { assessJob } from "../analysis/assessor.js";
import { cardsOf, kindsOf, setupOf } from "../analysis/memory.js";
import { range, sorted, sum } from "../analysis/order.js";
import { ENGINE, NO, outcomesOn, WHOLE } from "./outcomes.js";
import { hostAfter, machineOf } from "./state.js";

/** @import {Assessment, Data, Gpu, Model, Setup} from "../analysis/types.js" */
/** @import {Outcome} from "./outcomes.js" */

/**
 * @typedef {object} Baseline The reader's machine as it is.
 * @property {Data} data
 * @property {Setup} setup
 * @property {number} context
 * @property {ReturnType<typeof outcomesOn>} outcomes
 * @property {Model | undefined} yardstick The model on which speeds are compared.
 *
 * @typedef {{setup: Setup, bought: Gpu[], keeps: boolean}} Upgrade With no cards bought, it is RAM.
 * @typedef {{before: Outcome, after: Outcome}} Change
 *
 * @typedef {object} Gains
 * @property {Change[]} every
 * @property {Change[]} better The models that run, or run wholly on the cards, and did not.
 * @property {Change[]} worse
 * @property {number} steps The levels that all models together climb.
 * @property {Change | undefined} timed That of the yardstick.
 * @typedef {Upgrade & Gains} Weighed
 */

/** @param {Setup} setup */
export const usableGib = (setup) => sum(cardsOf(setup).map((gpu) => gpu.usableGib * gpu.devices));

/**
 * Unless the reader chooses, the largest dense model that the cards hold as it usually comes.
 * @type {(data: Data, language: Outcome[], chosen: string) => Model | undefined}
 */
export function yardstickOf(data, language, chosen) {
  const [first] = sorted(language, ({ model, usual, best, level }) => [
    level !== WHOLE || usual.fit === "offloaded" || Boolean(usual.obstacle),
    "expertShare" in model && model.expertShare > 0,
    !best.speed,
  ]);
  return data.models.find(({ id }) => id === (chosen || first?.model.id));
}

/** @type {(baseline: Baseline, upgrade: Upgrade) => Weighed} */
export function weigh({ data, context, outcomes, yardstick }, upgrade) {
  const was = new Map([...outcomes.language, ...outcomes.images].map((one) => [one.model, one]));
  const { language, images } = outcomesOn(data, upgrade.setup, context);
  const every = [...language, ...images].flatMap((after) => {
    const before = was.get(after.model);
    return before ? { before, after } : [];
  });
  return {
    ...upgrade,
    every,
    better: every.filter(({ before, after }) => after.level > before.level),
    worse: every.filter(({ before, after }) => after.level < before.level),
    steps: sum(every.map(({ before, after }) => after.level - before.level)),
    timed: every.find(({ after }) => after.model === yardstick),
  };
}

/**
 * Each usual size of RAM that runs more than the size below it.
 * @type {(baseline: Baseline) => Generator<Weighed | null>}
 */
export function* moreRam(baseline) {
  const { data, setup, outcomes } = baseline;
  const { host } = setup;
  if (!host || [...outcomes.language, ...outcomes.images].every(({ level }) => level !== NO))
    return;
  /** @type {Outcome[]} */
  let added = [];
  for (const ramGb of data.constants.host.RAM_SIZES_GB) {
    if (ramGb <= host.ramGb) continue;
    const upgrade = { setup: { ...setup, host: { ...host, ramGb } }, bought: [], keeps: true };
    const found = weigh(baseline, upgrade);
    // What the size below already adds is named last.
    const better = sorted(found.better, ({ before }) => added.includes(before));
    yield better.length > added.length ? { ...found, better } : null;
    added = better.map(({ before }) => before);
  }
}

/**
 * One more of each card that the reader has, whatever it costs or adds.
 * @type {(baseline: Baseline) => Generator<Weighed>}
 */
export function* oneMore(baseline) {
  for (const gpu of kindsOf(baseline.setup)) {
    for (const upgrade of buying(baseline, [gpu], true)) yield weigh(baseline, upgrade);
  }
}

/**
 * Cheapest first, the priced desk GPUs that no cheaper one beats on the models that it adds and on
 * the yardstick's speed. One of another maker never displaces one of the reader's maker. A null
 * is one that was weighed and dropped, so that the caller can pause.
 * @type {(baseline: Baseline, keeps: boolean) => Generator<Weighed | null>}
 */
export function* worthBuying(baseline, keeps) {
  const { data, setup: own } = baseline;
  const margin = data.thresholds.too_close;
  const rivals = [
    { isSameMaker: true, gib: usableGib(own), steps: 0, speed: speedOn(baseline, own) },
  ];
  for (const upgrade of candidates(baseline, keeps)) {
    const isSameMaker = upgrade.bought[0].vendor === own.gpu.vendor;
    const [gib, speed] = [usableGib(upgrade.setup), speedOn(baseline, upgrade.setup)];
    const asFast = rivals.filter(
      (rival) => (rival.isSameMaker || !isSameMaker) && rival.speed * margin >= speed,
    );
    // Weighing takes every model, and one with no more memory would add none.
    if (asFast.some((rival) => rival.gib >= gib)) continue;
    const found = weigh(baseline, upgrade);
    const adds = found.steps > 0 || !found.worse.length;
    const isWorthIt = adds && asFast.every(({ steps }) => steps * margin < found.steps);
    if (isWorthIt) rivals.push({ isSameMaker, gib, speed, steps: found.steps });
    yield isWorthIt ? found : null;
  }
}

/**
 * Those on sale with current software. A launch price counts only on a site that has no other.
 * @type {(baseline: Baseline, keeps: boolean) => Upgrade[]}
 */
function candidates(baseline, keeps) {
  const { data, setup: own } = baseline;
  const isDesk = (/** @type {Gpu} */ gpu) => gpu.audiences.includes("desk");
  const priced = data.gpus.filter((gpu) => gpu.purchase && !gpu.announced && isDesk(gpu));
  const onSale = priced.filter(({ purchase }) => purchase?.condition !== "launch");
  const suits = (/** @type {Gpu} */ gpu) =>
    !kindsOf(own).includes(gpu) && (!keeps || (isDesk(own.gpu) && gpu.vendor === own.gpu.vendor));
  const isCurrent = (/** @type {Gpu} */ gpu) => {
    const status = onYardstick(baseline, setupOf(gpu))?.support.status ?? "supported";
    return !gpu.driverEnded && ["supported", "partial"].includes(status);
  };
  // Someone who has two cards has room for two.
  const most = keeps ? 1 : Math.min(cardsOf(own).length, data.thresholds.max_cards_to_buy);
  const upgrades = (onSale.length ? onSale : priced)
    .filter((gpu) => suits(gpu) && isCurrent(gpu))
    .flatMap((gpu) => range(1, most).flatMap((n) => buying(baseline, Array(n).fill(gpu), keeps)));
  return sorted(upgrades, (upgrade) => [outlay(baseline, upgrade) ?? 0, upgrade.bought[0].id]);
}

/**
 * Those without a drawback first: no slower, nothing lost, more models, and the same software.
 * @type {(baseline: Baseline, found: Weighed[]) => Weighed[]}
 */
export function safestFirst(baseline, found) {
  const { data, setup: own } = baseline;
  const speed = speedOn(baseline, own);
  return sorted(found, ({ setup, better, worse }) => [
    speedOn(baseline, setup) * data.thresholds.too_close < speed,
    worse.length > 0,
    !better.length,
    setup.gpu.vendor !== own.gpu.vendor,
  ]);
}

/** @type {(baseline: Baseline, bought: Gpu[], keeps: boolean) => Upgrade[]} */
function buying({ data, setup: own }, bought, keeps) {
  const cards = keeps ? [...cardsOf(own), ...bought] : bought;
  const { setup } = machineOf(data, cards, hostAfter(data, own));
  return setup ? [{ setup, bought, keeps }] : [];
}

/**
 * A card needs a computer around it, where the reader's own takes none.
 * @type {(baseline: Baseline, upgrade: Upgrade) => boolean}
 */
export const buysHost = ({ setup }, { bought: [gpu] }) => setup.gpu.isComputer && !gpu.isComputer;

/** @type {(baseline: Baseline, upgrade: Upgrade) => number | null} */
export function outlay(baseline, upgrade) {
  const purchase = upgrade.bought[0]?.purchase;
  if (!purchase) return null;
  const host = buysHost(baseline, upgrade) ? baseline.data.thresholds.host_usd : 0;
  return upgrade.bought.length * purchase.usd + host;
}

/** @type {(baseline: Baseline, setup: Setup) => Assessment | null} */
function onYardstick({ data, yardstick, context }, setup) {
  if (!yardstick) return null;
  const tokens = Math.min(context, yardstick.maxContext);
  return assessJob(data, { model: yardstick.id, engine: ENGINE, context: tokens }, setup);
}

/** @type {(baseline: Baseline, setup: Setup) => number} */
const speedOn = (baseline, setup) => onYardstick(baseline, setup)?.speed?.mid ?? 0;
