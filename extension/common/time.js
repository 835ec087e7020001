/** A promise that settles after a while; by default, as soon as the browser has had a turn. */
export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
