// Tells a browser that is too old what the page needs. It runs before main.js, and keeps to old JavaScript.

// Safari gained the first in 16.4, and Firefox the second in 125.
if (!("DecompressionStream" in window && "Segmenter" in Intl && "toSorted" in [])) {
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.margin = "2em 1em";
  notice.textContent =
    "This browser is too old for Hintsmith. An iPhone or iPad needs iOS 16.4 or later, whichever browser you use. Elsewhere, use Safari 16.4 or later, or a current Chrome or Firefox.";
  // With the page gone, main.js stops before it downloads the solver.
  document.body.textContent = "";
  document.body.appendChild(notice);
}
