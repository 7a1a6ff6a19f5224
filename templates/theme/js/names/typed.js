/** GPU names as people shorten them, and what to offer for one that the catalogue lacks. */

import { holding, misspelt } from "./guessing.js";

/**
 * @typedef {import("./gpus.js").Gpu} Gpu
 * @typedef {import("./gpus.js").GpuNames} GpuNames
 * @typedef {object} Grammar How the catalogue's names are put together.
 * @property {Set<string>} series What stands before a model number, as "rx".
 * @property {Set<string>} qualifiers What follows one and makes another card, as "ti".
 * @property {{gpu: Gpu, prefix: string, digits: string}[]} numbers
 */

const MODEL_NUMBER = /(?<![a-z\d])([a-z]*)(\d+)/;
/** These end a few names, but after any other they say where the card goes. */
const MACHINES = ["server", "workstation"];
const MOST_OFFERS = 6;

/** @type {WeakMap<GpuNames, Grammar>} */
const grammars = new WeakMap();

/** @param {GpuNames} gpus */
export function grammarOf(gpus) {
  const known = grammars.get(gpus);
  if (known) return known;
  /** @type {Grammar} */
  const grammar = { series: new Set(), qualifiers: new Set(), numbers: [] };
  for (const gpu of gpus.all) {
    const name = gpu.name.toLowerCase();
    const number = MODEL_NUMBER.exec(name);
    if (!number) continue;
    grammar.numbers.push({ gpu, prefix: number[1], digits: number[2] });
    grammar.series.add(name.slice(0, number.index).trim());
    const next = gpus.wordsOf(name.slice(number.index).split(" ")[1] ?? "");
    if (/^\p{L}+$/u.test(next) && !MACHINES.includes(next)) grammar.qualifiers.add(next);
  }
  grammar.series.delete("");
  grammars.set(gpus, grammar);
  return grammar;
}

/**
 * The GPUs that a whole name can mean. It may be plural, lack its series, or have an O for a 0.
 * @param {GpuNames} gpus
 * @param {string} text
 * @returns {Gpu[]}
 */
export function spelt(gpus, text) {
  const plain = text.replace(/(?<=\d)o+\b/gi, (letters) => "0".repeat(letters.length));
  // After a number that is not round, or is short, an S may be a letter of the name.
  const singular = plain.replace(/(?<=\d0|ti)['’]?s$/i, "");
  const inSeries = /\d{3}/.test(text) ? [...grammarOf(gpus).series] : [];
  for (const name of [text, plain, singular, ...inSeries.map((one) => `${one} ${singular}`)]) {
    const found = gpus.match(name);
    if (found.length) return found;
  }
  return [];
}

/**
 * Whether a word is built like the catalogue's model numbers: their letters, and enough digits.
 * @param {GpuNames} gpus
 * @param {string} word
 */
export function isModelNumber(gpus, word) {
  const { numbers, series } = grammarOf(gpus);
  const [, prefix, digits, rest] = /^([a-z]*)(\d+)([a-z]*)$/.exec(word) ?? [];
  if (!digits || /^(?:gb?|k|p|w)$/.test(rest) || (!prefix && rest === "b")) return false;
  if (series.has(prefix)) return true;
  // A bare number could also be a year, a budget or a length of context.
  if (!prefix) return /^\d\d[1-9]0$/.test(digits);
  return numbers.some((n) => n.prefix === prefix && n.digits.length <= digits.length);
}

/**
 * What to offer for a name that is no GPU's: the same model number, then those nearest to it.
 * @param {GpuNames} gpus
 * @param {string} text
 */
export function nearest(gpus, text) {
  const { numbers, series } = grammarOf(gpus);
  const [, letters = "", digits = ""] = MODEL_NUMBER.exec(text.toLowerCase()) ?? [];
  const prefix = series.has(letters) ? "" : letters;
  const inSeries = new Set(holding(gpus, text.split(/\d/)[0], "begun"));
  /** @param {Grammar["numbers"][number]} number */
  const distance = (number) => Math.abs(Number(number.digits) - Number(digits));
  const alike = numbers
    .filter((number) => number.prefix === prefix && number.digits.length === digits.length)
    .filter((number) => !distance(number) || !inSeries.size || inSeries.has(number.gpu))
    .sort((a, b) => distance(a) - distance(b) || Number(a.gpu.givesWay) - Number(b.gpu.givesWay))
    .map(({ gpu }) => gpu);
  const begun = holding(gpus, text, "whole");
  const offers = new Set([...begun, ...alike, ...(alike.length ? [] : misspelt(gpus, text))]);
  return [...offers].filter((gpu) => gpus.mayMean(text, gpu)).slice(0, MOST_OFFERS);
}
