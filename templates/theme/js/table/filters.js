/** The filters that suit a table's columns. A row passes only on what is known of it. */

import { checkboxGroup, numberField, selectField, textField } from "../controls.js";
import { SEGMENTS } from "../text.js";
import { amount, choice, several, words } from "../url-state.js";
import { byText } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */

/**
 * @typedef {object} Filter
 * @property {string} key Its name in the URL.
 * @property {import("../url-state.js").Control<any>} control
 * @property {(state: import("../url-state.js").State, key: string) => HTMLElement} field
 * @property {(row: Row, value: any) => boolean} passes Asked only once the filter is set.
 * @property {(row: Row, value: any) => string | false} [doubt] For a row that fails, what is not
 *   known of it, if that is the only reason.
 */

/** @type {Record<string, string>} */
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
 * A letter with digits is a whole model number: H20 is not the start of H200.
 * @param {Row} row
 * @param {string} typed
 */
function isNamed(row, typed) {
  const name = pieces(`${row.gpu.value} ${row.gpu.names ?? ""} ${row.cells.instance?.value ?? ""}`);
  const wanted = typed.split(/\s+/).map((word) => pieces(word).join(""));
  return wanted.every((word) =>
    name.some((_, at) =>
      /^[a-z]\d+$/.test(word)
        ? name[at] + name[at + 1] === word
        : name.slice(at).join("").startsWith(word),
    ),
  );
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
  const named = values
    .filter(Boolean)
    .map((v) => [v, Object.hasOwn(SEGMENTS, v) ? SEGMENTS[v] : v]);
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
    doubt: (row) => row.cells[column].kind !== "own" && "with no price, or only a stand-in",
    control: amount(label, null, { unit: column === "rent" ? "usd/h" : "usd" }),
    field: limitField,
    // Twelve digits drop binary noise: the median of 0.1 and 0.2 must pass a limit of 0.15.
    passes: ({ cells: { [column]: cell } }, most) =>
      cell.kind === "own" && Number(Number(cell.value).toPrecision(12)) <= most,
  };
}

/** @type {(row: Row, features: string[]) => string[]} */
const missing = (row, features) =>
  features.filter((feature) => !row.gpu.features?.split(" ").includes(feature));

/**
 * The most used come first.
 * @param {Row[]} rows
 * @param {string[]} columns
 * @param {boolean} medians The rents are medians.
 * @returns {Filter[]}
 */
export function filtersFor(rows, columns, medians) {
  const rent = medians ? "Max. rent, median $/h" : "Max. rent, $ an hour";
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
      control: amount("Min. memory, GB", null, { unit: "gb" }),
      field: limitField,
      passes: (row, least) => Number(row.gpu.memory) >= least,
    },
    ...(columns.includes("rent") ? [priceLimit("rent", rent)] : []),
    ...(columns.includes("buy") ? [priceLimit("buy", "Max. to buy, $")] : []),
    ...oneOf(rows, "vendor", "Vendor", (row) => row.gpu.vendor),
    ...oneOf(rows, "segment", "Segment", (row) => row.gpu.segment),
    {
      key: "features",
      control: several("Must have", FEATURES),
      field: checkboxGroup,
      passes: (row, wanted) => !missing(row, wanted).length,
      doubt(row, wanted) {
        const names = missing(row, wanted);
        const unknown = names.every((name) => row.gpu.unknown?.split(" ").includes(name));
        return unknown && `where no source says whether it has ${FEATURES[names[0]]}`;
      },
    },
  ];
}
