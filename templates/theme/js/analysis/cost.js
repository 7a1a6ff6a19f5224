/** market/cost.py: what an assessed set-up costs. */

import { gravestFirst } from "./assessor.js";
import { usableRamGib } from "./memory.js";

/** @import {Assessment, Data, ImagePlan, Mode, Pace, Plan, Row} from "./types.js" */

/** @type {Pace} */
const TOKENS = { label: "tokens/s", work: "million tokens", hours: 1e6 / 3600 };

/** @type {(plan: Plan | ImagePlan) => Pace | null} */
export const paceOf = (plan) => (plan.image ? (plan.workload?.pace ?? null) : TOKENS);

/** @type {(data: Data, estimate: Assessment, mode: Mode, cardsOnly?: boolean) => Row} */
export function price(data, estimate, mode, cardsOnly = false) {
  const { gpu, count, beside } = estimate.setup;
  // Nobody rents or sells a machine of unlike cards: the reader has it.
  const passed = gpu.beyond.findLast(([limit]) => count > limit);
  const [rent, purchase] = beside.length
    ? [null, null]
    : [passed ? passed[1] : gpu.rent, gpu.purchase];
  const { host_usd, max_cards_to_buy } = data.thresholds;
  const buysHost = !cardsOnly && !gpu.isComputer;
  const outlayUsd =
    purchase && count <= max_cards_to_buy ? count * purchase.usd + (buysHost ? host_usd : 0) : null;
  const usdPerHour = rent && rent.median * count;
  const applies = {
    rent: {
      "no-rent": !rent,
      "few-offers": rent && !rent.broad,
      "not-on-demand": rent && rent.kind !== "on-demand",
      "minimum-order": rent && rent.minGpus > count,
    },
    buy: {
      "not-sold": !purchase,
      "needs-server": purchase && outlayUsd === null,
      "launch-price": purchase?.condition === "launch",
      "several-cards": count > 1,
      "ram-unpriced":
        outlayUsd && buysHost && estimate.memory.hostGib > usableRamGib(data, data.pricedRamGb),
    },
  };
  const own = estimate.obstacle || beside.length ? [] : Object.entries(applies[mode]);
  const caveats = [...estimate.caveats, ...own.flatMap(([name, holds]) => (holds ? name : []))];
  const [pace, { speed }] = [paceOf(estimate.plan), estimate];
  return {
    ...{ estimate, gpu, count, mode, rent, usdPerHour, outlayUsd },
    usd: mode === "rent" ? usdPerHour : outlayUsd,
    usdPerWork: pace && speed && usdPerHour ? (usdPerHour * pace.hours) / speed.mid : null,
    caveats: gravestFirst(data, caveats),
  };
}
