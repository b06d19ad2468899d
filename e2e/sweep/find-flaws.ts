/** Runs in the page, after a key has been pressed. It finds what axe does not look for. */
export function findFlaws() {
  const dialog = document.querySelector("dialog[open]");
  const shown = [...(dialog ?? document.body).querySelectorAll("*")].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.clientWidth > 1,
  );
  const propsOf = (element) =>
    element[Object.keys(element).find((key) => key.startsWith("__reactProps"))] ?? {};

  function isClipped(element) {
    const { overflowX, textOverflow, webkitLineClamp } = getComputedStyle(element);
    const isCut =
      ["hidden", "clip"].includes(overflowX) && textOverflow !== "ellipsis" && webkitLineClamp === "none";
    return (
      isCut &&
      !element.matches("input, select") &&
      element.innerText?.trim() &&
      element.scrollWidth > element.clientWidth + 1
    );
  }

  /** A date is never broken across lines, so it runs into its neighbour where it has too little room. */
  const spillsDate = (element) =>
    element.matches("time, :has(> time)") &&
    element.scrollWidth > element.clientWidth + 1 &&
    getComputedStyle(element).textOverflow !== "ellipsis";

  const needsMouse = (element) =>
    propsOf(element).onClick &&
    element.tabIndex < 0 &&
    !element.querySelector("a, button, input") &&
    !element.matches("[role=option], [aria-hidden]");

  function hidesFocus(element) {
    if (element.tabIndex < 0 || element.matches(":disabled, iframe, a:not([href])")) return false;
    const around = [element, element.parentElement, element.closest("label, li, tr, form")].filter(Boolean);
    const look = () =>
      around
        .flatMap((each) =>
          [null, "::after"].map((part) => {
            const { outline, boxShadow, borderColor } = getComputedStyle(each, part);
            return outline + boxShadow + borderColor;
          }),
        )
        .join();
    document.activeElement.blur();
    const before = look();
    element.focus({ preventScroll: true });
    return document.activeElement !== element || look() === before;
  }

  const flaws = dialog && !dialog.contains(document.activeElement) ? ["the focus is outside the dialog"] : [];
  for (const [name, isFlawed] of Object.entries({ isClipped, spillsDate, needsMouse, hidesFocus }))
    flaws.push(
      ...shown
        .filter(isFlawed)
        .slice(0, 1)
        .map(({ outerHTML }) => `${name}: ${outerHTML.slice(0, 200)}`),
    );
  return flaws;
}
