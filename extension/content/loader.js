// Content scripts cannot be modules, but they can import one. Each click on the toolbar runs this again.
import(chrome.runtime.getURL("content/main.js")).then(({ start }) => start("hintsmithInvited" in globalThis));
