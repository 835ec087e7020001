"""Train the network that tells letters apart in screenshots: python -m tools.shapes

Needs npm, for the fonts, and takes about five minutes. It is seeded, but the last bits of the
weights depend on the machine's arithmetic.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from hintsmith.screenshots.pixels import Floats
from hintsmith.screenshots.shapes import NO_LETTER, features
from tools.environment import ROOT
from tools.shapes.fonts import faces
from tools.shapes.samples import CHARACTERS, sample

TARGET = ROOT / "helper" / "hintsmith" / "sources" / "data" / "shapes.npz"
SAMPLES, HIDDEN, EPOCHS, BATCH = 360_000, 256, 12, 250
Shapes = NDArray[np.intp]


def examples() -> tuple[NDArray[np.float16], Shapes]:
    """The features of many spoilt letters, and the shape of each."""
    drawn, random = list(faces(CHARACTERS)), Random(1)
    inputs = []
    wanted: list[int] = []
    for _ in range(SAMPLES // BATCH):
        ink, covered, shapes = zip(*(sample(drawn, random) for _ in range(BATCH)), strict=True)
        inputs.append(features(np.stack(ink), np.stack(covered)).astype(np.float16))
        wanted += shapes
    return np.concatenate(inputs), np.array(wanted)


def gradients(parts: list[Floats], inputs: Floats, wanted: Shapes) -> tuple[list[Floats], float]:
    """The slope of the cross-entropy for each part of the network, and that loss."""
    first, first_bias, second, second_bias = parts
    hidden = np.maximum(inputs @ first + first_bias, 0)
    scores = hidden @ second + second_bias
    chances = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
    chances /= chances.sum(axis=1, keepdims=True)
    right = np.arange(len(wanted)), wanted
    loss = float(-np.log(chances[right]).mean())
    chances[right] -= 1
    back = chances @ second.T * (hidden > 0)
    return [inputs.T @ back, back.sum(axis=0), hidden.T @ chances, chances.sum(axis=0)], loss


def trained(inputs: NDArray[np.float16], wanted: Shapes) -> list[Floats]:
    """The weights and biases of two layers, by Adam with weight decay."""
    random = np.random.default_rng(1)
    mean = inputs[:20_000].mean(axis=0, dtype=np.float32)
    sizes = [(inputs.shape[1], HIDDEN), (HIDDEN,), (HIDDEN, NO_LETTER + 1), (NO_LETTER + 1,)]
    parts = [random.normal(0, 0.05, size).astype(np.float32) for size in sizes]
    speeds, spreads = ([np.zeros_like(part) for part in parts] for _ in range(2))
    for epoch in range(EPOCHS):
        batches, losses = random.permutation(len(wanted)).reshape(-1, BATCH), []
        for at, batch in enumerate(batches):
            rate = 0.003 * (1 - (epoch + at / len(batches)) / EPOCHS)
            slopes, loss = gradients(parts, inputs[batch] - mean, wanted[batch])
            losses.append(loss)
            for part, slope, speed, spread in zip(parts, slopes, speeds, spreads, strict=True):
                speed += 0.1 * (slope + 1e-9 - speed)
                spread += 0.01 * (slope**2 + 1e-9 - spread)
                part -= rate * (speed / np.sqrt(spread) + 0.02 * part)
        print(f"Pass {epoch + 1} of {EPOCHS}: loss {np.mean(losses):.4f}", flush=True)
    parts[1] -= mean @ parts[0]
    return parts


def main() -> None:
    parts, stored = trained(*examples()), {}
    for layer, (weights, bias) in enumerate([parts[:2], parts[2:]]):
        scale = abs(weights).max(axis=0) / 127
        stored[f"weights{layer}"] = np.round(weights / scale).astype(np.int8)
        stored[f"scale{layer}"], stored[f"bias{layer}"] = scale, bias
    np.savez_compressed(TARGET, allow_pickle=False, **stored)
    print(f"Wrote {TARGET.relative_to(ROOT)}: {TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
