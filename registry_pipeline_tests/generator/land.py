"""The papers about the land: title, boundary, land cover and farm records."""

import json

from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.platypus import PageBreak

from registry_pipeline_tests.generator import maps
from registry_pipeline_tests.generator.pages import heading, pdf, picture, text, workbook

YIELDS_T_HA = {"Winter Wheat": 8.4, "Spring Barley": 6.1, "Winter Beans": 3.9, "Winter Oats": 6.5}


def title_register(farm):
    """Like an official copy, it is encrypted with no opening password and states no area."""
    proprietor = (farm.proprietor or farm.owner).upper().replace(" AND ", " and ")
    story = [
        heading("Official copy of register of title"),
        text("HM Land Registry. Specimen: this title and its parties are invented."),
        text(f"Title number {farm.title_number} Edition date 19.09.2016"),
        heading("A: Property Register", 1),
        text("EXAMPLESHIRE : NETHER WOLD"),
        text(
            f"1 (23.05.1988) The Freehold land known as {farm.name}, Drove Road, Nether Wold "
            "(ZZ4 7RD), outlined in red on the title plan."
        ),
        text(
            "2 (19.09.2016) A right of way over the north track was granted by a Transfer dated "
            "30 August 2016 made between (1) Barnaby Sedgewick and (2) Odile Marchbank."
        ),
        heading("B: Proprietorship Register", 1),
        text("Title absolute"),
        text(f"1 (19.09.2016) PROPRIETOR: {proprietor} of {farm.name}, Nether Wold ZZ4 7RD."),
        PageBreak(),
        heading("C: Charges Register", 1),
        text("1 (19.09.2016) REGISTERED CHARGE dated 30 August 2016."),
        text(
            "2 (19.09.2016) Proprietor: WOLD COUNTIES BANK PLC (Co. Regn. No. 000417) of "
            "3 Corn Street, Exampleton ZZ1 5CS."
        ),
        text("End of register"),
    ]
    locked = StandardEncryption("", ownerPassword="specimen", canModify=0)
    return pdf(story, f"Title number {farm.title_number}", encrypt=locked)


def boundary(farm):
    features = [
        {
            "type": "Feature",
            "properties": {
                "name": parcel.name,
                "land_use": parcel.crop,
                "eligible": "yes" if parcel.eligible else "no",
            },
            "geometry": {
                "type": "Polygon",
                "coordinates": [[maps.degrees(farm, *xy) for xy in (*corners, corners[0])]],
            },
        }
        for parcel, corners in maps.outlines(farm).items()
    ]
    lines = ",\n".join(json.dumps(feature) for feature in features)
    return f'{{"type": "FeatureCollection", "features": [\n{lines}\n]}}\n'.encode()


def land_cover_map(farm):
    year = farm.start.year - 11
    image = maps.draw(
        farm,
        "Yellow: arable land    Green: pasture    Grey: built up",
        lambda parcel: "#f3e58f" if parcel.crop in YIELDS_T_HA else "#b5d78a",
    )
    return pdf([heading(farm.name), text(f"Land Cover Map {year}"), picture(image)])


def records(farm):
    """A title row, a header of two rows, and a second table under the first."""
    years = range(farm.start.year - 5, farm.start.year)
    crops = list(YIELDS_T_HA)
    rows = [
        [f"{farm.name}: management history for the five years before the project"],
        [None, None, *(cell for year in years for cell in (year, None))],
        ["Field Name", "Soil Type", *(["Crop", "Cultivation"] * len(years))],
    ]
    for n, parcel in enumerate(farm.fields):
        rows.append([parcel.name, "Clay loam"])
        for year in years:
            arable = parcel.crop in YIELDS_T_HA
            rows[-1] += [crops[(n + year) % 4], "Ploughed"] if arable else [parcel.crop, "Grazed"]
    rows += [[], ["Historic yields (t/ha)"], ["Crop", "5-year average yield", *years]]
    for crop, mean in YIELDS_T_HA.items():
        rows.append([crop, mean, *(round(mean + step, 1) for step in (0.2, -0.3, 0, 0.4, -0.3))])
    return workbook({"Cropping and yields": rows})
