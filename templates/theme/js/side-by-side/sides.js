/** The data of pages/browser/side_by_side.py, and the GPUs that an address asks for. */

import { spelt } from "../names/typed.js";
import { MOST_COMPARED } from "../site.js";
import { quoted } from "../text.js";

/**
 * @typedef {"rent" | "buy"} Mode
 * @typedef {{key: string, group: string, label: string, unit?: string,
 *   better?: "higher" | "lower", explanation?: string}} Spec
 * @typedef {{value: number | string | boolean, source?: string, basis?: string,
 *   note?: string}} Figure
 * @typedef {{status: string, software: string, feature?: string, last?: string, note?: string,
 *   source?: string}} Support
 * @typedef {{count: number, sizeGb?: number, isComputer?: true, lacks?: string[],
 *   obstacle?: "software" | "feature" | "memory", support?: Support, caveats?: string[]}} Placement
 * @typedef {{low: number, mid: number, high: number, series?: string, widths: number[]}} Speed
 *   `widths` holds the high over the middle of its ratio to each GPU at an earlier `place`.
 * @typedef {{outlay?: number, condition: string, basis: string, preference: number[],
 *   day: number}} Purchase
 * @typedef {{usd?: number, usdPerWork?: number, purchases?: Purchase[], caveats?: string[],
 *   gravity: {speed: number, price: number}}} Priced
 * @typedef {Placement & Record<Mode, Priced> & {speed?: Speed, prompt?: Speed, catches?: string[],
 *   traits?: Record<string, boolean | null>}} Standing
 * @typedef {{id: string, name: string, phrase: string, audiences: string[], activity?: string,
 *   unit?: string, work?: string}} Workload
 */

/**
 * @typedef {object} Profile Its lists run in the order of the lists in `Data`.
 * @property {string} id
 * @property {number} place In the catalogue.
 * @property {string} name
 * @property {string} about
 * @property {string} audience
 * @property {(Figure | null)[]} figures
 * @property {{median: number, lowest: number, providers: number, broad?: true, oldest: string,
 *   newest: string, standIn?: true, terms?: string, assumption?: string}} [rent]
 * @property {{usd: number, standIn?: true, terms: string}} [purchase]
 * @property {{hours?: number}} [payback]
 * @property {Standing[]} standings
 * @property {Placement[]} placements
 * @property {Support[][]} software For each program: itself, then its features.
 * @property {Record<string, number>} results On one card, by series.
 */

/**
 * @typedef {object} Data
 * @property {string[]} opening
 * @property {Spec[]} specs
 * @property {string[]} headline
 * @property {Workload[]} workloads
 * @property {{name: string, detail: string, model: string}[]} examples
 * @property {{id: string, title: string, unit: string, better: string}[]} series
 * @property {Record<string, {title: string, publisher: string}>} sources
 * @property {Record<string, string>} caveats In words.
 * @property {Record<string, string>} traits In words.
 * @property {number} tooClose
 * @property {number} betterValue
 * @property {number} sameMarketDays
 * @property {number} hostUsd
 * @property {number} usdPerKwh
 * @property {number} hoursPerMonth
 */

/** @typedef {Profile & {colour: string}} Side */

/** One for each of the `MOST_COMPARED` columns. */
export const COLOURS = ["a", "b", "c", "d"];
/** Past this many names, a link is nonsense and one message is enough. */
const MOST_NAMES = 8;

/**
 * @param {import("../names/gpus.js").GpuNames} index
 * @param {string[]} asked Ids, family ids or names as people type them.
 */
export function gpusNamed(index, asked) {
  /** @type {import("../names/gpus.js").Gpu[]} */
  const gpus = [];
  /** @type {string[]} */
  const notes = [];
  const names = asked.flatMap((text) => text.split(/[ -]vs\.?[ -]/i));
  let leftOut = names.length > MOST_NAMES;
  for (const name of names.slice(0, MOST_NAMES)) {
    const [gpu, ...others] = spelt(index, name);
    if (!gpu) notes.push(`We do not list ${quoted(name)}, so it is left out.`);
    else if (gpus.includes(gpu)) notes.push(`The ${gpu.name} is named twice, and shown once.`);
    else if (gpus.length === MOST_COMPARED) leftOut = true;
    else {
      gpus.push(gpu);
      if (others.length) {
        const variants = others.map((other) => other.name).join(", ");
        notes.push(
          `${quoted(name)} is taken to be the ${gpu.name}. It can also mean: ${variants}.`,
        );
      }
    }
  }
  if (leftOut)
    notes.push(`At most ${MOST_COMPARED} GPUs fit side by side, so the rest are left out.`);
  return { gpus, notes };
}
