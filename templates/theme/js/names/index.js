/** The site's GPUs and models by name, and the pages that they lead to. */

import { loadData, pageUrl } from "../site.js";
import { GpuNames } from "./gpus.js";
import { ModelNames } from "./models.js";
import { Phrases } from "./phrases.js";

/**
 * @typedef {import("./gpus.js").Gpu} Gpu
 * @typedef {object} Payload From `pages/browser/names.py`.
 * @property {Gpu[]} gpus
 * @property {import("./gpus.js").Family[]} families
 * @property {import("./models.js").Model[]} models
 * @property {string[]} gpuFiller
 * @property {[string, string][]} gpuSpellings
 * @property {string[]} modelFiller
 * @property {import("./phrases.js").InstanceFamily[]} instances
 * @property {import("./phrases.js").Topic[]} topics
 * @property {import("./phrases.js").Product[]} products
 * @property {string[]} pairs For each of `gpus`, a 1 for each earlier one that it has a page with.
 */

/** @param {Gpu[]} gpus */
const pairId = (gpus) =>
  gpus
    .map((gpu) => gpu.id)
    .sort()
    .join("-vs-");

export class Names {
  #pairs;

  /** @param {Payload} data */
  constructor(data) {
    this.gpus = new GpuNames(data.gpus, data.families, data.gpuFiller, data.gpuSpellings);
    this.models = new ModelNames(data.models, data.modelFiller);
    this.phrases = new Phrases(data.topics, data.instances, data.products);
    this.#pairs = data.pairs;
  }

  /** @param {Gpu[]} gpus */
  havePage(gpus) {
    const places = gpus.map((gpu) => this.gpus.all.indexOf(gpu));
    return gpus.length === 2 && this.#pairs[Math.max(...places)][Math.min(...places)] === "1";
  }

  /**
   * The page of one GPU or of a pair, or else the side-by-side page.
   * @param {Gpu[]} gpus All different.
   */
  urlOf(gpus) {
    if (gpus.length === 1) return pageUrl(`gpus/${gpus[0].id}`);
    if (this.havePage(gpus)) return pageUrl(`compare/${pairId(gpus)}`);
    return pageUrl("compare/", { gpus: gpus.map((gpu) => gpu.id).join(",") });
  }
}

/** @type {Promise<Names> | undefined} */
let loading;

/** Fetched once for all the tools on a page, and again after a failure. */
export function loadNames() {
  loading ??= loadData("names").then(
    (data) => new Names(data),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
