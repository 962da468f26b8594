"""The sheets and metadata behind a round's report."""

import csv
import datetime as dt
import io
import json

from registry_pipeline_tests.generator import maps, survey


def csv_file(header, rows):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([header, *rows])
    return out.getvalue().encode()


def laboratory_results(farm, number):
    received = f"{farm.sampled(number) + dt.timedelta(days=6):%d-%b-%y}"
    depth = farm.rounds[number].depth_cm
    return csv_file(
        (
            "Sample Ref.",
            "Date Received",
            "Bulk Density kg/l",
            "Sample Depth cm",
            "Soil Inorganic Carbon %",
            "Soil Organic Carbon %",
            "Organic Carbon Stock t/ha",
        ),
        (
            (s.label, received, s.bulk_density, depth, "<0.1", s.soc_percent, s.stock_t_ha)
            for s in survey.samples(farm, number)
        ),
    )


def model_by_sample(farm, number):
    depth, mape = farm.rounds[number].depth_cm, round(survey.mape(farm, number), 6)
    return csv_file(
        ("Label", "FieldName", "BD", "Depth", "SOC", "SOCS", "Pmean", "APE", "MAPE"),
        (
            (
                *(s.label, s.parcel.name, s.bulk_density, depth, s.soc_percent, s.stock_t_ha),
                *(s.predicted_t_ha, round(s.error, 6), mape),
            )
            for s in survey.samples(farm, number)
        ),
    )


def model_by_field(farm, number):
    mape = round(survey.mape(farm, number), 6)
    return csv_file(
        ("FieldName", "FieldArea", "Pcount", "Pmean", "MAPE"),
        (
            (parcel.name, parcel.area_ha, round(parcel.area_ha * 100), mean, mape)
            for parcel, mean in survey.field_means(farm, number).items()
        ),
    )


def core_positions(farm, number):
    """Each stratum is a band across its field, with the cores in a line along it."""
    cores, shapes = farm.rounds[number].cores, maps.outlines(farm)
    samples, rows = survey.samples(farm, number), []
    for parcel in farm.fields:
        (left, low), (right, _), *_ = shapes[parcel]
        strata = [sample for sample in samples if sample.parcel == parcel]
        for n, sample in enumerate(strata):
            north = maps.ROW_DEPTH_M * (n + 0.5) / len(strata)
            for core in range(cores):
                east = left + (right - left) * (core + 0.5) / cores + maps.LEAN * north
                rows.append((sample.label, core + 1, *maps.degrees(farm, east, low + north)))
    return csv_file(("Stratum", "Core", "Longitude", "Latitude"), rows)


def imagery_metadata(farm, number):
    sensed = farm.sampled(number) + dt.timedelta(days=farm.rounds[number].imagery_lag_days)
    tile = {
        "path": f"tiles/30/U/WC/{sensed.year}/{sensed.month}/{sensed.day}/0",
        "timestamp": f"{sensed}T11:16:42.000Z",
        "utmZone": 30,
        "latitudeBand": "U",
        "gridSquare": "WC",
        "cloudyPixelPercentage": 1.8,
        "productName": f"S2A_MSIL2A_{sensed:%Y%m%d}T111642_N0509_R137_T30UWC",
    }
    return json.dumps(tile, indent=2).encode() + b"\n"
