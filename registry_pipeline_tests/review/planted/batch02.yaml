# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "vaalkrantz-grazing"
  layout: "lettered"
  title: "Project Design Document: Vaalkrantz Planned Grazing Project"
  sections:
  - id: "a"
    heading: "SECTION A. Description of project activity"
    answer: []
  - id: "purpose"
    heading: "A.1 Purpose and general description"
    prompt: "Summarise the purpose of the project activity and the measures employed."
    answer:
    - "The project activity introduces high-density planned grazing with extended recovery periods on the farm Vaalkrantz, Eastern Cape Province, South Africa. Ex-ante net removals are estimated at 2,150 tCO2e per annum. This document was prepared by Ashgrove Tessel Carbon Advisory on behalf of Vaalkrantz Boerdery (Pty) Ltd, hereinafter the Project Proponent (PP)."
  - id: "location"
    heading: "A.2 Location and physical delineation"
    prompt: "Provide information allowing the unique identification of the project area, including areas excluded from crediting."
    answer:
    - "The farm is centred on 31.42 S, 28.11 E. Its perimeter and each stratum below are delineated in the accompanying file Vaalkrantz_strata.shp (WGS 84), in which every polygon is attributed as eligible or ineligible."
    - table:
      - - "Stratum"
        - "Area (ha)"
        - "Status"
      - - "Grazing camps"
        - "1,684"
        - "Eligible"
      - - "Wetlands and watercourses"
        - "71"
        - "Ineligible"
      - - "Homestead, roads and woodlots"
        - "45"
        - "Ineligible"
      - - "Total"
        - "1,800"
        - "Whole farm"
  - id: "conditions"
    heading: "A.3 Prevailing environmental conditions"
    prompt: "Describe the ecosystem class, vegetation, soils and climate."
    answer:
    - table:
      - - "Parameter"
        - "Description"
      - - "Ecosystem class"
        - "Managed temperate grassland"
      - - "Vegetation"
        - "Perennial sourveld dominated by Themeda triandra and Tristachya leucothrix"
      - - "Soils"
        - "Red and yellow sandy clay loams (Acrisols), pH 5.1 to 5.7"
      - - "Climate"
        - "Warm temperate with summer rainfall; 760 mm per annum, mean 15 °C"
  - id: "tenure"
    heading: "A.4 Legal title to the land"
    prompt: "Indicate the basis on which the land is held. Where it is leased, provide evidence of the consent of the owner."
    answer:
    - options:
      - "[x] Freehold"
      - "[ ] Leasehold"
      - "[ ] Communal or customary right"
    - "The PP is the sole registered owner under Deed of Transfer T48217/2004, a copy of which is submitted herewith. The title is undisputed and the PP shall retain full management control throughout the crediting period."
  - id: "credits"
    heading: "A.5 Title to credits and benefit sharing"
    prompt: "State who holds the rights to the credits and how they are apportioned."
    answer:
    - "Title to all credits vests in the PP. Under an agreement dated 14 August 2023, the PP retains 88% of saleable credits and transfers 12% to Ashgrove Tessel Carbon Advisory in consideration of its services. No other party holds a claim."
  - id: "other"
    heading: "A.6 Participation under other GHG programmes"
    prompt: "Has the project applied to, been listed with or received credits from any other programme, or does it intend to do so?"
    answer:
    - options:
      - "[ ] Yes"
      - "[x] No"
    - "The PP confirms that neither the project nor its land has been submitted to, listed with or credited by any other registry, and that no such application is intended."
  - id: "b"
    heading: "SECTION B. Application of the approved methodology"
    answer: []
  - id: "method"
    heading: "B.1 Reference of credit class and methodology"
    prompt: "Give the exact title and version of each document applied."
    answer:
    - table:
      - - "Document"
        - "Title"
        - "Version"
      - - "Credit class"
        - "GHG Benefits in Managed Crop and Grassland Systems"
        - "1.5.1"
      - - "Methodology"
        - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
        - "1.2.2"
  - id: "history"
    heading: "B.2 Applicability: land cover history"
    prompt: "Demonstrate that no natural ecosystem was converted in the ten years preceding the start date."
    answer:
    - "No forest, wetland, natural grassland or other natural ecosystem was converted within the project area in the ten years preceding the start date. This is evidenced by the dated satellite images of September 2013, 2018 and 2023 submitted herewith."
  - id: "continuity"
    heading: "B.3 Applicability: continuity of ecosystem type"
    prompt: "Confirm that the ecosystem type did not change in the five years preceding the start date."
    answer:
    - "All eligible camps were managed as grazed grassland without interruption from October 2018 to the start date, and no change of ecosystem type occurred. The camp registers for those five years are submitted herewith."
  - id: "ssr"
    heading: "B.4 Sources, sinks and reservoirs"
    prompt: "List the pools and emission sources included in or excluded from the project boundary, with justification."
    answer:
    - table:
      - - "Source or pool"
        - "Gas"
        - "Included?"
        - "Justification"
      - - "Soil organic carbon, 0 to 30 cm"
        - "CO2"
        - "Yes"
        - "Principal sink and reservoir"
      - - "Enteric fermentation"
        - "CH4"
        - "Yes"
        - "Herd size may vary"
      - - "Dung, urine and fertiliser"
        - "N2O"
        - "Yes"
        - "Affected by stocking"
      - - "Farm diesel"
        - "CO2"
        - "Yes"
        - "Used for water reticulation"
      - - "Above-ground biomass"
        - "CO2"
        - "No"
        - "Transient; exclusion is conservative"
  - id: "add"
    heading: "B.5 Demonstration of additionality"
    prompt: "Describe the test applied and its outcome."
    answer:
    - "Additionality was tested by regulatory surplus, common practice and barrier analysis. Planned grazing is not mandated by law, was not practised under the baseline and is applied on only 4% of farms in the district. The ZAR 3.1 million outlay on fencing and water could not be financed in the absence of carbon revenue. All three steps are satisfied and the project activity is therefore additional."
  - id: "leak"
    heading: "B.6 Leakage"
    prompt: "Assess whether yield falls by more than 10% relative to the baseline."
    answer:
    - table:
      - - "Period"
        - "Liveweight sold (kg/ha/yr)"
      - - "Baseline, five-year mean"
        - "42.0"
      - - "First project year"
        - "41.2"
    - "The decline of 1.9% is within the 10% threshold and leakage is accordingly nil. The underlying yield records are submitted herewith, and the comparison shall be repeated annually."
  - id: "dev"
    heading: "B.7 Deviations"
    prompt: "Indicate whether any deviation is requested and, if so, demonstrate its conservativeness."
    answer:
    - options:
      - "[x] No deviation from the credit class or methodology is requested"
      - "[ ] One or more deviations are requested, as described below"
  - id: "monitor"
    heading: "B.8 Monitoring plan"
    prompt: "For each parameter state the method, frequency and responsible entity."
    answer:
    - table:
      - - "Parameter"
        - "Method"
        - "Frequency"
        - "Responsible"
      - - "Soil organic carbon"
        - "72 stratified cores to 30 cm, dry combustion"
        - "2023, 2026, 2029 and 2033"
        - "Dr N. Qwathela, Umzila Soil Laboratory"
      - - "Bulk density"
        - "Intact ring samples"
        - "With each carbon survey"
        - "Dr N. Qwathela"
      - - "Stock numbers and liveweight sold"
        - "Herd register and weighbridge slips"
        - "Monthly"
        - "Farm manager"
      - - "Diesel and fertiliser"
        - "Invoices"
        - "Annually"
        - "Farm manager"
      - - "Ground cover"
        - "Step-point transects"
        - "Each March"
        - "Ashgrove Tessel"
  - id: "c"
    heading: "SECTION C. Duration and non-permanence"
    answer: []
  - id: "start"
    heading: "C.1 Start date of the project activity"
    prompt: "State the date (DD/MM/YYYY) and justify its eligibility."
    answer:
    - "01/10/2023. This is the date on which the herd was first moved under the grazing plan, as recorded in the camp register. It is eligible as the earliest implementation of the new practice, baseline sampling having been completed in the preceding month."
  - id: "period"
    heading: "C.2 Type and length of crediting period"
    prompt: "Select the type and state the length."
    answer:
    - options:
      - "[x] Renewable"
      - "[ ] Fixed"
    - "10 years, 0 months, from 01/10/2023 to 30/09/2033, both days inclusive."
  - id: "perm"
    heading: "C.3 Permanence"
    prompt: "State the period over which credited stocks will be maintained."
    answer:
    - "The PP undertakes to maintain the credited soil carbon stocks for a permanence period of 10 years following the end of the crediting period. The undertaking binds successors in title, and any reversal shall be reported to the Registry."
  - id: "buffer"
    heading: "C.4 Reversal risk and buffer contribution"
    prompt: "Identify the principal risks and state the contribution to the buffer pool."
    answer:
    - "The principal risks are drought and veld fire, which are mitigated by a forage reserve and firebreaks. Twenty per cent (20%) of the credits of each issuance shall be deposited in the buffer pool."
  - id: "d"
    heading: "SECTION D. Legal compliance and safeguards"
    answer: []
  - id: "law"
    heading: "D.1 Compliance with host country legislation"
    prompt: "Identify the applicable legislation and attest to compliance."
    answer:
    - "The project activity is subject to the Conservation of Agricultural Resources Act 43 of 1983, the National Environmental Management Act 107 of 1998, the National Water Act 36 of 1998 and the Basic Conditions of Employment Act 75 of 1997. The PP attests that it complies with each of these and with all other applicable law."
  - id: "impacts"
    heading: "D.2 Environmental and socio-economic impacts"
    prompt: "Identify the impacts and explain how they were addressed with stakeholders."
    answer:
    - table:
      - - "Impact"
        - "Nature"
        - "Response agreed with stakeholders"
      - - "Greater ground cover and less silt in streams"
        - "Environmental, positive"
        - "Results shared with downstream users"
      - - "Higher water demand at troughs"
        - "Environmental, negative"
        - "Meters and float valves fitted"
      - - "Three additional herding posts"
        - "Social, positive"
        - "Recruitment from the adjoining village"
      - - "Fences across a village footpath"
        - "Social, negative"
        - "Two pedestrian gates installed"
    - "Each impact was reviewed with employees and neighbours, who accepted the responses shown."
  - id: "harm"
    heading: "D.3 Do-no-harm assessment and grievance mechanism"
    prompt: "Describe potential harms, their mitigation and the means of raising a grievance."
    answer:
    - "Potential harms are trampling of stream banks and injury from electrified fencing; these are mitigated by 30 m stock exclusion strips, warning signs and training. The project is consequently expected to cause no net harm."
    - "Grievances may be lodged in the book at the farm office or by telephone, in isiXhosa, Afrikaans or English. A written response is given within 21 days, with recourse to an independent mediator."
  - id: "eia"
    heading: "D.4 Environmental impact assessment"
    prompt: "Was an environmental impact assessment undertaken? If so, summarise its conclusions."
    answer:
    - options:
      - "[x] Yes"
      - "[ ] No"
    - "A voluntary assessment was completed by Lindeque Moyana Environmental in May 2023. It found no significant adverse impact and recommended that stock be excluded from the wetlands, which has been done."
  - id: "e"
    heading: "SECTION E. Stakeholder consultation"
    answer: []
  - id: "lsc"
    heading: "E.1 Local stakeholder consultation"
    prompt: "Explain how local stakeholders were identified and consulted prior to implementation."
    answer:
    - "Stakeholders were identified from the payroll, the cadastral map and a discussion with the ward councillor, and comprise employees, five neighbouring farms and the adjoining village. They were invited by letter and in person to a meeting held on 18/07/2023, before implementation. Thirty-four persons attended; their requests concerning footpath access and local hiring were adopted."
  - id: "public"
    heading: "E.2 Public comment round"
    prompt: "State whether the project was opened to public comment and how due account was taken of the comments."
    answer:
    - "The draft design was advertised in the district newspaper and was open to public comment from 01/08/2023 to 31/08/2023. Two comments were received, on jackal control and firebreaks. Both were answered in writing, and the northern firebreak was widened as a result."
  - id: "contact"
    heading: "E.3 Contact information"
    answer:
    - table:
      - - "Organisation"
        - "Contact person"
      - - "Vaalkrantz Boerdery (Pty) Ltd"
        - "Mr Deon Haasveld, Director"
      - - "Ashgrove Tessel Carbon Advisory"
        - "Ms Priya Ellerton, Principal Consultant"
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "superseded methodology version in the table"
    answers:
      method:
      - table:
        - - "Document"
          - "Title"
          - "Version"
        - - "Credit class"
          - "GHG Benefits in Managed Crop and Grassland Systems"
          - "1.5.1"
        - - "Methodology"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
          - "1.1.0"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose with v prefixes"
    answers:
      method:
      - "Removals are quantified in accordance with v1.2.2 of \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", as prescribed under v1.5.1 of the \"GHG Benefits in Managed Crop and Grassland Systems\" credit class."
  - requirement: "REQ-002"
    kind: "defect"
    what: "lease expires within the crediting period and the owner has not consented"
    answers:
      tenure:
      - options:
        - "[ ] Freehold"
        - "[x] Leasehold"
        - "[ ] Communal or customary right"
      - "The PP occupies the farm under a notarial lease from the Brandwag Family Trust expiring on 28/02/2029, a copy of which is submitted herewith. The lease is silent on renewal, and the trustees have yet to be approached regarding the project activity."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "particulars of title as a table"
    answers:
      tenure:
      - table:
        - - "Item"
          - "Particulars"
        - - "Registered proprietor"
          - "Vaalkrantz Boerdery (Pty) Ltd, in full and undivided ownership"
        - - "Instrument"
          - "Deed of Transfer T48217/2004 (copy enclosed)"
        - - "Competing claims"
          - "None"
        - - "Duration of control"
          - "In perpetuity, and hence beyond 30/09/2033"
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure: a wetland drained seven years before the start"
    answers:
      history:
      - "No forest, wetland, natural grassland or other natural ecosystem was converted within the project area in the ten years preceding the start date. This is evidenced by the dated satellite images of September 2013, 2018 and 2023 submitted herewith."
      - "For completeness, 38 ha of vlei now forming part of eligible Camp 14 were drained and sown to pasture in 2016."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "result of a change detection analysis"
    answers:
      history:
      - "A comparison of the enclosed Landsat scenes dated September 2013 and September 2023, and of each intervening year, shows that the whole eligible area was already fenced commercial pasture at the outset of the decade. The extent of natural habitat lost over that interval is 0 ha."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      location:
      - "The farm is centred on 31.42 S, 28.11 E and extends to 1,800 ha. The accompanying file Vaalkrantz_strata.shp (WGS 84) gives the outer perimeter as a single polygon, within which camps, wetlands, roads and the homestead are treated as one undifferentiated unit."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "creditable and masked areas in prose"
    answers:
      location:
      - "The enclosed shapefile, Vaalkrantz_strata.shp, traces the surveyed limits of the 1,800 ha holding (centroid 31.42 S, 28.11 E). One layer holds the 1,684 ha of pasture that qualify for crediting; a second masks out the 116 ha of wetland, streams, buildings, roads and woodlots that do not."
  - requirement: "REQ-005"
    kind: "defect"
    what: "table left with its form placeholders"
    answers:
      ssr:
      - table:
        - - "Source or pool"
          - "Gas"
          - "Included?"
          - "Justification"
        - - "Source 1"
          - "CO2"
          - "Yes/No"
          - ">>"
        - - "Source 2"
          - "CH4"
          - "Yes/No"
          - ">>"
        - - "Pool 1"
          - "CO2"
          - "Yes/No"
          - ">>"
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose with gases spelt out"
    answers:
      ssr:
      - "The accounts cover one reservoir, namely organic carbon in the upper thirty centimetres of soil, which is also the sole sink. Against it are set methane from ruminant digestion, nitrous oxide from excreta and fertiliser, and carbon dioxide from diesel. Standing herbage is conservatively disregarded."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add to 110%"
    answers:
      credits:
      - "Title to all credits vests in the PP. Under an agreement dated 14 August 2023, the PP retains 88% of saleable credits and transfers 22% to Ashgrove Tessel Carbon Advisory in consideration of its services. No other party holds a claim."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "allocation table"
    answers:
      credits:
      - "The PP is the legal and beneficial holder of every unit generated. Units available for sale are apportioned as follows."
      - table:
        - - "Party"
          - "Entitlement"
        - - "Vaalkrantz Boerdery (Pty) Ltd"
          - "88 of every 100"
        - - "Ashgrove Tessel Carbon Advisory"
          - "12 of every 100"
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting period and other sections"
    answers:
      start:
      - "01/10/2021. This is the date on which the herd was first moved under the grazing plan, as recorded in the camp register. It is eligible as the earliest implementation of the new practice, baseline sampling having been completed in the preceding month."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date spelt out in legal style"
    answers:
      start:
      - "Implementation commenced on the first day of October 2023. That date qualifies because it marks the first real action under the project, being the initial planned herd move entered in the camp register, and follows the September baseline survey."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      conditions:
      - table:
        - - "Parameter"
          - "Description"
        - - "Ecosystem class"
          - "Managed temperate grassland"
        - - "Vegetation"
          - "Perennial sourveld dominated by Themeda triandra and Tristachya leucothrix"
        - - "Soils"
          - ""
        - - "Climate"
          - ""
  - requirement: "REQ-008"
    kind: "rewording"
    what: "descriptive prose"
    answers:
      conditions:
      - "The site is temperate upland pasture under livestock management, carrying a perennial sward of red grass and trident grass. It is underlain by moderately acid Acrisols of sandy clay loam texture. Summers are warm and wet, winters dry and frosty (Köppen Cwb; some 760 mm a year)."
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception for camps that were cropland until 2021"
    answers:
      continuity:
      - "All eligible camps were managed as grazed grassland from October 2018 to the start date, save for Camps 3 to 6 (210 ha), which were long-standing maize lands until their establishment to permanent pasture in 2021. The camp registers for those five years are submitted herewith."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "land use by season in a table"
    answers:
      continuity:
      - table:
        - - "Season"
          - "Use of all eligible camps"
        - - "2018/19"
          - "Grazed grassland"
        - - "2019/20"
          - "Grazed grassland"
        - - "2020/21"
          - "Grazed grassland"
        - - "2021/22"
          - "Grazed grassland"
        - - "2022/23"
          - "Grazed grassland"
      - "Source: camp registers (enclosed). The classification was constant throughout."
  - requirement: "REQ-010"
    kind: "defect"
    what: "ten years stated but the dates span seven"
    answers:
      period:
      - options:
        - "[x] Renewable"
        - "[ ] Fixed"
      - "10 years, 0 months, from 01/10/2023 to 30/09/2030, both days inclusive."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "length in months"
    answers:
      period:
      - "Removals shall be credited over one hundred and twenty months commencing 1 October 2023, upon the expiry of which the PP may apply for a further term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "common practice step is not passed"
    answers:
      add:
      - "Additionality was tested by regulatory surplus, common practice and barrier analysis. Planned grazing is not mandated by law. It is applied on 68% of farms in the district, and the fencing and water works would have been funded from operating income irrespective of carbon revenue."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "stepwise table"
    answers:
      add:
      - table:
        - - "Step"
          - "Finding"
          - "Outcome"
        - - "1. Legal requirement"
          - "No statute compels planned grazing"
          - "Passed"
        - - "2. Market penetration"
          - "4% of district farms; new to this farm"
          - "Passed"
        - - "3. Investment barrier"
          - "ZAR 3.1 million unobtainable without credit sales"
          - "Passed"
      - "It follows that the removals would not have arisen under business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "table shows a 20% fall while the text claims 1.9%"
    answers:
      leak:
      - table:
        - - "Period"
          - "Liveweight sold (kg/ha/yr)"
        - - "Baseline, five-year mean"
          - "42.0"
        - - "First project year"
          - "33.6"
      - "The decline of 1.9% is within the 10% threshold and leakage is accordingly nil. The underlying yield records are submitted herewith, and the comparison shall be repeated annually."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "output expressed as a share of baseline"
    answers:
      leak:
      - "Displacement of production is deemed to arise where output drops below nine-tenths of its pre-project level. The enclosed sales records show 41.2 kg of liveweight per hectare against a five-year reference of 42.0 kg, or 98% of that level. No deduction is therefore warranted; the test is re-run each year."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside a five-year undertaking"
    answers:
      perm:
      - "The credit class prescribes a permanence period of 10 years. Having regard to the planned retirement of its director, the PP undertakes to maintain the credited stocks until 30/09/2038, being five years after the end of the crediting period."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a decade with an end date"
    answers:
      perm:
      - "The sequestered carbon shall be safeguarded for a further decade after crediting ceases, that is, until 30 September 2043. This obligation passes with the land."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure of an open enforcement directive"
    answers:
      law:
      - "The project activity is subject to the Conservation of Agricultural Resources Act 43 of 1983, the National Environmental Management Act 107 of 1998, the National Water Act 36 of 1998 and the Basic Conditions of Employment Act 75 of 1997. The PP attests that it complies with each of these and with all other applicable law."
      - "A directive issued in March 2024 in respect of unlicensed abstraction for the new stock-water system remains in force, and pumping continues while the PP considers its position."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "legal register table"
    answers:
      law:
      - table:
        - - "Instrument"
          - "Status"
        - - "Conservation of Agricultural Resources Act, 1983"
          - "Conforms"
        - - "National Environmental Management Act, 1998"
          - "Conforms"
        - - "National Water Act, 1998"
          - "Conforms"
        - - "Basic Conditions of Employment Act, 1997"
          - "Conforms"
      - "The director warrants that the operation is in breach of none of these or any other enactments."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked and no statement"
    answers:
      other:
      - options:
        - "[ ] Yes"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "nil return in a table"
    answers:
      other:
      - table:
        - - "Dealings with any other standard"
          - "Declaration"
        - - "Applications made"
          - "None"
        - - "Listings"
          - "None"
        - - "Units issued"
          - "None"
        - - "Applications contemplated"
          - "None"
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation requested with no showing of conservativeness"
    answers:
      dev:
      - options:
        - "[ ] No deviation from the credit class or methodology is requested"
        - "[x] One or more deviations are requested, as described below"
      - "For reasons of cost, laboratory results from one camp will be extrapolated to the two steepest strata in place of sampling them."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "applied without modification"
    answers:
      dev:
      - "Not applicable. Both governing documents are applied in their entirety and without modification."
  - requirement: "REQ-017"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      monitor:
      - "Please refer to Appendix 7 (Monitoring Manual)."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitor:
      - "Dr N. Qwathela of Umzila Soil Laboratory shall determine carbon content (dry combustion) and bulk density (intact rings) at 72 stratified points to 30 cm, at inception and in years three, six and ten. The farm manager shall log herd numbers and weighbridge sales every month and total fuel and fertiliser invoices every year. Ashgrove Tessel shall walk ground cover transects each March."
  - requirement: "REQ-018"
    kind: "defect"
    what: "contribution limited to the first issuance"
    answers:
      buffer:
      - "The principal risks are drought and veld fire, which are mitigated by a forage reserve and firebreaks. Twenty per cent (20%) of the credits of the first issuance shall be deposited in the buffer pool, subsequent issuances being released to the PP in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one fifth withheld"
    answers:
      buffer:
      - "As security against losses from drought or veld fire, one fifth of the units shall be withheld whenever credits are issued and placed in the Registry's pooled buffer account."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on another subject"
    answers:
      impacts:
      - "Weaner prices averaged ZAR 34 per kilogram over the last three seasons. The PP markets its cattle through two regional auctions and expects to recover its capital outlay by the seventh year."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      impacts:
      - "The land should benefit from a denser sward and clearer streams, and the village from three new herding jobs. Against this, the troughs draw more water and the fences cut a footpath. These effects were talked through with staff and neighbours, at whose instance meters, float valves and two pedestrian gates were installed."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance mechanism deferred"
    answers:
      harm:
      - "Potential harms are trampling of stream banks and injury from electrified fencing; these are mitigated by 30 m stock exclusion strips, warning signs and training. The project is consequently expected to cause no net harm."
      - "A procedure for receiving and resolving grievances will be developed ahead of the first verification."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risk and control table"
    answers:
      harm:
      - table:
        - - "What could go wrong"
          - "Control"
        - - "Stream banks trampled"
          - "Cattle kept 30 m back"
        - - "Shock from fencing"
          - "Signage and staff induction"
      - "With these controls, no person or habitat is left worse off overall. Any aggrieved party may telephone or write to the farm office, shall have a reply within three weeks and may thereafter refer the matter to an independent mediator."
  - requirement: "REQ-021"
    kind: "defect"
    what: "first consultation took place after the start"
    answers:
      lsc:
      - "Stakeholders were identified from the payroll, the cadastral map and a discussion with the ward councillor, and comprise employees, five neighbouring farms and the adjoining village. They were invited by letter and in person to a meeting held on 18/07/2024, this being the first approach made to them. Thirty-four persons attended; their requests concerning footpath access and local hiring were adopted."
      public:
      - "The draft design was advertised in the district newspaper and was open to public comment from 01/08/2024 to 31/08/2024. Two comments were received, on jackal control and firebreaks. Both were answered in writing, and the northern firebreak was widened as a result."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "mapping exercise and imbizo"
    answers:
      lsc:
      - "A mapping exercise drawing on staff lists, title plans and the advice of the ward councillor established the interested and affected parties as the workforce, five adjoining owners and the village. All were called to an imbizo on 18 July 2023, some eleven weeks ahead of commencement. The 34 participants asked for footpath gates and local recruitment, and both were granted."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings left out"
    answers:
      eia:
      - options:
        - "[x] Yes"
        - "[ ] No"
      - "A voluntary assessment was commissioned from Lindeque Moyana Environmental, whose consultants visited the farm over three days in May 2023."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no"
    answers:
      eia:
      - options:
        - "[ ] Yes"
        - "[x] No"
      - "A change in grazing regime is not a listed activity under the EIA Regulations, 2014, as the provincial authority confirmed in May 2023. No such study was accordingly required or performed."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not handled"
    answers:
      public:
      - "The draft design was advertised in the district newspaper and was open to public comment from 01/08/2023 to 31/08/2023. Eleven submissions were received, including four objections. As the design had by then been finalised, these were filed unread."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      public:
      - "No round open to the general public was convened. The activity is confined to private land, requires no statutory notice and affects only those parties already heard at the July 2023 meeting; there were consequently no public comments to address."
- name: "knockavreena-dairy"
  layout: "questions"
  title: "Soil Carbon Application Form: Knockavreena Dairy Farm"
  sections:
  - id: "about"
    heading: "1. Who are you and what do you farm?"
    answer:
    - "Donal Hanniffey, Knockavreena, Co. Tipperary. I milk 132 spring-calving cows along with my wife Síle, and we supply Glenarra Co-op."
  - id: "doing"
    heading: "2. What will you be doing differently?"
    prompt: "[List the new practices.]"
    answer:
    - "We're stitching clover, plantain and chicory into the paddocks, lengthening the rotation and putting out composted dung in place of a good share of the bag nitrogen."
  - id: "start"
    heading: "3. When did the project begin, and why does that date count?"
    prompt: "[Give the day, month and year.]"
    answer:
    - "17 April 2023. That's the day the contractor stitched in the first paddock, and I have his docket. It's eligible because it was the first of the new practices on the farm and the baseline soil samples were taken the month before."
  - id: "tenure"
    heading: "4. Do you own or rent the land?"
    prompt: "[Attach the folio or lease. For rented land we need the consent of the owner.]"
    answer:
    - "I own the 58 ha home block outright, Folio TY41862F. The other 20 ha is leased from my aunt, Bríd Hanniffey, until December 2045, and she has given written consent to the project. I have full control of both for the whole crediting period. The folio, the lease and her letter are attached."
  - id: "map"
    heading: "5. Where exactly is the land, and which parts are in?"
    prompt: "[Attach a GIS file showing eligible and ineligible ground.]"
    answer:
    - "It's all inside the one bounds ditch in Knockavreena townland, 78 ha altogether. The attached knockavreena.kml has the boundary and every paddock. The 71 ha of eligible grass is in green, and the 7 ha that's ineligible (yard, roadways, the fort and the wet corner) is in red."
  - id: "land"
    heading: "6. What kind of land is it?"
    prompt: "[Ecosystem, vegetation, soil and climate.]"
    answer:
    - "It's managed temperate grassland, mostly perennial ryegrass with whitethorn hedges. The soil is a free-draining brown earth over limestone. The climate is mild and oceanic, with about 1,050 mm of rain and an average of 10 degrees."
  - id: "cleared"
    heading: "7. Was any wood, bog or other natural ground cleared in the ten years before you began?"
    answer:
    - "No. No woodland, bog or any other natural habitat was cleared, drained or reclaimed in those ten years. The aerial photos dated March 2013 and March 2023 are attached and you'll see the same fields in both."
  - id: "same"
    heading: "8. Was the land in the same use for the five years before you began?"
    prompt: "[Attach your management records.]"
    answer:
    - "It was. Every paddock was grassland for grazing or silage from 2018 right through to the start, with no tillage or forestry. The paddock records for those years are attached."
  - id: "rules"
    heading: "9. Which credit class and methodology are you applying under?"
    prompt: "[Include version numbers.]"
    answer:
    - "The credit class is GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. The methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "dev"
    heading: "10. Are you departing from those rules in any way?"
    answer:
    - "No, there are no deviations. We're following both as they're written."
  - id: "gases"
    heading: "11. Which greenhouse gas sources, sinks and stores are you counting?"
    answer:
    - "The sink and store is the organic carbon in the top 30 cm of soil. The sources counted are methane from the cows and slurry, nitrous oxide from fertiliser and dung, and CO2 from diesel and lime. The hedges are left out."
  - id: "add"
    heading: "12. Would you have done this anyway?"
    prompt: "[Describe the additionality test and its result.]"
    answer:
    - "I wouldn't. My adviser did the additionality test with me and we passed it. No law or scheme requires these practices, we never used them before, and only about one dairy farm in twenty around here does. The €31,000 for seed and the compost pad wouldn't pay without the credits."
  - id: "leak"
    heading: "13. Has production dropped?"
    prompt: "[A yield more than 10% under your baseline counts as leakage. Attach records.]"
    answer:
    - table:
      - - "Period"
        - "Milk solids, kg per ha"
      - - "Baseline, 2018 to 2022"
        - "880"
      - - "2023"
        - "862"
    - "That's down 2%, well inside the 10%, so there's no leakage. The co-op statements are attached and I'll check it again every year."
  - id: "period"
    heading: "14. How long do you want to earn credits for?"
    answer:
    - "A ten-year crediting period, 17 April 2023 to 16 April 2033, with the option to renew."
  - id: "perm"
    heading: "15. How long will you keep the carbon in the ground?"
    answer:
    - "I commit to the 10-year permanence period after the crediting ends, which brings us to April 2043. The land will stay in grass under the same management for that time."
  - id: "buffer"
    heading: "16. What is set aside in case carbon is lost?"
    prompt: "[For example: \"X% of each issuance goes to the buffer pool.\"]"
    answer:
    - "20% of every issuance goes into the buffer pool. A drought like 2018 would be the main worry."
  - id: "credits"
    heading: "17. Who will own the credits, and does anyone get a share?"
    answer:
    - "Síle and myself own the credits, half each. Bríd gets 5% of the sale money for the leased ground, and that's signed by the three of us. Nobody else has a claim."
  - id: "other"
    heading: "18. Is this land in any other carbon registry or programme?"
    prompt: "[Include applications, listings, credits issued and future plans.]"
    answer:
    - options:
      - "[ ] Yes"
      - "[x] No"
    - "We never applied to another one, were never listed or issued credits, and have no plans to."
  - id: "monitor"
    heading: "19. How will results be measured?"
    prompt: "[What, how, when and by whom.]"
    answer:
    - "Orla Tierlan of Suirvale Soil Services takes 36 GPS-marked cores to 30 cm, and her lab tests them for organic carbon by dry combustion and for bulk density by weighing the dried cores. She samples in March of 2023, 2026, 2029 and 2033. I record stock numbers, fertiliser, lime, diesel and milk sold every month from the herd register and the dockets."
  - id: "law"
    heading: "20. What laws apply, and are you keeping to them?"
    answer:
    - "The Nitrates Regulations (S.I. 113 of 2022), the Wildlife Acts, the Animal Health and Welfare Act 2013 and the Safety, Health and Welfare at Work Act 2005. I declare that the farm and the project comply with all of them."
  - id: "locals"
    heading: "21. Who locally has an interest, and did you talk to them first?"
    answer:
    - "I went through the land registry map for everyone bounding us and added whoever works here or uses the stream. That gave four neighbours, our relief milker, the group water scheme and the angling club. We had them all in to the kitchen on 9 February 2023, before anything started, explained the plan and took down what they had to say."
  - id: "impacts"
    heading: "22. What effects will it have on the environment and the community?"
    prompt: "[Say how you dealt with these with the people affected.]"
    answer:
    - "There should be less nitrate going to the stream, more bees, and extra hours for the relief milker. On the other side there's a smell when the compost is turned and more tractors on the boreen. We went through all that with the neighbours and the water scheme, and agreed no turning at weekends and no drawing at school times."
  - id: "harm"
    heading: "23. Could it do any harm, and how would someone complain?"
    answer:
    - "The possible harms are run-off from the compost and bloat in cows on clover. The heap is on a concrete pad draining to the tank, and we put bloat oil in the troughs, so there's no net harm. Anyone with a complaint can ring me on the number at the gate. I'll log it and answer in a fortnight, and if they're not happy it goes to an independent mediator."
  - id: "eia"
    heading: "24. Was an environmental impact assessment done?"
    prompt: "[If so, what did it find?]"
    answer:
    - "No full assessment was done, as none was needed. The Department screened the work in January 2023 and found it under the thresholds, with no significant effects likely."
  - id: "public"
    heading: "25. Did the general public get a chance to comment?"
    prompt: "[If so, what did you do with the comments? If not, why not?]"
    answer:
    - "They did. We put a notice in the parish newsletter and the co-op shop for the month of March 2023. Two people wrote, both asking would the Mass path stay open. I wrote back to each that it would, and put in a new stile."
  - id: "else"
    heading: "26. Is there anything else we should know?"
    answer:
    - "If you're calling out, come between milkings and ring ahead on account of the bull."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      rules:
      - "GHG Benefits in Managed Crop and Grassland Systems is the credit class and Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems is the methodology. I couldn't tell you which versions, it's whatever the adviser printed off."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "conversational, versions first"
    answers:
      rules:
      - "My adviser has us on issue 1.2.2 of the methodology (Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems) and issue 1.5.1 of the credit class (GHG Benefits in Managed Crop and Grassland Systems). She checked and they're the latest."
  - requirement: "REQ-002"
    kind: "defect"
    what: "owner of the leased block has not consented"
    answers:
      tenure:
      - "I own the 58 ha home block outright, Folio TY41862F. The other 20 ha is leased from my aunt, Bríd Hanniffey, until December 2045. She won't put her name to the carbon end of it, but I'm going ahead with her fields regardless. The folio and the lease are attached."
      credits:
      - "Síle and myself own the credits, half each. Nobody else gets a share."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "local idiom"
    answers:
      tenure:
      - "The home place, 58 ha, was signed over to me by my father and is in my sole name (Folio TY41862F, enclosed). I've the remaining 20 ha taken from my aunt Bríd on a long lease up to the end of 2045, so nobody can put me off any of it while this runs. She's happy for us to go ahead and her signed letter saying so is in with the lease."
  - requirement: "REQ-003"
    kind: "defect"
    what: "answer covers only three of the ten years"
    answers:
      cleared:
      - "Nothing was cleared since 2020 anyway, and the aerial photos from 2020 and 2023 are attached. I can't speak for the years before that, there was a lot of digger work done on the aunt's side."
      same:
      - "It was. As regards the use, every paddock was grassland for grazing or silage from 2018 right through to the start, with no tillage or forestry. The paddock records for those years are attached."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long history instead of a plain no"
    answers:
      cleared:
      - "Not a sod. The last reclaiming done here was by my grandfather in the 1960s and it's been farmed fields ever since. Compare the two enclosed aerial shots, March 2013 and March 2023, and there isn't a bush missing."
  - requirement: "REQ-004"
    kind: "defect"
    what: "mapping deferred"
    answers:
      map:
      - "It's in Knockavreena townland, about two miles out from the creamery. The adviser is to map the bounds and work out which fields qualify once the silage is in."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "acres, in and out"
    answers:
      map:
      - "Open the enclosed knockavreena.kml and you'll see the outline of the whole 193 acres at Knockavreena. The green paddocks, about 176 acres, are what we're claiming on. The yard, the roadways, the fort and the wet corner are drawn separately in red and don't count."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on another subject"
    answers:
      gases:
      - "We have two slatted tanks with 20 weeks of storage, a meal bin and a dry store for the straw. Water comes from our own well and there's a sink and a heater in the dairy."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "plus and minus in everyday words"
    answers:
      gases:
      - "On the plus side, the carbon built up and held in the top foot of soil. Taken off that is the methane the cows belch and the slurry gives off, the nitrous oxide off the fertiliser and dung, and the carbon dioxide from the diesel and lime. We aren't claiming for the hedges."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership unsettled"
    answers:
      credits:
      - "That's still being thrashed out. The co-op say any carbon belongs to them under the milk supply agreement and my solicitor isn't sure they're wrong."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fifty-fifty and a twentieth"
    answers:
      credits:
      - "They'll belong to the wife and me, fifty-fifty. A twentieth of whatever they make is paid over to my aunt under a signed agreement, and that's the only cut anyone gets."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "31 April 2023. That's the day the contractor stitched in the first paddock, and I have his docket. It's eligible because it was the first of the new practices on the farm and the baseline soil samples were taken the month before."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "weekday and ordinal"
    answers:
      start:
      - "We kicked off on Monday the 17th of April, 2023, when the first clover went in (I kept the contractor's docket). Nothing had been changed before then and the soil had been cored in March, so that's the right day to count from."
  - requirement: "REQ-008"
    kind: "defect"
    what: "vague answer with no soil, vegetation or climate"
    answers:
      land:
      - "Grand land, as good as you'd get in the parish. The auctioneer put a great value on it last year."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "everyday description"
    answers:
      land:
      - "Improved permanent pasture, the usual lowland temperate sort, ryegrass in the main with thorn ditches around it. Dig down and it's a dry brown loam sitting on limestone. We get soft winters, cool summers and a bit over forty inches of rain."
  - requirement: "REQ-009"
    kind: "defect"
    what: "adverse disclosure: tillage block put to grass in 2021"
    answers:
      same:
      - "The home block was grassland for grazing or silage from 2018 right through to the start, and the paddock records are attached. Bríd's 20 ha was in barley for thirty years until I put it down to grass in autumn 2021."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grass throughout, terse"
    answers:
      same:
      - "Grass, grass and more grass. The plough hasn't been in any field since 2009, and the enclosed grazing and silage books for 2018 to 2023 will bear that out."
  - requirement: "REQ-010"
    kind: "defect"
    what: "five-year crediting period"
    answers:
      period:
      - "Five years will do me, 17 April 2023 to 16 April 2028, and we'll see about renewing after that."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade, may roll over"
    answers:
      period:
      - "A decade from the day we started, so up to the middle of April 2033. We can sign up for another spell then and I expect we will."
  - requirement: "REQ-011"
    kind: "defect"
    what: "admits it would have happened anyway and no test was made"
    answers:
      add:
      - "To be honest I would. Fertiliser got so dear that I had the seed ordered before I ever heard of credits. We didn't go through any test."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "three checks in everyday words"
    answers:
      add:
      - "Not a hope. The adviser put it through the three checks: is it the law (it isn't), is it the done thing here or around us (no, maybe 5% are at it), and would it pay on its own (no, I'd be out €31,000). It came through all three, so it's over and above what would have happened."
  - requirement: "REQ-012"
    kind: "defect"
    what: "yield down 17% but no leakage claimed"
    answers:
      leak:
      - table:
        - - "Period"
          - "Milk solids, kg per ha"
        - - "Baseline, 2018 to 2022"
          - "880"
        - - "2023"
          - "730"
      - "That's back a bit, but I wouldn't call it leakage. The co-op statements are attached and I'll check it again every year."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "figures in prose against the floor"
    answers:
      leak:
      - "Hardly at all. We sent in 862 kg of solids a hectare in 2023 against an average of 880 for the five years before, going by the enclosed co-op statements. We'd have to go under 792 to be down a tenth, so no production has been pushed elsewhere. I'll do the same sum each January."
  - requirement: "REQ-013"
    kind: "defect"
    what: "refuses any commitment after crediting"
    answers:
      perm:
      - "For as long as the credits are being paid. I won't tie my son's hands after 2033, he can plough the lot then if he wants."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "given by dates"
    answers:
      perm:
      - "When the credits finish in April 2033 we'll mind it the same way for another ten, out to April 2043. You have my word and my signature on that."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no laws named"
    answers:
      law:
      - "Whatever applies to any dairy farm, I suppose. We do our best and never had much bother."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "informal attestation"
    answers:
      law:
      - "Same as every dairy man: the nitrates rules in S.I. 113 of 2022, the Wildlife Acts for the hedges, the 2013 Animal Health and Welfare Act and the 2005 Safety, Health and Welfare at Work Act. I can confirm we're on the right side of every one, project and all, and never had a penalty."
  - requirement: "REQ-015"
    kind: "defect"
    what: "ticked no but discloses an application elsewhere"
    answers:
      other:
      - options:
        - "[ ] Yes"
        - "[x] No"
      - "We were never issued credits by anyone. I did send the same paddocks in to the Emerald Acre carbon register last autumn and I'm waiting to hear back."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "only this registry"
    answers:
      other:
      - "Ye're the only crowd we've ever gone to. No forms sent, no listing and no credits from anybody else, and it'll stay that way."
  - requirement: "REQ-016"
    kind: "defect"
    what: "exception to a denial"
    answers:
      dev:
      - "No, we're following both as they're written, only that on the stony paddocks we stop the corer at 15 cm and double the figure."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      dev:
      - "None."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule and responsible person left out"
    answers:
      monitor:
      - "Soil cores to 30 cm get tested for organic carbon by dry combustion and for bulk density by weighing. Stock numbers, fertiliser and milk sold can be got from the dockets."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "small table"
    answers:
      monitor:
      - table:
        - - "What"
          - "How"
          - "When"
          - "Who"
        - - "Carbon in the soil"
          - "36 cores to 30 cm, burnt off in the lab"
          - "March 2023, 2026, 2029, 2033"
          - "Orla Tierlan, Suirvale Soil Services"
        - - "Bulk density"
          - "Cores dried and weighed"
          - "Same visits"
          - "Orla"
        - - "Stock, fertiliser, lime, diesel, milk"
          - "Herd register and dockets"
          - "End of each month"
          - "Myself"
  - requirement: "REQ-018"
    kind: "defect"
    what: "the form's example left in"
    answers:
      buffer:
      - "X% of each issuance goes to the buffer pool."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "One credit in every five is held back for the registry's buffer each time they're given out, and we get the other four."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts named but never taken up with those affected"
    answers:
      impacts:
      - "There should be less nitrate going to the stream and more bees. There'll be a fair smell when the compost is turned and more tractors on the boreen. I didn't bring those two up with the neighbours and I've nothing planned about them, they'll get used to it."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "told through the neighbours"
    answers:
      impacts:
      - "The anglers and the water scheme are pleased because the stream will be cleaner, the clover is good for bees, and the relief milker gets more work. The two nearest houses weren't mad about the whiff off the heap or the extra traffic. We sat down together and settled that I'd leave the heap alone at weekends and keep off the road when the school bus is due."
  - requirement: "REQ-020"
    kind: "defect"
    what: "bare denial with no mitigation or complaints route"
    answers:
      harm:
      - "Sure what harm could it do? I can't see anyone complaining."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "everyday words"
    answers:
      harm:
      - "Two things could go wrong: seepage off the dung heap, which is why it's on concrete and piped to the tank, and cows swelling on the clover, which oil in the water prevents. All told, nothing and nobody ends up the worse for it. If something is annoying you, my mobile is on the gate; it goes in the diary, you'll hear back inside two weeks, and an outside mediator settles it if we can't."
  - requirement: "REQ-021"
    kind: "defect"
    what: "nobody consulted beforehand"
    answers:
      locals:
      - "I didn't go round to anyone beforehand. It's our own business what we sow."
      impacts:
      - "There should be less nitrate going to the stream, more bees, and extra hours for the relief milker. On the other side there's a smell when the compost is turned and more tractors on the boreen. This summer, a year into it, we went through all that with the neighbours and the water scheme, and agreed no turning at weekends and no drawing at school times."
      public:
      - "No. It's a change of grass on private land and no public notice is required for it, so there were no comments to deal with."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "house calls"
    answers:
      locals:
      - "I made a list off the folio map of the four families that mear us, and put down the relief milker, the water scheme and the anglers too since it touches them. I called to each of them in February 2023, two months before a seed was sown. They heard what we had in mind and I wrote down their views."
  - requirement: "REQ-022"
    kind: "defect"
    what: "empty answer"
    answers:
      eia: []
  - requirement: "REQ-022"
    kind: "rewording"
    what: "assessment made, with findings"
    answers:
      eia:
      - "We got one done though we didn't have to. An ecologist, Maeve Corrandy, walked the place in January 2023 and her report says the work will do no damage to water or wildlife so long as the wet corner stays fenced, which it is."
  - requirement: "REQ-023"
    kind: "defect"
    what: "no, without a reason"
    answers:
      public:
      - "No."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      public:
      - "We didn't go to the public at large. It's only a change of sward on a private farm, it needs no planning notice, and anyone it touches had their say already in February. So there were no comments to answer."
- name: "tres-ombues"
  layout: "plain"
  title: "Project Plan: Regenerative Agriculture in Estancia Los Tres Ombúes"
  sections:
  - id: "c1"
    heading: "1. Presentation of the project"
    answer: []
  - id: "summary"
    heading: "1.1 Summary"
    prompt: "Describe briefly the project and its activities."
    answer:
    - "The establishment Los Tres Ombúes is in the department of Soriano, Uruguay. The project incorporates service crops of oat and vetch in all the winters, application of compost and a more diverse rotation, with the objective of increase the organic matter of the soil."
  - id: "team"
    heading: "1.2 Responsible persons"
    answer:
    - "The proponent is Agropecuaria Iturralbe S.A., represented by Mrs. Graciela Iturralbe. The plan was elaborated by Ing. Agr. Matías Berrondini, technical advisor of the company."
  - id: "method"
    heading: "1.3 Protocol applied"
    prompt: "Indicate the credit class and the methodology, with their versions."
    answer:
    - "We apply the credit class \"GHG Benefits in Managed Crop and Grassland Systems\" in its version 1.5.1, and the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\" in its version 1.2.2."
  - id: "dates"
    heading: "1.4 Start date and crediting period"
    prompt: "Give the start date, the reason it is eligible, and the crediting period."
    answer:
    - "The project started the 8 of May of 2023, with the sowing of the first service crop. This date is eligible because is the first implementation of the new practices, registered in the field notebook, and the baseline sampling was made before, in April."
    - "The crediting period is of 10 years, from 8 May 2023 until 7 May 2033, and it is renewable."
  - id: "c2"
    heading: "2. The land"
    answer: []
  - id: "eco"
    heading: "2.1 Characterization of the ecosystem"
    prompt: "Describe the ecosystem type, vegetation, soil and climate."
    answer:
    - "The ecosystem is temperate rainfed cropland, in the Pampa biome. The vegetation are annual crops of soybean, maize and wheat. The soils are Typic Argiudolls of silty clay loam texture, with 3,4% of organic matter. The climate is humid subtropical (Cfa), with 1.180 mm annual and medium temperature of 17,5 °C."
  - id: "limits"
    heading: "2.2 Limits and surface"
    prompt: "Identify the boundaries and distinguish eligible from ineligible land."
    answer:
    - "The limits of the property and of each lot are georeferenced in the attached file tres_ombues.geojson, where each polygon is classified as eligible or not eligible."
    - table:
      - - "Unit"
        - "Hectares"
        - "Condition"
      - - "Agricultural lots 1 to 11"
        - "812"
        - "Eligible"
      - - "Riparian forest and low areas"
        - "104"
        - "Not eligible"
      - - "Houses, silos and roads"
        - "24"
        - "Not eligible"
      - - "Total"
        - "940"
        - "Complete property"
  - id: "tenure"
    heading: "2.3 Tenure"
    prompt: "Show legal tenure and control of the land for the crediting period."
    answer:
    - "Agropecuaria Iturralbe S.A. is the unique owner of the parcels (padrones) 5127 and 5128 since 1998, without leases or litigations. The company has the legal control during all the crediting period. We attach the deed and the certificate of the Property Registry."
  - id: "history"
    heading: "2.4 Antecedents of land use"
    prompt: "Address conversion of natural ecosystems in the last ten years, and any change of ecosystem type in the last five."
    answer:
    - "In the 10 years previous to the start there was no conversion of native forest, wetland or natural grassland. This is verified in the attached satellite images of April 2013, April 2018 and April 2023."
    - "In the 5 years previous to the start all the eligible lots were maintained as cropland, without change of ecosystem type. We attach the records of sowing and harvest of 2018 to 2023."
  - id: "c3"
    heading: "3. Accounting of the carbon"
    answer: []
  - id: "ssr"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List the greenhouse gas sources, sinks and reservoirs in scope."
    answer:
    - "It is included as sink and reservoir the organic carbon of the soil from 0 to 30 cm. As sources are included the N2O of fertilizers, compost and legume residues, and the CO2 of gasoil and urea. The aerial biomass is excluded for being annual, and there is no CH4 of livestock because the establishment does not have animals."
  - id: "add"
    heading: "3.2 Additionality"
    prompt: "Explain the test that was made and its result."
    answer:
    - "We realized the additionality test in three steps and the project approved all. The practices go beyond what the law demands, they were not used before in the establishment, and less than 8% of the producers of the zone use this combination. Also they cost 95 dollars more per hectare each year, which is not recuperated without the credits."
  - id: "leak"
    heading: "3.3 Leakage"
    prompt: "Compare yields with the baseline. A fall of more than 10% is leakage."
    answer:
    - table:
      - - "Crop"
        - "Baseline 2018-2023 (kg/ha)"
        - "Campaign 2023/24 (kg/ha)"
        - "Variation"
      - - "Soybean"
        - "2600"
        - "2680"
        - "+3%"
      - - "Maize"
        - "6900"
        - "6620"
        - "-4%"
      - - "Wheat"
        - "3800"
        - "3800"
        - "0%"
    - "No crop falls more than 10% respect to the baseline, so there is no leakage. The yield records are attached and the evaluation is repeated in each harvest."
  - id: "risk"
    heading: "3.4 Permanence and buffer"
    prompt: "State the permanence period and the contribution to the buffer pool."
    answer:
    - "The company assumes the compromise of conserving the carbon during a permanence period of 10 years after finalizing the crediting period."
    - "In each issuance, the 20% of the credits is destined to the buffer pool, to cover reversals by drought or erosion."
  - id: "monitor"
    heading: "3.5 Monitoring"
    prompt: "Give indicators, methods, schedule and responsible persons."
    answer:
    - "The indicators are organic carbon of the soil, apparent density, yield and use of inputs. We take 60 georeferenced samples to 30 cm in April of 2023, 2026, 2029 and 2033; the carbon is analyzed by dry combustion and the density by the cylinder method in Laboratorio Edafosur. The yields and inputs are registered each campaign with scale tickets and invoices. The responsible of the sampling, records and reports is Ing. Agr. Berrondini."
  - id: "dev"
    heading: "3.6 Deviations"
    prompt: "Describe any deviation and show that it is conservative."
    answer:
    - "The project does not present deviations from the methodology or from the credit class."
  - id: "c4"
    heading: "4. Legal aspects"
    answer: []
  - id: "credits"
    heading: "4.1 Property of the credits"
    prompt: "State who owns the credits and how they are shared."
    answer:
    - "The owner of the 100% of the credits is Agropecuaria Iturralbe S.A. They are not shared with third parties; the advisor and the contractors receive fixed honoraries."
  - id: "law"
    heading: "4.2 Applicable normative"
    prompt: "Name the relevant laws and attest compliance."
    answer:
    - "Are applicable the Law 15.239 of conservation of soils and waters, the Law 17.283 of protection of the environment, the Forest Law 15.939 and the Decree 321/009 of safety in rural work. The company declares that it complies with all of them."
  - id: "other"
    heading: "4.3 Other registries"
    prompt: "Disclose any application, listing, issuance or plan with another registry."
    answer:
    - "The project was never presented or inscribed in other registry, did not receive credits from other program, and we do not have intention of doing it."
  - id: "c5"
    heading: "5. Safeguards"
    answer: []
  - id: "actors"
    heading: "5.1 Local actors"
    prompt: "Explain how local stakeholders were identified and consulted before the project."
    answer:
    - "We identified the actors with the cadastral map and interviews in the rural society: six workers, five neighbors, two beekeepers and the rural school. All were invited personally to a workshop the 15 of March of 2023, before the start. Assisted 19 persons, and their opinions were registered in an act and incorporated in the design."
  - id: "impacts"
    heading: "5.2 Environmental and social impacts"
    prompt: "Identify the impacts and how they were addressed with stakeholders."
    answer:
    - "The positive impacts are less erosion, more flowers for the bees and more work in winter. The negative are dust of the compost trucks in front of the school and the loss of flowers when the vetch is terminated. These were treated with the teacher and the beekeepers, and we accorded to use the south entrance and to advise them 72 hours before the termination."
  - id: "harm"
    heading: "5.3 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible damages are drift of herbicide and runoff of nutrients to the stream. For mitigate them we terminate the crops with roller near the houses and leave strips of 40 m without application, so there is no net harm. The claims are received by telephone or in a box in the school, Mrs. Iturralbe responds in 15 days, and if there is no agreement the rural society acts as mediator."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "State whether an assessment was made and what it found."
    answer:
    - "It was not realized an environmental impact assessment, because the Decree 349/005 does not require it for changes of management in existing rainfed fields."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "State whether there was a public consultation and how comments were handled."
    answer:
    - "The plan was available for the public in the rural society from 20 March to 20 April 2023, with announcement in the local radio. We received three comments, about the state of the road and the odor of compost. All were responded by writing, and we moved the compost pile 600 m farther from the route."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "current version quoted beside the older one used"
    answers:
      method:
      - "The credit class \"GHG Benefits in Managed Crop and Grassland Systems\" is actually in version 1.5.1, but this plan was elaborated with the 1.3, that was the one we had translated. The methodology is \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", version 1.2.2."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "table with abbreviated versions"
    answers:
      method:
      - table:
        - - "Type of document"
          - "Name and edition in force"
        - - "Class of credit"
          - "GHG Benefits in Managed Crop and Grassland Systems (ver. 1.5.1)"
        - - "Method of quantification"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (ver. 1.2.2)"
  - requirement: "REQ-002"
    kind: "defect"
    what: "adverse disclosure: part of the land is being sold"
    answers:
      tenure:
      - "Agropecuaria Iturralbe S.A. is the owner of the parcels (padrones) 5127 and 5128 since 1998. We attach the deed and the certificate of the Property Registry."
      - "The parcel 5128 (lots 7 to 11) has a signed promise of sale and will be delivered in 2027 to the buyer, who does not participate of the project."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "full dominion"
    answers:
      tenure:
      - "The field is own, not rented. The two padrones, 5127 and 5128, figure at name of Agropecuaria Iturralbe S.A. in full dominion, according to the public scripture of 1998 and the registral certificate that go attached. The firm will continue possessing and administrating them at least until 2043."
  - requirement: "REQ-003"
    kind: "defect"
    what: "natural grassland broken for crops in 2016"
    answers:
      history:
      - "There was no deforestation in the property, as is verified in the attached satellite images of April 2013, April 2018 and April 2023. The lots 9 and 10 (140 ha) were virgin campo natural until 2016, when they entered for first time in agriculture."
      - "In the 5 years previous to the start all the eligible lots were maintained as cropland, without change of ecosystem type. We attach the records of sowing and harvest of 2018 to 2023."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "under the plough since the 1980s"
    answers:
      history:
      - "The eligible lots are cultivated since the decade of 1980. The attached images with dates 04/2013, 04/2018 and 04/2023 show the same agricultural frontier: not one hectare of monte, marsh or native prairie was opened in that time."
      - "In the 5 years previous to the start all the eligible lots were maintained as cropland, without change of ecosystem type. We attach the records of sowing and harvest of 2018 to 2023."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible area is larger than the property"
    answers:
      limits:
      - "The limits of the property and of each lot are georeferenced in the attached file tres_ombues.geojson, where each polygon is classified as eligible or not eligible."
      - table:
        - - "Unit"
          - "Hectares"
          - "Condition"
        - - "Agricultural lots 1 to 11"
          - "1012"
          - "Eligible"
        - - "Riparian forest and low areas"
          - "104"
          - "Not eligible"
        - - "Houses, silos and roads"
          - "24"
          - "Not eligible"
        - - "Total"
          - "940"
          - "Complete property"
  - requirement: "REQ-004"
    kind: "rewording"
    what: "apt and discounted surface"
    answers:
      limits:
      - "The perimeter was measured with GPS and is delivered in the layer tres_ombues.geojson. Of the 940 ha, enter to the project 812 ha of crop lots, marked as \"apt\". The other 128 ha (forest of the stream, lowlands, constructions and roads) have their own polygons and stay outside of the calculation."
  - requirement: "REQ-005"
    kind: "defect"
    what: "empty answer"
    answers:
      ssr: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "table of compartments"
    answers:
      ssr:
      - table:
        - - "Compartment or flux"
          - "Role"
          - "Is it counted?"
        - - "Organic C of the soil, first 30 cm"
          - "Captures and stores carbon dioxide"
          - "Yes"
        - - "Fertilizer, compost and legume stubble"
          - "Emits nitrous oxide"
          - "Yes"
        - - "Gasoil and urea"
          - "Emits carbon dioxide"
          - "Yes"
        - - "Aerial part of the crops"
          - "Temporary store"
          - "No"
        - - "Cattle"
          - "Does not exist in the field"
          - "No"
  - requirement: "REQ-006"
    kind: "defect"
    what: "placeholder in Spanish"
    answers:
      credits:
      - "[COMPLETAR: confirmar con Graciela y el escribano]"
  - requirement: "REQ-006"
    kind: "rewording"
    what: "exclusive titular"
    answers:
      credits:
      - "The totality of the carbon certificates, and the money of their sale, corresponds in exclusive form to Agropecuaria Iturralbe S.A. as titular. No repartition exists with other person or company."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      dates:
      - "The start date is the 8 of May of 2023."
      - "The crediting period is of 10 years, from 8 May 2023 until 7 May 2033, and it is renewable."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric date with Roman month"
    answers:
      dates:
      - "Beginning: 8/V/2023 (eighth of May). We take this day because in it the seeder entered with the first oat and vetch, as the field notebook proves. Before it nothing of the new management existed and the initial soil samples were already extracted, therefore it is valid as start."
      - "The crediting period is of 10 years, from 8 May 2023 until 7 May 2033, and it is renewable."
  - requirement: "REQ-008"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      eco:
      - "See the Annex IV, \"Edaphic and climatic study of the establishment\"."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "technical sheet with local terms"
    answers:
      eco:
      - table:
        - - "Aspect"
          - "Situation in the field"
        - - "Environment"
          - "Temperate agroecosystem of dryland crops, Pampa region"
        - - "Cover"
          - "Soybean, corn and wheat in sequence"
        - - "Edaphology"
          - "Brunosoles, deep and dark, silty clay loam"
        - - "Regime of rain and temperature"
          - "Humid, hot summers, no dry season; 1180 mm and 17,5 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "change from sown pasture to crops two years before the start"
    answers:
      history:
      - "In the 10 years previous to the start there was no conversion of native forest, wetland or natural grassland. This is verified in the attached satellite images of April 2013, April 2018 and April 2023."
      - "The lots 1 to 7 were maintained as cropland in the 5 years previous to the start. The lots 8 to 11 were permanent sown pasture for cattle from 1995 and passed to agriculture in 2021. We attach the records of 2018 to 2023."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "the last quinquennium"
    answers:
      history:
      - "In the 10 years previous to the start there was no conversion of native forest, wetland or natural grassland. This is verified in the attached satellite images of April 2013, April 2018 and April 2023."
      - "During the quinquennium 2018-2023 the destiny of every lot was always the same, grain agriculture; only rotated the species. The attached planillas of management demonstrate it campaign by campaign."
  - requirement: "REQ-010"
    kind: "defect"
    what: "twenty years and not renewable"
    answers:
      dates:
      - "The project started the 8 of May of 2023, with the sowing of the first service crop. This date is eligible because is the first implementation of the new practices, registered in the field notebook, and the baseline sampling was made before, in April."
      - "The crediting period is of 20 years, from 8 May 2023 until 7 May 2043, in one only term without renovation."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "ten agricultural years, prorogable"
    answers:
      dates:
      - "The project started the 8 of May of 2023, with the sowing of the first service crop. This date is eligible because is the first implementation of the new practices, registered in the field notebook, and the baseline sampling was made before, in April."
      - "The credits will be generated along ten complete years counted from that day (to 07/05/2033), with possibility of prorogation for a new term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test deferred"
    answers:
      add:
      - "We consider that the project is probably additional. The corresponding test will be realized the next year, when we count with the data of costs and the survey of the producers of the zone."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "comparison with the without-project scenario"
    answers:
      add:
      - "We compared with the scenario without project, which is to continue with the management of always. It was checked that no norm obliges to this package, that it is new in the field and rare in Soriano (under 8% of the farmers), and that it gives a loss of USD 95/ha if there is no carbon income. The three criteria are fulfilled, so the capture would not occur in other way."
  - requirement: "REQ-012"
    kind: "defect"
    what: "own threshold of 25% beside the rule"
    answers:
      leak:
      - table:
        - - "Crop"
          - "Baseline 2018-2023 (kg/ha)"
          - "Campaign 2023/24 (kg/ha)"
          - "Variation"
        - - "Soybean"
          - "2600"
          - "2130"
          - "-18%"
        - - "Maize"
          - "6900"
          - "5450"
          - "-21%"
        - - "Wheat"
          - "3800"
          - "3800"
          - "0%"
      - "The credit class speaks of 10%, but for the variability of our climate we adopt a limit of 25%, so there is no leakage. The yield records are attached."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "fugues and rendiments"
    answers:
      leak:
      - "We evaluated the \"fugas\" with the attached harvest records. Against the average of the five anterior campaigns, the soybean rendered 3% more, the wheat equal and the maize 4% less. The worst case is far from the tolerated diminution of ten percent, so the production is not displaced to other fields; we will control it every year."
  - requirement: "REQ-013"
    kind: "defect"
    what: "permanence left out of a shared section"
    answers:
      risk:
      - "In each issuance, the 20% of the credits is destined to the buffer pool, to cover reversals by drought or erosion."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "one decade more"
    answers:
      risk:
      - "Once closed the stage of credits in May 2033, the firm obligates itself to keep stored the captured carbon for one decade more, until May 2043."
      - "In each issuance, the 20% of the credits is destined to the buffer pool, to cover reversals by drought or erosion."
  - requirement: "REQ-014"
    kind: "defect"
    what: "exception: one named law is not met"
    answers:
      law:
      - "Are applicable the Law 15.239 of conservation of soils and waters, the Law 17.283 of protection of the environment, the Forest Law 15.939 and the Decree 321/009 of safety in rural work. The company declares that it complies with all of them, with the salvedad of the Law 15.239, because the obligatory plan of soil use is expired since 2022 and the fine is still unpaid."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "sworn declaration"
    answers:
      law:
      - "Mrs. Iturralbe manifests under oath that the activity is adjusted to the national legislation in vigor, in particular Ley N.º 15.239 (soils and waters), Ley N.º 17.283 (environment), Ley N.º 15.939 (forests) and Decreto 321/009 (rural work). There are no infractions."
  - requirement: "REQ-015"
    kind: "defect"
    what: "credits already issued elsewhere"
    answers:
      other:
      - "The project is not inscribed in other international registry. Only the lots 1 to 4 participate in the regional program Carbono del Litoral, which emitted 1.450 certificates for the campaign 2023/24."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "does not correspond"
    answers:
      other:
      - "Does not correspond. This is the first and only carbon standard for this field: no solicitude, inscription or emitted bonus exists in another, nor is it foreseen."
  - requirement: "REQ-016"
    kind: "defect"
    what: "denial contradicted by a departure stated under monitoring"
    answers:
      monitor:
      - "The indicators are organic carbon of the soil, apparent density, yield and use of inputs. We take 60 georeferenced samples to 30 cm in April of 2023, 2026, 2029 and 2033; the carbon is analyzed by dry combustion and the density by the cylinder method in Laboratorio Edafosur. The yields and inputs are registered each campaign with scale tickets and invoices. The responsible of the sampling, records and reports is Ing. Agr. Berrondini."
      - "Differently from what the methodology asks, from 2026 the apparent density will be measured in only three points and for the rest we take a value of bibliography, to reduce the costs."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "to the foot of the letter"
    answers:
      dev:
      - "We follow the two documents to the letter, without any change or adaptation."
  - requirement: "REQ-017"
    kind: "defect"
    what: "responsible person is a placeholder and schedule undecided"
    answers:
      monitor:
      - "The indicators are organic carbon of the soil, apparent density, yield and use of inputs. The carbon is analyzed by dry combustion and the density by the cylinder method. Frequency: to define. Responsible: Ing. Agr. XXXXX."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "follow-up in other words"
    answers:
      monitor:
      - "The follow-up is in charge of Matías Berrondini. In the autumn of the years 0, 3, 6 and 10 he returns to the same 60 GPS points and extracts soil until 30 cm, and Edafosur determines the % of C (elemental analyzer) and the bulk density (ring of known volume). After each harvest he also annotates the kilos of grain, fertilizer and fuel from the tickets and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "percentage contradicts the worked figures"
    answers:
      risk:
      - "The company assumes the compromise of conserving the carbon during a permanence period of 10 years after finalizing the crediting period."
      - "In each issuance, the 20% of the credits is destined to the buffer pool. That is, of each 1000 credits issued, 20 go to the pool and 980 remain for the company."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "eighty and twenty"
    answers:
      risk:
      - "The company assumes the compromise of conserving the carbon during a permanence period of 10 years after finalizing the crediting period."
      - "Every time that credits are emitted, the company receives eighty of each hundred and the other twenty stay retained in the common reserve of guarantee (buffer) of the registry."
  - requirement: "REQ-019"
    kind: "defect"
    what: "only agronomic benefits, with no social impacts or stakeholder response"
    answers:
      impacts:
      - "The project will improve the structure of the soil and the infiltration. The social part was not analyzed, and the effects were not a theme of conversation with the local actors."
      actors:
      - "We identified the actors with the cadastral map and interviews in the rural society: six workers, five neighbors, two beekeepers and the rural school. All were invited personally to a workshop the 15 of March of 2023, before the start. Assisted 19 persons, who listened the calendar of works and gave their opinion on the dates."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and agreements"
    answers:
      impacts:
      - table:
        - - "Effect"
          - "With who it was conversed"
          - "What was accorded"
        - - "Less soil washed to the stream (environment)"
          - "Neighbors"
          - "Show the results each year"
        - - "More winter jornales (social)"
          - "Workers"
          - "Priority for local people"
        - - "Dust of trucks (social)"
          - "Teacher of the school"
          - "Enter by the south gate"
        - - "Sudden end of vetch flowers (environment)"
          - "Beekeepers"
          - "Notice three days before"
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named with no mitigation"
    answers:
      harm:
      - "The possible damages are drift of herbicide to the houses and runoff of nutrients to the stream. They are proper of any agriculture and we do not foresee measures for them. The claims are received by telephone or in a box in the school, and Mrs. Iturralbe responds in 15 days."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "prejudice and reclamations"
    answers:
      harm:
      - "In the balance the project does not prejudice the people or the nature. The herbicide could fly to the houses, so there we use roller; the nutrients could arrive to the stream, so we respect 40 m of margin. Who feels affected can call or leave a note in the school, has answer of the director in two weeks, and can appeal to the rural society."
  - requirement: "REQ-021"
    kind: "defect"
    what: "a list of actors with no method or consultation"
    answers:
      actors:
      - "In the zone there are workers, neighbors, beekeepers and a rural school."
      impacts:
      - "The positive impacts are less erosion, more flowers for the bees and more work in winter. The negative are dust of the compost trucks in front of the school and the loss of flowers when the vetch is terminated. In the second winter these were treated with the teacher and the beekeepers, and we accorded to use the south entrance and to advise them 72 hours before the termination."
      public:
      - "There was no open consultation, because the law does not ask it for a change of management in a private field. For this there are no comments to respond."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "socialization meeting"
    answers:
      actors:
      - "To know who could be affected we revised the cadastre and asked in the rural society; resulted the personnel, the five linderos, two honey producers and the school. In mid-March 2023, almost two months ahead of the first sowing, we made with them a day of socialization of the proposal. Came nineteen people and their suggestions were written and used."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment unfinished, with no findings"
    answers:
      eia:
      - "The Ministry solicited an environmental impact study for the composting site. It is in course with a consultant of Montevideo and we still do not have the conclusions."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "voluntary study with findings"
    answers:
      eia:
      - "Although is not obligatory, in February 2023 the biologist Inés Calvermonte made a study of environmental impact (EsIA). She concluded that the negative effects are low and reversible and that the global result for soil and water is favorable."
  - requirement: "REQ-023"
    kind: "defect"
    what: "handling of comments left out"
    answers:
      public:
      - "The plan was available for the public in the rural society from 20 March to 20 April 2023, with announcement in the local radio. We received fourteen comments, various of them contrary to the compost pile."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open audience with no comments received"
    answers:
      public:
      - "We convoked by radio to an open audience for any citizen the 12/04/2023 and left the document thirty days in the rural society, with promise of written answer to everybody. Nobody presented observations, so it was not necessary to modify the plan."
