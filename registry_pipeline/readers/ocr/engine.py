"""Finds and reads lines of text with the two PP-OCR models that ship in the rapidocr wheel.

The models are run directly, because rapidocr's own pipeline takes longer to import than we take
to read a map, scales small pictures up, and pads every short label to the width of a line.
"""

import math
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns, and blue, green and red."""

_LINE_HEIGHT = 48
_STRIDE = 32
_TEXT_LIKELIHOOD, _REGION_LIKELIHOOD = 0.3, 0.5
_UNSHRINK = 1.6
"""The detector marks a line's core. This is the factor by which it was trained to shrink it."""


@dataclass(frozen=True)
class Region:
    """A rectangle around one line of text, in pixels."""

    x: float
    y: float
    width: float
    height: float
    angle: float
    """In degrees clockwise, within 45 of level. Text that runs upward is taller than it is wide."""


def detect(pixels: Pixels, side: int) -> list[Region]:
    """The lines that show when the picture's longer side is scaled to `side`."""
    height, width = pixels.shape[:2]
    scale = side / max(height, width)
    size = [max(1, round(length * scale / _STRIDE)) * _STRIDE for length in (width, height)]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    likelihood = _run("det", np.asarray(small, np.uint8))[0]
    mask = cv2.dilate((likelihood > _TEXT_LIKELIHOOD).astype(np.uint8), np.ones((2, 2), np.uint8))
    stretch = np.array([width / size[0], height / size[1]], np.float32)
    regions = []
    for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, across, down = cv2.boundingRect(contour)
        window = np.s_[top : top + down, left : left + across]
        if (
            min(across, down) < 3
            or likelihood[window][mask[window] > 0].mean() < _REGION_LIKELIHOOD
        ):
            continue
        (x, y), (w, h), angle = cv2.minAreaRect(contour.astype(np.float32) * stretch)
        if (quarters := round(angle / 90)) % 2:
            w, h = h, w
        margin = _UNSHRINK * w * h / (w + h)
        regions.append(Region(x, y, w + margin, h + margin, angle - 90 * quarters))
    return regions


def crop(pixels: Pixels, region: Region) -> Pixels:
    """The line alone, level."""
    cos, sin = math.cos(math.radians(region.angle)), math.sin(math.radians(region.angle))
    w, h = region.width / 2, region.height / 2
    source = [[cos, -sin, region.x - cos * w + sin * h], [sin, cos, region.y - sin * w - cos * h]]
    line = cv2.warpAffine(
        pixels,
        np.array(source),
        (math.ceil(region.width), math.ceil(region.height)),
        flags=cv2.WARP_INVERSE_MAP | cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return np.asarray(np.rot90(line, -1) if region.height > 2 * region.width else line, np.uint8)


def recognise(line: Pixels) -> tuple[str, float]:
    """A line's text, and the mean confidence in its characters."""
    # Squeezing the line would be faster, but loses one of a doubled letter or digit.
    width = max(_LINE_HEIGHT, round(_LINE_HEIGHT * line.shape[1] / line.shape[0]))
    shrinks = line.shape[0] > 1.5 * _LINE_HEIGHT
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    scaled = cv2.resize(np.ascontiguousarray(line), (width, _LINE_HEIGHT), interpolation=method)
    scores = _run("rec", np.asarray(scaled, np.uint8))
    best = scores.argmax(axis=1)
    # One column of scores for every few pixels: drop the blanks and the repeats.
    kept = (best != 0) & (best != np.append(0, best[:-1]))
    if not kept.any():
        return "", 0.0
    alphabet = _alphabet()
    text = "".join(alphabet[index] for index in best[kept])
    return " ".join(text.split()), float(scores[kept].max(axis=1).mean())


def stroke_width(line: Pixels) -> float:
    """In pixels. Headings are set bolder or larger, and either thickens the strokes."""
    grey = cv2.cvtColor(np.ascontiguousarray(line), cv2.COLOR_BGR2GRAY)
    ink = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1] > 0
    edges = np.count_nonzero(np.diff(ink, axis=0)) + np.count_nonzero(np.diff(ink, axis=1))
    return float(2 * min(ink.sum(), (~ink).sum()) / max(1, int(edges)))


def _run(model: str, pixels: Pixels) -> NDArray[np.float32]:
    tensor = pixels.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    output: NDArray[np.float32] = _session(model).run(None, {"x": tensor})[0][0]
    return output


@cache
def _session(model: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # Every input has another shape.
    cv2.setNumThreads(0)
    onnxruntime.disable_telemetry_events()
    path = distribution("rapidocr").locate_file(f"rapidocr/models/PP-OCRv6_{model}_small.onnx")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


@cache
def _alphabet() -> list[str]:
    characters = _session("rec").get_modelmeta().custom_metadata_map["character"]
    return ["", *characters.splitlines(), " "]
