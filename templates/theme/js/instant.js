/** Material's `navigation.instant` swaps a page's content, and loads no script again. */

/**
 * Calls `start` now, and whenever another page has been swapped in.
 * @param {() => void} start
 */
export function onEachPage(start) {
  const container = () => document.querySelector("[data-md-component=container]");
  let started = container();
  start();
  /** @type {any} */ (globalThis).document$?.subscribe(() => {
    if (container() === started) return;
    started = container();
    start();
  });
  // Material takes a link with another query for one to the page as it is, and jumps to an anchor
  // without an event. Links within the page are therefore left to the browser.
  document.documentElement.addEventListener("click", leaveToBrowser, { capture: true });
}

/** @param {MouseEvent} event */
function leaveToBrowser({ target }) {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.origin !== location.origin || link.pathname !== location.pathname) return;
  // Material skips a link that names its target.
  link.target ||= "_self";
}
