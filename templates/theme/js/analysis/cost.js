/** market/cost.py: what an assessed set-up costs. */

import { gravestFirst } from "./assessor.js";
import { usableRamGib } from "./memory.js";
import { statesLoad } from "./plan.js";

/** @import {Assessment, Data, ImagePlan, Mode, Offer, Pace, Plan, Rent, Row, Setup} from "./types.js" */

/** @type {Pace} */
const TOKENS = { label: "tokens/s", work: "million tokens", hours: 1e6 / 3600 };

/** @type {(plan: Plan | ImagePlan) => Pace | null} */
export const paceOf = (plan) => (plan.image ? (plan.workload?.pace ?? null) : TOKENS);

/** @type {(setup: Setup) => Rent | null} */
export function rentOf({ gpu, count }) {
  const passed = gpu.beyond.findLast(([limit]) => count > limit);
  return passed ? passed[1] : gpu.rent;
}

/**
 * The cheapest that rents so many cards. Instances come whole, and hold whole replicas.
 * @type {(rent: Rent, count: number, replicas: number) => Offer | undefined}
 */
export const offerFor = ({ offers, ofInstances }, count, replicas) =>
  offers.find(({ minGpus: size }) =>
    ofInstances ? size % count === 0 && (count * replicas) % size === 0 : size <= count * replicas,
  );

/** @type {(data: Data, estimate: Assessment, mode: Mode, cardsOnly?: boolean) => Row} */
export function price(data, estimate, mode, cardsOnly = false) {
  const { gpu, count, beside, replicas } = estimate.setup;
  // Nobody rents or sells a machine of unlike cards: the reader has it.
  const [rent, purchase] = beside.length ? [null, null] : [rentOf(estimate.setup), gpu.purchase];
  const offer = (rent && offerFor(rent, count, replicas)) ?? null;
  const { host_usd, max_cards_to_buy } = data.thresholds;
  const [cards, buysHost] = [count * replicas, !cardsOnly && !gpu.isComputer];
  const each = purchase && count * purchase.usd + (buysHost ? host_usd : 0);
  const outlayUsd = each && count <= max_cards_to_buy ? replicas * each : null;
  const least = offer && statesLoad(data, estimate.plan.job) ? offer.usd : 0;
  const usdPerHour = rent && Math.max(rent.median, least) * cards;
  const applies = {
    rent: {
      "no-rent": !rent,
      "few-offers": rent && !rent.broad,
      "not-on-demand": rent && rent.kind !== "on-demand",
      "minimum-order": rent && !offer,
    },
    buy: {
      "not-sold": !purchase,
      "needs-server": purchase && outlayUsd === null,
      "launch-price": purchase?.condition === "launch",
      "several-cards": cards > 1,
      "ram-unpriced":
        outlayUsd && buysHost && estimate.memory.hostGib > usableRamGib(data, data.pricedRamGb),
    },
  };
  const own = estimate.obstacle || beside.length ? [] : Object.entries(applies[mode]);
  const caveats = [...estimate.caveats, ...own.flatMap(([name, holds]) => (holds ? name : []))];
  const [pace, { speed }] = [paceOf(estimate.plan), estimate];
  return {
    ...{ estimate, gpu, count, mode, rent, offer, usdPerHour, outlayUsd },
    usd: mode === "rent" ? usdPerHour : outlayUsd,
    usdPerWork: pace && speed && usdPerHour ? (usdPerHour * pace.hours) / speed.mid : null,
    caveats: gravestFirst(data, caveats),
  };
}
