/** Finds the GPU that a name means, as `catalogue/names.py` does. Whole names only. */

/**
 * @typedef {{id: string, name: string, aliases: string[]}} Named
 * @typedef {Named & {maker: string, memoryGb: number, summary: string}} Gpu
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

  /**
   * @param {Gpu[]} gpus
   * @param {Family[]} families
   * @param {string[]} filler Words that say nothing about which card is meant.
   */
  constructor(gpus, families, filler) {
    this.all = gpus;
    this.byId = new Map(gpus.map((gpu) => [gpu.id, gpu]));
    const makers = gpus.flatMap((gpu) => gpu.maker.toLowerCase().match(WORDS) ?? []);
    this.ignored = new Set([...filler, ...makers]);
    for (const gpu of gpus) {
      for (const name of [gpu.id, gpu.name, ...gpu.aliases]) {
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
    return this.#likeliestFirst(gpus.filter((gpu) => [null, gpu.memoryGb].includes(memoryGb)));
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
    const text = name
      .toLowerCase()
      .replace(/\((?:r|tm)\)|_/g, " ")
      .replace(/sxm ?\d(?!\d)/g, "sxm")
      .replace(/pci[ -]e\b/g, "pcie");
    const memory = MEMORY.exec(text);
    const all = [...(text.replace(MEMORY, " ").match(WORDS) ?? [])];
    // A four-digit model number stands by itself.
    const numbered = all.some((word) => /^\d{4}$/.test(word));
    const words = all.filter((word) => !this.ignored.has(word) && !(numbered && word === "rtx"));
    return { words: words.sort().join(" "), memoryGb: memory ? Number(memory[1]) : null };
  }
}
