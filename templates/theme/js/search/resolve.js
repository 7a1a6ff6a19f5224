/** The pages that a query names: a GPU, a model, or two to four GPUs to compare. */

import { MAX_NAME_LENGTH } from "../names/gpus.js";
import { holding, misspelt } from "../names/guessing.js";
import { pageUrl } from "../site.js";

/**
 * @typedef {import("../names/index.js").Names} Names
 * @typedef {import("../names/gpus.js").Gpu} Gpu
 * @typedef {{url: string, title: string, detail: string, note?: string}} Hit
 */
/**
 * What one name in a query stands for.
 * @template T
 * @typedef {object} Reading
 * @property {string} text
 * @property {T[]} found The likeliest first, then its other variants.
 * @property {"whole" | "begun" | "misspelt"} kind
 */

const BETWEEN = /(?<![^\s-])(?:vs?\.?|versus|or|and|with|against|to)(?![^\s-])|(?<=\d)vs|[,&|/]/i;
const OPENING = /^(?:compare|comparing)\s+/i;
const MOST_HITS = 6;
const MOST_COMPARED = 4;
const SHORTEST_BEGINNING = 3;
const KINDS = /** @type {const} */ (["whole", "begun", "misspelt"]);

/**
 * @param {Names} names
 * @param {string} query
 * @returns {Hit[]}
 */
export function resolve(names, query) {
  const text = query.trim().replace(OPENING, "").replace(/\?+$/, "");
  if (!text || text.length > MAX_NAME_LENGTH) return [];
  const gpu = readGpu(names, text);
  const model = read(names.models, text);
  if (gpu?.kind !== "whole" && model?.kind !== "whole") {
    const hits = comparisonHits(names, text);
    if (hits.length) return hits;
  }
  const kind = KINDS.find((best) => best === gpu?.kind || best === model?.kind);
  return [
    ...(gpu && gpu.kind === kind ? gpuHits(names, gpu) : []),
    ...(model && model.kind === kind ? modelHits(model) : []),
  ];
}

/**
 * @template {import("../names/gpus.js").Named} T
 * @param {import("../names/guessing.js").Index<T>} index
 * @param {string} text
 * @param {(record: T) => T[]} [variantsOf]
 * @returns {Reading<T> | undefined}
 */
function read(index, text, variantsOf = () => []) {
  const named = index.match(text);
  const slips = named.length ? [] : misspelt(index, text);
  /** @param {T[]} first @param {Reading<T>["kind"]} kind */
  const reading = (first, kind) => {
    const kin = holding(index, kind === "whole" ? text : first[0].name, "whole");
    return { text, kind, found: [...new Set([...first, ...variantsOf(first[0]), ...kin])] };
  };
  if (named.length) return reading(named, "whole");
  const begun = beginning(index, text);
  if (begun.length) return { text, kind: "begun", found: [...new Set([...begun, ...slips])] };
  return slips.length ? reading(slips, "misspelt") : undefined;
}

/**
 * A plain word from the middle of a name, such as "server", is left to the full text.
 * @template {import("../names/gpus.js").Named} T
 * @param {import("../names/guessing.js").Index<T>} index
 * @param {string} text
 */
function beginning(index, text) {
  if (text.length < SHORTEST_BEGINNING) return [];
  const found = [...holding(index, text, "whole"), ...holding(index, text, "begun")];
  const start = text.toLowerCase().split(/[\s-]/)[0];
  return /\d/.test(text) ? found : found.filter(({ name }) => name.toLowerCase().startsWith(start));
}

/**
 * @param {Names} names
 * @param {string} text
 */
function readGpu({ gpus }, text) {
  return read(gpus, text, (gpu) => gpus.variantsOf(gpu));
}

/**
 * Says how a name was read, unless it can mean nothing else.
 * @param {Reading<{name: string}>} reading
 * @param {boolean} open The name leaves the variant open.
 */
function noteOn({ text, kind, found }, open) {
  if (kind !== "whole") return `The nearest name to “${text}” is ${found[0].name}.`;
  return open ? `“${text}” is taken to mean the ${found[0].name}.` : "";
}

/**
 * @param {Names} names
 * @param {Reading<Gpu>} reading
 */
function noteOnGpu({ gpus }, reading) {
  return noteOn(reading, gpus.match(reading.text).length > 1);
}

/**
 * @param {Names} names
 * @param {Reading<Gpu>} reading
 * @returns {Hit[]}
 */
function gpuHits(names, reading) {
  const hits = reading.found.slice(0, MOST_HITS).map((gpu, at) => ({
    url: names.urlOf([gpu]),
    title: gpu.name,
    detail: gpu.summary,
    note: at ? "" : noteOnGpu(names, reading),
  }));
  const family = names.gpus.familyOf(reading.found[0]);
  if (!family || family.variants.length < 2) return hits;
  const url = pageUrl(`families/${family.id}`);
  return [...hits, { url, title: `${family.name} variants`, detail: "How they differ" }];
}

/**
 * @param {Reading<import("../names/models.js").Model>} reading
 * @returns {Hit[]}
 */
function modelHits(reading) {
  return reading.found.slice(0, MOST_HITS).map((model, at) => ({
    url: pageUrl(`models/${model.id}`),
    title: model.name,
    detail: "The GPUs that run this model",
    note: at ? "" : noteOn(reading, false),
  }));
}

/**
 * @param {Names} names
 * @param {string} text
 * @returns {Hit[]}
 */
function comparisonHits(names, text) {
  const sides = readSides(names, text);
  if (sides.length === 1) return gpuHits(names, sides[0]);
  if (!sides.length) return [];
  const likeliest = sides.map((side) => side.found[0]);
  // One card named twice is that card, not a comparison with its namesake.
  const certain = sides.every((side) => names.gpus.match(side.text).length === 1);
  if (certain && new Set(likeliest).size === 1) return gpuHits(names, sides[0]);
  // One side varies at a time, so that the nearest alternatives come first.
  const varied = Array.from({ length: MOST_HITS }, (_, rank) =>
    sides.flatMap(({ found }, at) => (found[rank] ? [likeliest.with(at, found[rank])] : [])),
  ).flat();
  /** @type {Map<string, Hit>} */
  const hits = new Map();
  for (const gpus of varied.filter((gpus) => new Set(gpus).size === gpus.length)) {
    const key = String(gpus.map((gpu) => gpu.id).sort());
    const notes = sides.map((side, at) => noteOnGpu(names, { ...side, found: [gpus[at]] }));
    if (hits.has(key)) continue;
    hits.set(key, {
      url: names.urlOf(gpus),
      title: gpus.map((gpu) => gpu.name).join(" vs "),
      detail: names.havePage(gpus) ? "Verdict, results and cost" : "Side by side",
      note: hits.size ? "" : notes.join(" ").trim(),
    });
  }
  return hits.size ? [...hits.values()].slice(0, MOST_HITS) : gpuHits(names, sides[0]);
}

/**
 * The GPUs of a comparison, or none if one of its names is no GPU's.
 * @param {Names} names
 * @param {string} text
 * @returns {Reading<Gpu>[]}
 */
function readSides(names, text) {
  const split = text.split(BETWEEN).map((part) => part.replace(/^[\s-]+|[\s-]+$/g, ""));
  const parts = (split.length > 1 ? split : unmarkedSides(names, text)).filter(Boolean);
  if (parts.length > MOST_COMPARED) return [];
  /** @type {Reading<Gpu>[]} */
  const sides = [];
  for (const part of parts) {
    // The second side may leave out the family, as in "… PCIe vs SXM".
    const family = sides.length ? names.gpus.familyOf(sides[0].found[0]) : undefined;
    const short = family && !names.gpus.match(part).length;
    const full = short && names.gpus.match(`${family.name} ${part}`).length;
    const side = readGpu(names, full ? `${family.name} ${part}` : part);
    if (!side) return [];
    sides.push(side);
  }
  return sides;
}

/**
 * Two whole names with nothing between them, or with a mistyped "vs".
 * @param {Names} names
 * @param {string} text
 */
function unmarkedSides({ gpus }, text) {
  const words = text.split(/\s+/);
  for (const gap of [0, 1]) {
    for (let at = 1; at + gap < words.length; at++) {
      const parts = [words.slice(0, at).join(" "), words.slice(at + gap).join(" ")];
      const joined = !gap || /^.?[vs].?$/i.test(words[at]);
      if (joined && parts.every((part) => gpus.match(part).length)) return parts;
    }
  }
  return [];
}
