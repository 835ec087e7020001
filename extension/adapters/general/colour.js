/** Colours as a player sees them, compared in Oklab (Björn Ottosson, 2020), where distance is difference. */

/** @typedef {[red: number, green: number, blue: number, alpha: number]} Colour 0 to 255, and alpha 0 to 1. */
/** @typedef {"green" | "yellow" | "orange" | "red" | "blue" | "purple" | "white" | "grey"} Family */

/** @type {Colour} */
export const CLEAR = [0, 0, 0, 0];
const COLOUR = /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/gi;
const JUST_NOTICEABLE = 0.025;

/** @type {Map<string, Colour>} */
const painted = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let canvas;

/** Any CSS colour. The browser paints those that are not plain rgb(). @param {string} text @returns {Colour} */
export function parseColour(text) {
  const plain = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.]+))?\)$/.exec(text);
  if (plain) return [Number(plain[1]), Number(plain[2]), Number(plain[3]), Number(plain[4] ?? 1)];
  const known = painted.get(text);
  if (known) return known;
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return CLEAR;
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = "transparent"; // It stays if the text is no colour.
  canvas.fillStyle = text;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  /** @type {Colour} */
  const colour = [data[0] ?? 0, data[1] ?? 0, data[2] ?? 0, (data[3] ?? 0) / 255];
  if (painted.size > 2000) painted.clear();
  painted.set(text, colour);
  return colour;
}

/** Every colour written in a piece of CSS. @param {string} css */
export const coloursIn = (css) => (css.match(COLOUR) ?? []).map(parseColour);

/** One colour painted on an opaque one. @param {Colour} top @param {Colour} under @returns {Colour} */
export function over(top, under, opacity = 1) {
  const alpha = top[3] * opacity;
  const mix = (/** @type {0 | 1 | 2} */ part) => top[part] * alpha + under[part] * (1 - alpha);
  return alpha ? [mix(0), mix(1), mix(2), 1] : under;
}

/** A box's background on what is under it. A gradient counts as the mean of its stops.
 * @param {CSSStyleDeclaration} style @param {Colour} under */
export function background(style, under) {
  const base = over(parseColour(style.backgroundColor), under);
  const image = style.backgroundImage;
  const stops = image.includes("gradient(") ? coloursIn(image).map((stop) => over(stop, base)) : [];
  return stops.reduce((mean, stop, index) => over(stop, mean, 1 / (index + 1)), base);
}

/** @type {WeakMap<Colour, {lightness: number, a: number, b: number}>} */
const converted = new WeakMap();

/** A colour in the Oklab space, where distance is what the eye sees. @param {Colour} colour */
export function oklab(colour) {
  const known = converted.get(colour);
  if (known) return known;
  const [r = 0, g = 0, b = 0] = colour.map((v) =>
    v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4,
  );
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0515 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  const lab = {
    lightness: 0.2105 * l + 0.7936 * m - 0.0041 * s,
    a: 1.978 * l - 2.4286 * m + 0.4506 * s,
    b: 0.0259 * l + 0.7828 * m - 0.8087 * s,
  };
  converted.set(colour, lab);
  return lab;
}

/** How different two colours look. @param {Colour} one @param {Colour} other */
export function distance(one, other) {
  const [p, q] = [oklab(one), oklab(other)];
  return Math.hypot(p.lightness - q.lightness, p.a - q.a, p.b - q.b);
}

/** @param {Colour} one @param {Colour} other */
export const alike = (one, other, within = JUST_NOTICEABLE) => distance(one, other) < within;

/** What a player would call a colour. Slate and navy count as grey. @param {Colour} colour @returns {Family} */
export function familyOf(colour) {
  const { lightness, a, b } = oklab(colour);
  const chroma = Math.hypot(a, b);
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  const cool = hue >= 195 && hue < 330;
  const faintest = cool ? (lightness < 0.45 ? 0.12 : 0.065) : lightness > 0.85 ? 0.035 : 0.05;
  if (chroma < faintest) return lightness > 0.95 ? "white" : "grey";
  if (cool) return hue < 280 ? "blue" : "purple";
  if (hue < 36 || hue >= 330) return "red";
  return hue < 62 ? "orange" : hue < 117 ? "yellow" : "green";
}

/** @param {Colour} colour */
export const isNeutral = (colour) => ["grey", "white"].includes(familyOf(colour));

/** @param {Colour} colour */
export const isDark = (colour) => oklab(colour).lightness < 0.55;
