# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "harlbeck-estate"
  layout: "numbered"
  title: "Project Plan: Harlbeck Estate Arable Soil Carbon Project"
  sections:
  - id: "ch1"
    heading: "1 Project details"
    answer: []
  - id: "summary"
    heading: "1.1 Summary"
    prompt: "Give a brief description of the project."
    answer:
    - "Harlbeck Estate is a family-owned combinable crops business on the Lincolnshire Wolds, growing winter wheat, spring barley, oilseed rape and beans. The project seeks to rebuild soil organic matter depleted by several decades of plough-based cultivation."
  - id: "contacts"
    heading: "1.2 Contacts"
    prompt: "List the parties involved."
    answer:
    - table:
      - - "Role"
        - "Name"
      - - "Project proponent"
        - "Harlbeck Farming Ltd (director: Edmund Thirlwane)"
      - - "Farm manager"
        - "Callum Reddiwell"
      - - "Form completed by"
        - "Philippa Garsedale, Garsedale Rural Consulting LLP"
  - id: "versions"
    heading: "1.3 Credit class and methodology"
    prompt: "State the title and version of the credit class and methodology applied."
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
    heading: "1.4 Start date"
    prompt: "Give the project start date and justify its eligibility."
    answer:
    - "The project start date is 12 September 2023, when the first cover crop was direct drilled. The date is eligible because it marks the first adoption of the project practices on the estate and follows baseline soil sampling in August 2023; the drilling record and seed invoice confirm it."
  - id: "crediting"
    heading: "1.5 Crediting period"
    prompt: "State the length and dates of the crediting period."
    answer:
    - "The crediting period is 10 years, from 12 September 2023 to 11 September 2033, and is renewable."
  - id: "activities"
    heading: "1.6 Project activities"
    prompt: "Describe the practices being introduced."
    answer:
    - "Ploughing has been replaced by direct drilling, and a multi-species cover is established ahead of every spring crop. Straw is chopped and returned rather than baled."
  - id: "ch2"
    heading: "2 Land and eligibility"
    answer: []
  - id: "tenure"
    heading: "2.1 Land tenure"
    prompt: "Demonstrate legal tenure and control. For leased land, provide the owner's consent."
    answer:
    - "Harlbeck Farming Ltd holds the freehold of the entire project area and farms it in hand; no part is let or rented in. The company has legal control of the land for the whole crediting period. Official copies of the title register and title plan are attached."
  - id: "area"
    heading: "2.2 Project area and boundaries"
    prompt: "Delineate the project area, distinguishing eligible from ineligible land."
    answer:
    - "The estate extends to 684 ha, centred on 53.34 N, 0.13 W. The attached shapefile, harlbeck_fields.shp, gives the boundary of every parcel and marks each as eligible or ineligible."
    - table:
      - - "Land"
        - "Status"
        - "Area (ha)"
      - - "Arable fields"
        - "Eligible"
        - "612"
      - - "Woodland and hedgerows"
        - "Ineligible"
        - "54"
      - - "Yards, tracks and reservoir"
        - "Ineligible"
        - "18"
      - - "Total"
        - ""
        - "684"
  - id: "history"
    heading: "2.3 Historic land use"
    prompt: "Provide evidence of land cover for the ten years before the start date."
    answer:
    - "No part of the project area was converted from woodland, wetland, natural grassland or any other natural ecosystem in the 10 years before the start date. The attached aerial photographs, dated June 2012, July 2018 and August 2023, show the same fields under cultivation."
  - id: "ecosystem"
    heading: "2.4 Ecosystem type"
    prompt: "Describe the ecosystem classification, vegetation, soils and climate."
    answer:
    - "The land is classed as temperate managed cropland. Vegetation consists of annual cereals, oilseeds and pulses, bordered by hawthorn hedges. Soils are shallow, free-draining calcareous silty clay loams over chalk. The climate is temperate maritime, with mean annual rainfall of 690 mm and a mean temperature of 9.6 °C."
  - id: "continuity"
    heading: "2.5 Continuity of ecosystem type"
    prompt: "Show how the land was managed in the five years before the start date."
    answer:
    - "Every enrolled field was managed as cropland throughout the five years before the start date, with no change of ecosystem type. Field cropping and management records for 2018 to 2023 are attached."
  - id: "credits"
    heading: "2.6 Ownership of credits"
    prompt: "State who owns the credits and how they will be distributed."
    answer:
    - "Harlbeck Farming Ltd owns all credits issued to the project. After registry deductions it retains 95% of the credits and transfers 5% to Garsedale Rural Consulting LLP under an agreement signed on 3 July 2023."
  - id: "ch3"
    heading: "3 Greenhouse gas accounting"
    answer: []
  - id: "ghg"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "Identify the GHG sources, sinks and reservoirs within the project boundary."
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
      - - "Machinery diesel"
        - "CO2"
        - "Yes"
        - "Fewer field passes"
      - - "Above-ground crop biomass"
        - "CO2"
        - "No"
        - "Transient in annual crops"
      - - "Livestock"
        - "CH4"
        - "No"
        - "None kept"
  - id: "additionality"
    heading: "3.2 Additionality"
    prompt: "Describe the additionality test and its outcome."
    answer:
    - "The credit class additionality test was carried out and has been met. None of the project practices was used on the estate during the baseline years, none is required by law or funded by a grant, and a 2023 survey of 30 neighbouring farms found only two using them together. Without carbon income the estate would have continued to plough."
  - id: "leakage"
    heading: "3.3 Leakage"
    prompt: "Assess leakage, being a fall in yield of more than 10% against the baseline."
    answer:
    - "Leakage was assessed by comparing yields with the five-year baseline, using the attached yield records. Wheat averaged 8.9 t/ha in the baseline and 8.6 t/ha at harvest 2024, a fall of 3.4%, and no other crop fell by more. As no yield is more than 10% below baseline, no leakage deduction arises; the comparison will be repeated each harvest."
  - id: "permanence"
    heading: "3.4 Permanence"
    prompt: "State the permanence period adopted."
    answer:
    - "The proponent commits to a 10-year permanence period following the end of the crediting period, during which the practices and soil carbon stocks will be maintained and any reversal reported."
  - id: "buffer"
    heading: "3.5 Buffer pool"
    prompt: "The credit class requires 20% of each issuance to be placed in the buffer pool. State the project's contribution."
    answer:
    - "To cover the risk of reversal, 20% of each credit issuance will be deposited in the registry's buffer pool."
  - id: "ch4"
    heading: "4 Compliance and monitoring"
    answer: []
  - id: "laws"
    heading: "4.1 Regulatory compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant legislation comprises the Environment Act 2021, the Wildlife and Countryside Act 1981, the Nitrate Pollution Prevention Regulations 2015 and the Health and Safety at Work etc. Act 1974. The directors attest that the project complies with these and all other applicable laws."
  - id: "registries"
    heading: "4.2 Other registries"
    prompt: "Has the project applied to, been listed on or been issued credits by any other registry, or is this intended?"
    answer:
    - options:
      - "[ ] Yes, details are given below"
      - "[x] No, the project has not applied to, been listed on or received credits from another registry, and has no plans to do so"
  - id: "deviations"
    heading: "4.3 Deviations"
    prompt: "Describe any deviations and show that each is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "monitoring"
    heading: "4.4 Monitoring plan"
    prompt: "Set out the indicators, methods, schedule and responsibilities."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "Schedule"
        - "Responsible"
      - - "Soil organic carbon"
        - "72 stratified random cores to 30 cm; dry combustion"
        - "August 2023, 2026, 2029 and 2033"
        - "Wendlecote Soil Services"
      - - "Bulk density"
        - "Intact cores, oven dried"
        - "With each carbon sampling"
        - "Wendlecote Soil Services"
      - - "Crop yield"
        - "Weighbridge tickets"
        - "Every harvest"
        - "Farm manager"
      - - "Fertiliser and diesel use"
        - "Invoices and field records"
        - "Annually"
        - "Farm manager"
  - id: "ch5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and explain how they were addressed with stakeholders."
    answer:
    - "The environmental impacts identified are reduced silt in the beck, more winter forage for birds and greater reliance on herbicide; the social impact is less autumn overtime for two employees. These were worked through with staff, neighbours and the parish council, with whom we agreed wider watercourse margins and replacement hedge-laying hours."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe potential harms, mitigation and the grievance procedure."
    answer:
    - "The project will cause no net harm. The possible harms are spray drift when covers are destroyed and slug pellets reaching water, mitigated by low-drift nozzles, 12 m untreated margins and trapping before any treatment. Grievances may be lodged with the estate office, which replies in writing within 14 days and refers unresolved cases to an independent mediator."
  - id: "stakeholders"
    heading: "5.3 Local stakeholder consultation"
    prompt: "Explain how local stakeholders were identified and consulted before the project began."
    answer:
    - "Stakeholders were identified from the title plan, the payroll and the parish clerk's list of local bodies: six adjoining occupiers, four employees, the parish council and the angling club. All were written to in May 2023 and consulted at a meeting in the estate office on 14 June 2023, before any work began. Nineteen people attended and their points were minuted and answered."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "State whether an assessment was carried out and summarise its findings."
    answer:
    - "A voluntary environmental impact assessment was completed by Oxenlea Ecology in April 2023. It found no significant adverse effects and predicted modest benefits to water quality and farmland birds."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "State whether public comment was invited and how comments were handled."
    answer:
    - "A public consultation ran from 1 to 31 July 2023, advertised in the parish magazine and on the estate website. Three comments were received, all concerning the bridleway. Each was answered in writing, and the drilling plan was amended to leave the route undisturbed."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "superseded methodology version"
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
          - "1.1.0"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      versions:
      - "We have worked throughout to v1.2.2 of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, under the GHG Benefits in Managed Crop and Grassland Systems credit class (v1.5.1)."
  - requirement: "REQ-002"
    kind: "defect"
    what: "exception: rented land with a short term and no consent"
    answers:
      tenure:
      - "Harlbeck Farming Ltd holds the freehold of the project area, save for 140 ha at North Walk, which it occupies under a farm business tenancy expiring in September 2027. The landlord has yet to be approached about the scheme. Official copies of the title register and title plan are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "conveyancing language"
    answers:
      tenure:
      - "The proponent is registered proprietor, with title absolute, of every enrolled parcel (see the enclosed Land Registry office copies). It enjoys vacant possession and will direct the farming until crediting ends. There being no landlord, the question of consent does not arise."
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure added to a good answer"
    answers:
      history:
      - "No part of the project area was converted from woodland, wetland, natural grassland or any other natural ecosystem in the 10 years before the start date. The attached aerial photographs, dated June 2012, July 2018 and August 2023, show the same fields under cultivation."
      - "Carr Bottom (11 ha of the eligible area) was natural fen until it was drained and brought into the rotation in 2016."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "positive history in place of a denial"
    answers:
      history:
      - "All of these fields have been under the plough since at least the 1950s, so nothing wild was cleared or drained to make them in the decade preceding the project. Aerial photography from 2012, 2018 and 2023 is enclosed and bears this out."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      area:
      - "The estate extends to 684 ha, centred on 53.34 N, 0.13 W. The attached shapefile, harlbeck_fields.shp, gives the outer ring fence, within which lie the fields, woods, yards and reservoir."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose with qualifying and excluded land"
    answers:
      area:
      - "Of the 684 hectares within the ring fence (centre 53.34 N, 0.13 W), 612 are cropped and qualify. The remaining 72, being woods, hedges, yards, tracks and the reservoir, are left out. Both are digitised as separately labelled polygons in the enclosed harlbeck_fields.shp."
  - requirement: "REQ-005"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      ghg:
      - "Please refer to Annex F."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      ghg:
      - "The account covers carbon held in the top 30 cm of soil, which is the store we aim to enlarge, together with nitrous oxide from applied nitrogen and carbon dioxide from tractor fuel. Standing crops are disregarded as short-lived, and there are no animals to emit methane."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add to more than the whole"
    answers:
      credits:
      - "Harlbeck Farming Ltd owns all credits issued to the project. After registry deductions it retains 95% of the credits and transfers 25% to Garsedale Rural Consulting LLP under an agreement signed on 3 July 2023."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fractions in words"
    answers:
      credits:
      - "Title to the carbon units vests in Harlbeck Farming Ltd. By an agreement of 3 July 2023, one-twentieth of the net units passes to Garsedale Rural Consulting LLP as its fee, and the company keeps the balance."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "The project start date is 31 September 2023, when the first cover crop was direct drilled. The date is eligible because it marks the first adoption of the project practices on the estate and follows baseline soil sampling in August 2023; the drilling record and seed invoice confirm it."
      crediting:
      - "The crediting period is 10 years, from 31 September 2023 to 30 September 2033, and is renewable."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ordinal date and different justification"
    answers:
      start:
      - "Work commenced on the 12th of September 2023, with the direct drill's first pass sowing a cover. That day qualifies since none of the new practices pre-dates it and the baseline cores had been taken the month before, as the drilling record and seed invoice show."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      ecosystem:
      - "The land is classed as managed cropland. Vegetation consists of annual cereals, oilseeds and pulses, bordered by hawthorn hedges."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "table in place of prose"
    answers:
      ecosystem:
      - table:
        - - "Feature"
          - "Description"
        - - "Category"
          - "Temperate arable farmland"
        - - "Plant cover"
          - "Wheat, barley, rape and beans; thorn hedges"
        - - "Ground"
          - "Thin, well-drained, lime-rich silty clay loam on chalk"
        - - "Weather"
          - "Oceanic; 690 mm of rain a year, averaging 9.6 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception: pasture turned to arable within five years"
    answers:
      continuity:
      - "The enrolled fields were managed as cropland throughout the five years before the start date, apart from Church Close and Ox Pasture (46 ha), which were sown permanent pasture until ploughed out in autumn 2021. Field cropping and management records for 2018 to 2023 are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "unbroken rotation"
    answers:
      continuity:
      - "The enclosed field books show an unbroken arable rotation on every parcel from September 2018 to September 2023. The land was arable then and is arable now, and none went into or out of grass or trees."
  - requirement: "REQ-010"
    kind: "defect"
    what: "dates span seven years although ten are stated"
    answers:
      crediting:
      - "The crediting period is 10 years, from 12 September 2023 to 11 September 2030, and is renewable."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade, with an option to renew"
    answers:
      crediting:
      - "Credits will accrue for a decade, 12/09/2023 to 11/09/2033 inclusive, with the option of a further term thereafter."
  - requirement: "REQ-011"
    kind: "defect"
    what: "deferral"
    answers:
      additionality:
      - "The additionality test will be undertaken once the estate's accountants have released the baseline figures, and the outcome will be forwarded to the registry in due course."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "counterfactual wording"
    answers:
      additionality:
      - "We put the scheme through the test prescribed by the credit class and it passes on every limb. Direct drilling, covers and straw return are new to this holding, go beyond any statutory duty, attract no grant and are rare locally (two of 30 farms surveyed). But for the carbon revenue, the plough would have stayed."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures contradict the conclusion"
    answers:
      leakage:
      - "Leakage was assessed by comparing yields with the five-year baseline, using the attached yield records. Wheat averaged 8.9 t/ha in the baseline and 7.1 t/ha at harvest 2024, a fall of 3.4%, and no other crop fell by more. As no yield is more than 10% below baseline, no leakage deduction arises; the comparison will be repeated each harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "displacement wording and a tenth"
    answers:
      leakage:
      - "We have checked whether production is being displaced elsewhere, which would be presumed were output to drop by over a tenth. The enclosed weighbridge summaries put wheat, the worst affected crop, at 8.6 t/ha in 2024 against a five-year pre-project mean of 8.9. That is comfortably inside the tolerance, so nothing is deducted, and we shall check again yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "placeholder"
    answers:
      permanence:
      - "[Number of years TBC - PG to confirm with client]"
  - requirement: "REQ-013"
    kind: "rewording"
    what: "undertaking in words"
    answers:
      permanence:
      - "Once crediting has ended, the company undertakes to keep the stored carbon in the ground for a further ten years, continuing the same husbandry and notifying the registry of any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no laws named"
    answers:
      laws:
      - "The directors attest that the project complies with all applicable laws and regulations."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "table with a confirmation"
    answers:
      laws:
      - table:
        - - "Subject"
          - "Instrument"
        - - "Environment"
          - "Environment Act 2021"
        - - "Wildlife"
          - "Wildlife and Countryside Act 1981"
        - - "Nitrates"
          - "Nitrate Pollution Prevention Regulations 2015"
        - - "Staff"
          - "Health and Safety at Work etc. Act 1974"
      - "The board confirms that the estate operates in accordance with each of the above and is in breach of no other legal obligation."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked"
    answers:
      registries:
      - options:
        - "[ ] Yes, details are given below"
        - "[ ] No, the project has not applied to, been listed on or received credits from another registry, and has no plans to do so"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "prose in place of tick boxes"
    answers:
      registries:
      - "No. This is the sole carbon scheme the estate has ever approached; it holds neither a listing nor units elsewhere and does not propose to seek any."
  - requirement: "REQ-016"
    kind: "defect"
    what: "denial followed by an unjustified departure"
    answers:
      deviations:
      - "There are no deviations from the credit class or the methodology, although on the stonier fields cores were taken to 15 cm only and the results doubled to represent the full depth."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      deviations:
      - "None."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule and responsibility left out"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
        - - "Soil organic carbon"
          - "72 stratified random cores to 30 cm; dry combustion"
        - - "Bulk density"
          - "Intact cores, oven dried"
        - - "Crop yield"
          - "Weighbridge tickets"
        - - "Fertiliser and diesel use"
          - "Invoices and field records"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitoring:
      - "Wendlecote Soil Services will take 72 stratified random cores to 30 cm in August of 2023, 2026, 2029 and 2033, determining organic carbon by dry combustion and bulk density from oven-dried intact cores. Mr Reddiwell will compile yields from weighbridge tickets, and fertiliser and fuel use from invoices, after each harvest."
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside the project's own lower value"
    answers:
      buffer:
      - "The credit class requires 20% of each issuance to be placed in the buffer pool. Given the estate's low risk of reversal, the project will contribute 10%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one-fifth"
    answers:
      buffer:
      - "Whenever credits are issued, one-fifth will be withheld in the registry's pooled reserve against reversals."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on another subject"
    answers:
      impacts:
      - "The estate has a 4,000 tonne grain store with a continuous-flow drier, rebuilt in 2019. Milling wheat is marketed through a regional co-operative and malting barley is grown on contract."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and agreed responses"
    answers:
      impacts:
      - "We went through the likely consequences for nature and for people with the workforce, adjoining farmers and parish councillors."
      - table:
        - - "Effect"
          - "Outcome of discussion"
        - - "Cleaner beck and more winter bird food"
          - "Welcomed by all"
        - - "Heavier herbicide use"
          - "Wider margins beside water agreed"
        - - "Two men lose autumn overtime"
          - "Hours made up with hedge-laying"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance procedure left out"
    answers:
      harm:
      - "The project will cause no net harm. The possible harms are spray drift when covers are destroyed and slug pellets reaching water, mitigated by low-drift nozzles, 12 m untreated margins and trapping before any treatment."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "complaints wording"
    answers:
      harm:
      - "On balance, neither people nor the environment will be left worse off. Spray could drift and slug pellets could wash into the beck, so we use low-drift nozzles, leave 12 m untreated and apply pellets only when traps justify it. Anyone with a complaint should contact the estate office and will have a written reply within a fortnight, with independent mediation if still dissatisfied."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consulted only after the start"
    answers:
      stakeholders:
      - "Stakeholders were identified from the title plan, the payroll and the parish clerk's list of local bodies: six adjoining occupiers, four employees, the parish council and the angling club. They were first told of the project by letter in October 2024 and consulted at a meeting on 14 November 2024. Nineteen people attended."
      public:
      - "A public consultation ran from 1 to 31 December 2024, advertised in the parish magazine and on the estate website. Three comments were received, all concerning the bridleway. Each was answered in writing, and the drilling plan was amended to leave the route undisturbed."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "interested parties wording"
    answers:
      stakeholders:
      - "To establish who might be affected we went through the title plan, the wages book and the parish clerk's directory, which gave us six neighbours, four staff, the council and the anglers. Each had a letter that May, and nineteen gave us their views in person on 14th June 2023, three months ahead of drilling."
  - requirement: "REQ-022"
    kind: "defect"
    what: "findings left out"
    answers:
      eia:
      - "A voluntary environmental impact assessment was completed by Oxenlea Ecology in April 2023."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "abbreviation and different findings wording"
    answers:
      eia:
      - "Yes. Although not obliged to, the estate had Oxenlea Ecology prepare an EIA (April 2023), which concluded that nothing of consequence would be damaged and that the beck and birdlife should gain somewhat."
  - requirement: "REQ-023"
    kind: "defect"
    what: "form's example left in"
    answers:
      public:
      - "Example: A public comment period was held from [date] to [date]. [Number] comments were received and were addressed by [describe action]. Delete this text before submitting."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "representations wording"
    answers:
      public:
      - "The proposals were open to all for the month of July 2023, with notices in the parish magazine and online. We had three representations about the bridleway, wrote back to each correspondent and altered the drilling so as to avoid it."
- name: "sorrel-draw-ranch"
  layout: "narrative"
  title: "Sorrel Draw Ranch Grazing and Soil Carbon Plan"
  sections:
  - id: "intro"
    heading: "Who we are"
    answer:
    - "My name is Wade Ostrevold, and my wife Lorna and I run a cow-calf outfit in western South Dakota. We do business as Sorrel Draw Ranch LLC. Our daughter Tess came home in 2022, and she is a big part of why we are doing this."
  - id: "activities"
    heading: "What we are doing differently"
    answer:
    - "We used to turn the cows out in four big pastures and leave them all season. Now we have 32 paddocks and six miles of new pipeline, and we move the herd every three to five days. Most of the grass gets close to a year of rest."
  - id: "ecosystem"
    heading: "The country we ranch in"
    answer:
    - "This is managed temperate grassland, classed as northern mixed-grass prairie rangeland. The main plants are western wheatgrass, green needlegrass, blue grama and buffalograss. Our soils are deep clays and clay loams over shale. The climate is semi-arid continental, with about 16 inches of precipitation a year, cold winters and hot summers."
  - id: "tenure"
    heading: "Who holds the land"
    answer:
    - "The LLC owns 5,200 acres outright, and we lease another 1,280 from Marjorie Veldhoven through December 31, 2045. That gives us legal control of all of it for the whole crediting period. Mrs. Veldhoven gave her written consent to the project on February 6, 2024. The deed, the lease and her consent are attached."
  - id: "area"
    heading: "Where the lines are"
    answer:
    - "The ranch covers 6,480 acres around 44.61 N, 102.38 W. Of that, 6,150 acres of grazing land are eligible, and 330 acres of headquarters, roads, stock dams and timbered draws are ineligible. The attached GIS file, sorrel_draw.kml, shows the boundaries with the two kinds of ground on separate layers."
  - id: "history"
    heading: "What was here before"
    answer:
    - "None of this land was converted from a natural ecosystem in the ten years before we started. It has been fenced and grazed as working range since the 1920s. I have attached aerial photos dated 2013, 2018 and 2023 that show the same cover."
  - id: "continuity"
    heading: "The last five years of use"
    answer:
    - "From May 2019 to May 2024 every enrolled acre was managed grazing land, and the ecosystem type did not change. My grazing records for those five years are attached."
  - id: "versions"
    heading: "The rules we are following"
    answer:
    - "I am registering under the credit class GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. We use the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "deviations"
    heading: "Departures from the rules"
    answer:
    - "I am not asking for any deviations from the credit class or the methodology."
  - id: "start"
    heading: "When we started"
    answer:
    - "Our project start date is May 1, 2024, the day the herd went into the first of the new paddocks. It is eligible because that was the first day of the new management and our baseline soil samples had already been pulled in April. My grazing chart backs up the date."
  - id: "crediting"
    heading: "How long we will earn credits"
    answer:
    - "Our crediting period is 10 years, from May 1, 2024 through April 30, 2034. It can be renewed after that."
  - id: "ghg"
    heading: "What gets counted"
    answer:
    - "The sink and reservoir we count is soil organic carbon down to 30 centimeters. The sources we count are methane from the cattle, methane and nitrous oxide from manure, and carbon dioxide from ranch fuel. I leave out standing grass because it turns over every year, and we use no fertilizer."
  - id: "additionality"
    heading: "Why this is additional"
    answer:
    - "I worked through the additionality test in the credit class, and we met it. We never rotated before this project, no law or lease term requires it, and season-long grazing is still the common practice in this county. The fence and water cost $186,000, which we could not have justified without credit income."
  - id: "leakage"
    heading: "Production and leakage"
    answer:
    - "I assessed leakage against our five-year baseline of 31.0 pounds of weaned calf per acre, knowing that a yield more than 10% under it counts as leakage. In 2024 we weaned 30.4 pounds, about 2% under, so there is none to deduct. The yield records are attached, and I will run the same numbers each fall."
  - id: "permanence"
    heading: "Keeping the carbon there"
    answer:
    - "We commit to a permanence period of 10 years after the crediting period ends. We will keep up the grazing plan through that time and report any reversal."
  - id: "buffer"
    heading: "If something goes wrong"
    answer:
    - "Drought and prairie fire are our big risks. To cover them, 20% of every issuance will go to the registry's buffer pool."
  - id: "credits"
    heading: "Who gets the credits"
    answer:
    - "Sorrel Draw Ranch LLC owns all the credits. Under our signed agreement, Mrs. Veldhoven receives 8% of the net credits and the LLC keeps the other 92%."
  - id: "registries"
    heading: "Other carbon programs"
    answer:
    - "I have never applied to, been listed on or been issued credits by any other registry for this land or project. I have no plans to."
  - id: "monitoring"
    heading: "How we will keep track"
    answer:
    - "Dr. Anita Kesselbrook of Tablerim Range Services is responsible for the soil monitoring. She samples 90 GPS-marked points to 30 centimeters in April of 2024, 2027, 2030 and 2034, and the lab measures organic carbon by dry combustion and bulk density from cores. Tess is responsible for logging head counts, grazing days and fuel monthly, and for taking weaning weights on our scale each October."
  - id: "laws"
    heading: "Staying legal"
    answer:
    - "The laws that apply to us are the Clean Water Act, the Endangered Species Act, the Fair Labor Standards Act, and South Dakota's water rights law (SDCL Title 46) and weed and pest law (SDCL 38-22). I attest that the ranch and this project comply with all of them."
  - id: "stakeholders"
    heading: "Talking with the neighbors"
    answer:
    - "I identified local stakeholders from the county plat book and our own list of who works and hunts here: five neighbors, our landlady, our hired man, the hunters and the conservation district. I phoned every one, and 14 people came to our shop on January 20, 2024, before the project began. We laid out the plan and wrote down what each had to say."
  - id: "impacts"
    heading: "Effects on the land and on people"
    answer:
    - "The environmental impacts we identified are better nesting cover, less creek bank erosion and more fence in the way of antelope. The social impacts are more daily work for our hired man and more gates for hunters. We went over these with the people affected and agreed on a raised bottom wire, a pay raise and three walk-through gates."
  - id: "harm"
    heading: "Doing no harm"
    answer:
    - "I expect no net harm from this project. The possible harms are trampling around the new tanks and drawing down the well field we share, so we put in gravel pads and float valves and we meter our pumping. Anybody with a grievance can call or write Lorna, who logs it and answers within two weeks. If that does not settle it, the conservation district board will hear it."
  - id: "eia"
    heading: "Environmental review"
    answer:
    - "No environmental impact assessment was done, so there are no findings to report. The county planning office confirmed in March 2024 that none is required for a change in grazing on private land."
  - id: "public"
    heading: "Public comment"
    answer:
    - "We did not hold a public consultation, so there were no public comments to handle. The project is all on private land, it needs no permit hearing, and we had already talked directly with everyone it touches."
  - id: "contact"
    heading: "How to reach us"
    answer:
    - "Evenings are best, since there is no cell service past the barn. Email goes to office@sorreldraw.example."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "versions left out"
    answers:
      versions:
      - "I am registering under the credit class GHG Benefits in Managed Crop and Grassland Systems. We use the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, from a printout a friend gave me a while back."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "editions, in a different order"
    answers:
      versions:
      - "The book we go by for measuring is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, the 1.2.2 edition. It falls under GHG Benefits in Managed Crop and Grassland Systems, and there I used release 1.5.1."
  - requirement: "REQ-002"
    kind: "defect"
    what: "lease ends before the crediting period does"
    answers:
      tenure:
      - "The LLC owns 5,200 acres outright, and we lease another 1,280 from Marjorie Veldhoven through December 31, 2028. That gives us legal control of all of it for the whole crediting period. Mrs. Veldhoven gave her written consent to the project on February 6, 2024. The deed, the lease and her consent are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "deeded and rented ground"
    answers:
      tenure:
      - "We have 5,200 deeded acres in the LLC's name and rent two sections from Marjorie Veldhoven on paper that is good until the end of 2045, so we call the shots on every acre well past the last credit. She signed off on the project on Feb. 6, 2024. You will find her letter, the lease and our deed in the packet."
  - requirement: "REQ-003"
    kind: "defect"
    what: "look-back covers only three years"
    answers:
      history:
      - "None of this land was converted from a natural ecosystem in the three years before we started. I could not tell you what was done to the leased ground before 2021. I have attached the aerial photos I could find."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "no sodbusting"
    answers:
      history:
      - "Nobody broke sod, cleared timber or drained a slough here in the decade before the project, or for a long time before that. It has been working cow range for a hundred years, and the enclosed 2013, 2018 and 2023 aerials look just alike."
  - requirement: "REQ-004"
    kind: "defect"
    what: "acreages do not add up"
    answers:
      area:
      - "The ranch covers 6,480 acres around 44.61 N, 102.38 W. Of that, 6,950 acres of grazing land are eligible, and 330 acres of headquarters, roads, stock dams and timbered draws are ineligible. The attached GIS file, sorrel_draw.kml, shows the boundaries with the two kinds of ground on separate layers."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "in and out"
    answers:
      area:
      - "I had the whole 6,480 acres mapped, centered on 44.61 N, 102.38 W, and sent it along as sorrel_draw.kml. One layer outlines the 6,150 acres of grass that count. The other outlines the 330 that don't, meaning the home place, roads, dams and wooded draws."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on another subject"
    answers:
      ghg:
      - "We count the cows at branding, again at preg check and once more before the bank visit in January. Right now we have 340 mother cows, 55 replacement heifers and 16 bulls."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "two sides of a ledger"
    answers:
      ghg:
      - "On the plus side of the ledger is the carbon stored in the top 30 centimeters of dirt. Against that I charge the methane the cows belch, the methane and nitrous oxide off their manure, and the CO2 from our pickups and tractor. The grass itself stays off the books since it grows back yearly, and there is no fertilizer to figure."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership unsettled"
    answers:
      credits:
      - "Mrs. Veldhoven's son thinks the credits off her ground belong to her, and I think they belong to whoever does the work. We will sort out who owns what and how to split it once there is something to sell."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shares per hundred"
    answers:
      credits:
      - "They belong to our LLC. Out of every hundred we clear, eight go to Marjorie Veldhoven and ninety-two stay with us, and we have both signed a paper saying so."
  - requirement: "REQ-007"
    kind: "defect"
    what: "eligibility reason left out"
    answers:
      start:
      - "Our project start date is May 1, 2024."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date in words"
    answers:
      start:
      - "We kicked off on the first of May, 2024, when I opened the gate to paddock one. That day qualifies because we had done nothing different until then and the baseline cores were in the bag that April. It is written on my grazing chart."
  - requirement: "REQ-008"
    kind: "defect"
    what: "scenery in place of a description"
    answers:
      ecosystem:
      - "It is the prettiest place I know, especially about sundown in June. My granddad used to say he would not trade it for the whole state of Iowa, and I feel the same."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "rancher's vocabulary"
    answers:
      ecosystem:
      - "The range people call this northern mixed-grass prairie, a temperate grassland that we manage with cattle. What grows is mostly western wheat, green needle, blue grama and buffalograss, on deep gumbo clay and clay loam with shale under it. It is dry country, sixteen inches of moisture in an average year, bitter in January and hot in July."
  - requirement: "REQ-009"
    kind: "defect"
    what: "adverse disclosure added to a good answer"
    answers:
      continuity:
      - "From May 2019 to May 2024 every enrolled acre was managed grazing land, and the ecosystem type did not change. My grazing records for those five years are attached."
      - "I should add that we farmed 400 of the enrolled acres to wheat in 2020 and 2021, then seeded them back to grass in 2022."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "pasture then and now"
    answers:
      continuity:
      - "It was all cow pasture in the spring of 2019 and it stayed cow pasture every year up to the day we began. None was farmed or put to any other use, as the copies of my pasture books I am sending will show."
  - requirement: "REQ-010"
    kind: "defect"
    what: "rule quoted beside the project's own shorter term"
    answers:
      crediting:
      - "The credit class calls for a renewable 10-year crediting period. At my age I am signing up for five, from May 1, 2024 through April 30, 2029."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "ten grazing years and a re-up"
    answers:
      crediting:
      - "We are in for ten years of credits, starting 5/1/2024 and wrapping up 4/30/2034, with the right to re-up at the end."
  - requirement: "REQ-011"
    kind: "defect"
    what: "denial: the test was not made"
    answers:
      additionality:
      - "I did not run the additionality test. We would have put in the fence and water with or without the credits, because it is just good ranching."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "plain-spoken pass"
    answers:
      additionality:
      - "The credit class has you prove this would not have happened anyway, and we passed that check on all counts. Rotating is new to us, nobody makes us do it, and hardly anyone in the county does. Without the carbon check I never would have sunk $186,000 into wire and pipe."
  - requirement: "REQ-012"
    kind: "defect"
    what: "yield drop disclosed and not assessed"
    answers:
      leakage:
      - "Our five-year baseline is 31.0 pounds of weaned calf per acre. In 2024 we weaned 24.5, because I sent 70 pairs to my cousin's place in Nebraska. The yield records are attached, and I do not see that it has any bearing on the carbon."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "ninety percent floor"
    answers:
      leakage:
      - "We are not pushing beef production off onto somebody else's grass. The line for that is falling below ninety percent of our old five-year average of 31.0 pounds of calf an acre, and 2024 came in at 30.4, or ninety-eight percent. Scale tickets are enclosed, and I will check it again every fall."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment undone by an exception"
    answers:
      permanence:
      - "We commit to a permanence period of 10 years after the crediting period ends, unless we sell the place or wheat gets high enough to farm it. In that case the commitment ends and we owe nothing."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "another decade, with an end date"
    answers:
      permanence:
      - "When the credits stop in 2034, we promise to hold that carbon in the ground another decade, through April 2044. We will graze the same way and tell you if we lose any."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure added to a good answer"
    answers:
      laws:
      - "The laws that apply to us are the Clean Water Act, the Endangered Species Act, the Fair Labor Standards Act, and South Dakota's water rights law (SDCL Title 46) and weed and pest law (SDCL 38-22). I attest that the ranch and this project comply with all of them."
      - "The state did cite us last August for pumping the new pipeline well without a water permit. That is still open, and we are still using the well."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "giving his word"
    answers:
      laws:
      - "You have my word, as manager of the LLC, that we are square with every law that touches this project. Those are the federal Clean Water, Endangered Species and Fair Labor Standards Acts, plus the state's water rights code (SDCL Title 46) and weed and pest code (SDCL 38-22)."
  - requirement: "REQ-015"
    kind: "defect"
    what: "application elsewhere disclosed after a denial"
    answers:
      registries:
      - "I have never been issued credits by any other registry. I did send in an application on these same acres to the High Plains Range Carbon Registry last winter, and I am waiting to hear back."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "only outfit"
    answers:
      registries:
      - "You folks are the only carbon outfit we have dealt with or intend to. No applications, no listings and no credits anyplace else."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation with no showing that it is conservative"
    answers:
      deviations:
      - "I am making one change from the methodology. We will use a book value for bulk density instead of measuring it, because it saves money."
      monitoring:
      - "Dr. Anita Kesselbrook of Tablerim Range Services is responsible for the soil monitoring. She samples 90 GPS-marked points to 30 centimeters in April of 2024, 2027, 2030 and 2034, and the lab measures organic carbon by dry combustion. Tess is responsible for logging head counts, grazing days and fuel monthly, and for taking weaning weights on our scale each October."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "by the book"
    answers:
      deviations:
      - "We are doing it by the book, credit class and methodology both, with nothing changed or skipped."
  - requirement: "REQ-017"
    kind: "defect"
    what: "deferral"
    answers:
      monitoring:
      - "I have not lined anybody up for this yet. Once calving is over we will figure out what to measure and how often, and I will send that in."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "informal schedule"
    answers:
      monitoring:
      - "The dirt work falls to Dr. Anita Kesselbrook at Tablerim Range Services, who cores the same 90 GPS spots 30 centimeters deep in April 2024 and again three, six and ten years on. Her lab dries and weighs the cores for bulk density and runs dry combustion for organic carbon. Tess writes down cattle numbers, days grazed and fuel once a month and puts the calves across the scale every October."
  - requirement: "REQ-018"
    kind: "defect"
    what: "first issuance only"
    answers:
      buffer:
      - "Drought and prairie fire are our big risks. To cover them, 20% of the first issuance will go to the registry's buffer pool, and after that we will keep everything."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "A dry spell or a fire could set us back. So each time credits come out, one in five goes into the registry's buffer as insurance."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts listed but not addressed with anyone"
    answers:
      impacts:
      - "The environmental impacts I see are better nesting cover, less creek bank erosion and more fence in the way of antelope. The social impacts are more daily work for our hired man and more gates for hunters. I have not brought any of that up with them and do not plan to do anything about it."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "good and bad, hashed out"
    answers:
      impacts:
      - "The grouse and the creek banks come out ahead, but the antelope have more wire to cross, our hand has longer days and the hunters have more gates. We hashed all that out with him, the hunters and the neighbors. Everybody settled on a higher bottom wire, better wages and three walk-throughs."
  - requirement: "REQ-020"
    kind: "defect"
    what: "bare assertion"
    answers:
      harm:
      - "We are good neighbors and always have been, and I cannot see this hurting anybody."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "informal harms and complaints"
    answers:
      harm:
      - "All told, nobody and nothing should end up worse off. Cattle could beat out the ground at the tanks and we could pull the shared wells down, which is why we have gravel pads, floats and a meter. If you have a bone to pick, call or write Lorna and she will put it in the book and get back to you inside of fourteen days. Still unhappy, and you can take it to the conservation district board."
  - requirement: "REQ-021"
    kind: "defect"
    what: "denial: nobody consulted beforehand"
    answers:
      stakeholders:
      - "I did not go around asking anybody before we started. The neighbors found out when they saw the fence going up."
      impacts:
      - "The environmental impacts we identified are better nesting cover, less creek bank erosion and more fence in the way of antelope. The social impacts are more daily work for our hired man and more gates for hunters. The fall after we started, we went over these with the people affected and agreed on a raised bottom wire, a pay raise and three walk-through gates."
      public:
      - "We did not hold a public consultation, so there were no public comments to handle. The project is all on private land and needs no permit hearing."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "chili supper"
    answers:
      stakeholders:
      - "Lorna and I sat down with the plat book and listed everybody who borders us, works for us, rents to us or hunts here, plus the conservation district. We called them all, and fourteen came for chili on Jan. 20, 2024, better than three months ahead of turnout. We showed them the plan, asked what they thought and took notes."
  - requirement: "REQ-022"
    kind: "defect"
    what: "does not know whether one was made"
    answers:
      eia:
      - "Somebody may have done one of those when the pipeline went in, but I am not sure. I will ask around."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no in other words"
    answers:
      eia:
      - "We never had a formal environmental study made. I asked county planning in March of 2024, and they said moving cows differently on private ground does not call for one."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not handled"
    answers:
      public:
      - "We ran a notice in the county paper in February 2024 asking for public comment. Seven letters came in, some of them against us, and I have not gotten around to answering or doing anything about them."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no in other words"
    answers:
      public:
      - "There was no open meeting or comment period for the general public. With private ground, no hearing required and everyone concerned already heard in person, I could not see what it would add."
- name: "yarrowbilla-aggregation"
  layout: "table"
  title: "Yarrowbilla Soil Carbon Aggregation: Project Plan"
  sections:
  - id: "cha"
    heading: "PROJECT"
    answer: []
  - id: "proponent"
    heading: "Proponent"
    answer:
    - "Kurralong Carbon Pty Ltd, Wagga Wagga NSW. Contact: Bree Tannahurst, projects lead."
  - id: "summary"
    heading: "Snapshot"
    answer:
    - "Two sheep properties, NSW South West Slopes: Yarrowbilla and Glen Corran. One aggregated project."
  - id: "activities"
    heading: "Practice change"
    answer:
    - "Set stocking out, time-controlled grazing in. Paddocks subdivided. Legumes oversown."
  - id: "versions"
    heading: "Standard applied"
    answer:
    - "Credit class: GHG Benefits in Managed Crop and Grassland Systems v1.5.1."
    - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems v1.2.2."
  - id: "start"
    heading: "Commencement"
    answer:
    - "18 March 2024, both farms. Eligible: first day of the new grazing regime, after February 2024 baseline coring. Stock movement logs confirm."
  - id: "crediting"
    heading: "Crediting term"
    answer:
    - "10 years, 18 March 2024 to 17 March 2034. Renewable."
  - id: "credits"
    heading: "Credit title and split"
    answer:
    - "Kurralong Carbon Pty Ltd owns the credits under signed landholder agreements. Net credits shared 75% to landholders, pro rata to each farm's result, and 25% to Kurralong."
  - id: "registries"
    heading: "Other schemes"
    answer:
    - "No application, listing or issuance with any other registry, ACCU Scheme included. None planned."
  - id: "deviations"
    heading: "Method variations"
    answer:
    - "No deviations from the methodology or credit class."
  - id: "chb"
    heading: "LAND"
    answer: []
  - id: "tenure"
    heading: "Tenure"
    answer:
    - "Yarrowbilla: freehold, owned by R. and J. Maddiford. Glen Corran: freehold, owned by Corran Downs Pastoral Pty Ltd. No leases. Both owners hold legal control for the full crediting period. Title searches attached."
  - id: "area"
    heading: "Mapped extent"
    answer:
    - "Yarrowbilla (34.92 S, 147.71 E): 1,420 ha; 1,260 eligible, 160 ineligible."
    - "Glen Corran (35.01 S, 147.84 E): 980 ha; 870 eligible, 110 ineligible."
    - "Ineligible: remnant timber, dams, roads, yards. Boundaries and eligibility layers in attached yarrowbilla_agg.gpkg."
  - id: "history"
    heading: "Clearing history"
    answer:
    - "No conversion of natural ecosystems on either farm in the 10 years before commencement. Both cleared pre-1930. Satellite imagery dated January 2014, January 2019 and March 2024 attached."
  - id: "continuity"
    heading: "Prior land use"
    answer:
    - "Both farms managed pasture throughout March 2019 to March 2024. No change of ecosystem type in those 5 years. Paddock management records attached for each."
  - id: "ecosystem"
    heading: "Ecosystem"
    answer:
    - "Class: managed temperate grassland. Vegetation: phalaris, cocksfoot, sub clover, some wallaby grass. Soils: red Chromosols, loam over clay. Climate: warm temperate, 610 mm a year, winter-dominant rain. Same on both farms."
  - id: "chc"
    heading: "CARBON"
    answer: []
  - id: "ghg"
    heading: "Pools and emissions"
    answer:
    - "Sink and reservoir: soil organic carbon, 0-30 cm. Sources: enteric CH4, manure N2O, fertiliser N2O, diesel CO2. Excluded: woody biomass and litter, both unaffected."
  - id: "additionality"
    heading: "Additionality"
    answer:
    - "Credit class test applied February 2024. Met on both farms. Practices new to each, not legally required, not district common practice. Fencing and water unviable without credit revenue."
  - id: "leakage"
    heading: "Leakage"
    answer:
    - "Assessed. Trigger: yield more than 10% below the five-year baseline. Greasy wool, baseline v 2024: Yarrowbilla 32.0 v 31.4 kg/ha; Glen Corran 29.0 v 29.6 kg/ha. Not triggered; rechecked annually. Yield records attached."
  - id: "permanence"
    heading: "Permanence"
    answer:
    - "10-year permanence period from end of crediting. Binding on both landholders and their successors."
  - id: "buffer"
    heading: "Reversal cover"
    answer:
    - "20% of each issuance to the buffer pool."
  - id: "monitoring"
    heading: "Monitoring"
    answer:
    - "SOC and bulk density: 60 stratified cores per farm to 30 cm; dry combustion and oven-dry core mass. February 2024, 2027, 2030, 2034. Responsible: Tallowby Soil Labs."
    - "Stock numbers, wool cut, fertiliser, diesel: farm records, collated each June. Responsible: Bree Tannahurst."
  - id: "chd"
    heading: "LEGAL AND COMMUNITY"
    answer: []
  - id: "laws"
    heading: "Legal compliance"
    answer:
    - "Environment Protection and Biodiversity Conservation Act 1999 (Cth). Local Land Services Act 2013, Water Management Act 2000, Work Health and Safety Act 2011 (all NSW). Kurralong and both landholders attest to full compliance."
  - id: "stakeholders"
    heading: "Local engagement"
    answer:
    - "Identified by cadastral search and council referral: nine neighbours, farm staff, Local Aboriginal Land Council, Landcare group, fire brigade. All consulted before commencement, by letter in October 2023 and at a woolshed meeting on 22 November 2023. Feedback minuted."
  - id: "impacts"
    heading: "Environmental and social effects"
    answer:
    - "Environmental: more groundcover, less runoff, soil disturbance from trenching. Social: extra local fencing work, risk to cultural sites, slower fire truck access. Worked through with neighbours, Land Council and brigade. Agreed: pre-trench site walkover, prompt reseeding, wider gates."
  - id: "harm"
    heading: "No net harm"
    answer:
    - "No net harm expected. Possible harms: higher fuel loads, legume spread into remnants. Mitigation: grazed firebreaks, 30 m unsown setbacks. Grievances: phone or email Kurralong; logged, answered in 10 business days, independent mediation if unresolved."
  - id: "eia"
    heading: "Impact assessment"
    answer:
    - "Environmental impact assessment completed December 2023 by Burrindyne Environmental. Finding: no significant adverse impact; minor erosion risk at two creek crossings, since rock-armoured."
  - id: "public"
    heading: "Public comment"
    answer:
    - "Plan publicly exhibited 8 January to 5 February 2024, online and at the shire library. Four submissions. All answered in writing; one led to a trough being moved off a boundary."
  - id: "records"
    heading: "Records"
    answer:
    - "Held by Kurralong. Cloud copy plus offsite backup."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers swapped"
    answers:
      versions:
      - "Credit class: GHG Benefits in Managed Crop and Grassland Systems v1.2.2."
      - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems v1.5.1."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "one line with revision numbers"
    answers:
      versions:
      - "Runs under GHG Benefits in Managed Crop and Grassland Systems (rev. 1.5.1), quantified per Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (rev. 1.2.2)."
  - requirement: "REQ-002"
    kind: "defect"
    what: "second farm's tenure left out"
    answers:
      tenure:
      - "Yarrowbilla: freehold, owned by R. and J. Maddiford, who hold legal control for the full crediting period. Title search attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "fee simple"
    answers:
      tenure:
      - "Both held in fee simple and owner-operated: the Maddifords (R. and J.) at Yarrowbilla, Corran Downs Pastoral Pty Ltd at Glen Corran. Possession and management rights secure through March 2034 and beyond. Nothing leased. Torrens title copies enclosed."
  - requirement: "REQ-003"
    kind: "defect"
    what: "exception: native woodland cleared"
    answers:
      history:
      - "No conversion of natural ecosystems in the 10 years before commencement, bar 45 ha of native box woodland on Glen Corran, cleared under permit in 2017 and now in the eligible area. Satellite imagery dated January 2014, January 2019 and March 2024 attached."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "nil clearing"
    answers:
      history:
      - "Nil bush, wetland or native grassland lost on either holding, 2014 to 2024. Last clearing was over ninety years back. See enclosed satellite scenes (Jan 2014, Jan 2019, Mar 2024)."
  - requirement: "REQ-004"
    kind: "defect"
    what: "placeholders"
    answers:
      area:
      - "Yarrowbilla: XX ha; XX eligible, XX ineligible."
      - "Glen Corran: XX ha; XX eligible, XX ineligible."
      - "[Insert mapping details]"
  - requirement: "REQ-004"
    kind: "rewording"
    what: "creditable area and exclusion zones"
    answers:
      area:
      - "Perimeters, creditable areas and exclusion zones are separate polygons in yarrowbilla_agg.gpkg (enclosed). Creditable: 1,260 of 1,420 ha at Yarrowbilla, 870 of 980 ha at Glen Corran. Balance excluded as timber, dams, roads and yards."
  - requirement: "REQ-005"
    kind: "defect"
    what: "deferral"
    answers:
      ghg:
      - "Sources, sinks and reservoirs to be scoped at first verification."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "in and out"
    answers:
      ghg:
      - "In: carbon stored in the top 300 mm of soil; sheep methane; nitrous oxide from dung, urine and fertiliser; carbon dioxide from fuel. Out: trees and litter (no change)."
  - requirement: "REQ-006"
    kind: "defect"
    what: "pointer to an absent schedule"
    answers:
      credits:
      - "Per Schedule 4."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "quarters"
    answers:
      credits:
      - "Legal holder: Kurralong, by executed contract with each grower. Growers take three-quarters of net units, divided by tonnes sequestered. Kurralong keeps the rest."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting dates and its own reason"
    answers:
      start:
      - "18 March 2021, both farms. Eligible: first day of the new grazing regime, after February 2024 baseline coring. Stock movement logs confirm."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric date"
    answers:
      start:
      - "Day one 18/03/2024: first mobs onto the rotation at both places, per stock logs. Qualifies as the earliest project activity, with baseline cores taken the month prior."
  - requirement: "REQ-008"
    kind: "defect"
    what: "empty answer"
    answers:
      ecosystem: []
  - requirement: "REQ-008"
    kind: "rewording"
    what: "run-on description"
    answers:
      ecosystem:
      - "Improved temperate grazing grassland at both sites. Phalaris, cocksfoot and sub clover sward with patchy wallaby grass, on red duplex country (Chromosols). Hot dry summers, cool wet winters, about 610 mm."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two of the five years covered"
    answers:
      continuity:
      - "Both farms managed pasture March 2022 to March 2024. No change of ecosystem type in those 2 years. Paddock management records attached for each. Earlier use not established."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grazing then and now"
    answers:
      continuity:
      - "Sheep pasture, unbroken, on each holding for the five years to kick-off. Nothing cropped, planted to trees or otherwise switched. Paddock diaries 2019-24 enclosed."
  - requirement: "REQ-010"
    kind: "defect"
    what: "wrong length"
    answers:
      crediting:
      - "25 years, 18 March 2024 to 17 March 2049. Not renewable."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "months"
    answers:
      crediting:
      - "120 months from 18 Mar 2024. May be rolled over at expiry."
  - requirement: "REQ-011"
    kind: "defect"
    what: "one farm fails the test"
    answers:
      additionality:
      - "Credit class test applied February 2024. Met on Yarrowbilla. Not met on Glen Corran, where the same practices have run since 2016. Both farms retained in the project."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "pass, beyond business as usual"
    answers:
      additionality:
      - "Screened against the credit class criteria, Feb 2024: pass, both holdings. Beyond business as usual, beyond the law, rare in the district. Wire and water don't stack up without carbon income."
  - requirement: "REQ-012"
    kind: "defect"
    what: "not applicable, without an assessment"
    answers:
      leakage:
      - "N/A."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "percentage changes"
    answers:
      leakage:
      - "No displaced production. 2024 wool cut per hectare against the five-year pre-project mean: Yarrowbilla down 1.9%, Glen Corran up 2.1%. Well short of the ten per cent drop that would count. Clip records enclosed; reviewed yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside the project's own shorter period"
    answers:
      permanence:
      - "Credit class: 10-year permanence period. This project: 3 years from end of crediting, per landholder preference."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "stocks held for a decade"
    answers:
      permanence:
      - "Carbon stocks held a further decade post-crediting, to March 2044. Obligation runs with both properties."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named, attestation withheld"
    answers:
      laws:
      - "Environment Protection and Biodiversity Conservation Act 1999 (Cth). Local Land Services Act 2013, Water Management Act 2000, Work Health and Safety Act 2011 (all NSW). Compliance not checked. No warranty given."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "abbreviations and a declaration"
    answers:
      laws:
      - "Proponent and growers declare all obligations met under the federal EPBC Act 1999 and the NSW Local Land Services (2013), Water Management (2000) and WHS (2011) Acts. No breaches."
  - requirement: "REQ-015"
    kind: "defect"
    what: "planned registration elsewhere"
    answers:
      registries:
      - "No application, listing or issuance with any other registry to date. Glen Corran paddocks also going into the ACCU Scheme next financial year."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "nil"
    answers:
      registries:
      - "Nil past, current or intended, ACCU or voluntary. This registry only."
  - requirement: "REQ-016"
    kind: "defect"
    what: "placeholder"
    answers:
      deviations:
      - "TBA."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "nil"
    answers:
      deviations:
      - "Nil. Method and credit class applied as published."
  - requirement: "REQ-017"
    kind: "defect"
    what: "responsible parties left out"
    answers:
      monitoring:
      - "SOC and bulk density: 60 stratified cores per farm to 30 cm; dry combustion and oven-dry core mass. February 2024, 2027, 2030, 2034."
      - "Stock numbers, wool cut, fertiliser, diesel: farm records, collated each June."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "who does what"
    answers:
      monitoring:
      - "Tallowby Soil Labs cores each farm (60 stratified sites, 300 mm) in Feb of years 0, 3, 6 and 10. Reports organic carbon by dry combustion, bulk density by oven-dry mass."
      - "Tannahurst pulls head counts, clip weights, fertiliser and fuel from farm books every EOFY."
  - requirement: "REQ-018"
    kind: "defect"
    what: "worked figures contradict the percentage"
    answers:
      buffer:
      - "20% of each issuance to the buffer pool, i.e. 50 credits withheld per 1,000 issued and 950 released."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "per thousand"
    answers:
      buffer:
      - "Registry buffer takes 200 of every 1,000 units, every issuance."
  - requirement: "REQ-019"
    kind: "defect"
    what: "form's example left in"
    answers:
      impacts:
      - "E.g. 'The project may affect [water / biodiversity / employment]. This was discussed with [stakeholder group] and addressed by [measure].' Replace with project details."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "upsides and downsides"
    answers:
      impacts:
      - "Upside: better cover, cleaner runoff, jobs for local fencers. Downside: trench scars, possible damage to Aboriginal sites, slower going for fire trucks. Fixes settled with neighbours, Land Council and brigade: reseed promptly, walk the lines first, widen gates."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named, no mitigation"
    answers:
      harm:
      - "Possible harms: higher fuel loads, legume spread into remnants. No mitigation budgeted. Grievances: phone or email Kurralong; logged, answered in 10 business days, independent mediation if unresolved."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risks paired with controls"
    answers:
      harm:
      - "Nobody and nothing worse off overall. Extra grass could carry fire: breaks grazed short. Clover could get into the bush: no sowing within 30 m. Complaints to Kurralong by phone or email; registered, reply in a fortnight, outside mediator if stuck."
  - requirement: "REQ-021"
    kind: "defect"
    what: "no account of how stakeholders were identified or consulted"
    answers:
      stakeholders:
      - "Locals broadly supportive, we understand."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "list building and a sit-down"
    answers:
      stakeholders:
      - "Contact list built from title maps and shire advice: nine adjoining owners, workers, Aboriginal Land Council, Landcare, brigade. Mail-out Oct 2023. Sit-down at the woolshed 22/11/23, four months ahead of start. Views recorded."
  - requirement: "REQ-022"
    kind: "defect"
    what: "pointer to an absent appendix"
    answers:
      eia:
      - "Refer Appendix K."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "abbreviated"
    answers:
      eia:
      - "EIA done (Burrindyne Environmental, Dec 2023). All clear apart from slight scour risk at two creek crossings. Both now rocked."
  - requirement: "REQ-023"
    kind: "defect"
    what: "empty answer"
    answers:
      public: []
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open for feedback"
    answers:
      public:
      - "Open to anyone for four weeks from 8 Jan 2024, web and shire library. Four responses in, four written replies out. One change: trough shifted off a boundary."
