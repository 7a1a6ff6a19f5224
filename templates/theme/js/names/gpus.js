/** Finds the GPU that a name means, as `catalogue/names.py` does. Whole names only. */

/**
 * @typedef {{id: string, name: string, aliases: string[]}} Named
 * @typedef {{sizesGb: number[], form: string | null, givesWay: boolean}} Traits
 * @typedef {Named & Traits & {maker: string, summary: string}} Gpu
 * @typedef {Named & {variants: string[], default: string}} Family
 * @typedef {{words: string, memoryGb: number | null}} Key
 */

export const MAX_NAME_LENGTH = 200;
const MEMORY = /(?<![a-z0-9])(\d{1,4}) ?(?:gib|gb|g)\b/;
const WORDS = /\p{L}+|\d+/gu;

export class GpuNames {
  /** @type {Map<string, {gpu: Gpu, memoryGb: number | null}[]>} */
  #variants = new Map();
  /** @type {Map<string, Family>} */
  #familyNamed = new Map();
  /** @type {Map<string, Family>} */
  #familyOf = new Map();
  /** @type {[RegExp, string][]} */
  #spellings;

  /**
   * @param {Gpu[]} gpus
   * @param {Family[]} families
   * @param {string[]} filler Words that say nothing about which card is meant.
   * @param {[string, string][]} spellings Patterns, each with its replacement.
   */
  constructor(gpus, families, filler, spellings) {
    this.#spellings = spellings.map(([pattern, spelling]) => [new RegExp(pattern, "g"), spelling]);
    this.all = gpus;
    this.byId = new Map(gpus.map((gpu) => [gpu.id, gpu]));
    const makers = gpus.flatMap((gpu) => gpu.maker.toLowerCase().match(WORDS) ?? []);
    this.ignored = new Set([...filler, ...makers]);
    for (const gpu of [...gpus].sort((a, b) => Number(a.givesWay) - Number(b.givesWay))) {
      const names = [gpu.name, ...gpu.aliases];
      // Price lists add the form factor to names that need none.
      const withForm = gpu.form ? names.map((name) => `${name} ${gpu.form}`) : [];
      for (const name of [gpu.id, ...names, ...withForm]) {
        const { words, memoryGb } = this.#key(name);
        this.#variants.set(words, [...(this.#variants.get(words) ?? []), { gpu, memoryGb }]);
      }
    }
    for (const family of families) {
      for (const name of [family.id, family.name, ...family.aliases]) {
        this.#familyNamed.set(this.#key(name).words, family);
      }
      for (const variant of family.variants) this.#familyOf.set(variant, family);
    }
  }

  /**
   * The GPUs that a name can mean, the likeliest first: any case, spacing and word order.
   * @param {string} name
   * @returns {Gpu[]}
   */
  match(name) {
    const known = this.byId.get(name);
    if (known) return [known];
    if (name.length > MAX_NAME_LENGTH) return [];
    const { words, memoryGb } = this.#key(name);
    const named = this.#variants.get(words) ?? [];
    const spelt = named.find((entry) => entry.memoryGb === memoryGb);
    if (spelt) return [spelt.gpu];
    const family = this.#familyNamed.get(words);
    const gpus = family ? this.#members(family) : [...new Set(named.map((entry) => entry.gpu))];
    return this.#likeliestFirst(
      gpus.filter((gpu) => memoryGb === null || gpu.sizesGb.includes(memoryGb)),
    );
  }

  /**
   * A name's words as they are compared, without its memory size.
   * @param {string} name
   */
  wordsOf(name) {
    return this.#key(name).words;
  }

  /**
   * Whether a card may be offered for a name that matches none. A laptop's never gets a card's.
   * @param {string} name
   * @param {Gpu} gpu
   */
  mayMean(name, gpu) {
    const isLaptop = (/** @type {string} */ text) => this.#key(text).words.includes("laptop");
    return !isLaptop(name) || isLaptop(gpu.name);
  }

  /** @param {Gpu} gpu */
  familyOf(gpu) {
    return this.#familyOf.get(gpu.id);
  }

  /**
   * All the cards of this one's family.
   * @param {Gpu} gpu
   */
  variantsOf(gpu) {
    const family = this.familyOf(gpu);
    return family ? this.#likeliestFirst(this.#members(family)) : [];
  }

  /** @param {Family} family */
  #members(family) {
    return family.variants.flatMap((id) => this.byId.get(id) ?? []);
  }

  /**
   * The family's default, then the variants most like it.
   * @param {Gpu[]} gpus
   */
  #likeliestFirst(gpus) {
    const families = new Set(gpus.map((gpu) => this.familyOf(gpu)));
    const usual = (families.size === 1 && [...families][0]?.default) || "";
    const parts = usual.split("-");
    /** @param {Gpu} gpu */
    const likeness = (gpu) =>
      gpu.id === usual
        ? parts.length + 1
        : parts.filter((p) => gpu.id.split("-").includes(p)).length;
    return gpus.sort((a, b) => likeness(b) - likeness(a));
  }

  /**
   * @param {string} name
   * @returns {Key}
   */
  #key(name) {
    let text = name.toLowerCase();
    for (const [pattern, spelling] of this.#spellings) text = text.replace(pattern, spelling);
    const memory = MEMORY.exec(text);
    const all = [...(text.replace(MEMORY, " ").match(WORDS) ?? [])];
    // A four-digit model number stands by itself.
    const numbered = all.some((word) => /^\d{4}$/.test(word));
    const words = all.filter((word) => !this.ignored.has(word) && !(numbered && word === "rtx"));
    return { words: words.sort().join(" "), memoryGb: memory ? Number(memory[1]) : null };
  }
}
