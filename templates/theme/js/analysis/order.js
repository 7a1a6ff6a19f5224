/** Python's ways of ordering and searching. */

/** @typedef {number | boolean | string | (number | boolean | string)[]} Key */

/**
 * A stable sort, by a key or a tuple of keys.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Key} key
 */
export function sorted(items, key) {
  const keyed = items.map((item) => ({ item, keys: [key(item)].flat() }));
  keyed.sort((a, b) => {
    const at = a.keys.findIndex((each, index) => each !== b.keys[index]);
    return at < 0 ? 0 : a.keys[at] < b.keys[at] ? -1 : 1;
  });
  return keyed.map(({ item }) => item);
}

/**
 * The first of the least.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Key} key
 */
export const min = (items, key) => (items.length > 1 ? sorted(items, key) : items)[0];

/**
 * The first number below `end` for which a test holds that goes on holding; or `end`.
 * @param {number} end
 * @param {(at: number) => boolean} holds
 */
export function bisect(end, holds) {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
