"""Map layers and imagery metadata."""

import datetime as dt
from typing import Literal

from registry_pipeline.model.base import Frozen

Bounds = tuple[float, float, float, float]
"""West, south, east and north, in WGS 84 degrees."""


class Feature(Frozen):
    wkt: str | None
    """Valid, two-dimensional and in WGS 84. None if the record has no shape or no known place."""
    area_ha: float | None = None
    attributes: tuple[str, ...] = ()
    """As text, in the order of `Layer.attribute_names`."""


class Layer(Frozen):
    name: str
    kind: Literal["polygon", "line", "point", "empty"]
    crs: str | None
    """As the file states it, such as `EPSG:27700`."""
    bounds: Bounds | None
    feature_count: int
    area_ha: float | None
    """Geodesic, with land that lies under two parcels counted once."""
    overlap_ha: float = 0.0
    attribute_names: tuple[str, ...] = ()
    features: tuple[Feature, ...] = ()


class Imagery(Frozen):
    sensing_date: dt.date | None = None
    date_source: str | None = None
    """The tag or field that gave the date."""
    crs: str | None = None
    bounds: Bounds | None = None
    resolution_m: float | None = None
    bands: int | None = None
