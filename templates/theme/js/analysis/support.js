/** sizing/support.py. Every link is looked up; only the choice of the weakest is repeated. */

import { kindsOf } from "./memory.js";
import { min } from "./order.js";

/** @import {Data, Gpu, ImagePlan, Plan, Setup, Support} from "./types.js" */

/** @type {(data: Data, links: Support[]) => Support} */
const weakestOf = (data, links) =>
  min(links, ({ status }) => -data.constants.support.STATUSES.indexOf(status));

/** @type {(data: Data, plan: Plan, gpu: Gpu) => Support} */
function forJob(data, { job, model, way }, { place }) {
  const [columns, cache] = [data.features[way.software], `${job.kv_cache}-cache`];
  const features = [...model.kernels, cache, ...model.kernels.map((each) => `${each}-${cache}`)];
  const design = features.filter((each) => each in columns).map((each) => columns[each][place]);
  const links = [data.onCards[way.cards[place]].support, ...design].map((at) => data.supports[at]);
  const weakest = weakestOf(data, links);
  if (["unknown", "unsupported"].includes(weakest.status)) return weakest;
  const noted = [weakest, ...links.filter(({ status }) => status === "partial")];
  const note = [...new Set(noted.map((link) => link.note).filter(Boolean))].join(" ") || null;
  return { ...weakest, note, accelerated: links[0].accelerated };
}

/**
 * Of all the cards in the machine, with the one driver that they share.
 * @param {Data} data
 * @param {Plan | ImagePlan} plan
 * @param {Setup} setup
 * @param {boolean} [mixes] Whether the software can use cards of several makers at once.
 */
export function supportOf(data, plan, setup, mixes) {
  const gpus = kindsOf(setup);
  const each = gpus.map((gpu) =>
    plan.image
      ? data.supports[plan.workload?.cards[gpu.place].support ?? gpu.forImages]
      : forJob(data, plan, gpu),
  );
  const drivers = gpus.flatMap(({ driver }) => (driver === null ? [] : data.supports[driver]));
  const links = [...drivers.filter(({ status }) => status === "legacy" && drivers[1]), ...each];
  if (gpus.some(({ vendor }) => vendor !== setup.gpu.vendor)) {
    links.unshift({
      status: mixes ? "partial" : "unsupported",
      software: each[0].software,
      feature: "cards of several makers",
      note: mixes ? "Use a build that drives them all, such as the Vulkan one." : null,
    });
  }
  return weakestOf(data, links);
}
