"""Where the parcels lie, and pictures of them."""

import math

from PIL import Image, ImageDraw, ImageFont

ROW_DEPTH_M = 450
LEAN = 0.12


def outlines(farm):
    """Each parcel's corners, in metres from the farm's corner: two rows of leaning strips."""
    shapes, east = {}, [0.0, 0.0]
    for n, parcel in enumerate(farm.parcels):
        row = int(n >= len(farm.parcels) / 2)
        left, right = east[row], east[row] + parcel.area_ha * 10_000 / ROW_DEPTH_M
        low, high = row * ROW_DEPTH_M, (row + 1) * ROW_DEPTH_M
        corners = ((left, low), (right, low), (right, high), (left, high))
        shapes[parcel] = [(x + LEAN * y, y) for x, y in corners]
        east[row] = right
    return shapes


def degrees(farm, x, y):
    """Longitude and latitude on the WGS 84 ellipsoid, so that measured areas match stated ones."""
    longitude, latitude = farm.corner
    phi, radius, eccentricity2 = math.radians(latitude), 6_378_137, 0.00669438
    w = 1 - eccentricity2 * math.sin(phi) ** 2
    return (
        round(longitude + math.degrees(x * math.sqrt(w) / (radius * math.cos(phi))), 7),
        round(latitude + math.degrees(y * w**1.5 / (radius * (1 - eccentricity2))), 7),
    )


def draw(farm, caption, fill, label=lambda parcel: parcel.name):
    """A map with its words in pixels, as a GIS exports it."""
    image = Image.new("RGB", (900, 600), "#f4f1e8")
    pen = ImageDraw.Draw(image)
    shapes = outlines(farm)
    scale = min(820 / max(x for corners in shapes.values() for x, _ in corners), 0.53)
    for parcel, corners in shapes.items():
        points = [(40 + x * scale, 510 - y * scale) for x, y in corners]
        pen.polygon(points, fill(parcel) if parcel.eligible else "#777777", "#333333", 2)
        if parcel.eligible:
            centre = [sum(axis) / 4 for axis in zip(*points, strict=True)]
            words = label(parcel).replace(" ", "\n")
            pen.text(centre, words, "black", ImageFont.load_default(17), "mm", align="center")
    pen.text((40, 540), caption, "black", ImageFont.load_default(26))
    return image.quantize(16, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
