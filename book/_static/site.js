// Loads a module from js/modules only on the pages, or at the click, that needs it.
import { addCopyButtons } from "./js/copy.js";
import { offerReload, retryIfBroken } from "./js/notices.js";
import { layOutTheRest } from "./js/reading/stages.js";
import { startReading } from "./js/reading/start.js";

async function run(name, element) {
  const module = await import(`./js/modules/${name}.js`).catch(offerReload);
  return module?.default(element);
}

const started = Promise.allSettled([...document.querySelectorAll("[data-module]")].map((element) => run(element.dataset.module, element)));
started.then(layOutTheRest).then(() => (document.documentElement.dataset.started = ""));
document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-opens]");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  run(control.dataset.opens, control);
});
addCopyButtons(document.querySelectorAll("article .highlight-python"));
document.querySelectorAll("figure > img").forEach(retryIfBroken);
if (document.querySelector("#content > article")) startReading(started);
if (!("popover" in HTMLElement.prototype)) import("@oddbird/popover-polyfill");
