/** The filters that suit a table's columns. A row passes only on what is known of it. */

import { checkboxGroup, numberField, selectField, textField } from "../controls.js";
import { amount, choice, several, words } from "../url-state.js";
import { byText } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */

/**
 * @typedef {object} Filter
 * @property {string} key Its name in the URL.
 * @property {import("../url-state.js").Control<any>} control
 * @property {(state: import("../url-state.js").State, key: string) => HTMLElement} field
 * @property {(row: Row, value: any) => boolean} passes Asked only once the filter is set.
 * @property {string} [price] The column, if it is a limit on a price.
 */

/** @type {Record<string, string>} */
const LABELS = {
  datacenter: "Data centre",
  workstation: "Workstation",
  consumer: "Consumer",
};
const FEATURES = {
  bf16: "BF16",
  fp8: "FP8",
  fp4: "FP4",
  ecc: "ECC",
  mig: "MIG",
  link: "GPU-to-GPU link",
  "ray-tracing": "Ray tracing",
};

/** @type {(text: string) => string[]} */
const pieces = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\d+|[^\d\s,._-]+/g) ?? [];

/**
 * Each typed word must start at a word of the name, spaces aside: "rtx4090" and "3090ti" work.
 * @param {Row} row
 * @param {string} typed
 */
function isNamed(row, typed) {
  const name = pieces(`${row.gpu.value} ${row.gpu.names ?? ""}`);
  const tails = name.map((_, at) => name.slice(at).join(""));
  const wanted = typed.split(/\s+/).map((word) => pieces(word).join(""));
  return wanted.every((word) => tails.some((tail) => tail.startsWith(word)));
}

/**
 * @param {Row[]} rows
 * @param {string} key
 * @param {string} label
 * @param {(row: Row) => string | undefined} read
 * @returns {Filter[]} None where there is nothing to choose between.
 */
function oneOf(rows, key, label, read) {
  const values = [...new Set(rows.map((row) => read(row) ?? ""))].sort(byText);
  if (values.length < 2) return [];
  const named = values.filter(Boolean).map((v) => [v, Object.hasOwn(LABELS, v) ? LABELS[v] : v]);
  const control = choice(label, Object.fromEntries([["", "Any"], ...named]), "");
  return [{ key, control, field: selectField, passes: (row, value) => read(row) === value }];
}

/** @type {Filter["field"]} */
const limitField = (state, key) => numberField(state, key, { placeholder: "No limit" });

/**
 * @param {string} column
 * @param {string} label
 * @returns {Filter}
 */
function priceLimit(column, label) {
  return {
    key: column,
    price: column,
    control: amount(label, null),
    field: limitField,
    // Twelve digits drop binary noise: the median of 0.1 and 0.2 must pass a limit of 0.15.
    passes: ({ cells: { [column]: cell } }, most) =>
      cell.kind === "own" && Number(Number(cell.value).toPrecision(12)) <= most,
  };
}

/**
 * The most used come first.
 * @param {Row[]} rows
 * @param {string[]} columns
 * @returns {Filter[]}
 */
export function filtersFor(rows, columns) {
  return [
    {
      key: "name",
      control: words("Name"),
      field: (state, key) => textField(state, key, { placeholder: "Any" }),
      passes: isNamed,
    },
    ...oneOf(rows, "provider", "Provider", (row) => row.cells.provider?.value),
    ...oneOf(rows, "billing", "Billing", (row) => row.cells.billing?.value),
    {
      key: "memory",
      control: amount("Min. memory, GB", null),
      field: limitField,
      passes: (row, least) => Number(row.gpu.memory) >= least,
    },
    ...(columns.includes("rent") ? [priceLimit("rent", "Max. rent, $ an hour")] : []),
    ...(columns.includes("buy") ? [priceLimit("buy", "Max. to buy, $")] : []),
    ...oneOf(rows, "vendor", "Vendor", (row) => row.gpu.vendor),
    ...oneOf(rows, "segment", "Segment", (row) => row.gpu.segment),
    {
      key: "features",
      control: several("Must have", FEATURES),
      field: checkboxGroup,
      passes: (row, /** @type {string[]} */ wanted) =>
        wanted.every((feature) => row.gpu.features?.split(" ").includes(feature)),
    },
  ];
}
