/** Reads a table's rows from the marks of macros/sortable.jinja, and orders them. */

/**
 * @typedef {object} Cell
 * @property {"own" | "stand-in" | "unsupported" | "unknown"} kind
 * @property {string} value
 */

/**
 * @typedef {object} Row
 * @property {HTMLTableRowElement} element
 * @property {DOMStringMap} gpu What filters know of its GPU.
 * @property {Record<string, Cell>} cells By column.
 */

/** Whichever way a column is sorted, its cells come in this order of kinds. */
const KINDS = ["own", "stand-in", "unsupported", "unknown"];
const TEXT_COLUMNS = ["name", "instance", "provider", "billing", "basis", "where", "date"];
/** Columns in which a reader looks for the lowest first. */
const LOW_FIRST = ["rent", "buy", "lowest", "highest", "month", "each", "power"];

export const byText = new Intl.Collator("en", { numeric: true }).compare;

/**
 * @param {Element} cell
 * @param {string} selector
 * @returns {DOMStringMap}
 */
export function mark(cell, selector) {
  return /** @type {HTMLElement | null} */ (cell.querySelector(selector))?.dataset ?? {};
}

/**
 * @param {Element} cell
 * @returns {Cell}
 */
function readCell(cell) {
  const { value, standIn, unsupported } = mark(cell, "[data-value], [data-unsupported]");
  if (value !== undefined) return { kind: standIn === undefined ? "own" : "stand-in", value };
  return { kind: unsupported === undefined ? "unknown" : "unsupported", value: "" };
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {string[]} columns
 * @returns {Row[]}
 */
export function readRows(body, columns) {
  return Array.from(body.rows, (element) => ({
    element,
    gpu: mark(element, "[data-gpu]"),
    cells: Object.fromEntries(columns.map((name, at) => [name, readCell(element.cells[at])])),
  }));
}

/**
 * The order that a first press on a column's header gives.
 * @param {string} column
 */
export function firstOrder(column) {
  const rising = column !== "date" && [...TEXT_COLUMNS, ...LOW_FIRST].includes(column);
  return rising ? column : `-${column}`;
}

/**
 * Ties keep the page's own order.
 * @param {Row[]} rows
 * @param {string} order A column, with a minus sign before it for descending.
 */
export function sorted(rows, order) {
  const [column, sign] = order.startsWith("-") ? [order.slice(1), -1] : [order, 1];
  /** @type {(one: string, other: string) => number} */
  const compare = TEXT_COLUMNS.includes(column) ? byText : (x, y) => Number(x) - Number(y);
  return [...rows].sort((one, other) => {
    const [x, y] = [one.cells[column], other.cells[column]];
    return KINDS.indexOf(x.kind) - KINDS.indexOf(y.kind) || sign * compare(x.value, y.value);
  });
}
