/** survey.py and rankings/search.py: the set-ups that a ranking chooses one GPU's row from. */

import { assess, counts, outlook, smallest } from "./assessor.js";
import { offerFor, rentOf } from "./cost.js";
import { setupOf } from "./memory.js";
import { bisect, min, range } from "./order.js";
import { statesLoad } from "./plan.js";
import { supportOf } from "./support.js";

/** @import {Assessment, Data, Gpu, Host, ImagePlan, Mode, Plan, Setup} from "./types.js" */

/** @type {(data: Data, gpu: Gpu) => Gpu[]} */
export const sizesOf = (data, { id }) => data.gpus.filter((gpu) => gpu.id === id);

/**
 * Only a job that states its load is searched.
 * @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, mode: Mode, host: Host | null, count?: number | null) => Assessment[]}
 */
export function options(data, plan, gpu, mode, host, count) {
  const serves = !plan.image && statesLoad(data, plan.job);
  if (serves && supportOf(data, plan, setupOf(gpu)).status !== "unsupported") {
    const each = count ? [count] : counts(data, plan, gpu);
    const machines = sizesOf(data, gpu).flatMap((size) => each.map((n) => setupOf(size, n, host)));
    const found = new Search(data, plan, mode).among(machines);
    if (found.length) return found.map((setup) => assess(data, plan, setup));
  }
  return [count ? assess(data, plan, setupOf(gpu, count, host)) : advised(data, plan, gpu, host)];
}

/** @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, host: Host | null) => Assessment} */
function advised(data, plan, gpu, host) {
  const found = assessSmallest(data, plan, gpu, host);
  if (found.fit !== "offloaded" || !found.caveats.includes("too-slow")) return found;
  const whole = assessSmallest(data, plan, gpu, null);
  const holds = !whole.obstacle && whole.setup.count <= data.thresholds.max_cards_to_buy;
  return holds ? assess(data, plan, { ...whole.setup, host }) : found;
}

/** @type {typeof advised} */
function assessSmallest(data, plan, gpu, host) {
  const each = sizesOf(data, gpu).map((size) =>
    assess(data, plan, smallest(data, plan, size, host)),
  );
  const best = min(each, ({ fit, setup }) => [
    fit === "too-big",
    !setup.gpu.purchase,
    fit !== "fits",
  ]);
  return best.fit === "too-big" ? each[each.length - 1] : best;
}

class Search {
  /**
   * @param {Data} data
   * @param {Plan} plan
   * @param {Mode} mode
   */
  constructor(data, plan, mode) {
    this.data = data;
    this.plan = plan;
    this.mode = mode;
  }

  /** @type {(machines: Setup[]) => Setup[]} */
  among(machines) {
    const holding = machines
      .map((machine) => ({ machine, ...this.#outlook(machine, this.#most(machine)) }))
      .filter(({ fit }) => fit !== "too-big");
    /** @type {Setup[]} */
    const found = [];
    for (const { machine, shortfall, isEasy } of holding) {
      const priced = this.mode === "rent" ? rentOf(machine) : machine.gpu.purchase;
      if (shortfall > 1 || (found.length && !priced)) continue;
      const fewest = this.#within(machine, 1);
      found.push(fewest);
      if (!isEasy || this.#outlook(machine, fewest.replicas).isEasy) continue;
      found.push(
        this.#fewest(machine, (n) => n > fewest.replicas && this.#outlook(machine, n).isEasy),
      );
    }
    if (found.length || !holding.length) {
      const offered = found.flatMap((setup) => this.#offered(setup) ?? []);
      return offered.length ? offered : found;
    }
    const least = Math.min(...holding.map(({ shortfall }) => shortfall));
    const allowed = this.data.constants.search.NEAR_ENOUGH * least;
    const [nearest] = holding.filter(({ shortfall }) => shortfall <= allowed);
    const fewest = this.#within(nearest.machine, allowed);
    return [this.#offered(fewest) ?? fewest];
  }

  /** @type {(machine: Setup, allowed: number) => Setup} */
  #within(machine, allowed) {
    return this.#fewest(machine, (replicas) => {
      const { fit, shortfall } = this.#outlook(machine, replicas);
      return fit !== "too-big" && shortfall <= allowed;
    });
  }

  /** @type {(machine: Setup, holds: (replicas: number) => boolean) => Setup} */
  #fewest(machine, holds) {
    let [most, high] = [this.#most(machine), 1];
    while (high < most && !holds(high)) high *= 2;
    const low = Math.floor(high / 2) + 1;
    return {
      ...machine,
      replicas: low + bisect(Math.min(high, most) - low, (at) => holds(low + at)),
    };
  }

  /** @param {Setup} machine */
  #most({ count }) {
    return Math.min(this.plan.job.batch, Math.floor(this.data.constants.setup.MAX_CARDS / count));
  }

  /** @type {(machine: Setup, replicas: number) => ReturnType<typeof outlook>} */
  #outlook(machine, replicas) {
    return outlook(this.data, this.plan, { ...machine, replicas });
  }

  /** @param {Setup} setup */
  #offered(setup) {
    const rent = rentOf(setup);
    if (this.mode === "buy" || !rent) return setup;
    const replicas = range(setup.replicas, this.#most(setup)).find((n) =>
      offerFor(rent, setup.count, n),
    );
    return replicas ? { ...setup, replicas } : null;
  }
}
