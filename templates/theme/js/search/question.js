/** Finds what a query names, wherever it stands among the other words. */

import { holding, misspelt } from "../names/guessing.js";
import { grammarOf, isModelNumber, nearest, spelt } from "../names/typed.js";

/**
 * @typedef {import("../names/index.js").Names} Names
 * @typedef {import("../names/gpus.js").Gpu} Gpu
 * @typedef {import("../names/models.js").Model} Model
 */
/**
 * One name in a query.
 * @template T
 * @typedef {object} Mention
 * @property {string} text
 * @property {T[]} found What it can mean, the likeliest first; or else what to offer in its place.
 * @property {boolean} listed
 * @property {boolean} [open] None of `found` is likelier than the rest.
 */
/**
 * @typedef {object} Question
 * @property {Mention<Gpu>[]} gpus
 * @property {Mention<Model>[]} models
 * @property {import("../names/phrases.js").Instance[]} instances
 * @property {import("../names/phrases.js").Topic[]} topics
 * @property {string} [memoryGb] A size that belongs to no GPU's name.
 * @property {string} [budgetUsd]
 */
/** @typedef {{end: number, add: (question: Question) => void}} Reading */

const LONGEST_NAME = 9;
const BETWEEN = /^(?:vs?|versus|or|and|against|to|over|than|,)$/;
const MEMORY = /^\d+gb$/;
const BUDGET = /(?:\$|\b(?:under|below) \$?)(\d[\d,]{2,}\b|\d+k\b)/i;
const PARAMETERS = /^\d+(?:\.\d+)?b$/;

/** @param {string} query */
function wordsOf(query) {
  return query
    .toLowerCase()
    .replace(/\bv\/s\b|(?<=\d)vs/g, " vs ")
    .replace(/(?<![\w.])(\d+) ?(?:gib|gb|g|gigs?)\b(?!$(?<=-\d+g))/g, "$1gb")
    .replace(/\d+gb (?:of )?(?:system )?ram\b/g, " ")
    .replace(BUDGET, " ")
    .replace(/\b\d[x×](?!\d+b)|×/g, " ")
    .replace(/\p{Lo}+/gu, " $& ")
    .replace(/[,&|]/g, " , ")
    .split(/(?:[^\p{L}\d.,]|\.(?![\p{L}\d]))+/u)
    .filter(Boolean);
}

/**
 * The longest run of words from `start` that names something.
 * @template T
 * @param {string[]} words
 * @param {number} start
 * @param {(text: string, end: number) => T[]} match
 */
function longest(words, start, match) {
  const comma = words.indexOf(",", start);
  const last = Math.min(comma < 0 ? words.length : comma, start + LONGEST_NAME);
  for (let end = last; end > start; end--) {
    const text = words.slice(start, end).join(" ");
    const found = match(text, end);
    if (found.length) return { text, found, end };
  }
  return undefined;
}

/**
 * Whether a word beside a GPU's name makes it the name of another card.
 * @param {Names} names
 * @param {string | undefined} word
 * @param {Gpu} [gpu] Naming its own architecture does not.
 */
function qualifies({ gpus }, word, gpu) {
  if (!word || gpu?.summary.toLowerCase().startsWith(word)) return false;
  const letter = /^[b-hj-uwyz]$/.test(word);
  return letter || MEMORY.test(word) || grammarOf(gpus).qualifiers.has(gpus.wordsOf(word));
}

/**
 * A whole name, or the end of one whose beginning is that of the name before, as in "40 vs 80".
 * @param {Names} names
 * @param {string[]} words
 * @param {number} at
 * @param {Mention<Gpu>} [before]
 */
function wholeGpu(names, words, at, before) {
  /** @type {(head: string[]) => ReturnType<typeof longest<Gpu>>} */
  const after = (head) => {
    const found = longest(words, at, (text, end) => {
      // A GPU's name is read in any order, but "70b" is a model's size and no B70.
      if (text.split(" ").some((word) => PARAMETERS.test(word))) return [];
      const name = [...head, text].join(" ");
      const closed = end === words.length || BETWEEN.test(words[end]) || words[end] === "for";
      const named = spelt(names.gpus, name);
      return named.length || !closed ? named : spelt(names.gpus, name.replace(/ \d{1,3}$/, "$&gb"));
    });
    return found && { ...found, text: [...head, found.text].join(" ") };
  };
  const shortened = qualifies(names, words[at]) || /^\d{1,3}$/.test(words[at]);
  const head = shortened && BETWEEN.test(words[at - 1]) ? (before?.text.split(" ") ?? []) : [];
  let found = after([]);
  for (; !found && head.length; head.pop()) found = after(head);
  return found;
}

/** @type {(names: Names, words: string[], at: number, asked: Question) => Reading | undefined} */
function readGpu(names, words, at, asked) {
  const { gpus } = names;
  let start = at;
  let whole = wholeGpu(names, words, at, asked.gpus.at(-1));
  // What stands before a number is part of the name, whether or not the catalogue has that card.
  const leads = (/** @type {string} */ word) =>
    grammarOf(gpus).series.has(word) ||
    (word.length > 1 && !MEMORY.test(word) && qualifies(names, word));
  if (!whole) {
    while (start < words.length && leads(words[start])) start++;
    const number = words[start] ?? "";
    const numbered = start > at && /^[a-z]?\d{3,4}[a-z]*$/.test(number);
    const alone = words.length === 1 || BETWEEN.test(words[at - 1]) || BETWEEN.test(words[at + 1]);
    const begun = alone && /^\d{4}$/.test(number) && holding(gpus, number, "whole").length > 0;
    if (!numbered && !begun && !isModelNumber(gpus, number)) return undefined;
  }
  if (whole && /^[a-z]{4,}$/.test(words[whole.end] ?? "") && whole.found.length > 1) {
    // A slip in the word that names the variant must not leave the family's default.
    const found = misspelt(gpus, `${whole.text} ${words[whole.end]}`);
    if (found.length) whole = { ...whole, found, end: whole.end + 1 };
  }
  let end = whole?.end ?? start + 1;
  for (; qualifies(names, words[end], whole?.found[0]); end++) {
    if (whole && wholeGpu(names, words, end)) break;
    whole = undefined;
  }
  const text = whole?.text ?? words.slice(at, end).join(" ");
  const found = whole?.found ?? nearest(gpus, text);
  return { end, add: (question) => question.gpus.push({ text, found, listed: Boolean(whole) }) };
}

/**
 * A whole name; or a line of models, such as "llama", or a size, with any numbers that follow.
 * @type {(names: Names, words: string[], at: number) => Reading | undefined}
 */
function readModel(names, words, at) {
  const { models } = names;
  const whole = longest(words, at, (text) => models.match(text));
  if (whole && !PARAMETERS.test(words[whole.end])) {
    return { end: whole.end, add: (question) => question.models.push({ ...whole, listed: true }) };
  }
  const line = words[at].split(/\d/)[0];
  const inLine = models.all.filter(({ name }) => name.toLowerCase().split(/[^a-z]/)[0] === line);
  let end = whole?.end ?? at + 1;
  while (/^[a-z]?\d[\d.]{0,2}b?$/.test(words[end]) && !spelt(names.gpus, words[end]).length) end++;
  const text = words.slice(at, end).join(" ");
  const sized = PARAMETERS.test(words[end - 1]);
  const slips = sized && !inLine.length ? misspelt(models, text) : [];
  if (!inLine.length && !slips.length && !PARAMETERS.test(text)) return undefined;
  const holders = holding(models, text, "whole");
  /** @param {Model} model */
  const distance = ({ name }) => Math.abs(Math.log((billions(name) || 1e-9) / billions(text)));
  const kin = inLine.toSorted((a, b) => distance(a) - distance(b));
  const found = [...new Set([...slips, ...(holders.length ? usualFirst(holders) : kin)])];
  const listed = holders.length + slips.length > 0;
  if (!found.length) return undefined;
  return { end, add: (question) => question.models.push({ text, found, listed }) };
}

/** The size that a name states. @param {string} name */
const billions = (name) => Number(/([\d.]+)b\b/i.exec(name)?.[1]);

/** The model that people mean has the shortest name to go by. @param {Model[]} models */
function usualFirst(models) {
  const brevity = (/** @type {Model} */ { name, aliases }) =>
    Math.min(...[name, ...aliases].map((each) => each.length + (/^\S*\d/.test(each) ? 9 : 0)));
  return models.toSorted((a, b) => brevity(a) - brevity(b));
}

/** @type {(names: Names, words: string[], at: number) => Reading | undefined} */
function readInstance({ gpus, phrases }, words, at) {
  const whole = longest(words, at, (text) => phrases.instances(text));
  if (!whole) return undefined;
  const found = gpus.match(whole.found[0].gpu);
  return {
    end: whole.end,
    add(question) {
      question.instances.push(...whole.found);
      if (found.length) question.gpus.push({ text: whole.text, found, listed: true });
    },
  };
}

/**
 * A computer that is named without its chip, and perhaps with its memory.
 * @type {(names: Names, words: string[], at: number) => Reading | undefined}
 */
function readProduct({ gpus, phrases }, words, at) {
  const whole = longest(words, at, (text) => phrases.products(text));
  if (!whole) return undefined;
  const size = MEMORY.test(words[whole.end]) ? words[whole.end] : "";
  const found = whole.found[0].families.flatMap((id) => gpus.match(`${id} ${size}`).slice(0, 1));
  const mention = { text: `${whole.text} ${size}`.trim(), found, listed: found.length > 0 };
  return {
    end: whole.end + (size ? 1 : 0),
    add: (question) => question.gpus.push({ ...mention, open: mention.listed }),
  };
}

/** @type {(names: Names, words: string[], at: number) => Reading | undefined} */
function readTopic({ phrases }, words, at) {
  const whole = longest(words, at, (text) => phrases.topics(text));
  return whole && { end: whole.end, add: (question) => question.topics.push(...whole.found) };
}

/**
 * Reads from left to right. At each word the longest name wins, and among equals the first kind.
 * @param {Names} names
 * @param {string} query
 */
export function readQuestion(names, query) {
  const words = wordsOf(query);
  /** @type {Question} */
  const question = { gpus: [], models: [], instances: [], topics: [] };
  question.budgetUsd = BUDGET.exec(query)?.[1].replaceAll(",", "").replace(/k/i, "000");
  for (let at = 0; at < words.length; ) {
    const gpu = readGpu(names, words, at, question);
    const others = [readTopic, readProduct, readInstance, readModel].map((read) =>
      read(names, words, at),
    );
    const named = wholeGpu(names, words, at, question.gpus.at(-1));
    const [best] = (named ? [gpu, ...others] : [...others, gpu])
      .filter((reading) => reading !== undefined)
      .sort((a, b) => b.end - a.end);
    if (!best && MEMORY.test(words[at])) question.memoryGb = words[at].slice(0, -2);
    best?.add(question);
    at = best?.end ?? at + 1;
  }
  // A line's name beside a whole one is the owner in a repository's name.
  const whole = question.models.filter(({ text }) => names.models.match(text).length);
  return { ...question, models: whole.length ? whole : question.models };
}
