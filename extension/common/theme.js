/** How a page of our own looks now. @returns {import("../adapters/page.js").Theme} */
export const ownTheme = () => ({
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
  contrast: document.documentElement.classList.contains("contrast"),
});
