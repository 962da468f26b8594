"""The numbers of a monitoring round: its samples, its fields and the figures that it reports.

The arithmetic is written out here apart from the product's, so that each tests the other.
"""

import math
import random
from dataclasses import dataclass

from registry_pipeline_tests.generator.farm import Parcel


@dataclass(frozen=True)
class Sample:
    label: str
    parcel: Parcel
    bulk_density: float
    soc_percent: float
    stock_t_ha: float
    predicted_t_ha: float

    @property
    def error(self):
        return abs(self.predicted_t_ha - self.stock_t_ha) / self.stock_t_ha


def reference(farm, number):
    """A proponent gives each round a reference of its own."""
    if number == 0:
        return farm.reference
    name = farm.reference.lstrip("0123456789")
    serial = int(farm.reference.removesuffix(name) or 0) + number
    return f"{serial}{name.rstrip('0123456789')}{(farm.start.year + number) % 100}"


def field_means(farm, number):
    """The model's mean stock for each field, in t/ha."""
    gain = sum(later.gain_t_ha for later in farm.rounds[1 : number + 1])
    spread = (1.3, 0.8, -0.4, 1.5, 1.9, 0.6, 1.1, 0.7)
    return {
        parcel: round(parcel.stock_t_ha + gain * spread[n % len(spread)], 2)
        for n, parcel in enumerate(farm.fields)
    }


def field_totals(farm, number):
    """The stock of each field that the report lists, in tonnes."""
    return {
        parcel: round(mean * parcel.area_ha, 2)
        for parcel, mean in field_means(farm, number).items()
        if parcel.name not in farm.rounds[number].unreported
    }


def samples(farm, number):
    visit, chance = farm.rounds[number], random.Random(number)
    found = []
    for n, (parcel, mean) in enumerate(field_means(farm, number).items(), 1):
        for stratum in range(1, max(round(parcel.area_ha / 3), 1) + 1):
            density = round(1.1 + 0.2 * chance.random(), 2)
            percent = round(mean * (0.9 + 0.2 * chance.random()) / density / visit.depth_cm, 2)
            stock = round(visit.depth_cm * density * percent, 2)
            miss = visit.mape_percent / 100 * (0.5 + chance.random()) * (-1) ** len(found)
            label = f"R{number}-F{n}-S{stratum}"
            found.append(
                Sample(label, parcel, density, percent, stock, round(stock * (1 + miss), 2))
            )
    return found


def mape(farm, number):
    errors = [sample.error for sample in samples(farm, number)]
    return sum(errors) / len(errors)


def reported_figures(farm, number):
    """What the report prints. Later steps follow from a misstated figure, as in a workbook."""
    visit, figures = farm.rounds[number], {}

    def state(name, value):
        figures[name] = visit.misstated.get(name, round(value, 2))
        return figures[name]

    totals = field_totals(farm, number)
    state("area_ha", sum(parcel.area_ha for parcel in totals))
    state("sample_count", len(samples(farm, number)))
    error = state("mape_percent", 100 * mape(farm, number))
    gross = state("soc_stock_gross", sum(totals.values()))
    net = state("soc_stock_net", gross * (1 - error / 100))
    if number == 0:
        return figures
    before = reported_figures(farm, number - 1)
    if farm.methodology_version == "1.1":
        change = state("soc_change_t", net - before["soc_stock_net"])
    else:
        rise = state("soc_change_gross_t", gross - before["soc_stock_gross"])
        larger = state("max_mape_percent", max(error, before["mape_percent"]))
        change = state("soc_change_t", rise * (1 - larger / 100))
    gain = state("soc_change_tco2e", change * 3.67)
    emissions = state("ghg_emissions_tco2e", visit.emissions_tco2e)
    leakage = state("leakage_tco2e", visit.leakage_tco2e)
    balance = state("carbon_balance_tco2e", gain - emissions - leakage)
    total = state("total_credits", max(math.floor(balance), 0))
    state("net_credits", total - state("buffer_credits", math.ceil(total / 5)))
    return figures
