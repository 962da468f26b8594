"""GeoJSON. It needs no driver, and so spares a review the second that geopandas takes to load."""

import json
from typing import Any

from shapely.errors import ShapelyError
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from registry_pipeline.model.document import Content
from registry_pipeline.model.errors import UnreadableFileError
from registry_pipeline.readers.gis.measure import attribute_text, layers_content, measure, parse_crs


def read_geojson(data: dict[str, Any]) -> Content:
    if data["type"] == "FeatureCollection":
        features = [feature or {} for feature in data.get("features") or []]
    else:
        features = [data if data["type"] == "Feature" else {"geometry": data}]
    records = [feature.get("properties") or {} for feature in features]
    names = list(dict.fromkeys(name for record in records for name in record))
    # The standard fixes WGS 84, but older files name another system. A link is never followed.
    stated = data.get("crs") or {"properties": {"name": "EPSG:4326"}}
    named = stated if isinstance(stated, str) else stated.get("properties", {})
    system = named if isinstance(named, str) else named.get("name") or named.get("code") or ""
    layer = measure(
        str(data.get("name") or "features"),
        [_shape(feature.get("geometry"), number) for number, feature in enumerate(features, 1)],
        parse_crs("EPSG:4326" if str(system).endswith("CRS84") else str(system)),
        names,
        [[_text(record.get(name)) for name in names] for record in records],
    )
    return layers_content("geojson", [layer])


def _shape(geometry: Any, number: int) -> BaseGeometry | None:
    try:
        return shape(geometry) if geometry else None
    except (ShapelyError, ValueError, TypeError, KeyError, AttributeError, IndexError) as error:
        raise UnreadableFileError(
            f"The shape of feature {number} is not valid GeoJSON.", "Export it again from a GIS."
        ) from error


def _text(value: Any) -> str:
    nested = isinstance(value, dict | list)
    return json.dumps(value, ensure_ascii=False) if nested else attribute_text(value)
