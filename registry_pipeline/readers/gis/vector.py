"""Shapefiles, GeoPackages and KML, through geopandas.

GDAL guesses a format from content, and some formats can name other files or addresses. So it is
given only bytes whose format we have checked, under a name of our own, and KML without links.
"""

import io
import shutil
import struct
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import geopandas
import pyogrio
from lxml import etree
from pyproj import CRS

from registry_pipeline.model.document import Content
from registry_pipeline.model.errors import UnreadableFileError
from registry_pipeline.model.geo import Layer
from registry_pipeline.readers.encoding import codec_name, decode, guess_encoding
from registry_pipeline.readers.gis.measure import (
    attribute_text,
    check_count,
    layers_content,
    measure,
    parse_crs,
)
from registry_pipeline.readers.markup import Element, check_package, parse_xml

_KML_FURNITURE = "id timestamp begin end altitudeMode tessellate extrude visibility drawOrder icon"
_LANGUAGE_DRIVERS = {1: 437, 2: 850, 3: 1252, 38: 866, 77: 936, 100: 852, 200: 1250, 201: 1251}
"""Code pages by a byte of the .dbf's header. The usual 87 only means "this computer's"."""


def read_shapefile(path: Path) -> Content:
    """`path` is a copy, with its sidecars beside it in lower case."""
    parts = {part.suffix: part for part in path.parent.iterdir()}
    with path.open("rb") as stream:
        header = stream.read(100)
    if len(header) < 100 or 2 * int.from_bytes(header[24:28]) > path.stat().st_size:
        raise UnreadableFileError("The .shp file was cut short.", "Ask for the shapefile again.")
    notes = []
    if missing := [suffix for suffix in (".shx", ".dbf", ".prj") if suffix not in parts]:
        notes.append(f"Parts of the shapefile are missing: {', '.join(missing)}. Ask for them.")
    crs = parse_crs(decode(parts[".prj"].read_bytes())[0]) if ".prj" in parts else None
    encoding = _dbf_encoding(parts, notes) if ".dbf" in parts else "utf-8"
    pyogrio.set_gdal_config_options({"SHAPE_RESTORE_SHX": ".shx" in missing})
    # GDAL silently garbles code pages that it does not know, so take the bytes and decode here.
    frame = _frame(path, encoding="ISO-8859-1")
    layer = _measured(
        "shapes", frame, crs, lambda s: s.encode("latin-1").decode(encoding, "replace")
    )
    return layers_content("shapefile", [layer], notes)


def read_geopackage(path: Path) -> Content:
    with tempfile.TemporaryDirectory() as folder:  # SQLite would write beside the original.
        copy = Path(shutil.copyfile(path, Path(folder, "layers.gpkg")))
        names = [name for name, kind in pyogrio.list_layers(copy) if kind]
        frames = {name: _frame(copy, layer=name) for name in names}
    layers = [
        _measured(name, frame, parse_crs(frame.crs.to_wkt()) if frame.crs else None)
        for name, frame in frames.items()
    ]
    return layers_content("geopackage", layers)


def read_kmz(path: Path) -> Content:
    check_package(path)
    root = etree.Element("kml")
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.lower().endswith(".kml") and not name.startswith("__MACOSX"):
                root.append(parse_xml(decode(archive.read(name))[0]))
    return read_kml(root, "kmz")


def read_kml(root: Element, format: str = "kml") -> Content:
    """As one layer: Google Earth's folders sort the parcels of one boundary."""
    notes = []
    if root.find(".//{*}NetworkLink") is not None:
        notes.append("It links to other maps, which were not fetched. Ask for the shapes.")
    flat = etree.fromstring('<kml xmlns="http://www.opengis.net/kml/2.2"><Document/></kml>')
    kept = [*root.iter("{*}Schema"), *root.iter("{*}Placemark")]
    etree.strip_elements(root, "{*}styleUrl", "{*}Style", "{*}StyleMap", "{*}Model", "{*}Link")
    if root.find(".//{*}Placemark") is None:
        return layers_content(format, [], notes)
    for data in root.iter("{*}SchemaData"):
        data.set("schemaUrl", "#" + data.get("schemaUrl", "").rpartition("#")[2])
    flat[0].extend(kept)
    frame = _frame(io.BytesIO(etree.tostring(flat, encoding="utf-8")))
    frame = frame.drop(columns=_KML_FURNITURE.split(), errors="ignore")
    return layers_content(format, [_measured("placemarks", frame, CRS(4326))], notes)


def _frame(source: Path | io.BytesIO, layer: str | None = None, **options: Any) -> Any:
    if isinstance(source, Path):
        check_count(pyogrio.read_info(source, layer=layer, **options)["features"])
    return geopandas.read_file(source, layer=layer, on_invalid="fix", **options)


def _measured(
    name: str, frame: Any, crs: CRS | None, recode: Callable[[str], str] = str
) -> tuple[Layer, list[str]]:
    table = frame.drop(columns=frame.geometry.name)
    records = [
        [attribute_text(recode(value) if isinstance(value, str) else value) for value in record]
        for record in table.astype(object).where(table.notna(), None).to_numpy()
    ]
    return measure(name, list(frame.geometry), crs, [recode(c) for c in table.columns], records)


def _dbf_encoding(parts: dict[str, Path], notes: list[str]) -> str:
    if ".cpg" in parts and (stated := codec_name(decode(parts[".cpg"].read_bytes())[0])):
        return stated
    data = parts[".dbf"].read_bytes()
    (start,) = struct.unpack_from("<H", data, 8)
    encoding = guess_encoding(data[start:])
    if encoding != "utf-8":
        if page := _LANGUAGE_DRIVERS.get(data[29]):
            return f"cp{page}"
        notes.append(f"No .cpg file names the code page, so attributes were read as {encoding}.")
    return encoding
