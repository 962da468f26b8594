"""Wordings of our own, in the manner of several registries. `# ` starts a heading."""

# ruff: noqa: E501  A wording reads best on one line.

import pytest

from registry_pipeline.methodologies.cues import load_cues
from registry_pipeline.methodologies.extract import extract
from registry_pipeline.model.methodology import CRITERIA, FIELDS, checked_value
from registry_pipeline_tests.sketch import sketch


def statements(text, field):
    document = sketch(f"# Moorland Protocol\n# 1 General\n{text}")
    return [found for found in extract(document) if found.field == field]


def value(text, field):
    found = [statement.value for statement in statements(text, field)]
    if found and isinstance(found[0], list):
        return sorted(term for terms in found for term in terms)
    return found[0] if found else None


BUFFERS = [
    (
        "The registrar moves a default 20% of every issuance into the Buffer Pool to cover reversals.",
        20,
    ),
    ("# 5.4 Buffer Pool\nA buffer pool is not required for this Credit Class.", None),
    (
        "An additional 5% of each credit issuance will be deducted and deposited in the Permanence Reversal Buffer.\nA 20% Buffer Pool contribution is required.",
        20,
    ),
    ("We issue 90 percent of the credits and hold 10 percent in the reversal pool.", 10),
    ("A flat payment into the scheme's buffer of 20% is required.", 20),
    ("The risk of reversal buffer (5%) reduces the credits issued.", 5),
    (
        "Ten percent (10%) of the total number of credits will be set aside into a project-level buffer.",
        10,
    ),
    ("A non-permanence buffer of 15 % is deducted from the net removals.", 15),
    ("To insure against loss, we keep 1 in 10 credits in reserve.", None),
    ("Buffer: 10%", 10),
    ("The project area must include a 10% buffer around each field boundary.", None),
    ("Plots must be 20% outside the road buffer.", None),
    ("A 20% reserve of credits will be released on the final milestone.", 20),
    ("The buffer share comes from the risk tool, whose lowest rating is 10%.", None),
    ("Assume a buffer of 20% and removals of 100 tonnes.", None),
    ("In this example, the buffer is 15%.", None),
    ("Permanence is ensured through a buffer pool, to which 20% of credits are allocated.", 20),
    ("Buffer credits (e.g., 20%) are set by the credit class.", None),
    ("Table 3 | Buffer (20%) | 400", 20),
    ("Fifteen percent of all verified removals shall be placed in the shared reserve.", 15),
    ("The buffer contribution is fixed at 20%.", 20),
    ("Buffer pool | 12%", 12),
    ("Buffer pool contribution (%) | 12.5%", 12.5),
    ("Each issuance is subject to a 10 per cent risk buffer.", 10),
    ("The registry withholds twenty percent (20%) of credits in a pooled buffer account.", 20),
    ("One fifth of the certificates is held back as a buffer against reversals.", 20),
    ("Projects must transfer 20% of their VERs into the compliance buffer.", 20),
    ("A default contribution of 8% to the buffer pool applies to every project.", 8),
    ("The Buffer Pool for this Credit Class is 25% of each issuance.", 25),
    ("The buffer pool contribution for biochar projects under this class will be 5%.", 5),
    ("# 5 Buffer Pool\nThe registry will retain 10% of the credits from each vintage.", 10),
    ("# 5 Risk Buffer\nThe rate is 18%.", 18),
    ("No less than 10% of units go to the insurance pool.", 10),
    ("The buffer is 20% and is not refundable.", 20),
    ("Credits are split: 85% are issued to the farmer and 15% are kept in the buffer.", 15),
    ("Of the credits, 80% go to the steward, with the remaining 20% held in a buffer pool.", 20),
    ("A buffer of 30 metres must cover 90% of the river bank.", None),
    ("Riparian buffer zones may take up 5% of the project area.", None),
    ("The buffer contribution ranges from 10% to 60%, as the risk tool decides.", None),
    ("The buffer lies between 10 and 25%, depending on the risk score.", None),
    ("For example, a project with a 20% buffer would be issued 800 credits.", None),
    ("This class does not require a 20% buffer.", None),
    ("Other registries withhold 20% of credits in a buffer.", None),
    ("After ten years 50% of the buffer is released.", None),
    ("15% of credit revenue is reserved for data collection.", None),
    ("If losses exceed 5% of stocks, buffer credits are cancelled.", None),
    ("Where uncertainty is above 15%, a deduction is made before the buffer.", None),
    ("A 5% leakage buffer is deducted.", None),
    ("Samples are dissolved in a 10% phosphate buffer.", None),
    ("The forest reserve covers 40% of the catchment.", None),
    ("A 250% buffer applies.", None),
]
PERIODS = [
    ("Reductions count as permanent only if the carbon is stored for at least 100 years.", 100),
    ("# 3.5 Permanence\nProject Operators must commit to a Project Duration of 26 years.", 26),
    ("Suppliers commit to retaining the carbon for a minimum of 10 years after the last sale.", 10),
    ("This Credit Class requires a permanence period of 100 years, based on H/Corg ratios.", 100),
    (
        "# 5.3 Permanence\nBiochar is expected to persist in soil for hundreds to thousands of years.",
        None,
    ),
    ("# 5.3 Permanence Period\nThe permanence period for this Credit Class is 20 years.", 20),
    ("Landowners agree not to disturb the soil for 10 years following each credit issuance.", 10),
    ("The fraction of carbon remaining after 100 years is the permanence factor.", None),
    ("Permanence: 25 years", 25),
    ("The project longevity must be at least 40 years.", 40),
    ("A ten-year rolling permanence commitment applies.", 10),
    ("Practices must be maintained for at least 5 years.", None),
    ("# 8 Permanence\nThe crediting term for this credit class is 10 years.", None),
    (
        "# 8 Permanence\nThe Project Proponent must keep monitoring for reversals over the 30-year period.",
        30,
    ),
    (
        "Elsewhere the permanence period is 40 years, whereas this protocol makes no such claim.",
        None,
    ),
    ("Sequestered carbon must be maintained for 100 years.", 100),
    ("The permanence period is thirty (30) years.", 30),
    ("Permanence period | 20 years", 20),
    ("Landowners sign a 40-year commitment period.", 40),
    ("Stewards agree to keep the carbon in the soil for at least ten years.", 10),
    ("Removals are considered permanent if stored for a minimum of 100 years.", 100),
    ("# 6 Permanence\nThe site shall be monitored for a further 15 years after crediting.", 15),
    ("# 6 Reversals\nMonitoring continues for 25 years from the last issuance.", 25),
    ("The minimum project term is 40 years.", 40),
    ("The crediting period is 10 years, and is followed by a permanence period of 20 years.", 20),
    ("The permanence period for all projects in this credit class shall be 50 years.", 50),
    ("Projects must guarantee a durability of at least 200 years.", 200),
    ("# 6 Permanence Period\nThe period lasts 20 years from the end of the crediting term.", 20),
    ("The crediting period is 10 years.", None),
    ("Records must be retained for 7 years.", None),
    ("Carbon stock data must be stored for at least 10 years.", None),
    ("# 6 Permanence\nStocks must be re-measured every five years.", None),
    ("# 6 Permanence\nA reversal must be compensated within 2 years.", None),
    ("Proponents choose a permanence period of 25 or 100 years.", None),
    ("Emissions use a 100-year global warming potential.", None),
    ("Permanent sample plots are established for 20 years.", None),
    ("Carbon can remain stored in soils for 1,000 years.", None),
    ("The land must have been kept as grassland for at least 10 years before the start.", None),
]
ADDITIONALITY = [
    (
        "# 4 Additionality\nThis methodology uses an activity method for the demonstration of additionality.",
        True,
    ),
    (
        "# 4 Additionality\nProjects that meet the applicability conditions are deemed additional.",
        True,
    ),
    ("# 4 Additionality\nA farm must satisfy two tests to be considered additional:", True),
    (
        "# 4 Additionality\nAdditionality requirements are outlined in the Credit Class document.",
        None,
    ),
    (
        "# 4 Additionality\nThis Credit Class does not require proof of additionality. Proponents must still report their history.",
        False,
    ),
    (
        "# 2 Definitions\nAdditionality: the concept that benefits would not have occurred without the project.",
        None,
    ),
    ("This ensures additionality, as only new practices earn credits.", None),
    ("# 5 Baseline and Additionality\nThe baseline must be measured in the first year.", None),
    ("Tool for the demonstration and assessment of additionality, v7", None),
    ("All projects shall demonstrate additionality.", True),
    ("Additionality is demonstrated with a performance standard.", True),
    (
        "# 7 Additionality\nThis methodology uses a project method for the demonstration of additionality.",
        True,
    ),
    ("# 7 Additionality\nProjects must pass the legal requirement test.", True),
    ("# 7 Additionality\nThe operator shall show that the activity is not required by law.", True),
    ("# 7 Additionality\nApply the latest combined tool to identify the baseline.", True),
    ("To be eligible, removals must be additional to what would have happened anyway.", True),
    ("The supplier must be able to demonstrate additionality.", True),
    ("Projects are required to prove that they are additional.", True),
    ("Additionality is required, but proof of financial additionality is not required.", True),
    ("Proof of additionality is not required for this credit class.", False),
    ("This protocol does not require additionality.", False),
    ("# 7 Additionality\nNo additionality test applies to stewardship credits.", False),
    ("# 7 Additionality\nAdditionality is addressed in the Credit Class.", None),
    ("Additional samples must be taken on slopes.", None),
    ("Critics have questioned the additionality of soil credits.", None),
    ("# 9 References\nTesting additionality in farm offsets must improve (2020).", None),
]
VERIFICATION = [
    (
        "Checks are made by a verifier who is not affiliated with the project.",
        "independent_third_party",
    ),
    ("Independent validation and verification is required.", "independent_third_party"),
    ("Samples go to an independent laboratory for verification.", None),
    ("Reports are audited by an accredited, independent body.", "independent_third_party"),
    ("Third party verification is required before issuance.", "independent_third_party"),
    ("The VVB shall visit the site.", "independent_third_party"),
    ("An approved verification body must review each report.", "independent_third_party"),
    ("Verifiers must be independent of the project.", "independent_third_party"),
    ("Verification is not done by a third party; results are self-reported.", "self_reported"),
    ("Third-party verification is not required.", None),
    ("The model is verified against an independent dataset.", None),
]
UNCERTAINTY = [
    ("The standard error of the estimate must be reported.", True),
    ("Model prediction error is estimated by Monte Carlo simulation and deducted.", True),
    ("The verifier should consider any uncertainty in the records.", None),
    ("To reduce uncertainty, more samples may be taken.", None),
    ("Sampling uncertainty shall be quantified at 90% confidence.", True),
    ("Credits are reduced by an uncertainty deduction.", True),
    ("# 8 Uncertainty\nThe margin of error must not exceed 10% of the mean.", True),
    ("A discount applies where the uncertainty exceeds 20%.", True),
    ("Uncertainty is not quantified under this protocol.", False),
    ("Uncertainty deductions are described in the approved methodology.", None),
    ("Farmers face uncertainty about the weather.", None),
]
FREQUENCY = [
    ("The minimum frequency of soil sampling is once every 5 years.", "every_5_years"),
    ("Monitoring is carried out on a yearly basis.", "annual"),
    ("Monitoring is done twice a year.", None),
    ("Bulk density is measured every 10 years.\nProject monitoring must occur annually.", "annual"),
    ("Soils must be re-sampled at least every five years.", "every_5_years"),
    ("Monitoring shall take place annually.", "annual"),
    ("Monitoring frequency | Annual", "annual"),
    ("Plots are surveyed every 12 months.", "annual"),
    ("A monitoring report must be submitted each year.", "annual"),
    ("Verification takes place every five years.", None),
    ("Mean annual rainfall must be measured.", None),
    ("Annual sampling is not required.", None),
]
SIZES = [
    ("The minimum project size is 10 hectares.", 10),
    ("Project areas must be at least 100 acres.", 40.47),
    ("Farms smaller than 5 ha are not eligible.", 5),
    ("Minimum area | 20 ha", 20),
    ("There is no minimum project size.", None),
    ("Take at least one sample per 4 ha.", None),
    ("A forest is land with a minimum area of 0.5 ha.", None),
    ("Projects larger than 1,000 ha must be stratified.", None),
]
COSTS = [
    ("Monitoring and verification cost about $6.50 per credit.", 6.5),
    ("The estimated cost per credit is USD 12.", 12),
    ("Costs run from $5 to $20 per tonne.", None),
    ("The social cost of carbon is $51 per ton.", None),
    ("Verifiers must hold insurance of $1 million.", None),
    ("Delivery costs A$9 per tonne.", None),
]
GOALS = [
    ("Projects contribute to SDGs 2, 13 and 15.", ["SDG13", "SDG15", "SDG2"]),
    ("The work supports SDG 6 (Clean Water) and SDG13.", ["SDG13", "SDG6"]),
    ("Of the Sustainable Development Goals, it serves Goal 15.", ["SDG15"]),
    ("SDG means Sustainable Development Goal.", None),
]
BARRIERS = [
    ("# 7 Additionality\nStep 2 is a barrier analysis.", "described"),
    ("# 7 Additionality\nShow that the project faces at least one barrier.", "described"),
    ("# 7 Additionality\nA barrier analysis is not required.", "none"),
    ("Cost is a barrier to adoption for many farmers.", None),
    ("# 12 Market Leakage\nStep 2: Barrier analysis for each market.", None),
]
LANDS = [
    ("This protocol applies to cropland and pasture.", ["cropland", "pasture"]),
    ("It applies to grassland. It is not applicable to wetlands or forests.", ["grassland"]),
    ("The protocol is not applicable to:\n• peatland\n• orchards", None),
]
APPROACHES = [
    (
        "# 2 Summary\nStocks come from soil sampling. Soil cores go to a laboratory.\n"
        "Soil samples are repeated.\n# 3 Maps\n" + "Satellite images show the farm.\n" * 9,
        "soil_sampling_laboratory_analysis",
    ),
    ("# 2 Summary\nIt combines soil sampling with a biogeochemical model.", "hybrid"),
    ("# 2 Scope\n" + "Removals are estimated with the RothC model.\n" * 3, "modeling"),
    ("# 2 Scope\n" + "Canopy is measured by remote sensing.\n" * 3, "remote_sensing"),
    ("One satellite image is attached.", None),
]
WORDINGS = {
    "permanence.buffer_pool_percentage": BUFFERS,
    "permanence.monitoring_period_years": PERIODS,
    "additionality.assessment_required": ADDITIONALITY,
    "additionality.barrier_analysis": BARRIERS,
    "mrv.verification_type": VERIFICATION,
    "mrv.monitoring_frequency": FREQUENCY,
    "mrv.monitoring_approach": APPROACHES,
    "accuracy.uncertainty_quantification": UNCERTAINTY,
    "project_requirements.minimum_project_size_hectares": SIZES,
    "project_requirements.eligible_land_types": LANDS,
    "cost_efficiency.estimated_cost_per_credit": COSTS,
    "co_benefits.sdg_alignment": GOALS,
}


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [(field, *case) for field, cases in WORDINGS.items() for case in cases],
)
def test_a_value_is_read_or_left_null(field, text, expected):
    assert value(text, field) == expected


COVERS = [
    ("Version 03.1", "version", "03.1"),
    ("# Tidal Marsh Protocol v2.4", "version", "2.4"),
    ("Version:\n1.3", "version", "1.3"),
    ("Edition 2022 V3", "version", "3"),
    ("Supersedes version 1.0\nVersion 1.1", "version", "1.1"),
    ("To be read with Program Guide v1.1", "version", None),
    ("Version 4.0 | March 9, 2021", "version", "4.0"),
    ("Version 4.0 | March 9, 2021", "last_updated", "2021-03-09"),
    ("Published 3 May 2020\nLast revised: 14 June 2024", "last_updated", "2024-06-14"),
    ("Date of issue | 2023-02-28", "last_updated", "2023-02-28"),
    ("February 2022", "last_updated", "2022-02"),
    ("Last updated: 25/03/2024", "last_updated", "2024-03-25"),
    ("Last updated: 04/03/2024", "last_updated", None),
    ("Comments close 1 May 2024", "last_updated", None),
    ("Developed by Fenwright", "developer", "Fenwright"),
    ("Methodology developer | Osier Labs", "developer", "Osier Labs"),
    ("Prepared by:\nThe Wealden Soil Institute", "developer", "Wealden Soil Institute"),
    ("Quillon Carbon, LLC", "developer", "Quillon Carbon, LLC"),
    ("© 2024 Saltings Trust. All rights reserved.", "developer", "Saltings Trust"),
    ("Author: Maud Ferrant, Osier Labs Ltd", "developer", "Osier Labs Ltd"),
    ("Prepared by Maud Ferrant", "developer", None),
    ("Authors: Maud Ferrant and Ivo Strand", "developer", None),
    (
        "Version 2.0\nVersion 1.0 of this methodology was developed by Fenwright.\n"
        "Version 2.0 of this methodology was prepared by Saltings.",
        "developer",
        "Saltings",
    ),
    ("Draft for public comment", "status", "draft"),
    ("Version 1.0", "status", None),
]


@pytest.mark.parametrize(("cover", "name", "expected"), COVERS)
def test_what_a_cover_says(cover, name, expected):
    document = sketch(f"# Moorland Protocol\n{cover}\n# 1 General\nProjects must apply.")
    found = {statement.field: statement.value for statement in extract(document)}
    assert found.get(f"metadata.{name}") == expected


def test_an_imperative_that_looks_like_a_prompt_is_a_rule():
    assert value(
        "> Set aside 10% of the credits in the buffer.", "permanence.buffer_pool_percentage"
    )


def test_two_numbers_of_equal_standing_are_both_kept_with_the_main_pool_first():
    text = (
        "Projects must put 5% of credits in the permanence reserve.\n"
        "Projects must put 20% of credits in the buffer pool."
    )
    assert [s.value for s in statements(text, "permanence.buffer_pool_percentage")] == [20, 5]


def test_a_long_sentence_is_quoted_around_its_value():
    text = "Having regard to " + "the land and " * 60 + "the rest, the buffer is 20%."
    (found,) = statements(text, "permanence.buffer_pool_percentage")
    assert "20%" in found.citation.text
    assert found.citation.text in text


def test_every_cue_gives_a_value_of_its_vocabulary():
    cues = load_cues()
    assert list(cues.criteria) == list(CRITERIA)
    assert set(cues.fields) == {field for field in FIELDS if not field.startswith("metadata.")}
    for field, wordings in cues.fields.items():
        for term in (t for cue in wordings.cues for t in (cue.value, cue.denied) if t):
            checked_value(field, [term] if wordings.pick == "all" else term)
