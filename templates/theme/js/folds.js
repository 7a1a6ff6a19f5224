/** Opens folded sections that the address points to, and all of them for printing. */

/** @param {Element | null} inner */
export function unfoldAround(inner) {
  for (let at = inner; at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
}

export function unfoldTarget() {
  const target =
    document.querySelector(":target") ?? document.getElementById(location.hash.slice(1));
  if (!target) return;
  const under = target.nextElementSibling;
  unfoldAround(under instanceof HTMLDetailsElement ? under : target);
  target.scrollIntoView();
}

export function watchFolds() {
  addEventListener("hashchange", unfoldTarget);
  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll(".md-content details:not([open])");
    for (const fold of closed) fold.setAttribute("open", "");
    const refold = () => {
      for (const fold of closed) fold.removeAttribute("open");
    };
    addEventListener("afterprint", refold, { once: true });
  });
}
