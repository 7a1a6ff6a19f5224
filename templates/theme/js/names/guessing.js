/** Names that are near to what was typed. They are offered, and never taken for granted. */

/** @typedef {import("./gpus.js").Named & {maker?: string, givesWay?: boolean}} Named */
/**
 * @template {Named} T
 * @typedef {object} Index
 * @property {T[]} all
 * @property {Set<string>} ignored
 * @property {(name: string) => T[]} match
 * @property {(name: string, record: T) => boolean} [mayMean]
 */

const WORDS = /\p{L}+|\d+/gu;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** One slip turns a shorter text into a name too easily: "an" would be a card. */
const SHORTEST_SLIP = { withDigit: 4, without: 6 };
const LONGEST_SLIP = 40;

/** @param {string} text */
const wordsOf = (text) => [...(text.toLowerCase().match(WORDS) ?? [])];

/**
 * Those with a name that holds every typed word, the better known first.
 * @template {Named} T
 * @param {Index<T>} index
 * @param {string} text
 * @param {"whole" | "begun"} words Whether a typed word may stop short of the name's.
 */
export function holding(index, text, words) {
  const typed = text.split(/[\s-]+/).map((part) => wordsOf(part).join(""));
  const telling = typed.filter((part) => part && !index.ignored.has(part));
  const parts = telling.length ? telling : typed.filter(Boolean);
  const found = index.all.filter((record) =>
    [record.name, record.id, ...record.aliases].some((name) => {
      const known = wordsOf(`${record.maker ?? ""} ${name}`);
      return parts.every((part) => known.some((_, at) => spells(part, known.slice(at), words)));
    }),
  );
  return found.sort((a, b) => Number(a.givesWay ?? false) - Number(b.givesWay ?? false));
}

/**
 * @param {string} part
 * @param {string[]} known
 * @param {"whole" | "begun"} words
 */
function spells(part, known, words) {
  if (words === "begun") return known.join("").startsWith(part);
  return known.some((_, last) => known.slice(0, last + 1).join("") === part);
}

/**
 * Those that the text would name but for one slip, the likeliest slip first.
 * @template {Named} T
 * @param {Index<T>} index
 * @param {string} text
 */
export function misspelt(index, text) {
  const telling = wordsOf(text).filter((word) => !index.ignored.has(word));
  const shortest = /\d/.test(text) ? SHORTEST_SLIP.withDigit : SHORTEST_SLIP.without;
  if (telling.join("").length < shortest || text.length > LONGEST_SLIP) return [];
  const near = new Set([...corrections(text.toLowerCase())].flatMap((name) => index.match(name)));
  return [...near].filter((record) => index.mayMean?.(text, record) ?? true);
}

/**
 * A digit is never changed, added or dropped, since that makes another product's name.
 * @param {string} text
 */
function* corrections(text) {
  const cuts = Array.from({ length: text.length + 1 }, (_, at) => [
    text.slice(0, at),
    text.slice(at),
  ]);
  for (const [head, tail] of cuts) {
    for (const key of LETTERS) yield head + key + tail;
    if (!/^\D/.test(tail)) continue;
    if (/^\D\D/.test(tail)) yield head + tail[1] + tail[0] + tail.slice(2);
    for (const key of LETTERS) yield head + key + tail.slice(1);
    yield head + tail.slice(1);
  }
}
