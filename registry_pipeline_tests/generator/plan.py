"""The project plan: a form with its prompts left in, answering all 23 requirements."""

from functools import partial

import pypdfium2
from reportlab.platypus import PageBreak

from registry_pipeline_tests.generator import maps, pages
from registry_pipeline_tests.generator.pages import heading, pairs, picture, table, text

CREDIT_CLASS = "GHG Benefits in Managed Crop and Grassland Systems"
METHODOLOGY = (
    "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
)


def plan(farm):
    unpadded = _typeset(farm, 0)
    if not farm.plan_pages:
        return unpadded
    return _typeset(farm, farm.plan_pages - len(pypdfium2.PdfDocument(unpadded)))


def _typeset(farm, padding):
    section = partial(pages.section, farm)
    story = [
        *pages.cover(
            "Project Plan",
            farm.name,
            f"Project reference: {farm.cover_reference or farm.reference}",
            f"Prepared by {farm.proponent}",
            "Form revision 3, issued 14 March 2022",
        ),
        *pages.contents(),
    ]
    for chapter in (_details, _land, _safeguards, _application, _quantification, _monitoring):
        story += [flowable for part in chapter(farm, section) for flowable in part]
    for n in range(padding):
        story += _field_notes(farm, n)
    return pages.pdf(story, f"Project Plan | {farm.name}")


def _details(farm, section):
    yield [heading("1. Project Details")]
    yield section(
        "1.1.",
        "General Information",
        "",
        pairs(
            ("Project Name", f"{farm.name} ({farm.reference})"),
            *([("Project ID", farm.project_id)] if farm.project_id else []),
            ("Version of Document", farm.plan_version),
            ("Date Submitted", f"{farm.submitted:%d/%m/%Y}"),
            ("Prepared by", "Cosima Wrenfield"),
        ),
    )
    yield section(
        "1.2.",
        "Summary Description of the Project",
        "Summarise what the project does, where, and the removals that it expects.",
        f"{farm.name} is a mixed arable and sheep holding in Exampleshire, England. The project "
        "replaces ploughing with direct drilling, keeps the soil covered over winter and brings "
        "grazed leys into the rotation. We expect removals of about 5 tCO2e/ha each year.",
    )
    yield section(
        "1.3.",
        "Credit Class and Methodology",
        "Name the credit class and the methodology, each with its version.",
        pairs(
            ("Credit Class Name", CREDIT_CLASS),
            ("Credit Class Version", farm.credit_class_version),
            ("Methodology Name", METHODOLOGY),
            ("Methodology Version", farm.methodology_version),
        ),
    )
    yield section(
        "1.4.",
        "Project Eligibility",
        "Explain why the land is eligible, covering prior land use and any conversion of a "
        "natural ecosystem.",
        "Every field has been cropland or managed grassland since at least 1988. No land was "
        "converted from forest, wetland or any other natural ecosystem in the 10 years before the "
        f"project start date, as the attached land cover map for {farm.start.year - 11} shows.",
        "There has been no change of ecosystem type in the 5 years before the start date. The "
        "attached management records give the crop and cultivation of each field in those years.",
    )
    yield section(
        "1.5.",
        "Project Proponent",
        "Give the proponent's contact details.",
        pairs(
            ("Organisation Name", farm.proponent),
            ("Contact Person", "Cosima Wrenfield"),
            ("Address", "8 Maltings Yard, Exampleton ZZ1 3MY, United Kingdom"),
            ("Email", "projects@tilthworks.example"),
        ),
    )
    yield section(
        "1.6.",
        "Land Tenure",
        "Show who holds legal tenure of the land. If it is leased, attach the owner's consent.",
        f"The project area is owned by {farm.owner}. The freehold is registered under title "
        f"number {farm.title_number}, and an official copy of the register is attached. The "
        "landowner holds legal tenure and control of the land for the whole crediting period.",
    )
    yield section(
        "1.7.",
        "Project Ownership",
        "State who will own the credits and how they will be shared.",
        "The landowner will own 90% of the credits issued. The other 10% of the credits go to "
        f"{farm.proponent} as its fee, under an agreement that both have signed.",
    )
    yield section(
        "1.8.",
        "Project Start Date",
        "Give the day, month and year on which the project started, and justify it.",
        f"The project start date is {farm.start:%d/%m/%Y}. It is eligible because the new "
        "practices were adopted on that day, as the farm diary records.",
    )
    yield section(
        "1.9.",
        "Project Crediting Period",
        "Give the first and last day of the crediting period and its length in years.",
        f"{farm.crediting_period}, a total of {farm.crediting_years} years. It may be renewed.",
    )
    yield section(
        "1.10.",
        "Permanence Period",
        "Give the first and last day of the permanence period and its length in years.",
        f"The permanence period for this project is {farm.permanence_years} years, from "
        f"{farm.period(farm.crediting_years, farm.permanence_years)}. The landowner has "
        "undertaken to maintain the practices throughout it.",
    )


def _land(farm, section):
    area = f"{farm.area_ha:.2f} ha"
    yield section(
        "1.11.",
        "Project Location",
        "Say where the project is, and attach a GIS file of its geographic boundary.",
        "The farm lies north of Nether Wold, Exampleshire, United Kingdom. The attached GeoJSON "
        "file delineates the project boundary and every field. Eligible fields are marked as "
        "such, and the yard and buildings are marked ineligible and excluded from sampling.",
    )
    yield section(
        "",
        "Gross Project Area",
        "State the gross project area in hectares, with buildings included.",
        *([f"The gross project area is {area}."] if farm.area_in_text else []),
        picture(maps.draw(farm, f"{farm.name}    Project Area: {area}", lambda _: "#cfe3b4")),
        level=2,
    )
    yield section(
        "1.12.",
        "Ecosystem Type",
        "Classify the ecosystem and describe its vegetation, soil and climate.",
        "The ecosystem type is classified as cropland and managed grassland. The vegetation is "
        "wheat, barley, oats and beans in rotation, with herbal leys and ryegrass pasture inside "
        "hawthorn hedges. The soil is a clay loam over limestone. The climate is temperate "
        "oceanic, with 690 mm of rainfall a year and a mean temperature of 10 °C.",
    )
    yield section(
        "1.13.",
        "Compliance with Laws and Regulations",
        "List the laws that bear on the project and attest that it complies with them.",
        "The proponent and the landowner attest that the project complies with all relevant "
        "local and national laws and regulations, including those below.",
        table(
            [
                ("Law", "How the farm meets it"),
                ("Nitrate Pollution Prevention Regulations 2015", "A nutrient plan for each field"),
                ("Hedgerows Regulations 1997", "Hedges are kept, and cut only in winter"),
                ("Animal Welfare Act 2006", "A flock health plan, reviewed yearly by a vet"),
            ]
        ),
    )
    yield section(
        "1.14.",
        "Participation in Other GHG Programs",
        "Disclose any application to, listing on or issuance by another registry.",
        "The project has not been registered with, submitted to or rejected by any other "
        "registry or crediting program, and we have no plans to apply to one.",
    )


def _safeguards(farm, section):
    yield [PageBreak(), heading("2. Safeguards")]
    yield section(
        "2.1.",
        "No Net Harm",
        "Set out possible environmental and socio-economic harms, their mitigation, and how "
        "grievances are resolved.",
        "We assessed the environmental and social impacts of the project with the farm's staff "
        "and neighbours, and identified two risks of harm. Direct drilling could raise herbicide "
        "use, which we mitigate by grazing off the cover crops. Less ploughing could cut paid "
        "hours, which is mitigated by new work with the flock. The project causes no net harm.",
        "Anyone may raise a grievance with the farm office. It is answered in writing within 28 "
        "days, and an unresolved dispute goes to an independent mediator.",
    )
    yield section(
        "2.2.",
        "Local Stakeholder Consultation",
        "Describe how local stakeholders were identified and consulted before the project began.",
        "Local stakeholders were identified from the parish map and the payroll: two employees, "
        "four neighbours and the parish council. All were consulted at a meeting in the village "
        f"hall in October {farm.start.year - 1}, before the project started. They asked that the "
        "footpath stay open while sheep graze, and the fencing was redrawn to allow it.",
    )
    yield section(
        "2.3.",
        "Environmental Impact",
        "Say whether an environmental impact assessment was made, and what it found.",
        "An environmental impact assessment was carried out by an independent ecologist in "
        f"September {farm.start.year - 1}. It found no significant negative impacts, and "
        "predicted less silt in the brook and more winter food for farmland birds.",
    )
    yield section(
        "2.4.",
        "Public Comment",
        "Say whether a public consultation was held and how its comments were handled.",
        "A public consultation was held for 30 days before the project started, with notices in "
        "the parish newsletter. Three comments were received, all about mud on Drove Road. We "
        "addressed them by moving a gateway, and replied to each person in writing.",
    )


def _application(farm, section):
    yield [PageBreak(), heading("3. Application of Credit Class and Methodology")]
    yield section(
        "3.1.",
        "Project Boundary",
        "List the GHG sources, sinks and reservoirs that are inside the project boundary.",
        "The project boundary includes the following GHG sources, sinks and reservoirs.",
        table(
            [
                ("Source, sink or reservoir", "Gases", "Treatment"),
                ("Soil organic carbon (sink and reservoir)", "CO2", "Included: sampled yearly"),
                ("Fuel and electricity (source)", "CO2", "Included: deducted from the gain"),
                ("Fertiliser and livestock (source)", "N2O, CH4", "Included: deducted likewise"),
                ("Hedges and trees (sink)", "CO2", "Excluded, which is conservative"),
            ],
            (3, 1, 3),
        ),
    )
    yield section(
        "3.2.",
        "Baseline Scenario",
        "Describe and justify the baseline scenario.",
        "Without the project the arable fields would still be ploughed each autumn and left bare "
        "until spring. The baseline is the stock of soil carbon measured in the first round.",
    )
    yield section(
        "3.3.",
        "Additionality",
        "Show that the project passes the additionality test of the credit class.",
        "The additionality test was applied and is met. Direct drilling, cover crops and grazed "
        "leys are all new to the farm, are not required by law, and are not common practice in "
        "the district. The new drill would not have been bought without income from credits, so "
        "the gain in soil carbon is additional to the baseline.",
    )
    yield section(
        "3.4.",
        "Credit Class and Methodology Deviations",
        "Describe any deviation, and show that it leaves the estimate conservative.",
        "None. The project makes no deviations from the credit class or the methodology.",
    )


def _quantification(farm, section):
    yield [heading("4. Quantification of Emission Reductions and Removals")]
    yield section(
        "4.1.",
        "Project Emissions",
        "Explain how emissions and removals are quantified.",
        "An independent contractor calculates the whole farm's emissions each year. They are "
        "deducted from the measured gain in soil carbon to give the carbon balance.",
    )
    yield section(
        "4.2.",
        "Leakage",
        "Explain how leakage is assessed.",
        "Leakage is assessed each year by comparing the yield of every crop with its 5-year "
        "baseline average in the attached yield records. If yield falls more than 10% below the "
        "baseline, a leakage deduction is made. So far yields are within 3% of the average.",
    )
    yield section(
        "4.3.",
        "Risk Management",
        "Describe the risks of reversal and how they are managed.",
        "The main risks of reversal are drought and a return to ploughing. Deep-rooting leys "
        "reduce the first, and the landowner's agreement forbids the second.",
    )
    yield section(
        "",
        "Buffer Pools",
        "State the share of each issuance that goes to the buffer pool. Example: 20%.",
        f"The project will contribute {farm.buffer_percent}% of each credit issuance to the "
        "buffer pool.",
        level=2,
    )


def _monitoring(farm, section):
    yield [heading("5. Monitoring")]
    yield section(
        "5.1.",
        "Data and Parameters Monitored",
        "List what is monitored during the crediting period.",
        table(
            [
                ("Indicator", "Unit", "Source of data"),
                ("Soil organic carbon stock", "t/ha", "Soil cores, analysed by a laboratory"),
                ("Farm emissions", "tCO2e", "Invoices and livestock records"),
                ("Crop yield", "t/ha", "Weighbridge tickets"),
            ],
            (2, 1, 3),
        ),
    )
    yield section(
        "5.2.",
        "Monitoring Plan",
        "Describe the monitoring methods and schedule, and say who is responsible.",
        "The indicators monitored are soil organic carbon, bulk density, emissions and yield. "
        "Soil sampling takes place annually, in late winter. The method divides each field into "
        "strata of about 3 ha, and at least 10 cores from each are combined into one sample for "
        "an accredited laboratory. A model trained on satellite imagery maps the results.",
        f"{farm.proponent} is responsible for monitoring, for storing the data and for sending a "
        "monitoring report to the registry after each round.",
    )


def _field_notes(farm, n):
    parcel = farm.fields[n % len(farm.fields)]
    notes = [
        f"Walk {n + 1}, stop {stop}. The spade went in to {14 + (n * 7 + stop * 3) % 15} cm and "
        f"turned up {3 + (n + stop * 5) % 11} worms. Crumbs broke easily in the hand, roots ran "
        f"straight down, and the drain outfall nearest to this part of {parcel.name} was clear."
        for stop in range(1, 11)
    ]
    return [PageBreak(), heading(f"Field notes {n + 1}: {parcel.name}", 2), *map(text, notes)]
