/** Finds what else a few words can name: a workload, a program, a page, a computer or an instance. */

/**
 * @typedef {object} Topic
 * @property {string} title
 * @property {string} detail
 * @property {string} page Its Markdown file.
 * @property {string[]} words
 * @property {string} [pair] The section about it on a pair's page.
 * @property {string} [gpu] The section about it on a GPU's page.
 * @property {string | null} [task] What the advisor calls it.
 * @property {boolean} [isProgram]
 * @property {boolean} [fallback] It is offered for a query that finds nothing.
 */
/** @typedef {{words: string[], families: string[]}} Product A computer sold with several chips. */
/**
 * @typedef {{id: string, name: string, providers: string[], sizes: Record<string, string>}}
 *   InstanceFamily `sizes` gives each instance's GPU by name.
 * @typedef {{family: InstanceFamily, gpu: string}} Instance
 */

/** Spacing, punctuation and a plural make no difference. @param {string} text */
const compact = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, "")
    .replace(/(?<=\p{L}{3})s$/u, "");

/** The first part with a digit is how an instance is spoken of. @param {string} name */
const stem = (name) => name.split(/[\s._-]/).find((part) => /\d/.test(part)) ?? name;

/** @type {<T>(map: Map<string, T[]>, names: string[], value: T) => void} */
function file(map, names, value) {
  for (const key of new Set(names.map(compact))) map.set(key, [...(map.get(key) ?? []), value]);
}

export class Phrases {
  /** @type {Map<string, Topic[]>} */
  #topics = new Map();
  /** @type {Map<string, Instance[]>} */
  #instances = new Map();
  /** @type {Map<string, Product[]>} */
  #products = new Map();

  /**
   * @param {Topic[]} topics
   * @param {InstanceFamily[]} families
   * @param {Product[]} products
   */
  constructor(topics, families, products) {
    this.all = topics;
    for (const product of products) file(this.#products, product.words, product);
    for (const topic of topics) file(this.#topics, topic.words, topic);
    for (const family of families) {
      for (const [size, gpu] of Object.entries(family.sizes)) {
        const short = size.slice(size.indexOf(stem(size)));
        const own = [size, short, stem(size), family.name, stem(family.name)];
        // Without its provider, a name that starts with a count is just so many GPUs.
        const alone = own.filter((name) => /^\D.*\d/.test(name));
        const full = family.providers.flatMap((provider) => own.map((name) => provider + name));
        file(this.#instances, [...alone, ...full], { family, gpu });
      }
    }
  }

  /** @param {string} text */
  topics(text) {
    return this.#topics.get(compact(text)) ?? [];
  }

  /** @param {string} text */
  products(text) {
    return this.#products.get(compact(text)) ?? [];
  }

  /** @param {string} text */
  instances(text) {
    return this.#instances.get(compact(text)) ?? [];
  }
}
