/** The data of pages/browser_data/side_by_side.py, and the GPUs that an address asks for. */

import { quoted } from "../url-state.js";

/**
 * @typedef {{key: string, group: string, label: string, unit?: string,
 *   better?: "higher" | "lower", explanation?: string}} Spec
 * @typedef {{status: string, software: string, feature?: string, last?: string, note?: string,
 *   source?: string}} Support
 * @typedef {{cards?: number, tight?: true, support?: number}} Placement
 * @typedef {Placement & {obstacle?: "software" | "feature" | "memory", lacks?: string[],
 *   unconfirmed?: true, ending?: true, speed?: [low: number, mid: number, high: number],
 *   series?: string, speedCards?: number, usd?: number,
 *   traits?: Record<string, boolean | null>}} Standing `series` is set if `speed` was measured.
 * @typedef {{id: string, name: string, phrase: string, unit?: string, work?: string,
 *   estimatesDecide?: true, limit?: string, tests: string[]}} Workload
 */

/**
 * @typedef {object} Profile Its lists run in the order of the lists in `Data`.
 * @property {string} name
 * @property {string} about
 * @property {([value: number | string | boolean, citation: number] | null)[]} figures
 * @property {{median: number, lowest: number, providers: number, broad?: true, oldest: string,
 *   newest: string, standIn?: true, billing: string, family?: string, assumption?: string}} [rent]
 * @property {{usd: number, date: string, basis: string, standIn?: true, family?: true}} [purchase]
 * @property {{hours?: number}} [payback]
 * @property {Standing[]} standings
 * @property {Placement[]} placements
 * @property {number[][]} software For each program: itself, then its features.
 * @property {Record<string, number>} results On one card, by series.
 */

/**
 * @typedef {object} Data
 * @property {string[]} opening
 * @property {Record<string, Profile>} gpus
 * @property {Spec[]} specs
 * @property {string[]} headline
 * @property {Workload[]} workloads
 * @property {{name: string, detail: string, model: string}[]} examples
 * @property {{id: string, title: string, unit: string, better: string}[]} series
 * @property {{source?: string, basis?: string, note?: string}[]} citations
 * @property {Support[]} supports
 * @property {Record<string, {title: string, publisher: string}>} sources
 * @property {number} tooClose
 * @property {number} hostUsd
 * @property {number} usdPerKwh
 * @property {number} hoursPerMonth
 */

/** @typedef {Profile & {id: string, colour: string}} Side */

export const COLOURS = ["a", "b", "c", "d"];
export const MOST_GPUS = COLOURS.length;
/** Past this many names, a link is nonsense and one message is enough. */
const MOST_NAMES = 8;

/**
 * @param {import("../names/gpus.js").GpuNames} index
 * @param {string[]} asked Ids, family ids or names as people type them.
 */
export function resolve(index, asked) {
  /** @type {import("../names/gpus.js").Gpu[]} */
  const gpus = [];
  /** @type {string[]} */
  const notes = [];
  const names = asked.flatMap((text) => text.split(/[ -]vs\.?[ -]/i));
  let leftOut = names.length > MOST_NAMES;
  for (const name of names.slice(0, MOST_NAMES)) {
    const [gpu, ...others] = index.match(name);
    if (!gpu) notes.push(`No GPU here is called ${quoted(name)}, so it is left out.`);
    else if (gpus.includes(gpu)) notes.push(`The ${gpu.name} is named twice, and shown once.`);
    else if (gpus.length === MOST_GPUS) leftOut = true;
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
  if (leftOut) notes.push(`At most ${MOST_GPUS} GPUs fit side by side, so the rest are left out.`);
  return { gpus, notes };
}

/**
 * A specification that is a number.
 * @param {Data} data
 * @param {Profile} gpu
 * @param {string} key
 */
export function figureOf(data, gpu, key) {
  const value = gpu.figures[data.specs.findIndex((spec) => spec.key === key)]?.[0];
  return typeof value === "number" ? value : undefined;
}
