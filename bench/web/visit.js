// Opens the site in Chromium, with the tests' own helpers.

// Imported so, those untyped helpers stay out of the type check.
const { Tab, launch, serve } = await import(new URL("../../tests/web/browser.js", import.meta.url).href);

/**
 * @typedef {object} Visit
 * @property {import("playwright-core").Browser} browser
 * @property {import("playwright-core").BrowserContext} context
 * @property {import("./tour.js").Tourist["open"]} open
 */

/**
 * @template Result
 * @param {string} site
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<Result>} work
 */
export async function visit(site, device, work) {
  const host = await serve(site);
  const browser = await launch();
  try {
    const context = await browser.newContext(device);
    /** @type {Visit["open"]} */
    const open = async (hash, files = {}) => {
      const stored = Object.entries(files).map(([path, value]) => ({ name: `/Terraputt/${path}`, value }));
      const origins = [{ origin: new URL(host.address).origin, localStorage: stored }];
      await context.setStorageState({ cookies: [], origins });
      return Tab.open(context, host.address, { hash, hasTouch: device.hasTouch });
    };
    return await work({ browser, context, open });
  } finally {
    await browser.close();
    host.close();
  }
}
