// @ts-check
// Laying out a whole chapter would hold up its first screen. So layout.css lets the browser skip
// the later sections, and here they follow, one in each idle moment, until the page has its true length.

const LONGEST_WAIT = 500; // milliseconds

export async function layOutTheRest() {
  const { classList } = document.documentElement;
  if (!classList.contains("in-stages")) return;
  for (const section of document.querySelectorAll("article > section > section ~ section")) {
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT }));
    section.classList.add("laid-out");
  }
  classList.remove("in-stages");
}
