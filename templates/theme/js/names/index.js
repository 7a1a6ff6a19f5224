/** The site's GPUs and models by name, and the pages that they lead to. */

import { loadData, pageUrl } from "../site.js";
import { GpuNames } from "./gpus.js";
import { ModelNames } from "./models.js";

/**
 * @typedef {import("./gpus.js").Gpu} Gpu
 * @typedef {object} Payload From `pages/browser_data/names.py`.
 * @property {Gpu[]} gpus
 * @property {import("./gpus.js").Family[]} families
 * @property {import("./models.js").Model[]} models
 * @property {string[]} gpuFiller
 * @property {[string, string][]} gpuSpellings
 * @property {string[]} modelFiller
 * @property {[number, number][] | null} pairs Places in `gpus`, or null if every pair has a page.
 */

/** @param {Gpu[]} gpus */
const pairId = (gpus) =>
  gpus
    .map((gpu) => gpu.id)
    .sort()
    .join("-vs-");

export class Names {
  #built;

  /** @param {Payload} data */
  constructor(data) {
    this.gpus = new GpuNames(data.gpus, data.families, data.gpuFiller, data.gpuSpellings);
    this.models = new ModelNames(data.models, data.modelFiller);
    this.#built =
      data.pairs && new Set(data.pairs.map((pair) => pairId(pair.map((at) => data.gpus[at]))));
  }

  /** @param {Gpu[]} gpus */
  havePage(gpus) {
    return gpus.length === 2 && (this.#built?.has(pairId(gpus)) ?? true);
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
