"""Sentinel-2 tile and product metadata, which is where a submission dates its imagery."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import Any

from registry_pipeline.model.document import Block, Content
from registry_pipeline.model.geo import Bounds, Imagery
from registry_pipeline.readers.markup import Element

_DATES = ("timestamp", "PRODUCT_START_TIME", "SENSING_TIME", "DATATAKE_SENSING_START", "datetime")
"""When the picture was taken. Generation and archiving times can be years later."""
_NAMES = ("productName", "PRODUCT_URI", "TILE_ID", "SPACECRAFT_NAME", "platform")
_MISSION = re.compile(r"S2[A-D]_|sentinel-?2", re.IGNORECASE)


def from_json(data: Any) -> Content | None:
    """A `tileInfo.json`, a `productInfo.json` or a STAC item."""
    if not isinstance(data, dict):
        return None
    inner = data.get("properties") if "stac_version" in data else None
    fields = data | (inner if isinstance(inner, dict) else {})
    named = any(_MISSION.search(str(fields.get(key))) for key in (*_NAMES, "name", "id"))
    if not named and not {"utmZone", "gridSquare"} <= fields.keys():
        return None
    shape = fields.get("tileDataGeometry") or fields.get("tileGeometry") or {}
    code = re.search(r"EPSG:[\d.:]*?(\d{4,5})\b(?![.:])", str(shape.get("crs")))
    crs, bounds = f"EPSG:{code[1]}" if code else None, None
    if crs and shape.get("type") == "Polygon":
        xs, ys = zip(*(point[:2] for point in shape["coordinates"][0]), strict=True)
        bounds = _in_degrees((min(xs), min(ys), max(xs), max(ys)), crs)
    return _content("json", fields, crs=crs, bounds=bounds)


def from_xml(root: Element) -> Content | None:
    """An `MTD_MSIL2A.xml` or an `MTD_TL.xml`, under any name."""
    fields: dict[str, str] = {}
    for element in root.iter("{*}*"):
        fields.setdefault(element.tag.rpartition("}")[2], (element.text or "").strip())
    if not fields.keys() & set(_DATES[1:4]):
        return None
    bounds = None
    if outline := [float(n) for n in fields.get("EXT_POS_LIST", "").split()]:
        latitudes, longitudes = outline[::2], outline[1::2]
        bounds = min(longitudes), min(latitudes), max(longitudes), max(latitudes)
    resolutions = [float(e.text) for e in root.iter("{*}RESOLUTION") if (e.text or "").isdecimal()]
    return _content(
        "xml",
        fields,
        crs=fields.get("HORIZONTAL_CS_CODE"),
        bounds=bounds,
        resolution_m=min(resolutions, default=None),
        bands=len(list(root.iter("{*}Spectral_Information"))) or None,
    )


def first_date(fields: Mapping[str, Any], keys: tuple[str, ...]) -> tuple[dt.date, str] | None:
    """The first of these fields that holds a year-first date, with that field's name."""
    for key in keys:
        if match := re.match(r"\s*(\d{4})[-:/]?(\d\d)[-:/]?(\d\d)(?!\d)", str(fields.get(key))):
            try:
                return dt.date(*map(int, match.groups())), key
            except ValueError:
                continue
    return None


def _in_degrees(bounds: Bounds, name: str) -> Bounds | None:
    from registry_pipeline.readers.gis.measure import bounds_in_degrees, parse_crs

    crs = parse_crs(name)
    return bounds_in_degrees(bounds, crs) if crs else None


def _content(format: str, fields: Mapping[str, Any], **found: Any) -> Content:
    date, source = first_date(fields, _DATES) or (None, None)
    quoted = [key for key in (source, *_NAMES) if key and fields.get(key)]
    return Content(
        format=format,
        notes=() if date else ("The metadata gives no sensing date. Ask for the original file.",),
        blocks=tuple(Block(text=" ".join(f"{key}: {fields[key]}".split())) for key in quoted),
        imagery=Imagery(sensing_date=date, date_source=source, **found),
    )
