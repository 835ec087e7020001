/** Sending a picture to the core. The browser decodes it, as the engine cannot. */

/** @import { Ask, Reply, Request } from "./protocol.js" */
import { failure } from "./protocol.js";
import { base64Of } from "./upload.js";

const MOST_PIXELS = 50_000_000;
const MOST_BYTES = 32 * 2 ** 20;
// More than a desktop's screen has comes from a dense one, whose tiles are large.
const SENT_PIXELS = 2_400_000;
// A message holds 4 MiB, with the journal beside the picture.
const SENT_BYTES = 1.5 * 2 ** 20;

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/**
 * The reply to a request that carries a picture as its `screenshot`.
 * @param {Ask} ask @param {Request} request @param {Blob} file @returns {Promise<Reply>}
 */
export async function askWithPicture(ask, request, file) {
  if (file.size > MOST_BYTES) return failure("too_large", "The picture is past the limit of 32 MiB.");
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return failure("bad_picture", "This is not a picture that your browser can read.");
  const size = picture.width * picture.height;
  try {
    if (size > MOST_PIXELS)
      return failure("too_large", "The picture is past the limit of 50,000,000 pixels.");
    // A photograph hardly compresses, so it may need to shrink further.
    for (let factor = Math.ceil(Math.sqrt(size / SENT_PIXELS)); ; factor++) {
      const { width, height, data } = shrunk(picture, factor);
      const packed = await deflated(withoutAlpha(data));
      if (packed.size <= SENT_BYTES)
        return ask({ ...request, screenshot: [width, height, await base64Of(packed)] });
    }
  } finally {
    picture.close();
  }
}

/** The picture on white, so many times smaller. @param {ImageBitmap} picture @param {number} factor */
function shrunk(picture, factor) {
  const [width, height] = [Math.ceil(picture.width / factor), Math.ceil(picture.height / factor)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  canvas.width = 0; // Safari frees a canvas late, and allows only so many
  return pixels;
}

/** @param {Uint8ClampedArray} rgba */
function withoutAlpha(rgba) {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = rgba[at + Math.floor(at / 3)] ?? 0;
  return rgb;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
const deflated = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"))).blob();
