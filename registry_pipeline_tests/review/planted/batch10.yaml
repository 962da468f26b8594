# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "skelderby-wold"
  layout: "numbered"
  title: "Project Plan: Skelderby Wold Farm"
  sections:
  - id: "ch1"
    heading: "1 Project Particulars"
    answer: []
  - id: "summary"
    heading: "1.1 Summary of the project"
    prompt: "Give a short description of the project and its aims."
    answer:
    - "Skelderby Wold Farm is a 386 ha combinable crops and sheep holding near Thorsdale, East Riding of Yorkshire. The project aims to rebuild soil organic carbon on thin Wold land. We expect removals of about 410 tCO2e a year, subject to sampling."
  - id: "parties"
    heading: "1.2 Parties and contacts"
    prompt: "List the organisations involved."
    answer:
    - table:
      - - "Role"
        - "Organisation"
        - "Contact"
      - - "Project developer"
        - "Harrowgarth Carbon Ltd"
        - "Priya Ellerker, Project Analyst"
      - - "Farmer"
        - "J. R. Stainthwaite & Daughter"
        - "Hannah Stainthwaite"
      - - "Agronomist"
        - "Woldline Crop Advice"
        - "Owen Marrick"
  - id: "standard"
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
  - id: "activities"
    heading: "1.4 Project activities"
    prompt: "Describe the practices being introduced."
    answer:
    - "Direct drilling replaces the plough and power harrow. A multi-species cover is sown ahead of every spring crop and grazed off by the farm's ewes. Straw is chopped and returned, and the dale pastures move from set stocking to rotational grazing."
  - id: "start"
    heading: "1.5 Start date"
    prompt: "State the project start date and justify its eligibility. (Example: 1 January 20XX, the date on which [activity] began.)"
    answer:
    - "The project started on 18 September 2023, when the first wheat was direct drilled in Top Walk. The date is eligible because it marks the first implementation of a project practice and follows baseline sampling, which finished on 8 September 2023. The drilling contractor's invoice confirms it."
  - id: "period"
    heading: "1.6 Crediting period"
    prompt: "Give the length and dates of the crediting period."
    answer:
    - "The crediting period is 10 years, from 18 September 2023 to 17 September 2033, and is renewable."
  - id: "ch2"
    heading: "2 Land and Rights"
    answer: []
  - id: "tenure"
    heading: "2.1 Land tenure"
    prompt: "Show legal tenure and control for the crediting period. For leased land, provide the owner's consent."
    answer:
    - "J. R. Stainthwaite & Daughter own the freehold of 302 ha (title YEA771204). The other 84 ha are held from the Aldwarke Dale Trust on a Farm Business Tenancy running to 10 October 2045, and the Trust consented to the project in writing on 4 July 2023. The partnership therefore has management control of all the land throughout the crediting period. The title register, tenancy agreement and consent letter are attached."
  - id: "boundary"
    heading: "2.2 Project area"
    prompt: "Delineate the project area, distinguishing eligible from ineligible land."
    answer:
    - "The holding is centred on 54.06 N, 0.61 W. Every parcel is drawn in the attached GIS file, skelderby_parcels.gpkg, and flagged as eligible or ineligible."
    - table:
      - - "Land"
        - "Area (ha)"
        - "Status"
      - - "Arable"
        - "311"
        - "Eligible"
      - - "Permanent pasture"
        - "52"
        - "Eligible"
      - - "Shelter belts and hedges"
        - "17"
        - "Ineligible"
      - - "Steading, tracks and chalk pit"
        - "6"
        - "Ineligible"
      - - "Total"
        - "386"
        - "363 eligible"
  - id: "conversion"
    heading: "2.3 Prior land conversion"
    prompt: "Confirm that no land was converted from a natural ecosystem in the 10 years before the start date."
    answer:
    - "No part of the project area was converted from woodland, wetland, natural grassland or any other natural ecosystem in the 10 years before the start date. The attached aerial photographs, dated June 2012, May 2018 and July 2023, show the same farmed fields."
  - id: "ecosystem"
    heading: "2.4 Ecosystem type"
    prompt: "Give the ecosystem class and describe vegetation, soil and climate."
    answer:
    - table:
      - - "Attribute"
        - "Description"
      - - "Class"
        - "Temperate cropland, with managed grassland on the dale sides"
      - - "Vegetation"
        - "Winter wheat, spring barley, beans and oilseed rape; ryegrass and white clover pasture"
      - - "Soil"
        - "Shallow, free-draining calcareous silty clay loam over chalk"
      - - "Climate"
        - "Temperate oceanic; 745 mm of rain a year; mean temperature 9.1 C"
  - id: "continuity"
    heading: "2.5 Continuity of ecosystem type"
    prompt: "Show that the ecosystem type did not change in the five years before the start date."
    answer:
    - "The ecosystem type did not change in the five years before the start date. The attached cropping and grazing records for 2018 to 2023 show that each arable field stayed arable and each pasture stayed in grass."
  - id: "credits"
    heading: "2.6 Ownership of credits"
    prompt: "Who will own the credits, and how will they be divided?"
    answer:
    - "J. R. Stainthwaite & Daughter own all credits on issuance. Under the agreement of 21 July 2023, 25% of the saleable credits pass to Harrowgarth Carbon Ltd and the partnership keeps 75%. The landlord has waived any claim to them."
  - id: "ch3"
    heading: "3 Carbon Accounting"
    answer: []
  - id: "ssr"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List the GHG sources, sinks and reservoirs within the project boundary."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "Included?"
        - "Reason"
      - - "Soil organic carbon, 0-30 cm"
        - "CO2"
        - "Yes"
        - "Principal sink and reservoir"
      - - "Nitrogen fertiliser"
        - "N2O"
        - "Yes"
        - "Rates may change"
      - - "Sheep (enteric and manure)"
        - "CH4, N2O"
        - "Yes"
        - "Flock grazes the covers"
      - - "Field diesel"
        - "CO2"
        - "Yes"
        - "Fewer passes"
      - - "Woody biomass"
        - "CO2"
        - "No"
        - "Unaffected; exclusion is conservative"
  - id: "additionality"
    heading: "3.2 Additionality"
    prompt: "Describe the additionality test applied and its result."
    answer:
    - "We applied the credit class additionality test, comparing the project practices with the farm's management over the five baseline years. None had been used on the holding, none is required by law and none is paid for by another scheme. The test is met and the project is additional."
  - id: "leakage"
    heading: "3.3 Leakage"
    prompt: "Leakage occurs where yield falls more than 10% below the baseline. Assess it here."
    answer:
    - "Baseline cereal yield (2019 to 2023) averaged 8.0 t/ha, against 7.7 t/ha at harvest 2024, a fall of 3.8%; break crop and lamb output held level. This is inside the 10% threshold, so no leakage deduction applies. Yield records are attached, and the comparison will be repeated after every harvest."
  - id: "permanence"
    heading: "3.4 Permanence"
    prompt: "State the permanence period."
    answer:
    - "The partnership commits to a 10-year permanence period following the end of the crediting period. During it the practices will be kept up and any reversal reported to the registry."
  - id: "buffer"
    heading: "3.5 Buffer pool"
    prompt: "State the contribution to the buffer pool."
    answer:
    - "20% of each credit issuance will be deposited in the registry's buffer pool before any credits are shared or sold."
  - id: "monitoring"
    heading: "3.6 Monitoring plan"
    prompt: "Set out the indicators, methods, schedule and responsible parties."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "Schedule"
        - "Responsible"
      - - "Soil organic carbon"
        - "72 stratified cores to 30 cm, dry combustion"
        - "2023, 2026, 2029, 2031 and 2033"
        - "Fenwold Soil Laboratory"
      - - "Bulk density"
        - "Intact rings, oven dried"
        - "With each carbon round"
        - "Fenwold Soil Laboratory"
      - - "Ground cover"
        - "Sentinel-2 imagery"
        - "Every February"
        - "Priya Ellerker"
      - - "Yields, inputs and stock numbers"
        - "Weighbridge tickets and farm records"
        - "Annually"
        - "Hannah Stainthwaite"
  - id: "ch4"
    heading: "4 Declarations"
    answer: []
  - id: "law"
    heading: "4.1 Regulatory compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant laws are the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water, the Wildlife and Countryside Act 1981, the Animal Welfare Act 2006 and the Health and Safety at Work etc. Act 1974. The partnership and the developer attest that the project complies with all of them."
  - id: "registries"
    heading: "4.2 Other registries"
    prompt: "Has the project applied to, been listed on or been issued credits by another registry, or is this planned?"
    answer:
    - options:
      - "[ ] Yes (give details)"
      - "[x] No"
    - "There is no application, listing or issuance with any other registry, and none is planned."
  - id: "deviations"
    heading: "4.3 Deviations"
    prompt: "Describe any deviation from the credit class or methodology and show that it is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "ch5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and say how they have been addressed with stakeholders."
    answer:
    - "Environmental impacts are less nitrate reaching the chalk aquifer, more winter food for birds and a greater reliance on herbicide to end the covers. Social impacts are less work for the ploughing contractor and sheep on fields crossed by the bridleway. We went through each with those affected, and agreed that the contractor would take on the drilling and that the bridleway would be fenced off while grazed."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are spray drift, more slug pellet use and poaching of wet ground by sheep. They are mitigated by 6 m unsprayed margins, trapping before any treatment and moving the flock after heavy rain, so no net harm is expected."
    - "Anyone may raise a grievance at the farm office or with Harrowgarth by telephone or letter. It is logged and answered within 15 working days, and goes to an independent mediator if unresolved."
  - id: "stakeholders"
    heading: "5.3 Local stakeholder consultation"
    prompt: "Explain how local stakeholders were identified and consulted before the project began."
    answer:
    - "Stakeholders were identified from adjoining titles, the rights of way map and the farm's staff and supplier lists. They are five neighbours, the landlord, two employees, the contractor, a riding club and the parish council. All were written to in May 2023, and 14 people met us at Thorsdale village hall on 13 June 2023, before the project began. Their views shaped the fencing and spraying arrangements."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an assessment carried out? Summarise its findings."
    answer:
    - "Yes. Calderwick Ecology carried out a voluntary environmental impact assessment in June 2023. It found no significant adverse effects and a likely benefit to groundwater and farmland birds."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "Was the project opened to public comment? How were comments handled?"
    answer:
    - options:
      - "[x] Public consultation was held"
      - "[ ] Public consultation was not held"
    - "The proposal was on our website and the parish noticeboard from 1 to 31 July 2023. Three comments came in and each had a written reply. One led us to add warning signs to the electric fencing; the other two were supportive."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "superseded methodology version in the table"
    answers:
      standard:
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
    what: "prose, versions first"
    answers:
      standard:
      - "We have worked to v1.5.1 of the GHG Benefits in Managed Crop and Grassland Systems credit class, and quantify under v1.2.2 of its methodology, Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy ends inside the crediting period"
    answers:
      tenure:
      - "J. R. Stainthwaite & Daughter own the freehold of 302 ha (title YEA771204). The other 84 ha are held from the Aldwarke Dale Trust on a Farm Business Tenancy running to 10 October 2028, and the Trust consented to the project in writing on 4 July 2023. The partnership therefore has management control of all the land throughout the crediting period. The title register, tenancy agreement and consent letter are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "tenure as a table"
    answers:
      tenure:
      - table:
        - - "Block"
          - "Held by the Stainthwaite partnership as"
          - "Until"
          - "Evidence (attached)"
        - - "Home block, 302 ha"
          - "Freeholder in possession"
          - "No limit"
          - "Register for YEA771204"
        - - "Dale block, 84 ha"
          - "Tenant of the Aldwarke Dale Trust"
          - "10/10/2045"
          - "FBT; Trust's signed permission for the project, 04/07/2023"
      - "Nobody else has a say in how either block is farmed, and both interests outlast the crediting term."
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure: fen drained in 2016"
    answers:
      conversion:
      - "No part of the project area was converted from woodland, wetland, natural grassland or any other natural ecosystem in the 10 years before the start date. The attached aerial photographs, dated June 2012, May 2018 and July 2023, show the same farmed fields."
      - "The exception is Carr Bottom (7 ha, counted in the eligible arable), which was undisturbed fen until it was drained and brought under the plough in 2016."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long farming history, decade in words"
    answers:
      conversion:
      - "These fields were enclosed in the 1790s and have been farmed ever since. Nothing wild was felled, drained or broken up in the decade leading to September 2023, as can be seen by comparing the enclosed air photos of 2012, 2018 and 2023."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      boundary:
      - "The holding is centred on 54.06 N, 0.61 W and covers 386 ha. The attached GIS file, skelderby_parcels.gpkg, is a single outline of the ring fence, with the shelter belts, steading and chalk pit lying undifferentiated within it."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose with 'in' and 'masked out'"
    answers:
      boundary:
      - "Field edges were digitised into the GeoPackage supplied with this form (centroid 54.06 N, 0.61 W). Of 386 ha, 363 ha of crops and grass qualify for crediting. The remaining 23 ha of trees, hedges, yards, tracks and old quarry are masked out on a separate layer."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on another subject: physical boundary"
    answers:
      ssr:
      - "The project boundary follows the Thorsdale road to the north and the old railway to the east. Elsewhere it is marked by thorn hedges, and there is a water reservoir just outside the south-west corner."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose, gases spelt out"
    answers:
      ssr:
      - "On the removals side we count one store only, organic carbon in the top 30 cm of soil. Against it we set nitrous oxide from bagged nitrogen, methane and nitrous oxide from the flock, and carbon dioxide from tractor fuel. Trees and hedges are conservatively left out."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add up to 110%"
    answers:
      credits:
      - "J. R. Stainthwaite & Daughter own all credits on issuance. Under the agreement of 21 July 2023, 35% of the saleable credits pass to Harrowgarth Carbon Ltd and the partnership keeps 75%. The landlord has waived any claim to them."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shares as fractions"
    answers:
      credits:
      - "Title to every unit vests in the Stainthwaite partnership. Of those available to sell, three in four stay with the farm and the fourth goes to Harrowgarth as its fee; the Trust takes nothing."
  - requirement: "REQ-007"
    kind: "defect"
    what: "the form's example left in"
    answers:
      start:
      - "1 January 20XX, the date on which [activity] began."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric date, terse"
    answers:
      start:
      - "18/09/2023. Qualifies as the first day of changed management (direct drill into Top Walk, per contractor's invoice), baseline cores having been taken by 08/09/2023."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      ecosystem:
      - table:
        - - "Attribute"
          - "Description"
        - - "Class"
          - "Temperate cropland, with managed grassland on the dale sides"
        - - "Vegetation"
          - "Winter wheat, spring barley, beans and oilseed rape; ryegrass and white clover pasture"
  - requirement: "REQ-008"
    kind: "rewording"
    what: "descriptive prose"
    answers:
      ecosystem:
      - "This is temperate arable land with some improved grassland. Wheat, barley, beans and rape occupy the tops, and ryegrass and clover the slopes, all on thin, limy silty clay loams above chalk. The weather is cool and maritime, averaging 9.1 C and 745 mm a year."
  - requirement: "REQ-009"
    kind: "defect"
    what: "pasture turned to arable two years before the start"
    answers:
      continuity:
      - "The attached cropping and grazing records cover 2018 to 2023. They show that 38 ha of permanent pasture at Low Intake was ploughed out in autumn 2021 and has been in the arable rotation since. Other fields kept their use."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "no swap between uses"
    answers:
      continuity:
      - "Field by field, the split between tillage and grass was the same in September 2018 as on the day the project began, and in every season between. See the enclosed field diaries and flock books."
  - requirement: "REQ-010"
    kind: "defect"
    what: "dates span twelve years"
    answers:
      period:
      - "The crediting period is 10 years, from 18 September 2023 to 17 September 2035, and is renewable."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "months and option to extend"
    answers:
      period:
      - "Credits will accrue for 120 months (18 Sep 2023 - 17 Sep 2033), with the option of applying for a further term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test deferred"
    answers:
      additionality:
      - "The credit class additionality test compares the project practices with the five baseline years. We intend to run it once the agronomist has collated the older records, and will report the outcome at first verification."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "counterfactual wording"
    answers:
      additionality:
      - "Without the project the farm would still be ploughing, baling its straw and set stocking. We checked each new practice against five years of records, against legal duties and against grant agreements, as the credit class asks, and found no overlap. It passes on all three counts."
  - requirement: "REQ-012"
    kind: "defect"
    what: "yields show a 15% fall but are called within the threshold"
    answers:
      leakage:
      - "Baseline cereal yield (2019 to 2023) averaged 8.0 t/ha, against 6.8 t/ha at harvest 2024, a fall of 15%; break crop and lamb output held level. This is inside the 10% threshold, so no leakage deduction applies. Yield records are attached, and the comparison will be repeated after every harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "yield as share of baseline"
    answers:
      leakage:
      - "Production has not been displaced. The 2024 cereal harvest came to 96% of the five-year average (7.7 against 8.0 t/ha; records enclosed), and other output was steady. A deduction would only arise below 90%, which we will check for yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside the project's shorter term"
    answers:
      permanence:
      - "The credit class specifies a 10-year permanence period. For this project the partnership's undertaking lasts for six years after crediting ends."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a further decade"
    answers:
      permanence:
      - "The stored carbon is to be kept in the ground for a further decade once crediting closes, that is until September 2043. The partners have signed up to this and will notify any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "open enforcement notice disclosed"
    answers:
      law:
      - "The relevant laws are the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water, the Wildlife and Countryside Act 1981, the Animal Welfare Act 2006 and the Health and Safety at Work etc. Act 1974. The partnership and the developer attest that the project complies with all of them."
      - "An Environment Agency notice served in March 2024 for exceeding nitrogen limits on four project fields remains outstanding."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "partners' declaration"
    answers:
      law:
      - "The partners declare that they farm, and will go on farming, within the law. That means in particular the 2015 nitrate regulations, the Farming Rules for Water, the Wildlife and Countryside Act 1981, the Animal Welfare Act 2006 and the 1974 Health and Safety at Work Act."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked"
    answers:
      registries:
      - options:
        - "[ ] Yes (give details)"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "sole programme"
    answers:
      registries:
      - "This is the only carbon programme the farm has ever approached, been entered in or had units from, and it intends to keep it that way."
  - requirement: "REQ-016"
    kind: "defect"
    what: "shallower sampling with no case that it is conservative"
    answers:
      deviations:
      - "None, save that on the stonier fields we will core to 15 cm and double the result to stand for the 30 cm depth."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one-line nil"
    answers:
      deviations:
      - "Nil. Both documents are followed as written."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody responsible"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
          - "Schedule"
          - "Responsible"
        - - "Soil organic carbon"
          - "72 stratified cores to 30 cm, dry combustion"
          - "2023, 2026, 2029, 2031 and 2033"
          - "TBC"
        - - "Bulk density"
          - "Intact rings, oven dried"
          - "With each carbon round"
          - "TBC"
        - - "Ground cover"
          - "Sentinel-2 imagery"
          - "Every February"
          - "TBC"
        - - "Yields, inputs and stock numbers"
          - "Weighbridge tickets and farm records"
          - "Annually"
          - "TBC"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitoring:
      - "Fenwold Soil Laboratory took 72 stratified cores to 30 cm in 2023 and will return in 2026, 2029, 2031 and 2033, measuring carbon by dry combustion and bulk density by ring. Priya Ellerker checks green cover on Sentinel-2 scenes each February. Hannah Stainthwaite compiles yields, inputs and sheep numbers from tickets and diaries once a year."
  - requirement: "REQ-018"
    kind: "defect"
    what: "buffer taken from the first issuance only"
    answers:
      buffer:
      - "20% of the first credit issuance will be deposited in the registry's buffer pool. Later issuances will be released in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "Every time credits are issued, one in five is held back in the registry's shared reserve against reversals."
  - requirement: "REQ-019"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      impacts:
      - "See Annex F (impact register; not included in this submission)."
      stakeholders:
      - "Stakeholders were identified from adjoining titles, the rights of way map and the farm's staff and supplier lists. They are five neighbours, the landlord, two employees, the contractor, a riding club and the parish council. All were written to in May 2023, and 14 people met us at Thorsdale village hall on 13 June 2023, before the project began."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and outcomes"
    answers:
      impacts:
      - table:
        - - "Effect"
          - "Talked over with"
          - "Outcome"
        - - "Cleaner groundwater, more birds"
          - "Parish council"
          - "Welcomed"
        - - "More herbicide on covers"
          - "Neighbours"
          - "Unsprayed margins agreed"
        - - "Lost ploughing income"
          - "Contractor"
          - "Given the drilling work"
        - - "Sheep near riders"
          - "Riding club"
          - "Bridleway to be fenced"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance procedure left out"
    answers:
      harm:
      - "The possible harms are spray drift, more slug pellet use and poaching of wet ground by sheep. They are mitigated by 6 m unsprayed margins, trapping before any treatment and moving the flock after heavy rain, so no net harm is expected."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "plain words, complaints"
    answers:
      harm:
      - "On balance neither people nor nature will be worse off. Spray could drift, slug pellets could be overused and ewes could cut up wet land, so we leave 6 m margins, trap first and shift stock after rain. Complaints go to the farm office or Harrowgarth, are recorded and get a reply inside three weeks, with outside mediation as a last step."
  - requirement: "REQ-021"
    kind: "defect"
    what: "first contact came after the start"
    answers:
      stakeholders:
      - "Stakeholders were identified from adjoining titles, the rights of way map and the farm's staff and supplier lists. They are five neighbours, the landlord, two employees, the contractor, a riding club and the parish council. They were first contacted in May 2024, and 14 people met us at Thorsdale village hall on 13 June 2024. Their views shaped the fencing and spraying arrangements."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "narrative, months ahead"
    answers:
      stakeholders:
      - "To work out who might be affected we went through neighbouring titles, the footpath map and the wage and supplier books. That gave us the neighbours, landlord, staff, contractor, local riders and parish councillors. Each had a letter in May 2023, and fourteen gave their views at the village hall that June, three months ahead of drilling."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings not given"
    answers:
      eia:
      - "Yes. Calderwick Ecology carried out a voluntary environmental impact assessment in June 2023, visiting the farm on two days."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "abbreviated, finding first"
    answers:
      eia:
      - "Nothing of concern, and probable gains for the aquifer and for birds: that was the conclusion of the EIA we chose to commission from Calderwick Ecology (June 2023)."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not handled"
    answers:
      public:
      - options:
        - "[x] Public consultation was held"
        - "[ ] Public consultation was not held"
      - "The proposal was on our website and the parish noticeboard from 1 to 31 July 2023. Three comments came in, including an objection. They have not been reviewed or answered."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      public:
      - options:
        - "[ ] Public consultation was held"
        - "[x] Public consultation was not held"
      - "The project only changes husbandry on private farmland and needs no planning consent. Everyone affected had already been approached directly, so an open comment period would have added little."
- name: "tamarack-coulee"
  layout: "lettered"
  title: "Project Description: Tamarack Coulee Grazing Project"
  sections:
  - id: "a"
    heading: "A. Project Details"
    answer: []
  - id: "summary"
    heading: "A.1 Summary Description of the Project"
    prompt: "Provide a summary that enables an understanding of the nature of the project."
    answer:
    - "The Tamarack Coulee Grazing Project (the Project) is an Agricultural Land Management activity on a cow-calf operation in central Montana. It replaces season-long grazing with adaptive multi-paddock grazing supported by cross-fencing and piped stock water. Ex-ante net removals are estimated at 2,900 tCO2e per year."
  - id: "proponent"
    heading: "A.2 Project Proponent and Other Entities"
    prompt: "Provide contact information."
    answer:
    - table:
      - - "Entity"
        - "Role"
        - "Contact"
      - - "Vandersloot Land & Cattle LLC"
        - "Project Proponent"
        - "Dale Vandersloot, Managing Member"
      - - "Northreach Climate Advisors Inc."
        - "Technical consultant"
        - "Marisol Tremblay-Oakes, Director"
  - id: "tenure"
    heading: "A.3 Right of Use"
    prompt: "Provide evidence of legal tenure and control over the project area."
    answer:
    - "The Proponent holds fee simple title to the entire 7,400-acre property under a warranty deed recorded March 9, 1998 (attached). No acreage is leased. The Proponent will retain ownership and operational control for the full crediting period."
  - id: "credits"
    heading: "A.4 Title to Emission Reductions and Removals"
    prompt: "Identify the owner of the credits and any benefit-sharing arrangement."
    answer:
    - "Vandersloot Land & Cattle LLC is the legal owner of all credits generated by the Project. Under the Carbon Services Agreement, credits net of buffer are allocated 85% to the Proponent and 15% to Northreach."
  - id: "start"
    heading: "A.5 Project Start Date"
    prompt: "Indicate and justify the start date."
    answer:
    - "The project start date is May 6, 2024, the day the herd entered the first paddock under the new grazing plan, as recorded in the grazing log. It is eligible as the date on which activities generating GHG removals first began, baseline sampling having been completed in April 2024."
  - id: "period"
    heading: "A.6 Project Crediting Period"
    prompt: "Indicate the start, end and total length."
    answer:
    - table:
      - - "Parameter"
        - "Value"
      - - "Start"
        - "May 6, 2024"
      - - "End"
        - "May 5, 2034"
      - - "Length"
        - "10 years"
      - - "Renewable"
        - "Yes"
  - id: "location"
    heading: "A.7 Project Location"
    prompt: "Indicate the geographic boundaries and submit a geospatial file."
    answer:
    - "The property is centered at 47.21 N, 109.08 W and is delineated in the attached shapefile (TCGP_boundary.zip). Eligible grazing land totals 6,950 acres. A further 450 acres of timbered breaks, wetlands, roads and headquarters are ineligible and are mapped as separate polygons."
  - id: "eco"
    heading: "A.8 Conditions Prior to Project Initiation"
    prompt: "Describe the ecosystem type, vegetation, soils and climate."
    answer:
    - "The project area is classified as managed temperate grassland (northern mixed-grass rangeland). Dominant species are western wheatgrass, needle-and-thread and blue grama. Soils are well-drained Mollisols of loam to clay loam texture. The climate is cold semi-arid, with 15 inches of annual precipitation and a mean temperature of 44 F."
  - id: "law"
    heading: "A.9 Compliance with Laws, Statutes and Other Regulatory Frameworks"
    prompt: "Identify relevant laws and demonstrate compliance."
    answer:
    - "Applicable statutes are the Clean Water Act, the Endangered Species Act, the Fair Labor Standards Act, the Montana Water Use Act and the Montana County Weed Control Act. The Proponent attests that the Project is in compliance with each and will remain so."
  - id: "other"
    heading: "A.10 Participation under Other GHG Programs"
    prompt: "Disclose any application, listing, issuance or intended registration elsewhere."
    answer:
    - "The Project has not applied to, been listed or registered under, or received credits from Verra, ACR, the Climate Action Reserve or any other GHG program. The Proponent has no plans to seek registration elsewhere."
  - id: "b"
    heading: "B. Safeguards and Stakeholder Engagement"
    answer: []
  - id: "stake"
    heading: "B.1 Local Stakeholder Consultation"
    prompt: "Describe the process for identifying and consulting stakeholders prior to implementation."
    answer:
    - "Northreach identified stakeholders through county parcel records, a water rights search and interviews with ranch management. The groups identified were adjoining ranchers, downstream irrigators, employees, a hunting outfitter and the conservation district. Each received a mailed notice, and 19 people attended a consultation at the Sayre Butte community hall on February 13, 2024, prior to implementation."
  - id: "impacts"
    heading: "B.2 Environmental and Socio-Economic Impacts"
    prompt: "Identify impacts and the steps taken with stakeholders to address them."
    answer:
    - table:
      - - "Impact"
        - "Type"
        - "How addressed with stakeholders"
      - - "Improved riparian cover"
        - "Environmental, positive"
        - "Photo points chosen with the conservation district"
      - - "Added draw on the stock well"
        - "Environmental, negative"
        - "Metering agreed with irrigators"
      - - "Higher daily workload"
        - "Social, negative"
        - "Seasonal hire agreed with employees"
      - - "Changed hunter access"
        - "Social, negative"
        - "Gate locations agreed with the outfitter"
  - id: "harm"
    heading: "B.3 No Net Harm"
    prompt: "Summarize potential harms, mitigation and the grievance redress procedure."
    answer:
    - "Potential harms are obstruction of pronghorn movement by new fence and weed spread along pipeline trenches. Mitigation consists of wildlife-friendly fence with a smooth bottom wire and native reseeding of all trenches. No net harm is anticipated."
    - "Grievances may be filed with Northreach by phone, mail or in person. A written response is issued within 30 days, with escalation to third-party mediation."
  - id: "eia"
    heading: "B.4 Environmental Impact Assessment"
    prompt: "Summarize any assessment carried out."
    answer:
    - "No environmental impact assessment was conducted. None is required under NEPA or the Montana Environmental Policy Act, because the Project takes place on private land and involves no federal or state action."
  - id: "public"
    heading: "B.5 Public Comments"
    prompt: "Describe any public comment period and how due account was taken of comments."
    answer:
    - "A 30-day public comment period ran from March 1 to March 30, 2024, and was advertised in the county newspaper. Four comments were received, logged and answered in writing. In response to one, a planned water tank was moved away from a grouse lek."
  - id: "c"
    heading: "C. Application of Methodology"
    answer: []
  - id: "meth"
    heading: "C.1 Title and Reference of Methodology"
    prompt: "Provide the title and version number of the credit class and methodology."
    answer:
    - "The Project applies the credit class GHG Benefits in Managed Crop and Grassland Systems, Version 1.5.1, and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, Version 1.2.2."
  - id: "conv"
    heading: "C.2 Applicability: Native Ecosystem Conversion"
    prompt: "Demonstrate that the area was not converted from a natural ecosystem within 10 years of the start date."
    answer:
    - "The project area has been working rangeland since the 1910s. No natural ecosystem was cleared, drained or otherwise converted within the 10 years preceding the start date. NAIP imagery dated 2013, 2017 and 2023 is attached as evidence."
  - id: "cont"
    heading: "C.3 Applicability: Historical Land Management"
    prompt: "Demonstrate that ecosystem type was unchanged for five years before the start date."
    answer:
    - "All eligible acres remained grazed grassland from May 2019 to May 2024, with no change in ecosystem type. Stocking and pasture records for those five years are attached."
  - id: "ssr"
    heading: "C.4 Project Boundary"
    prompt: "Identify the relevant GHG sources, sinks and reservoirs (SSRs)."
    answer:
    - table:
      - - "SSR"
        - "Gas"
        - "Included?"
        - "Justification"
      - - "Soil organic carbon"
        - "CO2"
        - "Yes"
        - "Major pool affected"
      - - "Enteric fermentation"
        - "CH4"
        - "Yes"
        - "Livestock present"
      - - "Manure deposition"
        - "CH4, N2O"
        - "Yes"
        - "Livestock present"
      - - "Aboveground biomass"
        - "CO2"
        - "No"
        - "Transient"
      - - "Fossil fuel use"
        - "CO2"
        - "No"
        - "De minimis"
  - id: "add"
    heading: "C.5 Additionality"
    prompt: "Demonstrate and assess additionality."
    answer:
    - "Additionality was tested in three steps. Step 1, regulatory surplus: no law mandates the activity. Step 2, practice change: the ranch grazed season-long throughout the baseline period. Step 3, common practice: adoption in the county is about 6%. All three steps are satisfied and the Project is additional."
  - id: "dev"
    heading: "C.6 Methodology Deviations"
    prompt: "Describe and justify any deviations."
    answer:
    - "The Project does not apply any deviations from the methodology or credit class."
  - id: "d"
    heading: "D. Quantification, Risk and Monitoring"
    answer: []
  - id: "leak"
    heading: "D.1 Leakage"
    prompt: "Assess leakage from reduced production."
    answer:
    - "Leakage is deemed to occur if yield falls more than 10% below baseline. Weaned calf production averaged 168,000 lb per year in 2019-2023 and was 171,400 lb in 2024 (yield records attached). Leakage is therefore assessed as zero and will be reassessed at each verification."
  - id: "perm"
    heading: "D.2 Permanence"
    prompt: "State the period for which carbon stocks will be maintained."
    answer:
    - "The Proponent has contractually committed to a permanence period of 10 years after the crediting period, through May 5, 2044. Reversals in that time will be reported and compensated."
  - id: "buf"
    heading: "D.3 Non-Permanence Risk and Buffer Contribution"
    prompt: "State the share of credits to be deposited in the buffer pool."
    answer:
    - "The principal reversal risks are drought and wildfire. The Project will contribute 20% of the credits from each issuance to the buffer pool."
  - id: "mon"
    heading: "D.4 Monitoring Plan"
    prompt: "Describe the parameters, methods, frequency and responsibilities."
    answer:
    - "Monitored parameters are SOC concentration, bulk density, animal unit days and weaned weight. Soils are cored to 30 cm at 110 stratified random points and analyzed by dry combustion and the core method; livestock data come from grazing logs and scale tickets."
    - "Soil sampling takes place each April in 2024, 2027, 2030, 2032 and 2034, and livestock data are compiled annually."
    - "Marisol Tremblay-Oakes of Northreach is responsible for sampling, QA/QC and reporting. Dale Vandersloot maintains the ranch records."
  - id: "sdg"
    heading: "D.5 Sustainable Development Contributions"
    prompt: "Optional."
    answer:
    - "The Project is expected to contribute to SDG 13 (Climate Action) and SDG 15 (Life on Land). No co-benefit label is sought."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "a Verra methodology carried over from another document"
    answers:
      meth:
      - "The Project applies VM0042, Methodology for Improved Agricultural Land Management, Version 2.0, under the VCS Standard, Version 4.5."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "reference table"
    answers:
      meth:
      - table:
        - - "Type"
          - "Reference"
        - - "Protocol (credit class)"
          - "GHG Benefits in Managed Crop and Grassland Systems (v1.5.1)"
        - - "Quantification method"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (v1.2.2)"
  - requirement: "REQ-002"
    kind: "defect"
    what: "leased acreage without the owner's consent"
    answers:
      tenure:
      - "The Proponent holds fee simple title to 5,480 acres under a warranty deed recorded March 9, 1998 (attached). The remaining 1,920 acres are leased from the Orrin Halvek Family Trust through 2046. The Trust has been sent a description of the Project and has yet to reply."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "deeded ground"
    answers:
      tenure:
      - "All 7,400 acres are deeded ground, owned outright by Vandersloot Land & Cattle LLC since 1998; see the enclosed warranty deed. There is no lessor whose permission would be needed, and the LLC will hold and run the ranch through 2034 and beyond."
  - requirement: "REQ-003"
    kind: "defect"
    what: "look-back covers only four years"
    answers:
      conv:
      - "No natural ecosystem has been converted in the project area since 2020. NAIP imagery dated 2021 and 2023 is attached as evidence. Land cover before 2020 was not examined."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "change-detection result"
    answers:
      conv:
      - "A change-detection analysis of the attached NAIP scenes (2013, 2017, 2023), extended by ranch attestation to May 2024, found zero acres of native habitat lost to sodbusting, logging or drainage over the ten-year look-back. The land has been run as a ranch for more than a century."
  - requirement: "REQ-004"
    kind: "defect"
    what: "acreages do not fit the property"
    answers:
      location:
      - "The property is centered at 47.21 N, 109.08 W and is delineated in the attached shapefile (TCGP_boundary.zip). Eligible grazing land totals 8,950 acres. A further 450 acres of timbered breaks, wetlands, roads and headquarters are ineligible and are mapped as separate polygons."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "gross, excluded and net table"
    answers:
      location:
      - "Geodetic polygons for each class below are in the enclosed TCGP_boundary.zip (centroid 47.21, -109.08)."
      - table:
        - - "Class"
          - "Acres"
        - - "Gross ranch area"
          - "7,400"
        - - "Less exclusions: timber, wetlands, roads, headquarters"
          - "450"
        - - "Net creditable area"
          - "6,950"
  - requirement: "REQ-005"
    kind: "defect"
    what: "table left as placeholders"
    answers:
      ssr:
      - table:
        - - "SSR"
          - "Gas"
          - "Included?"
          - "Justification"
        - - "Source 1"
          - "CO2"
          - "<Yes/No>"
          - "<Insert>"
        - - "Source 2"
          - "CH4"
          - "<Yes/No>"
          - "<Insert>"
        - - "Pool 1"
          - "CO2"
          - "<Yes/No>"
          - "<Insert>"
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose with abbreviations"
    answers:
      ssr:
      - "SOC is the sole carbon pool credited. Herd emissions (enteric CH4, plus CH4 and N2O from dung and urine) are quantified in both scenarios. Standing forage is omitted as transient and fuel combustion as immaterial."
  - requirement: "REQ-006"
    kind: "defect"
    what: "title is disputed"
    answers:
      credits:
      - "Vandersloot Land & Cattle LLC is the legal owner of all credits generated by the Project. Under the Carbon Services Agreement, credits net of buffer are allocated 85% to the Proponent and 15% to Northreach."
      - "A former member of the LLC asserts ownership of half of the carbon rights, and that action is pending in district court."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "contract language"
    answers:
      credits:
      - "All right, title and interest in the issued units rests with the Proponent, which conveys fifteen percent of each post-buffer vintage to Northreach as compensation and retains the balance."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given without any justification"
    answers:
      start:
      - "May 6, 2024."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ISO date, commencement"
    answers:
      start:
      - "Implementation commenced 2024-05-06 with turnout into Paddock 1 (see grazing log). No project activity predates that day and the April 2024 baseline was already in hand, so it qualifies under the program's rules."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer on another subject: ranch finances"
    answers:
      eco:
      - "Prior to project initiation the ranch employed three people and sold calves through a video auction each October. Margins had narrowed over several years because of input costs and interest rates."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "technical table"
    answers:
      eco:
      - table:
        - - "Item"
          - "Site condition"
        - - "Biome"
          - "Temperate grassland, grazed"
        - - "Plant community"
          - "Pascopyrum smithii, Hesperostipa comata, Bouteloua gracilis"
        - - "Edaphic"
          - "Argiustolls; loams and clay loams"
        - - "Koppen zone"
          - "BSk; MAP 381 mm, MAT 6.7 C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception for a former wheat unit"
    answers:
      cont:
      - "Eligible acres remained grazed grassland from May 2019 to May 2024, other than the 640-acre Bench Unit, which was dryland wheat until it was seeded to grass in 2022. Stocking and pasture records are attached."
      conv:
      - "The project area has been in agricultural use since the 1910s. No natural ecosystem was cleared, drained or otherwise converted within the 10 years preceding the start date. NAIP imagery dated 2013, 2017 and 2023 is attached as evidence."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grassland remaining grassland"
    answers:
      cont:
      - "In IPCC terms the entire area is Grassland Remaining Grassland for the 60 months preceding project start. The enclosed herd books and pasture-use logs document cattle on every unit in each of those seasons."
  - requirement: "REQ-010"
    kind: "defect"
    what: "twenty-year period"
    answers:
      period:
      - table:
        - - "Parameter"
          - "Value"
        - - "Start"
          - "May 6, 2024"
        - - "End"
          - "May 5, 2044"
        - - "Length"
          - "20 years"
        - - "Renewable"
          - "Yes"
  - requirement: "REQ-010"
    kind: "rewording"
    what: "legal style"
    answers:
      period:
      - "The initial term is ten (10) years, commencing 06-May-2024 and expiring 05-May-2034, subject to renewal at the Proponent's election."
  - requirement: "REQ-011"
    kind: "defect"
    what: "practice was already in use"
    answers:
      add:
      - "Additionality was tested in three steps. Step 1, regulatory surplus: no law mandates the activity. Step 2, practice change: the ranch has run the same multi-paddock rotation since 2015, so this step is not satisfied. Step 3, common practice: adoption in the county is about 6%."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "results table"
    answers:
      add:
      - table:
        - - "Screen"
          - "Finding"
          - "Result"
        - - "Regulatory surplus"
          - "Activity is voluntary"
          - "Pass"
        - - "New practice"
          - "Season-long grazing until 2024"
          - "Pass"
        - - "Penetration rate"
          - "About 6% of county operations"
          - "Pass"
      - "The removals would not have occurred under business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "dismissed with no yield assessment"
    answers:
      leak:
      - "Leakage is assumed to be de minimis, as is customary for ALM projects. Production was not compared with the baseline and no such comparison is proposed."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "output up, trigger not reached"
    answers:
      leak:
      - "No activity shifting or market effects are indicated. Per the enclosed scale records, 2024 beef output was two percent above the 2019-2023 mean of 168,000 lb, whereas a deduction is triggered only by a shortfall exceeding one tenth. The check recurs every monitoring period."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment can be dropped at will"
    answers:
      perm:
      - "The Proponent has contractually committed to a permanence period of 10 years after the crediting period, through May 5, 2044. Reversals in that time will be reported and compensated."
      - "The commitment lapses if the ranch is sold, and the Proponent may also end it at any time on 60 days' notice without replacing credits."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "longevity wording"
    answers:
      perm:
      - "Carbon stocks will be maintained under a binding agreement for ten additional years once crediting ends (May 2034 to May 2044), with any losses disclosed and made good."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no laws named"
    answers:
      law:
      - "The Proponent attests that the Project complies with all applicable local, state and federal laws, statutes and regulatory frameworks."
      eia:
      - "No environmental impact assessment was conducted. None is required, because the Project takes place on private land and involves no federal or state action."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "represents and warrants"
    answers:
      law:
      - "The Proponent represents and warrants that its operations conform to federal requirements (Clean Water Act, Endangered Species Act, Fair Labor Standards Act) and to Montana's Water Use Act and County Weed Control Act. No violations or citations are outstanding."
  - requirement: "REQ-015"
    kind: "defect"
    what: "pipeline listing elsewhere added to a denial"
    answers:
      other:
      - "The Project has not been issued credits under any other GHG program. The same acreage was submitted to the Verra pipeline in January 2024, where its status is Under Development."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "question and answer table"
    answers:
      other:
      - table:
        - - "Status under any other program"
          - "Response"
        - - "Application submitted"
          - "No"
        - - "Listed or registered"
          - "No"
        - - "Credits issued"
          - "No"
        - - "Future registration intended"
          - "No"
  - requirement: "REQ-016"
    kind: "defect"
    what: "empty answer"
    answers:
      dev: []
  - requirement: "REQ-016"
    kind: "rewording"
    what: "none requested"
    answers:
      dev:
      - "None requested; all procedures are implemented exactly as prescribed."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule left out"
    answers:
      mon:
      - "Monitored parameters are SOC concentration, bulk density, animal unit days and weaned weight. Soils are cored to 30 cm at 110 stratified random points and analyzed by dry combustion and the core method; livestock data come from grazing logs and scale tickets."
      - "Marisol Tremblay-Oakes of Northreach is responsible for sampling, QA/QC and reporting. Dale Vandersloot maintains the ranch records."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "data and parameters table"
    answers:
      mon:
      - table:
        - - "Data / parameter"
          - "Measurement procedure"
          - "Frequency"
          - "Party"
        - - "SOC (%)"
          - "110 stratified 30 cm cores; dry combustion"
          - "Years 0, 3, 6, 8, 10"
          - "Northreach"
        - - "BD (g/cm3)"
          - "Core method"
          - "As for SOC"
          - "Northreach"
        - - "AUDs and weaned lb"
          - "Grazing logs; scale tickets"
          - "Yearly"
          - "D. Vandersloot"
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside the project's own risk rating"
    answers:
      buf:
      - "The credit class sets a buffer contribution of 20% of each issuance. Applying the AFOLU Non-Permanence Risk Tool yields an overall rating of 12%, and that is the share the Project will deposit."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "withholding factor"
    answers:
      buf:
      - "To cover drought and fire losses, 200 of every 1,000 credits are withheld to the pooled buffer account at each issuance event."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts listed but never taken up with stakeholders"
    answers:
      impacts:
      - "The Project is expected to improve riparian cover, increase draw on the stock well, raise the daily workload and change hunter access."
      - "These impacts were identified by desk review after the February meeting. They have not been shared with stakeholders and no responses have been developed."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "prose"
    answers:
      impacts:
      - "Ecologically, streambanks should recover but the stock well will be pumped harder; for the community, the crew will have more to do and hunters will meet new fences. We worked through these effects with the conservation district, irrigators, ranch hands and outfitter. Together we settled on photo points, a well meter, a seasonal hire and agreed gates."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance mechanism deferred"
    answers:
      harm:
      - "Potential harms are obstruction of pronghorn movement by new fence and weed spread along pipeline trenches. Mitigation consists of wildlife-friendly fence with a smooth bottom wire and native reseeding of all trenches. No net harm is anticipated."
      - "A grievance redress procedure will be designed prior to the second verification."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risk table and feedback channel"
    answers:
      harm:
      - table:
        - - "Risk"
          - "Control"
        - - "Fence impedes pronghorn"
          - "Smooth, raised bottom wire"
        - - "Weeds colonize trenches"
          - "Native reseeding"
      - "With these controls the residual effect is neutral or positive. Any person with a concern may call, write or visit Northreach, will hear back in writing within thirty days, and may then go to a neutral mediator."
  - requirement: "REQ-021"
    kind: "defect"
    what: "denial: nobody local was consulted"
    answers:
      stake:
      - "Because the Project is located entirely on private land, no stakeholder identification was undertaken and no local parties were consulted before implementation."
      impacts:
      - table:
        - - "Impact"
          - "Type"
          - "How addressed with stakeholders"
        - - "Improved riparian cover"
          - "Environmental, positive"
          - "Photo points chosen in October 2024 with the conservation district"
        - - "Added draw on the stock well"
          - "Environmental, negative"
          - "Metering agreed in October 2024 with irrigators"
        - - "Higher daily workload"
          - "Social, negative"
          - "Seasonal hire agreed in October 2024 with employees"
        - - "Changed hunter access"
          - "Social, negative"
          - "Gate locations agreed in October 2024 with the outfitter"
  - requirement: "REQ-021"
    kind: "rewording"
    what: "stakeholder mapping and outreach"
    answers:
      stake:
      - "A mapping exercise using the county cadastre, water right filings and management interviews surfaced five interested groups: neighbors, irrigators, ranch hands, an outfitter and the conservation district. Outreach by mail was followed by a listening session on 02/13/2024 (19 attendees), twelve weeks ahead of turnout."
  - requirement: "REQ-022"
    kind: "defect"
    what: "placeholder"
    answers:
      eia:
      - "[Client to confirm whether an EIA exists - MTO to follow up]"
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned not applicable"
    answers:
      eia:
      - "Not applicable. A change in grazing on deeded land, with no agency permit or funding, triggers neither NEPA nor MEPA review, so no EIA was prepared."
  - requirement: "REQ-023"
    kind: "defect"
    what: "pointer to an absent appendix"
    answers:
      public:
      - "Refer to Appendix 7, which will be provided under separate cover."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open house wording, numbers in words"
    answers:
      public:
      - "The draft was open to anyone for thirty days in March 2024 following a newspaper notice. All four submitters got an individual response, and the design changed once as a result: a tank was relocated clear of a lek."
- name: "yarnacleave-estate"
  layout: "questions"
  title: "Soil Carbon Project Plan: Yarnacleave Estate, Devon"
  sections:
  - id: "who"
    heading: "1. Who are you, and how do we reach you?"
    answer:
    - "I am Rosalind Chudworth, estate manager at Yarnacleave, near Bishop's Morleigh in mid Devon. The Estate Office is open on weekday mornings, and post is more dependable than the mobile signal."
  - id: "what"
    heading: "2. What are you doing differently?"
    prompt: "[A few sentences will do.]"
    answer:
    - "We run 120 Red Ruby suckler cows and 450 ewes on Home Farm. They used to be set stocked, and now move every day or two with long rests behind them. We are also stitching herbs and clover into the swards and giving up bagged nitrogen."
  - id: "tenure"
    heading: "3. Who owns the land, and will you control it for the whole project?"
    prompt: "[If any is rented, we need the owner's consent.]"
    answer:
    - "The freehold belongs to Yarnacleave Estate Ltd under title DN640918, and I attach the Land Registry copy. All the project land is farmed in hand, with nothing rented in or let out. The company will own and manage it for the whole crediting period."
  - id: "map"
    heading: "4. Where exactly is the project, and which land counts?"
    prompt: "[Attach a GIS file showing eligible and ineligible land.]"
    answer:
    - "Home Farm is 268 hectares lying either side of the Yarna Brook, centred on 50.87 N, 3.79 W. The attached file, yarnacleave.kml, shows 221 hectares of eligible pasture in green. The 47 hectares of woods, ponds, lanes and buildings are ineligible and shown in red."
  - id: "eco"
    heading: "5. What sort of land is it?"
    prompt: "[Ecosystem class, vegetation, soil and climate.]"
    answer:
    - "It is managed temperate grassland, mostly ryegrass, bent, Yorkshire fog and white clover. The soil is a slowly draining clay loam over Culm shales, with lighter brown earth on the slopes. Our climate is mild, wet and oceanic, with about 1,120 mm of rain and a yearly mean of 10 C."
  - id: "conv"
    heading: "6. Was any of it converted from natural habitat in the ten years before you started?"
    answer:
    - "No. No woodland, heath, bog or other natural ecosystem was converted in those ten years, and the fields are much as they were on the tithe map. I attach aerial photographs dated April 2013 and September 2023."
  - id: "cont"
    heading: "7. Has it been the same type of ecosystem for the five years before you started?"
    prompt: "[Attach management records.]"
    answer:
    - "Yes. Every project field was grazed grassland throughout the five years from April 2019 to April 2024. Our grazing diaries and field records for those years are attached."
  - id: "start"
    heading: "8. When did the project start, and why is that date eligible?"
    answer:
    - "We started on 15 April 2024, when the cows were turned out into the first of the new paddocks. It is eligible because it was the first day of the new management, and the baseline soil samples had been taken the month before. The grazing diary records it."
  - id: "period"
    heading: "9. How long is the crediting period?"
    answer:
    - "Ten years, from 15 April 2024 to 14 April 2034. It is renewable, and we expect to renew."
  - id: "rules"
    heading: "10. Which credit class and methodology are you following?"
    prompt: "[Include version numbers.]"
    answer:
    - "The credit class is GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. The methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "dev"
    heading: "11. Are you departing from them in any way?"
    prompt: "[If so, show that each departure is conservative.]"
    answer:
    - "No, we have made no deviations from either document."
  - id: "ssr"
    heading: "12. Which greenhouse gas sources, sinks and reservoirs are you counting?"
    answer:
    - "The sink and reservoir is the organic carbon in the top 30 cm of soil. The sources are methane from the cattle and sheep, nitrous oxide from dung and any fertiliser, and carbon dioxide from diesel. We are not counting carbon in trees or hedgebanks."
  - id: "add"
    heading: "13. Would this have happened anyway?"
    prompt: "[Describe your additionality test and the result.]"
    answer:
    - "No. Our adviser, Tom Averleigh, applied the credit class additionality test in February 2024 and the project met it. The practices are new to the estate, no law or grant requires them, and the directors would not have spent 58,000 pounds on fencing and troughs without carbon income."
  - id: "leak"
    heading: "14. Will you produce less as a result?"
    prompt: "[Leakage is a yield more than 10% under the baseline.]"
    answer:
    - "Hardly. We sold an average of 62 tonnes liveweight a year over the five baseline years and 60 tonnes in the first project year, about 3% less. That is well short of a 10% fall, so there is no leakage to deduct. The yield records are attached and I shall repeat the sum annually."
  - id: "perm"
    heading: "15. How long will you keep the carbon in the ground?"
    answer:
    - "The directors have committed the estate to a permanence period of ten years after crediting ends. The land will stay in grass under the same management for that time."
  - id: "buf"
    heading: "16. What will you set aside in case carbon is lost?"
    prompt: "[State your buffer pool contribution.]"
    answer:
    - "We will put 20% of every issuance of credits into the registry's buffer pool."
  - id: "mon"
    heading: "17. How will you monitor the project?"
    prompt: "[What, how, when and by whom.]"
    answer:
    - table:
      - - "What"
        - "How"
        - "When"
        - "Who"
      - - "Soil carbon and bulk density"
        - "48 cores to 30 cm; dry combustion and dry weight"
        - "March 2024, 2027, 2030, 2032 and 2034"
        - "Tom Averleigh, with Taw Vale Analytical"
      - - "Grass cover"
        - "Plate meter"
        - "Monthly, April to October"
        - "Jed Luxford, stockman"
      - - "Stock numbers, sales and inputs"
        - "Movement book and invoices"
        - "Each April"
        - "Rosalind Chudworth"
  - id: "own"
    heading: "18. Whose credits will they be?"
    prompt: "[Include any sharing arrangement.]"
    answer:
    - "Yarnacleave Estate Ltd will own all of the credits. They are not shared with anyone; our adviser is paid a fixed fee and has no claim on them."
  - id: "reg"
    heading: "19. Is the project on any other registry, or might it be?"
    prompt: "[Include applications, listings, credits issued and future plans.]"
    answer:
    - options:
      - "[ ] Yes, applied, listed or issued elsewhere"
      - "[ ] Not yet, but we plan to apply"
      - "[x] No, never, and we have no such plans"
  - id: "law"
    heading: "20. Which laws apply, and do you comply with them?"
    answer:
    - "The main ones are the Farming Rules for Water, the Hedgerows Regulations 1997, the Animal Welfare Act 2006, the Wildlife and Countryside Act 1981 and the Highways Act 1980. I confirm on behalf of the company that we comply with them all."
  - id: "stake"
    heading: "21. Who locally has an interest, and did you speak to them first?"
    prompt: "[Say how you identified them.]"
    answer:
    - "I drew up a list from the estate map, the rent roll and the parish clerk's suggestions. It came to six neighbouring farms, nine cottage tenants, our three staff, the angling club and the footpath warden. I wrote to them all in January 2024, and 22 people came to give their views in the coach house on 8 February 2024, before anything was changed."
  - id: "imp"
    heading: "22. What will it mean for the environment and for local people?"
    prompt: "[Say how you have addressed the impacts with them.]"
    answer:
    - "The brook should run cleaner and there will be more flowers and insects, though new troughs draw on the spring that serves the cottages. Walkers will meet larger groups of cattle, and the staff have more weekend moves. We talked these over with the tenants, warden and staff, and agreed a storage tank, a signed alternative path and a new rota."
  - id: "harm"
    heading: "23. Could it do any harm, and how would someone complain?"
    answer:
    - "The possible harms are poached ground round troughs and trampled nests in long grass. We use movable troughs and keep stock out of the nesting fields until July, so I expect no net harm."
    - "Complaints come to me at the Estate Office, are entered in a book and are answered within a fortnight. Anyone still unhappy may go to an independent land agent at our expense."
  - id: "eia"
    heading: "24. Has there been an environmental impact assessment?"
    prompt: "[If so, what did it find?]"
    answer:
    - "Yes, a voluntary one, by Merrin Ashplant Ecology in November 2023. It found no significant adverse effects and recommended fencing the brook, which we have done."
  - id: "pub"
    heading: "25. Did you consult the wider public?"
    prompt: "[If so, how were comments handled? If not, why not?]"
    answer:
    - "No. The project is a change of grazing on private land, needs no permission and affects only people we had already approached directly. We therefore saw no need for a public consultation, and there were no public comments to handle."
  - id: "else"
    heading: "26. Is there anything else we should know?"
    answer:
    - "Visitors should ring ahead and bring clean boots. Please avoid lambing if you can."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      rules:
      - "The credit class is GHG Benefits in Managed Crop and Grassland Systems and the methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems. I used the copies our adviser printed for us some while ago."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "editions"
    answers:
      rules:
      - "We go by edition 1.5.1 of 'GHG Benefits in Managed Crop and Grassland Systems' and, for the measuring, edition 1.2.2 of 'Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems'."
  - requirement: "REQ-002"
    kind: "defect"
    what: "part of the land is being sold"
    answers:
      tenure:
      - "The freehold belongs to Yarnacleave Estate Ltd under title DN640918, and I attach the Land Registry copy. All the project land is farmed in hand."
      - "I should mention that contracts have been exchanged to sell 70 hectares of the project pasture to a neighbour at Michaelmas 2026, free of any obligation."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "ours outright"
    answers:
      tenure:
      - "It is ours outright: Yarnacleave Estate Ltd is registered proprietor (DN640918, office copy enclosed). There is no landlord and no farm tenant, and we shall be farming every acre ourselves until well after 2034."
  - requirement: "REQ-003"
    kind: "defect"
    what: "wet woodland cleared within the ten years"
    answers:
      conv:
      - "Only a little. In the winter of 2017 we grubbed out five hectares of old native wet woodland at Withy Goyle and sowed it to grass, and that is now among the project paddocks. I attach aerial photographs dated April 2013 and September 2023."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "not in living memory"
    answers:
      conv:
      - "Not in living memory, let alone since 2014. Lay the enclosed 2013 and 2023 air photographs side by side and every copse and boggy corner is still where it was."
  - requirement: "REQ-004"
    kind: "defect"
    what: "mapping deferred"
    answers:
      map:
      - "Home Farm lies either side of the Yarna Brook. I have not yet worked out which fields count and which do not, and will have the boundaries drawn up once our surveyor is free in the autumn."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "acres, in and out"
    answers:
      map:
      - "The enclosed KML traces every field of Home Farm, on the Yarna Brook (50.87 N, 3.79 W). The green ones, 546 acres of grazing, are in the scheme. The red parts, 116 acres of covert, water, lane and yard, do not qualify and are left out."
  - requirement: "REQ-005"
    kind: "defect"
    what: "empty answer"
    answers:
      ssr: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "credit and debit"
    answers:
      ssr:
      - "On the credit side, carbon building up and held in the top foot or so (30 cm) of soil. On the debit side, the methane our stock belch, nitrous oxide from muck and any fertiliser, and CO2 from the tractor and quad. Timber and hedges are outside the sum."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership undecided"
    answers:
      own:
      - "The directors and the family trustees are still discussing whose they should be and in what proportions. I hope to have an answer after the next board meeting."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "terse"
    answers:
      own:
      - "The company's, Yarnacleave Estate Ltd, every last one. Nobody else takes a cut."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "We started on 31 April 2024, when the cows were turned out into the first of the new paddocks. It is eligible because it was the first day of the new management, and the baseline soil samples had been taken the month before. The grazing diary records it."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date in words"
    answers:
      start:
      - "Turnout day, Monday the fifteenth of April 2024, as the diary shows. It counts because we had grazed in the old way right up to then, and the opening soil samples were already taken in March."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil left out"
    answers:
      eco:
      - "It is managed temperate grassland, mostly ryegrass, bent, Yorkshire fog and white clover. Our climate is mild, wet and oceanic, with about 1,120 mm of rain and a yearly mean of 10 C."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "countryman's description"
    answers:
      eco:
      - "Ordinary lowland Devon permanent pasture, so temperate farmed grassland. Ryegrass, bent, fog and clover grow on heavy clay loam over shale, with kinder brown earth on the banks. Winters are soft, summers cool, and we get some forty-four inches of rain."
  - requirement: "REQ-009"
    kind: "defect"
    what: "records and statement cover only two years"
    answers:
      cont:
      - "I can only speak for the time since I came in April 2022, during which it has all been grass. The diaries from then are attached. My predecessor left no records and I do not know how the fields were used before that."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grass all along"
    answers:
      cont:
      - "It was down to grass in spring 2019 and stayed so every season until we began, with nothing ploughed, cropped or planted up. The enclosed stock diaries and field books bear that out."
  - requirement: "REQ-010"
    kind: "defect"
    what: "denial of renewal and a shorter term"
    answers:
      period:
      - "Seven years, from 15 April 2024 to 14 April 2031, to tie in with our bank loan. It cannot be renewed."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade"
    answers:
      period:
      - "A decade in the first instance, ending on 14th April 2034, after which we may sign on for another."
  - requirement: "REQ-011"
    kind: "defect"
    what: "assertion with no test"
    answers:
      add:
      - "I should not think so, though it is hard to say. We have not put it through any formal test, as it seemed plainly the right thing for the land."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "conversational pass"
    answers:
      add:
      - "It would not. Tom Averleigh took us through the credit class's test in February 2024: is it new here, are we free not to do it, and does it depend on the carbon money? The answer was yes to all three, so we passed."
  - requirement: "REQ-012"
    kind: "defect"
    what: "stated percentage contradicts the tonnages"
    answers:
      leak:
      - "Hardly. We sold an average of 62 tonnes liveweight a year over the five baseline years and 49 tonnes in the first project year, about 3% less. That is well short of a 10% fall, so there is no leakage to deduct. The yield records are attached and I shall repeat the sum annually."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "within a whisker"
    answers:
      leak:
      - "Not so you would notice. The enclosed sale books give sixty tonnes of stock sold last year against a usual sixty-two over the previous five. We would have to drop by more than a tenth before it counted as pushing production elsewhere, and I check each spring."
  - requirement: "REQ-013"
    kind: "defect"
    what: "no period committed"
    answers:
      perm:
      - "For as long as is practical. The family has always taken the long view, but the directors do not wish to bind their successors to any set number of years."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "end date and decade"
    answers:
      perm:
      - "Until at least 14 April 2044, a full decade beyond the last day of crediting. The board has minuted that promise."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named, compliance not attested"
    answers:
      law:
      - "The main ones are the Farming Rules for Water, the Hedgerows Regulations 1997, the Animal Welfare Act 2006, the Wildlife and Countryside Act 1981 and the Highways Act 1980. Whether we meet every part of them is a matter for our solicitor, who has not yet looked."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "we keep to them"
    answers:
      law:
      - "We are bound by the Farming Rules for Water, the 1997 Hedgerows Regulations, the Animal Welfare Act, the Wildlife and Countryside Act and, for the footpaths, the Highways Act. You have my word, as the company's agent, that we keep to every one."
  - requirement: "REQ-015"
    kind: "defect"
    what: "plan to apply elsewhere ticked"
    answers:
      reg:
      - options:
        - "[ ] Yes, applied, listed or issued elsewhere"
        - "[x] Not yet, but we plan to apply"
        - "[ ] No, never, and we have no such plans"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "prose in place of the boxes"
    answers:
      reg:
      - "Yours is the only one. We have never applied to, appeared on or had credits from another, and do not mean to."
  - requirement: "REQ-016"
    kind: "defect"
    what: "a departure mentioned in passing"
    answers:
      dev:
      - "Not really. To keep the bill down we shall skip the bulk density measurements after the first round and use a textbook figure instead."
      mon:
      - table:
        - - "What"
          - "How"
          - "When"
          - "Who"
        - - "Soil carbon and bulk density"
          - "48 cores to 30 cm; dry combustion; density weighed in 2024 only"
          - "March 2024, 2027, 2030, 2032 and 2034"
          - "Tom Averleigh, with Taw Vale Analytical"
        - - "Grass cover"
          - "Plate meter"
          - "Monthly, April to October"
          - "Jed Luxford, stockman"
        - - "Stock numbers, sales and inputs"
          - "Movement book and invoices"
          - "Each April"
          - "Rosalind Chudworth"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "to the letter"
    answers:
      dev:
      - "We are following both to the letter."
  - requirement: "REQ-017"
    kind: "defect"
    what: "vague, with no methods or schedule"
    answers:
      mon:
      - "We are out on the land all the time and will keep a close eye on how things are coming along."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose"
    answers:
      mon:
      - "Tom Averleigh takes forty-eight 30 cm cores in March of 2024, 2027, 2030, 2032 and 2034, which Taw Vale Analytical weigh for density and burn for carbon. Jed, our stockman, walks the grass with a plate meter monthly through the growing season. Each April I tot up stock, sales and inputs from the movement book and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "words and figures disagree"
    answers:
      buf:
      - "We will put one tenth (20%) of every issuance of credits into the registry's buffer pool, leaving 90% to sell."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth"
    answers:
      buf:
      - "A fifth of the credits, each time any are issued, goes to the registry's common buffer."
  - requirement: "REQ-019"
    kind: "defect"
    what: "social impacts and stakeholder response left out"
    answers:
      imp:
      - "The brook should run cleaner and there will be more flowers and insects. I have not looked into what it might mean for people round about, nor raised any of the effects with them."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "person by person"
    answers:
      imp:
      - "Wildlife and the brook stand to gain. The cottagers feared for their spring water, so we settled on a storage tank with them; the warden disliked walkers meeting a big mob of cows, so we waymarked a way round together. The men, who lose some weekend time, drew up the new rota with me."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harm admitted and left unmitigated"
    answers:
      harm:
      - "The possible harms are poached ground round troughs and trampled nests in long grass. We lost most of the curlew nests to the cattle last spring and expect the same again, as we cannot spare those fields and plan no measures to prevent it."
      - "Complaints come to me at the Estate Office, are entered in a book and are answered within a fortnight. Anyone still unhappy may go to an independent land agent at our expense."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "informal"
    answers:
      harm:
      - "Cattle might make a mire round the water or tread on nests, so the troughs travel with them and the nesting ground is shut up until July. Taken all round, nothing should be left the worse. Anyone with a grumble can ring or call on me; I write it down and reply in two weeks, and we pay for an outside land agent to settle it if need be."
  - requirement: "REQ-021"
    kind: "defect"
    what: "no account of who or how"
    answers:
      stake:
      - "I expect most people round here have heard about it by now, as word gets about."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "went round beforehand"
    answers:
      stake:
      - "We did, two months before turnout. Working from the estate map and rent roll, and asking the parish clerk whom I had missed, I invited the neighbours, cottagers, staff, anglers and footpath warden by letter. Twenty-two came to the coach house on 8th February 2024 and had their say."
  - requirement: "REQ-022"
    kind: "defect"
    what: "answer on another subject"
    answers:
      eia:
      - "We had our farm assurance inspection in November 2023, and the medicine records and handling pens were found to be in good order."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "clean bill of health"
    answers:
      eia:
      - "There has, though nobody obliged us to. Merrin Ashplant Ecology went over the scheme in November 2023 and saw nothing in it that would do real damage. Their one request, a fence along the brook, is now up."
  - requirement: "REQ-023"
    kind: "defect"
    what: "bare no without a reason"
    answers:
      pub:
      - "No."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no in other words"
    answers:
      pub:
      - "We did not advertise it more widely, since moving our own cattle about our own fields needs nobody's consent and all those it touches had been asked in person. So there is no postbag to report on."
