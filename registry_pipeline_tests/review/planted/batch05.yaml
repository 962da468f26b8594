# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "thrupwell-grange"
  layout: "numbered"
  title: "Project Plan: Thrupwell Grange Farm"
  sections:
  - id: "ch1"
    heading: "1 Project overview"
    answer: []
  - id: "summary"
    heading: "1.1 Summary"
    prompt: "Give a short description of the project for the public listing."
    answer:
    - "Thrupwell Grange is a combinable crops and sheep farm near Market Ansley, Northamptonshire. The farm is building soil carbon through direct drilling, multi-species cover crops and winter grazing. Loamtrace Monitoring Ltd has prepared this plan on behalf of the Haverill family."
  - id: "contacts"
    heading: "1.2 Contacts"
    prompt: "List the parties and a contact for each."
    answer:
    - table:
      - - "Role"
        - "Organisation"
        - "Contact"
      - - "Project proponent"
        - "Loamtrace Monitoring Ltd"
        - "Priya Stannard, Project Manager"
      - - "Land steward"
        - "R. & M. Haverill Farms Ltd"
        - "Robert Haverill, Director"
  - id: "versions"
    heading: "1.3 Credit class and methodology"
    prompt: "State the title and version of each document applied."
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
  - id: "start"
    heading: "1.4 Project start date"
    prompt: "Give the start date and explain why it is eligible."
    answer:
    - "The project started on 12 September 2023, when the first cover crop was direct drilled in Long Furlong. The date is eligible because it marks the first use of a project practice on the holding and follows completion of baseline sampling. It is evidenced by the drilling contractor's invoice."
  - id: "period"
    heading: "1.5 Crediting period"
    prompt: "State the length, the first and last day, and whether renewal is possible."
    answer:
    - "The crediting period is 10 years, from 12 September 2023 to 11 September 2033. It is renewable, and the farm expects to apply for a second period."
  - id: "activities"
    heading: "1.6 Project activities"
    prompt: "Describe what will be done differently."
    answer:
    - "The plough has been replaced by a disc drill. A six-species cover crop goes in ahead of every spring crop and is grazed off by the ewe flock in January. Straw is now chopped and returned."
  - id: "ch2"
    heading: "2 The land"
    answer: []
  - id: "tenure"
    heading: "2.1 Land tenure"
    prompt: "Show legal tenure and control for the whole crediting period. Tenants must supply the owner's consent."
    answer:
    - "R. & M. Haverill Farms Ltd owns the freehold of the whole holding, registered at HM Land Registry under title NN904417. No part is let or share farmed, and the company will retain management control throughout the crediting period. Official copies of the register and title plan are attached (Title_NN904417.pdf)."
  - id: "area"
    heading: "2.2 Project area and boundaries"
    prompt: "Supply a GIS file and distinguish eligible from ineligible land."
    answer:
    - "The holding is centred on 52.318 N, 0.742 W. The attached shapefile (Thrupwell_boundaries.zip) maps every parcel and flags it as eligible or ineligible."
    - table:
      - - "Land"
        - "Status"
        - "Area (ha)"
      - - "Arable fields"
        - "Eligible"
        - "248.6"
      - - "Permanent pasture"
        - "Eligible"
        - "37.9"
      - - "Woodland, hedges and ponds"
        - "Ineligible"
        - "14.2"
      - - "Yard, buildings and tracks"
        - "Ineligible"
        - "4.3"
      - - "Whole holding"
        - "Total"
        - "305.0"
  - id: "conversion"
    heading: "2.3 Land conversion"
    prompt: "Confirm that no natural ecosystem was converted in the 10 years before the start date."
    answer:
    - "No woodland, wetland, natural grassland or other natural ecosystem was converted in the 10 years before the start date. Aerial photographs dated June 2012, July 2018 and August 2023 show all of the eligible land already in agriculture (Aerials_2012_2023.pdf, attached)."
  - id: "ecosystem"
    heading: "2.4 Ecosystem description"
    prompt: "Give the ecosystem class, vegetation, soils and climate."
    answer:
    - "The project area is temperate managed cropland with some improved grassland. Vegetation is winter wheat, spring barley, beans and oilseed rape, with ryegrass and white clover in the pasture. Soils are calcareous clay loams over chalky till. The climate is temperate oceanic, with 640 mm of rain a year and a mean temperature of 10.2 °C."
  - id: "history"
    heading: "2.5 Continuity of ecosystem type"
    prompt: "Has the ecosystem type changed in the 5 years before the start date? Attach management records."
    answer:
    - "There was no change of ecosystem type in the 5 years before the start date. Every arable field stayed in arable and every pasture stayed in grass from September 2018 to September 2023, as the attached field records show (Field_records_2018_2023.xlsx)."
  - id: "ch3"
    heading: "3 Carbon accounting"
    answer: []
  - id: "ghg"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List the GHG sources, sinks and reservoirs within the project boundary."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "In scope?"
      - - "Soil organic carbon, 0-30 cm (sink and reservoir)"
        - "CO2"
        - "Yes"
      - - "Sheep: enteric fermentation and dung (source)"
        - "CH4, N2O"
        - "Yes"
      - - "Nitrogen fertiliser (source)"
        - "N2O"
        - "Yes"
      - - "Field diesel (source)"
        - "CO2"
        - "Yes"
      - - "Hedge and tree biomass (reservoir)"
        - "CO2"
        - "No, conservatively left out"
  - id: "additionality"
    heading: "3.2 Additionality"
    prompt: "Describe the test applied and its result."
    answer:
    - "We applied the credit class additionality test by comparing the project practices with the farm's previous five seasons. None of the three practices had been used before, none is required by law and none is paid for by another scheme. The test is met and the project is additional."
  - id: "leakage"
    heading: "3.3 Leakage"
    prompt: "Leakage arises where yield falls more than 10% below the baseline. Assess it and attach yield records."
    answer:
    - "We assessed leakage from weighbridge records (Yields_2019_2024.xlsx, attached). Average grain yield was 7.5 t/ha over the 2019-2023 baseline and 7.2 t/ha in 2024, a fall of 4%; lamb output was unchanged. This is within the 10% threshold, so no leakage deduction applies. We will repeat the comparison after each harvest."
  - id: "permanence"
    heading: "3.4 Permanence"
    prompt: "State the permanence period and how it is secured."
    answer:
    - "The farm commits to a 10-year permanence period following the end of the crediting period. Clause 14 of the project agreement obliges it to maintain the practices and report any reversal during that time."
  - id: "buffer"
    heading: "3.5 Buffer pool"
    prompt: "State the share of each issuance that will go to the buffer pool."
    answer:
    - "20% of the credits from each issuance will be deposited in the buffer pool to cover reversals."
  - id: "monitoring"
    heading: "3.6 Monitoring plan"
    prompt: "Set out indicators, methods, schedule and responsibilities."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "Schedule"
        - "Responsible"
      - - "Soil organic carbon"
        - "72 stratified cores to 30 cm; dry combustion"
        - "August 2023, 2026, 2029 and 2033"
        - "Loamtrace field team (Owen Brackley)"
      - - "Bulk density"
        - "Intact cores, oven dried"
        - "With each carbon round"
        - "Loamtrace field team"
      - - "Ground cover"
        - "Sentinel-2 imagery"
        - "Monthly"
        - "Priya Stannard"
      - - "Yield, inputs and stock numbers"
        - "Farm records"
        - "Every November"
        - "Robert Haverill"
  - id: "ch4"
    heading: "4 Legal and registry matters"
    answer: []
  - id: "credits"
    heading: "4.1 Ownership of credits"
    prompt: "Who owns the credits, and how are they shared?"
    answer:
    - "R. & M. Haverill Farms Ltd owns the credits. Under the project agreement of 3 July 2023 it keeps 75% of the saleable credits and transfers 25% to Loamtrace Monitoring Ltd in payment for its services."
  - id: "laws"
    heading: "4.2 Regulatory compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant laws are the Environment Act 2021, the Wildlife and Countryside Act 1981, the Nitrate Pollution Prevention Regulations 2015, the Hedgerows Regulations 1997 and the Health and Safety at Work etc. Act 1974. Loamtrace and the farm attest that the project complies with these and all other applicable laws."
  - id: "registries"
    heading: "4.3 Other registries"
    prompt: "Has the project applied to, been listed on or received credits from another registry, or does it plan to?"
    answer:
    - options:
      - "[ ] Yes (give details below)"
      - "[x] No"
  - id: "deviations"
    heading: "4.4 Deviations"
    prompt: "List any deviations from the credit class or methodology and show that each is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "ch5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and say how they were addressed with stakeholders."
    answer:
    - "The environmental impacts identified are less silt reaching Ansley Brook, more winter cover for birds and a possible rise in glyphosate use. The social impacts are fewer hours for the ploughing contractor and sheep on fields crossed by a bridleway. We went through each with the neighbours, the contractor and the parish council, and agreed to give the contractor the drilling work, fence the bridleway and graze covers off before any spraying."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "Possible harms are spray drift, slug pellets reaching water and poaching of wet ground by sheep. These are mitigated by 12 m unsprayed margins, ferric phosphate pellets used only above trap thresholds, and moving stock off in wet spells, so we expect no net harm. Anyone may raise a grievance with Priya Stannard by telephone or post. She replies within 14 days, and unresolved cases go to an independent mediator."
  - id: "stakeholders"
    heading: "5.3 Local stakeholder consultation"
    prompt: "How were local stakeholders identified and consulted before the project began?"
    answer:
    - "We identified stakeholders from adjoining titles, the rights of way map and the farm's staff and contractor list: five neighbours, two employees, one contractor, the riding club and the parish council. Each received a letter in May 2023, and 16 people attended a meeting in the village hall on 14 June 2023, before work began. Their views were minuted and taken into the design."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an assessment carried out? If so, summarise the findings."
    answer:
    - "Yes. Fenn Lacey Ecology carried out a voluntary environmental impact assessment in April 2023. It found no significant adverse effects and a modest benefit to water quality and farmland birds."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "Was there a public consultation, and how were comments handled? If not, explain why."
    answer:
    - "Yes. The draft plan was on our website and in Market Ansley library from 3 July to 4 August 2023. We received three comments and answered each in writing; one led us to add warning signs to the electric fencing."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "superseded methodology version in the table"
    answers:
      versions:
      - table:
        - - "Document"
          - "Title"
          - "Version"
        - - "Credit class"
          - "GHG Benefits in Managed Crop and Grassland Systems"
          - "1.5.1"
        - - "Methodology"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
          - "1.1"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose with v prefixes, methodology first"
    answers:
      versions:
      - "We are working to v1.2.2 of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, under v1.5.1 of the GHG Benefits in Managed Crop and Grassland Systems credit class."
  - requirement: "REQ-002"
    kind: "defect"
    what: "part of the land is on a tenancy that ends within the crediting period"
    answers:
      tenure:
      - "R. & M. Haverill Farms Ltd owns the freehold of 211 ha, registered at HM Land Registry under title NN904417 (Title_NN904417.pdf, attached). The other 94 ha are held from the Cottesby Estate on a Farm Business Tenancy that runs to Michaelmas 2027. We hope to raise the project with the estate's agent at the next rent review."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "owner-occupier idiom"
    answers:
      tenure:
      - "The Haverills are owner-occupiers. Their company is the registered proprietor, with title absolute, of every field in the scheme and will farm it all in hand until crediting ends and beyond. See the enclosed Land Registry entry, Title_NN904417.pdf."
  - requirement: "REQ-003"
    kind: "defect"
    what: "exception: wet woodland cleared in 2017"
    answers:
      conversion:
      - "With the exception of 5.8 ha of wet woodland at Alder Carr, which was felled and drained in 2017 and is now part of the eligible arable, no natural ecosystem was converted in the 10 years before the start date. Aerial photographs dated June 2012, July 2018 and August 2023 are attached (Aerials_2012_2023.pdf)."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long farming history, without the word conversion"
    answers:
      conversion:
      - "These fields have been farmed without a break since the 1940s, and no wild habitat has been felled, drained or broken up in that time. The attached dated air photos (Aerials_2012_2023.pdf) show the same field pattern in 2012, 2018 and 2023."
  - requirement: "REQ-004"
    kind: "defect"
    what: "outer boundary only; eligible land not told apart"
    answers:
      area:
      - "The holding is centred on 52.318 N, 0.742 W and extends to 305.0 ha. The attached shapefile (Thrupwell_boundaries.zip) is a single polygon following the ring fence, taking in the fields, woods, ponds and farmyard together."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose: counted and clipped out"
    answers:
      area:
      - "Of the 305 hectares inside the ring fence (centre 52.318 N, 0.742 W), 286.5 count towards credits. The other 18.5, being woods, hedges, ponds, tracks and the yard, have been clipped out. The two are separate layers in the enclosed GIS file, Thrupwell_boundaries.zip."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on the physical boundary instead"
    answers:
      ghg:
      - "The project boundary follows Ansley Brook to the north, the disused railway to the east and Cottesby Lane to the south and west. It is hedged for most of its length."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose with gases spelt out"
    answers:
      ghg:
      - "The only store we credit is organic carbon in the top 30 cm of soil. Against it we set methane and nitrous oxide from the flock, nitrous oxide from bagged nitrogen and carbon dioxide from tractor fuel. Carbon in hedges and trees is not counted."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add up to 110%"
    answers:
      credits:
      - "R. & M. Haverill Farms Ltd owns the credits. Under the project agreement of 3 July 2023 it keeps 75% of the saleable credits and transfers 35% to Loamtrace Monitoring Ltd in payment for its services."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fractions in words"
    answers:
      credits:
      - "Title to the credits rests with the farming company. Of those available to sell, three quarters stay with the Haverills and one quarter comes to us as our fee, as agreed in writing on 3 July 2023."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "The project started on 31 September 2023, when the first cover crop was direct drilled in Long Furlong. The date is eligible because it marks the first use of a project practice on the holding and follows completion of baseline sampling. It is evidenced by the drilling contractor's invoice."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric British date, terse"
    answers:
      start:
      - "12/09/2023. Qualifies as the first day on which any of the new practices was carried out (cover crop drilled in Long Furlong, contractor's invoice on file), with baseline cores already taken."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soils and climate left out"
    answers:
      ecosystem:
      - "The project area is temperate managed cropland with some improved grassland. Vegetation is winter wheat, spring barley, beans and oilseed rape, with ryegrass and white clover in the pasture."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "label and value table"
    answers:
      ecosystem:
      - table:
        - - "Item"
          - "Description"
        - - "Class"
          - "Lowland arable and improved grass (managed cropland and grassland)"
        - - "What grows"
          - "Wheat, barley, beans and rape; ryegrass and clover swards"
        - - "Ground"
          - "Lime-rich clay loam on boulder clay"
        - - "Weather"
          - "Mild maritime (Cfb); 640 mm a year; mean 10.2 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "pasture ploughed two years before the start, disclosed after a good opening"
    answers:
      history:
      - "The farm has been a mixed holding throughout, as the attached field records show (Field_records_2018_2023.xlsx). In autumn 2021 the 29 ha of sown permanent pasture at Church Leys was ploughed out and it has grown wheat since."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "same use every season, no negative"
    answers:
      history:
      - "Each parcel has been in its present use, whether crops or grass, in every season since autumn 2018. The cropping and grazing diary for those five years is enclosed as Field_records_2018_2023.xlsx."
  - requirement: "REQ-010"
    kind: "defect"
    what: "says 10 years but the dates span seven"
    answers:
      period:
      - "The crediting period is 10 years, from 12 September 2023 to 11 September 2030. It is renewable, and the farm expects to apply for a second period."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade with an option to extend"
    answers:
      period:
      - "Credits will accrue for a decade, 12th Sept 2023 to 11th Sept 2033, with the option of a further term after that."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test deferred"
    answers:
      additionality:
      - "We will run the additionality test once the farm has sent over its accounts and stewardship agreements, and will report the outcome with the first monitoring report."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "business-as-usual argument"
    answers:
      additionality:
      - "Without carbon income the Haverills would have carried on ploughing, baling straw and leaving stubbles bare. We checked this against five years of records, the legal minimum and available grants, as the credit class asks, and the project passed on all three counts."
  - requirement: "REQ-012"
    kind: "defect"
    what: "yield figures show a 20% fall while the text claims compliance"
    answers:
      leakage:
      - "We assessed leakage from weighbridge records (Yields_2019_2024.xlsx, attached). Average grain yield was 7.5 t/ha over the 2019-2023 baseline and 6.0 t/ha in 2024; lamb output was unchanged. This is within the 10% threshold, so no leakage deduction applies. We will repeat the comparison after each harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "yield as a share of baseline"
    answers:
      leakage:
      - "Production is not being pushed elsewhere. The 2024 harvest came in at 96% of the five-year average (7.2 against 7.5 t/ha), comfortably above the 90% floor, and lamb sales held level. Weighbridge totals are in Yields_2019_2024.xlsx and will be checked yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside the project's shorter commitment"
    answers:
      permanence:
      - "The credit class calls for a 10-year permanence period. Clause 14 of the project agreement obliges the farm to maintain the practices for four years after the last issuance, after which it is released."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "ten further years, with end date"
    answers:
      permanence:
      - "Once crediting stops, the Haverills are contractually bound to keep the stored carbon in the ground for ten more years, that is until September 2043, and to tell us of any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "open enforcement notice added to a good answer"
    answers:
      laws:
      - "The relevant laws are the Environment Act 2021, the Wildlife and Countryside Act 1981, the Nitrate Pollution Prevention Regulations 2015, the Hedgerows Regulations 1997 and the Health and Safety at Work etc. Act 1974. Loamtrace and the farm attest that the project complies with these and all other applicable laws."
      - "The Environment Agency served a notice in February 2024 for spreading in the closed period on three project fields. The remedial steps are outstanding and a hearing is listed for the spring."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "declaration in different words"
    answers:
      laws:
      - "We and the Haverills declare that the farm is run within the law and will remain so. In particular it observes the Farming Rules for Water, the NVZ rules (Nitrate Pollution Prevention Regulations 2015), the Hedgerows Regulations 1997, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked"
    answers:
      registries:
      - options:
        - "[ ] Yes (give details below)"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "sentence instead of tick boxes"
    answers:
      registries:
      - "This is the only scheme the farm has approached. Nothing has been submitted, listed or issued anywhere else, and there is no intention of doing so."
  - requirement: "REQ-016"
    kind: "defect"
    what: "denial followed by an unjustified change of depth"
    answers:
      deviations:
      - "No deviations of substance. On the stonier fields we cored to 15 cm rather than the required depth and doubled the result."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      deviations:
      - "Nil."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule and responsibility cells are placeholders"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
          - "Schedule"
          - "Responsible"
        - - "Soil organic carbon"
          - "72 stratified cores to 30 cm; dry combustion"
          - "TBC"
          - "TBC"
        - - "Bulk density"
          - "Intact cores, oven dried"
          - "TBC"
          - "TBC"
        - - "Ground cover"
          - "Sentinel-2 imagery"
          - "TBC"
          - "TBC"
        - - "Yield, inputs and stock numbers"
          - "Farm records"
          - "TBC"
          - "TBC"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitoring:
      - "Owen Brackley's crew takes 72 stratified cores to 30 cm in August of 2023, 2026, 2029 and 2033. These are tested for organic carbon by dry combustion and oven dried for bulk density. I (Priya Stannard) check ground cover on Sentinel-2 each month, and Robert Haverill sends us his yield, input and flock records each November."
  - requirement: "REQ-018"
    kind: "defect"
    what: "applies to the first issuance only"
    answers:
      buffer:
      - "20% of the credits from the first issuance will be deposited in the buffer pool. Later issuances will be released to the farm in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "Whenever credits are issued, one in every five is held back in the registry's pooled reserve against reversals."
  - requirement: "REQ-019"
    kind: "defect"
    what: "pointer to an absent appendix"
    answers:
      impacts:
      - "Please see Appendix F (Impact Register), which is not included with this submission."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and agreed responses"
    answers:
      impacts:
      - "We talked these effects through with the neighbours, the contractor and the parish council."
      - table:
        - - "Effect"
          - "On"
          - "What we agreed"
        - - "Cleaner brook, more winter birds"
          - "Nature"
          - "Share survey results yearly"
        - - "More glyphosate"
          - "Nature"
          - "Graze covers off first"
        - - "Less ploughing work"
          - "People"
          - "Same contractor does the drilling"
        - - "Sheep by the bridleway"
          - "People"
          - "Fence the route"
  - requirement: "REQ-020"
    kind: "defect"
    what: "no grievance route"
    answers:
      harm:
      - "Possible harms are spray drift, slug pellets reaching water and poaching of wet ground by sheep. These are mitigated by 12 m unsprayed margins, ferric phosphate pellets used only above trap thresholds, and moving stock off in wet spells, so we expect no net harm."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "downsides and complaints"
    answers:
      harm:
      - "On balance nobody, and no habitat, should be left worse off. The downsides we can foresee are drift, pellets in the brook and sheep churning up wet land; we guard against them with 12 m no-spray strips, threshold-only ferric phosphate and taking the flock off after heavy rain. Complaints come to Priya Stannard by phone or letter, are answered within a fortnight and can be taken to outside mediation."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consultation dated after the start"
    answers:
      stakeholders:
      - "We identified stakeholders from adjoining titles, the rights of way map and the farm's staff and contractor list: five neighbours, two employees, one contractor, the riding club and the parish council. They were first contacted by letter in May 2024, and 16 people attended a meeting in the village hall on 14 June 2024. Their views were minuted."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "informal account"
    answers:
      stakeholders:
      - "To work out who would be affected, Robert and I went round the boundary with the title and footpath maps and then through his wages and contractor book. We wrote to the five neighbours, both employees, the contractor, the riders and the parish clerk, and heard from sixteen people at the village hall on 14 June 2023, three months ahead of drilling."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings not given"
    answers:
      eia:
      - "Yes. Fenn Lacey Ecology carried out a voluntary environmental impact assessment in April 2023."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "abbreviated, terse"
    answers:
      eia:
      - "Voluntary EIA by Fenn Lacey Ecology, April 2023. Outcome: nothing of concern, and a small gain for the brook and for farmland birds."
  - requirement: "REQ-023"
    kind: "defect"
    what: "form's example left in"
    answers:
      public:
      - "Example: The draft plan was displayed at [location] from [date] to [date]. [Number] comments were received and were addressed by [describe]."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      public:
      - "No. The project changes field operations on private farmland, needs no planning consent and closes no right of way. Everyone it touches had already been consulted directly (see 5.3), so a wider exercise would have added nothing."
- name: "coop-val-de-brenoise"
  layout: "lettered"
  title: "Project Plan: Sols Vivants du Val de Brénoise"
  sections:
  - id: "a"
    heading: "A. Identification of the project"
    answer: []
  - id: "summary"
    heading: "A.1 Presentation"
    prompt: "Summarise the project in a few lines."
    answer:
    - "The Coopérative Agricole du Val de Brénoise groups three member farms of the Indre department, France, in a programme of soil conservation agriculture. The members adopt direct seeding, long multi-species covers and green waste compost. The dossier is drafted by Maëlle Courtavant, technical officer of the cooperative."
  - id: "versions"
    heading: "A.2 Reference documents"
    prompt: "Indicate the credit class and the methodology, with version numbers."
    answer:
    - "The project applies the credit class “GHG Benefits in Managed Crop and Grassland Systems”, version 1.5.1, and the methodology “Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems”, version 1.2.2."
  - id: "start"
    heading: "A.3 Start date"
    prompt: "Indicate the date and justify its eligibility."
    answer:
    - "The start date is 22 August 2022. It is eligible because it corresponds to the first sowing of covers under the programme on the three farms, after the initial soil sampling; no project practice was realised before this day. The cahiers de culture (field logs) record it."
  - id: "period"
    heading: "A.4 Crediting period"
    prompt: "Indicate the duration and the conditions of renewal."
    answer:
    - table:
      - - "Item"
        - "Value"
      - - "Duration"
        - "10 years"
      - - "First day"
        - "22/08/2022"
      - - "Last day"
        - "21/08/2032"
      - - "Renewable"
        - "Yes, on request to the registry"
  - id: "credits"
    heading: "A.5 Ownership of the credits"
    prompt: "Identify the owner of the credits and the distribution key."
    answer:
    - "By the membership convention of 6 June 2022, the credits are the property of the cooperative. It pays 85 % of the sale proceeds to the three farms, in proportion to the tonnes verified on each, and conserves 15 % for analyses and administration."
  - id: "registries"
    heading: "A.6 Participation in other programmes"
    prompt: "Declare any application, listing or issuance, past or planned, with another registry."
    answer:
    - "The project and its parcels have not been the object of any application, listing or issuance with another registry, including the Label Bas-Carbone. No such step is planned."
  - id: "b"
    heading: "B. Farms and territory"
    answer: []
  - id: "tenure"
    heading: "B.1 Land control"
    prompt: "For each farm, show tenure for the crediting period and, for rented land, the consent of the owner."
    answer:
    - table:
      - - "Farm"
        - "Tenure"
        - "Owner's consent"
        - "Document attached"
      - - "EARL des Ormeaux Gris"
        - "Full ownership, without limit of time"
        - "Not needed"
        - "Acte_Ormeaux.pdf"
      - - "GAEC Vaudrillon"
        - "Rural lease of 18 years, until 31 October 2037"
        - "Signed by Mme Odile Ferrachat on 9 May 2022"
        - "Bail_et_accord_Vaudrillon.pdf"
      - - "SCEA de la Croix-Mignard"
        - "Full ownership, without limit of time"
        - "Not needed"
        - "Acte_Croix_Mignard.pdf"
    - "Each farm keeps the control of its parcels during all the crediting period."
  - id: "area"
    heading: "B.2 Geographic perimeter"
    prompt: "Provide the GIS file. Separate eligible and ineligible surfaces."
    answer:
    - "The limits of all parcels are in the attached GeoPackage, Parcellaire_Brenoise.gpkg (Lambert-93). An attribute separates the eligible cropland from the ineligible woods, ponds, roads and buildings."
    - table:
      - - "Farm"
        - "Eligible (ha)"
        - "Ineligible (ha)"
      - - "EARL des Ormeaux Gris"
        - "164"
        - "9"
      - - "GAEC Vaudrillon"
        - "212"
        - "15"
      - - "SCEA de la Croix-Mignard"
        - "138"
        - "6"
      - - "Total"
        - "514"
        - "30"
  - id: "ecosystem"
    heading: "B.3 Natural environment"
    prompt: "Describe the ecosystem class, vegetation, soil and climate."
    answer:
    - "The ecosystem is classed as temperate cropland (non-irrigated arable land). The vegetation is composed of soft wheat, winter barley, rapeseed, sunflower and lentil. The soils are stony clay-limestone (Calcosols), 40 to 70 cm deep. The climate is altered oceanic, with 730 mm of precipitation per year and an average of 11,9 °C."
  - id: "conversion"
    heading: "B.4 Absence of conversion"
    prompt: "For each farm, show that no natural ecosystem was converted in the 10 years before the start."
    answer:
    - "On none of the three farms has a forest, wetland, heath or natural grassland been converted during the 10 years preceding the start. The orthophotos of 2011, 2017 and 2022, attached in Orthophotos_Brenoise.pdf, show all eligible parcels already in agricultural use."
  - id: "history"
    heading: "B.5 Recent use of the parcels"
    prompt: "For each farm, show that the ecosystem type was stable in the 5 years before the start."
    answer:
    - "On the three farms, all eligible parcels remained arable land from August 2017 to August 2022, without any change of ecosystem type. The CAP declarations and field logs of these five campaigns are attached (Historique_parcelles.xlsx)."
  - id: "c"
    heading: "C. Social and environmental safeguards"
    answer: []
  - id: "stakeholders"
    heading: "C.1 Local stakeholders"
    prompt: "Explain how they were identified and consulted before the start."
    answer:
    - "The stakeholders were identified from the cadastre and with the town halls of the two communes: residents, landowners, farm employees, beekeepers, the hunting society and the water syndicate. All were invited by post to two meetings, on 15 March and 12 April 2022, before the launch. The 34 participants gave their opinions, which are consigned in minutes."
  - id: "impacts"
    heading: "C.2 Impacts"
    prompt: "Identify environmental and social impacts and how they are treated with stakeholders."
    answer:
    - "On the environmental side, we identified less nitrate leaching, more flowers for pollinators and a disturbance of partridges when covers are destroyed. On the social side, we identified compost lorries in the village and a need of training for employees. These points were examined with the residents, hunters and employees. We agreed together to roll the covers before nesting, to route the lorries outside the village and to give two training days per year."
  - id: "harm"
    heading: "C.3 Absence of net harm"
    prompt: "Describe possible harms, mitigation and the grievance mechanism."
    answer:
    - "The project causes no net harm. The possible harms are plastic or metals in the compost, odours, and an increased recourse to herbicides. To mitigate them, each compost lot is analysed, spreading stays 100 m from houses, and covers are destroyed mechanically in priority. Grievances are deposited at the cooperative or the town hall; the director answers within 21 days, with appeal to a conciliator."
  - id: "eia"
    heading: "C.4 Environmental impact assessment"
    prompt: "State whether an assessment was made and give its conclusions."
    answer:
    - options:
      - "[x] An assessment was made"
      - "[ ] No assessment was made"
    - "The consultancy Aubrelle Environnement realised it in February 2022. It concludes to the absence of significant negative effect, and to a favourable effect on the groundwater."
  - id: "public"
    heading: "C.5 Public consultation"
    prompt: "State whether the public was consulted and how comments were treated."
    answer:
    - "A public consultation was held from 2 to 31 May 2022, with a register open in the two town halls. Seven observations were collected. The board answered each one in a note displayed at the town halls and, following two of them, excluded compost spreading on weekends."
  - id: "d"
    heading: "D. Quantification"
    answer: []
  - id: "ghg"
    heading: "D.1 GHG perimeter"
    prompt: "List the sources, sinks and reservoirs retained."
    answer:
    - "The sink and reservoir retained is the soil organic carbon of the 0-30 cm horizon. The sources retained are N2O from mineral fertilisers, compost and residues, and CO2 from fuel and liming. Woody biomass is excluded by prudence, and there is no livestock."
  - id: "additionality"
    heading: "D.2 Additionality"
    prompt: "Present the test and its conclusion."
    answer:
    - "The additionality test of the credit class was conducted for each farm. The practices are new compared with the reference period, go beyond the regulatory minimum of soil cover and cost 95 €/ha that no aid compensates. The three farms satisfy the test."
  - id: "leakage"
    heading: "D.3 Leakage"
    prompt: "Compare yields with the baseline. A fall of more than 10% constitutes leakage."
    answer:
    - "Leakage is evaluated each year from the deliveries to our silos (Rendements_Brenoise.xlsx, attached). No farm is more than 10 % under its baseline, so no leakage is retained."
    - table:
      - - "Farm"
        - "Baseline 2018-2022 (q/ha)"
        - "Harvest 2023 (q/ha)"
        - "Difference"
      - - "EARL des Ormeaux Gris"
        - "66"
        - "64"
        - "-3 %"
      - - "GAEC Vaudrillon"
        - "70"
        - "71"
        - "+1 %"
      - - "SCEA de la Croix-Mignard"
        - "62"
        - "59"
        - "-5 %"
  - id: "permanence"
    heading: "D.4 Permanence"
    prompt: "Indicate the permanence period."
    answer:
    - "Each member engages to maintain the carbon stocks during a permanence period of 10 years after the crediting period. This engagement is countersigned by the lessor and is transmitted to any successor."
  - id: "buffer"
    heading: "D.5 Risk of reversal"
    prompt: "Indicate the contribution to the buffer pool."
    answer:
    - "The principal risks are drought and a return to ploughing. To cover them, 20 % of each issuance is placed in the buffer pool of the registry."
  - id: "monitoring"
    heading: "D.6 Monitoring"
    prompt: "Indicate indicators, methods, calendar and responsible persons."
    answer:
    - "The indicators followed are organic carbon content, bulk density and cover biomass. Carbon is measured by dry combustion (ISO 10694) and density by the cylinder method, on 120 georeferenced points; biomass is weighed on quadrats. The soil campaigns take place in July 2022, 2025, 2028 and 2032, and the weighings each November. Maëlle Courtavant is responsible for the monitoring, and the Laboratoire Sivrenne for the analyses."
  - id: "e"
    heading: "E. Declarations"
    answer: []
  - id: "laws"
    heading: "E.1 Conformity with regulations"
    prompt: "Cite the applicable texts and attest compliance."
    answer:
    - "The applicable texts are the Code rural et de la pêche maritime, the Code de l'environnement, the Code du travail and the Nitrates Directive 91/676/EEC with its regional action programme. The cooperative attests that the project and the three farms comply with all of them."
  - id: "deviations"
    heading: "E.2 Deviations"
    prompt: "Declare any deviation and demonstrate that it is conservative."
    answer:
    - options:
      - "[x] The project has no deviation from the credit class or methodology"
      - "[ ] The project requests one or more deviations"
  - id: "contacts"
    heading: "E.3 Contacts"
    answer:
    - table:
      - - "Function"
        - "Name"
      - - "President"
        - "Thibault Rouzeray"
      - - "Director"
        - "Anne-Laure Pessiot"
      - - "Technical officer"
        - "Maëlle Courtavant"
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "current version quoted, but the project keeps an older one"
    answers:
      versions:
      - "The credit class “GHG Benefits in Managed Crop and Grassland Systems” is today in version 1.5.1. Our conventions having been signed earlier, the project remains under its version 1.3. The methodology is “Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems”, version 1.2.2."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "table with edition wording"
    answers:
      versions:
      - table:
        - - "Referential"
          - "Edition in force, applied by us"
        - - "GHG Benefits in Managed Crop and Grassland Systems (credit class)"
          - "V1.5.1"
        - - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (method)"
          - "V1.2.2"
  - requirement: "REQ-002"
    kind: "defect"
    what: "one farm's lessor has not consented"
    answers:
      tenure:
      - table:
        - - "Farm"
          - "Tenure"
          - "Owner's consent"
          - "Document attached"
        - - "EARL des Ormeaux Gris"
          - "Full ownership, without limit of time"
          - "Not needed"
          - "Acte_Ormeaux.pdf"
        - - "GAEC Vaudrillon"
          - "Rural lease of 18 years, until 31 October 2037"
          - "Requested from Mme Odile Ferrachat, response awaited"
          - "Bail_Vaudrillon.pdf"
        - - "SCEA de la Croix-Mignard"
          - "Full ownership, without limit of time"
          - "Not needed"
          - "Acte_Croix_Mignard.pdf"
      - "Each farm keeps the control of its parcels during all the crediting period."
      permanence:
      - "Each member engages to maintain the carbon stocks during a permanence period of 10 years after the crediting period. This engagement is transmitted to any successor."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "prose with French tenure terms"
    answers:
      tenure:
      - "The EARL des Ormeaux Gris and the SCEA de la Croix-Mignard cultivate land which belongs to them (faire-valoir direct) and will keep it beyond 2032. The GAEC Vaudrillon is in fermage until the end of October 2037, and its lessor, Mme Ferrachat, gave her written accord to the project on 9 May 2022. The two notarial acts, the lease and the accord are joined to the dossier."
  - requirement: "REQ-003"
    kind: "defect"
    what: "covers only two of the three farms"
    answers:
      conversion:
      - "For the EARL des Ormeaux Gris and the GAEC Vaudrillon, no forest, wetland, heath or natural grassland has been converted during the 10 years preceding the start (Orthophotos_Brenoise.pdf, attached). For the SCEA de la Croix-Mignard, bought in 2016, we do not know the anterior state of the parcels."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "défrichement wording"
    answers:
      conversion:
      - "The plain has been cultivated for generations. Between 2011 and the launch, our three members practised no clearing (défrichement), no drying of marsh and no turning of natural meadow, as one can see on the dated aerial views joined in Orthophotos_Brenoise.pdf."
  - requirement: "REQ-004"
    kind: "defect"
    what: "mapping deferred"
    answers:
      area:
      - "The three farms total about 544 ha. The digitisation of the parcels and the sorting of eligible surfaces will be realised by our trainee next winter, and the GIS layer transmitted afterwards."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "retained and withdrawn surfaces"
    answers:
      area:
      - "The joined cartographic layer, Parcellaire_Brenoise.gpkg, draws the contour of each îlot. In green are the 514 ha admissible to the programme (Ormeaux Gris 164, Vaudrillon 212, Croix-Mignard 138). In red are the 30 ha withdrawn from it, namely woods, ponds, roads and buildings (respectively 9, 15 and 6)."
  - requirement: "REQ-005"
    kind: "defect"
    what: "French placeholder"
    answers:
      ghg:
      - "[À compléter par le service agronomique]"
  - requirement: "REQ-005"
    kind: "rewording"
    what: "table of posts"
    answers:
      ghg:
      - table:
        - - "Post"
          - "Nature"
          - "Taken into account"
        - - "Organic carbon of the soil, 0-30 cm"
          - "Stock and removal of CO2"
          - "Yes"
        - - "Fertilisers, compost, residues"
          - "Emission of N2O"
          - "Yes"
        - - "Tractor fuel and lime"
          - "Emission of CO2"
          - "Yes"
        - - "Trees and hedges"
          - "Stock"
          - "No, by prudence"
        - - "Animals"
          - "Emission of CH4"
          - "No, there are none"
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership left to a future vote"
    answers:
      credits:
      - "The question of whether the credits belong to the cooperative or to the members will be submitted to the next general assembly, together with the distribution key."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "titular and euros per hundred"
    answers:
      credits:
      - "The members have ceded their carbon rights to the cooperative, which is thus sole holder. Out of 100 euros of sales, 85 return to the farmers pro rata of their verified tonnes and 15 stay with us for the costs."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting period and the sampling said to precede it"
    answers:
      start:
      - "The start date is 22 August 2019. It is eligible because it corresponds to the first sowing of covers under the programme on the three farms, after the initial soil sampling; no project practice was realised before this day. The cahiers de culture (field logs) record it."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ISO date and T0 wording"
    answers:
      start:
      - "Our T0 is 2022-08-22, the day when the seed drills entered for the first time in the three farms to install the programme's covers (see field logs). It is receivable since nothing had been changed before, and the reference samples were already taken."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer on the local economy"
    answers:
      ecosystem:
      - "The territory is rural, with 19 inhabitants per km², and has lost a third of its farms since 2000. The cooperative is the first employer there and exports its collection by rail to the Atlantic ports."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "agronomist's description"
    answers:
      ecosystem:
      - "We are in an open-field agro-ecosystem of annual rainfed crops. One meets rapeseed, wheat, barley, sunflower and some lentil, on shallow pebbly rendzinas and calcareous clays. Winters are mild and summers rather dry (degraded oceanic regime, 730 mm, 11,9 °C)."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two years are covered"
    answers:
      history:
      - "On the three farms, all eligible parcels remained arable land from August 2020 to August 2022. The field logs of these two campaigns are attached (Historique_parcelles.xlsx); the earlier ones were lost at the change of software."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "per-farm table"
    answers:
      history:
      - table:
        - - "Farm"
          - "Use at each campaign, 2017/18 to 2021/22"
          - "Modification"
        - - "EARL des Ormeaux Gris"
          - "Field crops"
          - "None"
        - - "GAEC Vaudrillon"
          - "Field crops"
          - "None"
        - - "SCEA de la Croix-Mignard"
          - "Field crops"
          - "None"
      - "Source: CAP declarations and field logs, joined in Historique_parcelles.xlsx."
  - requirement: "REQ-010"
    kind: "defect"
    what: "five years, not renewable"
    answers:
      period:
      - table:
        - - "Item"
          - "Value"
        - - "Duration"
          - "5 years"
        - - "First day"
          - "22/08/2022"
        - - "Last day"
          - "21/08/2027"
        - - "Renewable"
          - "No"
  - requirement: "REQ-010"
    kind: "rewording"
    what: "ten campaigns, reconductible"
    answers:
      period:
      - "Ten annual campaigns, from 22 August 2022 to 21 August 2032. At its term the period can be reconducted."
  - requirement: "REQ-011"
    kind: "defect"
    what: "one farm fails the test but stays in"
    answers:
      additionality:
      - "The additionality test of the credit class was conducted for each farm. Two farms satisfy it. The GAEC Vaudrillon already receives an agri-environmental payment covering the whole cost of the same practices and would do them in any case, but we keep it in the project by solidarity."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "three questions answered"
    answers:
      additionality:
      - "We posed for each member the three questions of the credit class. Did he do these practices before? Does the law impose them? Are they profitable or subsidised without the credits? The answer being everywhere negative, the additional character is demonstrated."
  - requirement: "REQ-012"
    kind: "defect"
    what: "table shows one farm 18% down beside a no-leakage claim"
    answers:
      leakage:
      - "Leakage is evaluated each year from the deliveries to our silos (Rendements_Brenoise.xlsx, attached). No farm is more than 10 % under its baseline, so no leakage is retained."
      - table:
        - - "Farm"
          - "Baseline 2018-2022 (q/ha)"
          - "Harvest 2023 (q/ha)"
          - "Difference"
        - - "EARL des Ormeaux Gris"
          - "66"
          - "64"
          - "-3 %"
        - - "GAEC Vaudrillon"
          - "70"
          - "71"
          - "+1 %"
        - - "SCEA de la Croix-Mignard"
          - "62"
          - "51"
          - "-18 %"
  - requirement: "REQ-012"
    kind: "rewording"
    what: "prose with a tenth"
    answers:
      leakage:
      - "We looked for a possible displacement of production by comparing the 2023 deliveries with the average of 2018-2022. The gaps go from +1 % to -5 % according to the farm, far from the loss of one tenth which would trigger a deduction. The silo records are joined (Rendements_Brenoise.xlsx) and the calculation is redone at each harvest."
  - requirement: "REQ-013"
    kind: "defect"
    what: "members may leave without obligation"
    answers:
      permanence:
      - "The permanence period is in principle 10 years. However, conforming to our statutes, a member may retire at any time with three months of notice, and is then free of any obligation to maintain the stocks."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "120 months"
    answers:
      permanence:
      - "The obligation to conserve the stored carbon survives 120 months after the last day of crediting. It binds the three members, the lessor and whoever takes over the farms."
  - requirement: "REQ-014"
    kind: "defect"
    what: "attestation with no law named"
    answers:
      laws:
      - "Our members are serious professionals. The cooperative attests that they respect the regulations in force."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "sworn statement"
    answers:
      laws:
      - "I the undersigned, Thibault Rouzeray, president, certify on my honour that the project and its three farms are in rule with the French Rural Code, Environment Code and Labour Code, as well as with Directive 91/676/EEC on nitrates."
  - requirement: "REQ-015"
    kind: "defect"
    what: "a parallel national dossier disclosed after a denial"
    answers:
      registries:
      - "The project is not listed with any other international registry. The same parcels were notified to the Label Bas-Carbone in January 2023, and the first reductions should be recognised there next year."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "néant, with gloss"
    answers:
      registries:
      - "Néant (none), neither in the past, nor in progress, nor in project."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation ticked with no justification"
    answers:
      deviations:
      - options:
        - "[ ] The project has no deviation from the credit class or methodology"
        - "[x] The project requests one or more deviations"
      - "To limit the costs, the bulk density of the stony parcels is taken from a regional table."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "applied to the letter"
    answers:
      deviations:
      - "The two referentials are applied to the letter; we solicit no derogation."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody is made responsible and there is no calendar"
    answers:
      monitoring:
      - "The indicators followed are organic carbon content, bulk density and cover biomass. Carbon is measured by dry combustion (ISO 10694) and density by the cylinder method, on 120 georeferenced points; biomass is weighed on quadrats."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "what, how, when, who table"
    answers:
      monitoring:
      - table:
        - - "What"
          - "How"
          - "When"
          - "Who"
        - - "Organic carbon"
          - "120 GPS points, ISO 10694"
          - "Summers 2022, 2025, 2028, 2032"
          - "M. Courtavant; Laboratoire Sivrenne"
        - - "Apparent density"
          - "Cylinder"
          - "Same dates"
          - "M. Courtavant"
        - - "Biomass of covers"
          - "Cutting and weighing of quadrats"
          - "Each autumn"
          - "M. Courtavant"
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a lower rate"
    answers:
      buffer:
      - "The principal risks are drought and a return to ploughing. The credit class foresees 20 % of each issuance for the buffer pool. The risk being mutualised between three farms, the cooperative will place 12 %."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth, with a worked example"
    answers:
      buffer:
      - "Against drought or a return of the plough, a fifth of the credits is put in the registry's common reserve at every delivery. Thus for 1 000 credits issued, 200 are blocked and 800 can be sold."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts listed but never taken up with stakeholders"
    answers:
      impacts:
      - "On the environmental side, we identified a disturbance of partridges when covers are destroyed. On the social side, we identified compost lorries in the village. This list is internal to the technical service: it was not presented to the stakeholders and no measure is foreseen on these two points."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "organised by who raised each point"
    answers:
      impacts:
      - "The hunters feared for the partridge nests, so the covers will be rolled before laying. The inhabitants did not want compost lorries in the bourg, so an itinerary around it was traced with them. The employees asked to learn the new machines and obtained two days each year. All recognised the gains for the groundwater and the bees."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named with no mitigation"
    answers:
      harm:
      - "The possible harms are plastic or metals in the compost, odours, and an increased recourse to herbicides. They are inherent to the system and must be accepted. Grievances are deposited at the cooperative or the town hall; the director answers within 21 days."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "nuisances and reclamations"
    answers:
      harm:
      - "Three nuisances are imaginable, each with its parade: impurities of the compost (analysis of every lot), smells (100 m of distance from dwellings) and more weedkiller (roller first). The global balance is therefore not negative for the people or the milieu. Any person can address a reclamation to the cooperative or the mairie, obtains a reply in three weeks and may then seize a conciliator."
  - requirement: "REQ-021"
    kind: "defect"
    what: "empty answer, with other mentions of local discussion removed"
    answers:
      stakeholders: []
      impacts:
      - "On the environmental side, we identified less nitrate leaching and a disturbance of partridges. On the social side, we identified compost lorries in the village. Since the first harvest, we have agreed with the persons who came to us to roll the covers before nesting and to route the lorries outside the village."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "concertation upstream"
    answers:
      stakeholders:
      - "A concertation took place upstream. With the two mayors and the cadastral matrix we drew up the list of concerned actors (riparians, lessors, salaried staff, beekeepers, hunters, water syndicate), then wrote to each. Thirty-four came to express themselves on the evenings of 15/03/2022 and 12/04/2022, several months before the first sowing."
  - requirement: "REQ-022"
    kind: "defect"
    what: "no option ticked and no text"
    answers:
      eia:
      - options:
        - "[ ] An assessment was made"
        - "[ ] No assessment was made"
  - requirement: "REQ-022"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      eia:
      - options:
        - "[ ] An assessment was made"
        - "[x] No assessment was made"
      - "A change of cultural practices on existing arable land is not in the categories submitted to an étude d'impact by the Code de l'environnement. There are consequently no conclusions to report."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments collected but never handled"
    answers:
      public:
      - "A public consultation was held from 2 to 31 May 2022, with a register open in the two town halls. Seven observations were collected, of which four unfavourable. The registers were archived without being examined, for lack of time."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "dossier put at disposal"
    answers:
      public:
      - "During the month of May 2022 any inhabitant could read the dossier at the mairie and write his remarks. There were seven. All received a posted response from our administrators, and two made us renounce spreading on Saturdays and Sundays."
- name: "tolliver-creek"
  layout: "narrative"
  title: "Tolliver Creek Soil Carbon Project Plan"
  sections:
  - id: "summary"
    heading: "About this project"
    answer:
    - "Dale and Renee Voskamp raise corn and soybeans along Tolliver Creek in Harmon County, Iowa. With help from Upper Prairie State University Extension, they are moving to no-till, seeding cereal rye after harvest and adding oats to the rotation. I am the extension field agronomist for the county and wrote this plan at their request."
  - id: "ecosystem"
    heading: "The setting"
    answer:
    - "The farm is temperate row-crop cropland in the Western Corn Belt Plains ecoregion. Vegetation is corn, soybeans and oats, with rye over winter and smooth brome in the waterways. Soils are deep loam and clay loam Mollisols formed in glacial till. The climate is humid continental, averaging 35 inches of precipitation and 48 °F."
  - id: "area"
    heading: "Which acres are enrolled"
    answer:
    - "The farm covers 960 acres in Sections 14 and 15 of Ellery Township. Of those, 902 acres of cropland are eligible, and 58 acres of farmstead, creek timber, waterways and road ditch are ineligible. The attached GIS file, Voskamp_fields.geojson, gives each boundary and labels each polygon one way or the other."
  - id: "tenure"
    heading: "Who holds the ground"
    answer:
    - "The Voskamps own 640 acres in fee simple and will keep farming them through the crediting period. They rent the other 320 from the Lindgaard Family Trust under a written lease that gives them management control through February 2035. The trustee signed a consent to the project on August 8, 2023. The warranty deed, lease and consent are attached as Voskamp_tenure.pdf."
  - id: "conversion"
    heading: "Prairie, wetland and timber history"
    answer:
    - "No native prairie, wetland, forest or other natural ecosystem was converted on the enrolled acres in the 10 years before the project began. The attached aerial imagery from 2013, 2017 and 2023 (NAIP_series.pdf) is dated and shows the same field edges throughout."
  - id: "history"
    heading: "Recent cropping history"
    answer:
    - "Every enrolled field was cropland in each of the five years before the start, October 2018 to October 2023, with no change in ecosystem type. Planting records and FSA-578 acreage reports for those years are attached (Crop_history.pdf)."
  - id: "versions"
    heading: "The standards we follow"
    answer:
    - "This plan follows version 1.5.1 of the credit class GHG Benefits in Managed Crop and Grassland Systems. Carbon is quantified under version 1.2.2 of the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - id: "start"
    heading: "When the project began"
    answer:
    - "The project start date is October 9, 2023, the day the first rye was drilled into soybean stubble. That date is eligible because it is when management first changed, baseline samples had already been pulled, and the seed ticket and drill monitor log both document it."
  - id: "period"
    heading: "How long credits will be earned"
    answer:
    - "The crediting period runs 10 years, from October 9, 2023 through October 8, 2033, and may be renewed."
  - id: "ghg"
    heading: "What we count"
    answer:
    - "The project's sink and reservoir is soil organic carbon in the top 30 centimeters. The emission sources in scope are nitrous oxide from fertilizer and crop residue, and carbon dioxide from diesel, urea and ag lime. Aboveground biomass is excluded because it turns over yearly, and the farm has no livestock."
  - id: "additionality"
    heading: "Why this goes beyond business as usual"
    answer:
    - "We ran the credit class additionality test, and the project meets it. The Voskamps tilled every fall and had never planted a cover crop, no law requires the changes, and only about 6 percent of county cropland is cover cropped. Our partial budget shows a loss of $31 an acre without credit income."
  - id: "leakage"
    heading: "Yields and leakage"
    answer:
    - "We assess leakage each year by checking whether yield has dropped more than 10 percent below the five-year baseline. In 2024 corn made 198 bushels an acre against a baseline of 204, and soybeans made 60 against 59. Neither crop crosses the threshold, so there is no leakage to deduct. Scale tickets and crop insurance yield histories are attached (Yield_records.xlsx)."
  - id: "permanence"
    heading: "Keeping the carbon in place"
    answer:
    - "The Voskamps and the trust have signed on to a 10-year permanence period that begins when crediting ends. Whoever farms the ground during that time must keep up the practices and report any reversal."
  - id: "buffer"
    heading: "Insurance against reversals"
    answer:
    - "Drought, flooding or a tillage pass could release stored carbon. For that reason 20 percent of every issuance will go into the registry's buffer pool."
  - id: "monitoring"
    heading: "Measuring progress"
    answer:
    - "We track soil organic carbon, bulk density and residue cover. Our crew pulls 90 stratified, GPS-located cores to 30 centimeters in September of 2023, 2026, 2029 and 2033, and the campus soil lab runs dry combustion and oven-dry core weights. Residue cover is read by line transect every May. I, Karen Oberholt, am responsible for sampling, data and reports."
  - id: "credits"
    heading: "Who gets the credits"
    answer:
    - "Dale and Renee Voskamp own all credits from the project. By written agreement they keep 90 percent of net sale proceeds and pay 10 percent to the Lindgaard Family Trust. The university takes no share."
  - id: "stakeholders"
    heading: "Talking with the neighbors first"
    answer:
    - "We identified local stakeholders from the county plat book and the drainage district roll: seven adjoining owners, the district trustees, the farm's hired hand and the soil and water conservation district. I called each of them in June 2023. Fourteen came to a shop meeting on July 20, 2023, before any fieldwork, and we wrote down their concerns."
  - id: "impacts"
    heading: "Effects on land and community"
    answer:
    - "Environmental impacts include less erosion, less nitrate in tile water and more cornstalks washing into the district ditch. Social impacts include longer fall hours for the hired hand and more visitor traffic on a gravel road. We worked through these with the trustees, the employee and the neighbors. Together we settled on a residue guard at the ditch inlet, custom help at seeding and dust control before field days."
  - id: "harm"
    heading: "Doing no harm"
    answer:
    - "Possible harms are herbicide drift when the rye is terminated and armyworms moving into a neighbor's corn. Dale will spray only in winds under 10 mph with a 60-foot setback, and we will scout weekly in spring and treat at threshold. With those steps we expect no net harm. Grievances can be phoned or mailed to the county extension office, which responds within 10 business days and refers unsettled ones to a farm mediator."
  - id: "eia"
    heading: "Environmental review"
    answer:
    - "No environmental impact assessment was conducted, so there are no findings to report. Neither state nor federal law requires one for a change of practice on private cropland that involves no permit, construction or federal money."
  - id: "public"
    heading: "Public comment"
    answer:
    - "We ran a notice in the Harmon County Ledger and took public comment from August 1 to August 31, 2023. Five comments came in, and I answered each by letter. One asked for tile water results to be made public, and we now post them at the extension office."
  - id: "laws"
    heading: "Laws that apply"
    answer:
    - "The project is subject to the Clean Water Act, the Federal Insecticide, Fungicide, and Rodenticide Act, the conservation compliance provisions of the Food Security Act of 1985, and Iowa Code chapters 161A and 206. The Voskamps attest that the operation complies with these and all other applicable laws."
  - id: "registries"
    heading: "Other carbon programs"
    answer:
    - "The project has never applied to, been listed on or received credits from any other registry or carbon program. The Voskamps have no plans to enroll these acres elsewhere."
  - id: "deviations"
    heading: "Departures from the protocol"
    answer:
    - "We are requesting no deviations from the credit class or the methodology."
  - id: "contacts"
    heading: "Whom to call"
    answer:
    - table:
      - - "Name"
        - "Role"
        - "Phone"
      - - "Karen Oberholt"
        - "Extension field agronomist"
        - "515-555-0142"
      - - "Dale and Renee Voskamp"
        - "Farm operators"
        - "515-555-0177"
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "the two version numbers are swapped"
    answers:
      versions:
      - "This plan follows version 1.2.2 of the credit class GHG Benefits in Managed Crop and Grassland Systems. Carbon is quantified under version 1.5.1 of the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "rulebook wording with releases in parentheses"
    answers:
      versions:
      - "Two documents serve as our rulebook, both in their current release: GHG Benefits in Managed Crop and Grassland Systems (rel. 1.5.1) for crediting, and Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (rel. 1.2.2) for the measurements."
  - requirement: "REQ-002"
    kind: "defect"
    what: "lease ends years before the crediting period does"
    answers:
      tenure:
      - "The Voskamps own 640 acres in fee simple and will keep farming them through the crediting period. They rent the other 320 from the Lindgaard Family Trust under a written lease that gives them management control through February 2028. The trustee signed a consent to the project on August 8, 2023. The warranty deed, lease and consent are attached as Voskamp_tenure.pdf."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "cash rent idiom"
    answers:
      tenure:
      - "The home section is deeded to Dale and Renee, who will operate it for the life of the project. The half section next door is cash rented from the Lindgaard Family Trust through the 2034 crop year, with the Voskamps making all farming decisions, and the trustee has okayed the project in writing. Copies of the deed, the lease and her letter are in Voskamp_tenure.pdf."
  - requirement: "REQ-003"
    kind: "defect"
    what: "native sod broken in 2016, added to a good answer"
    answers:
      conversion:
      - "No native prairie, wetland, forest or other natural ecosystem was converted on the enrolled acres in the 10 years before the project began. The attached aerial imagery from 2013, 2017 and 2023 (NAIP_series.pdf) is dated and shows the same field edges throughout."
      - "Dale did break out 22 acres of never-plowed prairie hay ground inside the north field in 2016. It has come along nicely and is enrolled with the rest."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "sodbusting idiom"
    answers:
      conversion:
      - "The sod here was broken and the sloughs tiled before 1920. Nothing has been sodbusted, drained or bulldozed since, and certainly not in the decade leading up to the project. Dated air photos for 2013, 2017 and 2023 bear that out (NAIP_series.pdf, attached)."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible acres exceed the size of the farm"
    answers:
      area:
      - "The farm covers 960 acres in Sections 14 and 15 of Ellery Township. Of those, 1,020 acres of cropland are eligible, and 58 acres of farmstead, creek timber, waterways and road ditch are ineligible. The attached GIS file, Voskamp_fields.geojson, gives each boundary and labels each polygon one way or the other."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "in and out table"
    answers:
      area:
      - "Field lines for Sections 14 and 15, Ellery Township, are drawn in the attached Voskamp_fields.geojson, with every piece tagged as in or out."
      - table:
        - - "Ground"
          - "Acres"
          - "Qualifies for credits?"
        - - "Tillable"
          - "902"
          - "In"
        - - "Building site, timber, waterways, ditch"
          - "58"
          - "Out"
  - requirement: "REQ-005"
    kind: "defect"
    what: "generic explanation with no scope stated"
    answers:
      ghg:
      - "Farms can both give off and take up greenhouse gases, and producers often ask me which ones matter most. The answer varies from one operation to the next. Our fact sheet series is a good place to begin learning about it."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "ledger metaphor"
    answers:
      ghg:
      - "Think of it as a ledger. Deposits are the organic carbon built up and held in the top foot (30 cm) of soil. Withdrawals are N2O from applied nitrogen and residue, plus CO2 from fuel, urea and lime. Standing crops stay off the books, and there are no animals to account for."
  - requirement: "REQ-006"
    kind: "defect"
    what: "competing claim disclosed"
    answers:
      credits:
      - "Dale and Renee Voskamp own all credits from the project. By written agreement they keep 90 percent of net sale proceeds and pay 10 percent to the Lindgaard Family Trust. The university takes no share."
      - "The trust's attorney has since written that credits from the rented 320 acres belong to the trust outright, and the two sides have not settled the matter."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "cents on the dollar"
    answers:
      credits:
      - "The credits are Dale and Renee's property. They have agreed in writing to send the Lindgaard trust a dime of every net dollar from sales and keep the other ninety cents. Extension gets nothing."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "The project start date is October 9, 2023."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "conversational, abbreviated month"
    answers:
      start:
      - "We count from Oct. 9, 2023. It qualifies as day one because nothing was done differently until the drill put rye in the bean stubble that morning, with baseline cores already at the lab. The seed ticket and monitor log back it up."
  - requirement: "REQ-008"
    kind: "defect"
    what: "pointer to an absent exhibit"
    answers:
      ecosystem:
      - "A description of the site is in Exhibit C, which the county soil scientist has not yet sent us."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "plain-language description"
    answers:
      ecosystem:
      - "This is Corn Belt farmland, managed for annual crops. Corn, beans and oats grow in summer and rye in winter, on black, till-derived Clarion loam and Webster clay loam. Winters are cold and summers hot and humid, with about 35 inches of moisture in a normal year."
  - requirement: "REQ-009"
    kind: "defect"
    what: "grassland turned to crop three years before the start"
    answers:
      history:
      - "Most enrolled fields were cropland in each of the five years before the start. The east 80 was seeded bromegrass pasture until fall 2020, when the cows were sold and it went into corn. Planting records and FSA-578 acreage reports are attached (Crop_history.pdf)."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "rotation recited by year"
    answers:
      history:
      - "It was corn and beans on every enrolled acre in 2018, 2019, 2020, 2021, 2022 and 2023. Nothing moved into or out of pasture, hay or trees. The planter logs and certified acreage reports are in Crop_history.pdf, attached."
  - requirement: "REQ-010"
    kind: "defect"
    what: "twenty years"
    answers:
      period:
      - "The crediting period runs 20 years, from October 9, 2023 through October 8, 2043, and may be renewed."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "ten crop years, can re-up"
    answers:
      period:
      - "The farm can earn credits for ten years (10/9/2023 to 10/8/2033), and the family can re-up when that term is over."
  - requirement: "REQ-011"
    kind: "defect"
    what: "denial that a test was needed"
    answers:
      additionality:
      - "We did not run an additionality test. The benefits of no-till and cover crops are well established by university research, and we did not see the need."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "would it have happened anyway"
    answers:
      additionality:
      - "The credit class asks whether this would have happened anyway, and we checked. The practices are new to the farm, voluntary, used on only about one county acre in seventeen, and $31 an acre in the red without carbon payments. The project clears that bar."
  - requirement: "REQ-012"
    kind: "defect"
    what: "project uses a 25 percent trigger"
    answers:
      leakage:
      - "The credit class defines leakage as yield more than 10 percent below baseline. Because some yield drag is normal in the transition to no-till, we will count leakage only when the drop tops 25 percent. In 2024 corn made 171 bushels an acre against a baseline of 204, so we report none. Records are attached (Yield_records.xlsx)."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "yield drag wording"
    answers:
      leakage:
      - "If this farm grew much less, someone else would make up the bushels, so each fall we look for yield drag beyond ten percent of the five-year average. So far there is none to speak of: 2024 corn was off 3 percent and beans were up 2 percent. The attached Yield_records.xlsx has the tickets and APH figures."
  - requirement: "REQ-013"
    kind: "defect"
    what: "author's note left as a placeholder"
    answers:
      permanence:
      - "[Karen: ask Dale and the trustee how many years they will agree to, then fill in.]"
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a decade after the last year"
    answers:
      permanence:
      - "The job does not end with the last credit. The family and their landlord have promised in writing that the carbon will stay put for a full decade after crediting closes, no matter who is farming it."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named but no attestation"
    answers:
      laws:
      - "The project is subject to the Clean Water Act, the Federal Insecticide, Fungicide, and Rodenticide Act, the conservation compliance provisions of the Food Security Act of 1985, and Iowa Code chapters 161A and 206. Extension does not give legal advice, and nothing here should be read as a statement that the operation complies with them."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "good standing, with common names"
    answers:
      laws:
      - "Dale and Renee certify that they are on the right side of every rule that applies to them. The main ones are FIFRA, the Clean Water Act, Sodbuster and Swampbuster under the 1985 Farm Bill, and Iowa's pesticide and soil conservation statutes (chapters 206 and 161A)."
  - requirement: "REQ-015"
    kind: "defect"
    what: "past covered, but a plan to enroll elsewhere"
    answers:
      registries:
      - "The project has never been listed on or received credits from any other registry. Dale does intend to sign the same fields up with the Grainward Carbon Exchange next spring, since their check comes sooner."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "no double dipping"
    answers:
      registries:
      - "There is no double dipping here. A couple of carbon companies have knocked on the door, but the Voskamps never filled out an application, have sold nothing and intend to stay with this registry alone."
  - requirement: "REQ-016"
    kind: "defect"
    what: "exception with no showing that it is conservative"
    answers:
      deviations:
      - "We follow the methodology in every respect except that spare cores from the rented ground are run by loss on ignition, which is cheaper, and averaged in with the rest. We have not looked at whether that raises or lowers the estimate."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "by the book"
    answers:
      deviations:
      - "None. Everything is being done by the book."
  - requirement: "REQ-017"
    kind: "defect"
    what: "monitoring plan deferred to a grant"
    answers:
      monitoring:
      - "A graduate student will design the monitoring program if our grant is funded. We will send the registry the details at that point."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "every few years, in plain words"
    answers:
      monitoring:
      - "Checking the results is my job as field agronomist. In the fall of years 0, 3, 6 and 10, my students and I probe the same 90 mapped spots a foot deep. The campus lab burns a subsample in a combustion analyzer for percent carbon and weighs the dried cores for density. Each May we also stretch a knotted line to score residue cover."
  - requirement: "REQ-018"
    kind: "defect"
    what: "percentage and worked figures disagree"
    answers:
      buffer:
      - "Drought, flooding or a tillage pass could release stored carbon. For that reason 20 percent of every issuance will go into the registry's buffer pool. Of the 1,500 credits we expect at first issuance, 75 will go to the pool and 1,425 will be sold."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "80/20 split"
    answers:
      buffer:
      - "Each batch of credits is split 80/20. The larger share can be sold, and the smaller goes to the registry's shared reserve, which works like crop insurance if weather or tillage undoes the gains."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on outreach instead of impacts"
    answers:
      impacts:
      - "Extension has served Harmon County since 1914. We offer pesticide applicator training, 4-H clubs and a Master Gardener program, and we hope to feature the Voskamps in our winter newsletter."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "pluses and minuses"
    answers:
      impacts:
      - "The creek should see less mud and nitrate, though loose stalks could plug the district ditch. For people, it means longer October days for the hired hand and more dust from visitors. We sat down with the drainage trustees, the employee and the families on the road, and came away agreeing to an inlet guard, a custom seeder and treating the gravel before events."
  - requirement: "REQ-020"
    kind: "defect"
    what: "bare assertion"
    answers:
      harm:
      - "Cover crops and no-till are good for everybody, so we saw no reason to list harms or set up a complaint process."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "what could go wrong"
    answers:
      harm:
      - "Two things could go wrong for the folks next door: burndown spray could drift, and armyworms could march out of the rye. A 60-foot setback, a 10 mph wind limit, and weekly scouting with treatment as needed should leave no one worse off. Anybody with a concern can call or write our county office and will hear back in two weeks, with a mediator available if that does not settle it."
  - requirement: "REQ-021"
    kind: "defect"
    what: "neighbors told only afterward"
    answers:
      stakeholders:
      - "The Voskamps preferred to keep their plans quiet, so we did not draw up a stakeholder list or approach anyone locally ahead of time. Most neighbors found out when the rye greened up in the spring of 2024."
      public:
      - "We ran a notice in the Harmon County Ledger and took public comment from August 1 to August 31, 2024. Five comments came in, and I answered each by letter. One asked for tile water results to be made public, and we now post them at the extension office."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "coffee in the shop"
    answers:
      stakeholders:
      - "The summer before any rye went in, I used the plat book and the drainage assessment list to find everyone who shares a fence or a tile main with the farm, then added the hired hand and the conservation district. All got a phone call. Fourteen joined us for coffee in Dale's shop on July 20, 2023, and told us what they thought while Renee took notes."
  - requirement: "REQ-022"
    kind: "defect"
    what: "does not say whether an assessment was made"
    answers:
      eia:
      - "Projects of this kind are sometimes the subject of an environmental impact assessment. We are checking with the state on whether one was ever done or is needed."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "terse reasoned no"
    answers:
      eia:
      - "None was done and none is called for. NEPA is not triggered without a federal permit or federal dollars, and Iowa asks for no such study when a farmer changes tillage."
  - requirement: "REQ-023"
    kind: "defect"
    what: "bare no without a reason"
    answers:
      public:
      - "No public comment period was held."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open floor, every remark answered"
    answers:
      public:
      - "Anyone in the county could weigh in during August 2023, thanks to an ad in the Ledger. Five people did, and each got a personal letter back. We took up one suggestion, which is why tile water readings now hang on our office bulletin board."
