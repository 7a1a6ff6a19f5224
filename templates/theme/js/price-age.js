/** Warns of old prices. The age is worked out here, since a built page does not know the day. */

import { h } from "./dom.js";

const STALE_AFTER_DAYS = 30;
const DAY_MS = 86_400_000;

/**
 * Whole days by the reader's calendar; NaN for a date that cannot be read.
 * @param {Element} date
 * @param {"date" | "newest"} end A span of dates has both; `date` is its start.
 */
function ageInDays(date, end = "date") {
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return Math.floor((today - Date.parse(date.getAttribute(`data-price-${end}`) ?? "")) / DAY_MS);
}

/** @param {number[]} ages */
function wording(ages) {
  const oldest = Math.max(...ages);
  const which = ages.every((age) => age > STALE_AFTER_DAYS) ? "Prices" : "Some prices";
  const age = `${ages.every((age) => age === oldest) ? "" : "up to "}${oldest.toLocaleString("en")}`;
  return `${which} on this page are ${age} days old. Check today’s price before you decide.`;
}

/**
 * Above the block with the first old price, but never above a verdict. A tool may keep a
 * place for it.
 * @param {HTMLElement} warning
 * @param {Element} date
 * @param {Element} content
 */
function place(warning, date, content) {
  const blocks = [...content.children];
  const dated = blocks.findIndex((block) => block.contains(date));
  const verdict = blocks.findIndex((block) => block.matches(".gv-verdict"));
  const kept = content.querySelector("[data-price-age]");
  if (kept) kept.append(warning);
  else if (dated > verdict) blocks[dated].before(warning);
  else blocks[verdict].after(warning);
}

/** @param {HTMLElement} content The page's article. */
export function mount(content) {
  const warning = h("p", { class: "gv-message gv-price-age", role: "note" });
  const update = () => {
    const dates = [...content.querySelectorAll("[data-price-date]")];
    const stale = dates.find((date) => ageInDays(date) > STALE_AFTER_DAYS);
    if (!stale) return warning.remove();
    const ages = dates.flatMap((date) => [ageInDays(date), ageInDays(date, "newest")]);
    const text = wording(ages.filter(Number.isFinite));
    if (warning.textContent !== text) warning.textContent = text;
    if (!warning.isConnected) place(warning, stale, content);
  };
  update();
  // Tools add prices of their own.
  new MutationObserver(update).observe(content, { childList: true, subtree: true });
}
