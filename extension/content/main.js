/** The extension's part in a game page: it joins the adapter, the settings and the helper to the panel. */

import { askBackground } from "../link/relay.js";
import { choosePage, expectsBoard } from "../pages/choose.js";
import { mountPanel } from "../panel/panel.js";
import { optionsStore, siteStore, wordFileStore } from "../settings/store.js";

/** @type {ReturnType<typeof mount> | undefined} */
let mounted;

/**
 * Mount the panel once. Where no board is expected, it stays out of sight until one appears.
 * @param {boolean} invited Whether the player clicked the toolbar button.
 */
export async function start(invited) {
  mounted ??= mount();
  const panel = await mounted;
  if (invited || expectsBoard()) panel.show({ expand: invited });
}

async function mount() {
  const stores = { site: siteStore(location.origin), file: wordFileStore(location.origin) };
  const [options, site, file] = await Promise.all([
    optionsStore.load(),
    stores.site.load(),
    stores.file.load(),
  ]);
  const panel = mountPanel({
    page: choosePage(),
    ask: askBackground,
    options: options.value,
    keeper: {
      site: site.value,
      file: file.value,
      problem: options.problem ?? site.problem ?? file.problem,
      saveOptions: optionsStore.save,
      saveSite: stores.site.save,
      saveFile: stores.file.save,
      openOptions: () => chrome.runtime.sendMessage({ openOptions: true }),
    },
  });
  optionsStore.watch(async () => panel.configure((await optionsStore.load()).value));
  return panel;
}
