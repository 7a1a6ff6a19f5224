/** One set-up's cost over a term, owned and in each other way. Null is a figure that is unknown. */

import { breakEvenMonths, HOURS_PER_MONTH, monthlyHours, powerUsd } from "../ownership.js";

/**
 * Named as in the URL; docs/links.md gives the units.
 * @typedef {{count: number, term: number, use: number, model: string, tariff: number,
 *   "host-watts": number, resale: number, idle: number, input: number, output: number}
 *   & Record<"price" | "host" | "watts" | "hosting" | "rent" | "reserved" | "api-input"
 *   | "api-output" | "throughput" | "prefill", number | null>} Figures
 *
 * @typedef {object} Owning
 * @property {number} outlayUsd
 * @property {number} powerUsd A month's.
 * @property {number} monthlyUsd
 * @property {number} resaleUsd
 * @property {number} totalUsd
 *
 * @typedef {object} Alternative
 * @property {"rent" | "reserved" | "api"} kind
 * @property {number} monthlyUsd
 * @property {number} totalUsd
 */

/**
 * The share of the hours in use that the tokens take. Over 1, the set-up cannot keep up.
 * @param {Pick<Figures, "model" | "input" | "output" | "throughput" | "prefill" | "use">} figures
 */
export function busyShare({ model, input, output, throughput, prefill, use }) {
  if (!model || !throughput) return null;
  const seconds = output / throughput + (prefill ? input / prefill : 0);
  return seconds / 3600 / monthlyHours(use);
}

/**
 * Without a known load, the machine draws full power for every hour in use.
 * @param {Figures} figures
 * @returns {Owning | null}
 */
export function owning(figures) {
  const { price, host, watts, hosting, count, use, tariff, term } = figures;
  if (price === null || host === null || watts === null || hosting === null) return null;
  const idle = figures.idle / 100;
  const drawn =
    (count * watts + figures["host-watts"]) * (idle + (1 - idle) * (busyShare(figures) ?? 1));
  const power = powerUsd(drawn, monthlyHours(use), tariff);
  const [outlayUsd, monthlyUsd] = [price + host, power + hosting];
  const resaleUsd = (outlayUsd * figures.resale) / 100;
  const totalUsd = outlayUsd + monthlyUsd * term - resaleUsd;
  return { outlayUsd, powerUsd: power, monthlyUsd, resaleUsd, totalUsd };
}

/**
 * Those whose price is known, cheapest first.
 * @param {Figures} figures
 * @returns {Alternative[]}
 */
export function alternatives(figures) {
  const { count, use, term, model, rent, reserved, input, output } = figures;
  const [perInput, perOutput] = [figures["api-input"], figures["api-output"]];
  /** @type {[Alternative["kind"], number | false][]} */
  const monthly = [
    ["rent", rent !== null && rent * count * monthlyHours(use)],
    ["reserved", reserved !== null && reserved * count * HOURS_PER_MONTH],
    [
      "api",
      model !== "" &&
        perInput !== null &&
        perOutput !== null &&
        (input * perInput + output * perOutput) / 1e6,
    ],
  ];
  return monthly
    .flatMap(([kind, usd]) =>
      usd === false ? [] : { kind, monthlyUsd: usd, totalUsd: usd * term },
    )
    .sort((x, y) => x.totalUsd - y.totalUsd);
}

/**
 * In cash: resale comes only at the end of the term.
 * @param {Owning} own
 * @param {Alternative} other
 */
export function breakEven(own, other) {
  return breakEvenMonths(own.outlayUsd, other.monthlyUsd - own.monthlyUsd);
}

/**
 * The multiple of some figures at which owning and one alternative cost the same over the term.
 * Both costs are linear in each figure, so two points give it.
 * @param {(multiple: number) => Figures} scaled
 * @param {Alternative["kind"]} kind
 * @returns {number | null} Null if owning does not gain as the figures grow.
 */
function levelAt(scaled, kind) {
  const [one, two] = [1, 2].map(scaled).map((figures) => {
    const other = alternatives(figures).find((each) => each.kind === kind);
    return (other?.totalUsd ?? Number.NaN) - (owning(figures)?.totalUsd ?? Number.NaN);
  });
  return two > one ? 1 - one / (two - one) : null;
}

/**
 * The hours a day above which owning beats renting on demand; null if a day has too few.
 * @param {Figures} figures
 */
export function levelHours(figures) {
  const hours = levelAt((use) => ({ ...figures, use }), "rent");
  return hours !== null && hours <= 24 ? hours : null;
}

/**
 * The tokens a month, in the reader's mix, above which owning beats the API; null if the set-up
 * cannot serve that many.
 * @param {Figures} figures
 */
export function levelTokens(figures) {
  const { input, output } = figures;
  const multiple = levelAt((by) => ({ ...figures, input: input * by, output: output * by }), "api");
  if (multiple === null || multiple * (busyShare(figures) ?? 0) > 1) return null;
  return multiple * (input + output);
}
