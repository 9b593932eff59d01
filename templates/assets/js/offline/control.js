/** The footer's button that keeps a language on the device. Its states are none, busy, ready and failed. */

import { find } from "../lib/dom.js";
import { save } from "../lib/files.js";

const button = find(document, "[data-offline]");
const workers = navigator.serviceWorker;

let isKept = false;

/** @param {string} state */
function show(state) {
  isKept = state === "ready";
  button.dataset.offline = state;
  // Only Safari has this, and it is true once the site is on the home screen.
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  find(document, "[data-home-screen]").hidden = !isKept || standalone !== false;
}

/** Lets the worker of the latest deployment take over, since only it knows today's files.
 * @param {ServiceWorkerRegistration} known */
async function renew(known) {
  await known.update();
  const next = known.installing ?? known.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant")
    await new Promise((resolve) => next.addEventListener("statechange", resolve));
}

if (button && workers) {
  /** The language's manifest. The worker makes a cache of that name once all is stored. @type {HTMLLinkElement} */
  const { href } = find(document, "[rel=manifest]");
  const script = new URL("../sw.js", href).href;
  workers
    .getRegistration()
    .then(async (known) =>
      show(known?.active?.scriptURL === script && (await caches.has(href)) ? "ready" : "none"),
    );
  workers.onmessage = ({ data }) => show(data);
  button.onclick = async () => {
    const isWanted = !isKept;
    show("busy");
    try {
      const known = await workers.register(script);
      if (isWanted) {
        navigator.storage?.persist?.();
        await renew(known);
      }
      /** @type {ServiceWorker} */ (known.active).postMessage([href, isWanted]);
    } catch {
      show("failed");
    }
  };

  // A browser downloads past the worker, and so past the copy.
  addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!isKept || !link?.matches("[download]")) return;
    event.preventDefault();
    save(await (await fetch(link.href)).blob(), link.download || `${link.href.split("/").pop()}`);
  });
}
