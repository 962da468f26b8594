# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "fferm-bryn-celynnog"
  layout: "numbered"
  title: "Project Plan: Fferm Bryn Celynnog Grassland Soil Carbon"
  sections:
  - id: "ch1"
    heading: "1 The applicant and the holding"
    answer: []
  - id: "summary"
    heading: "1.1 Outline of the proposal"
    prompt: "Summarise the project in a few sentences."
    answer:
    - "Bryn Celynnog is a family beef and sheep holding in the Teifi valley, Ceredigion, carrying 780 Lleyn ewes and 45 suckler cows. My clients, Gethin and Mared Prydderch, are building soil carbon through paddock grazing, long rest periods and overseeding with deep-rooting herbs."
  - id: "contacts"
    heading: "1.2 Contact details"
    prompt: "Give the proponent and any agent acting for them."
    answer:
    - table:
      - - "Proponent"
        - "G & M Prydderch (a farming partnership)"
      - - "Agent"
        - "Eirlys Maddocks, Cyngor Fferm Glan Aeddan Cyf"
      - - "Correspondence"
        - "To the agent, in Welsh or English"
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
  - id: "tenure"
    heading: "1.4 Occupation of the land"
    prompt: "Show legal tenure and control for the whole crediting period. For rented land, confirm the owner's consent."
    answer:
    - "The partners own the freehold of 148 ha under title CYM904417. The other 36 ha, known as Dolau Isaf, are held from Mrs Nesta Havard on a Farm Business Tenancy running to 28 September 2039, and she gave her written consent to the project on 12 January 2024. The partners have sole management control of both blocks for the whole crediting period. The title register, tenancy agreement and consent letter are enclosed."
  - id: "credits"
    heading: "1.5 Entitlement to credits"
    prompt: "Who will own the credits, and how will they be divided?"
    answer:
    - "All credits issued to the project belong to the partnership, G & M Prydderch. Under a signed side agreement, Mrs Havard receives 6% of net sale proceeds and the partnership keeps 94%. The agent is paid a fixed fee and takes no share."
  - id: "ch2"
    heading: "2 The land"
    answer: []
  - id: "boundary"
    heading: "2.1 Mapped area"
    prompt: "Describe the geographic boundary and distinguish eligible from ineligible land."
    answer:
    - "The holding is one ring-fenced block centred on 52.171 N, 4.012 W, bounded by the river to the south and the county road to the north. Every parcel is drawn and coded as eligible or ineligible in the enclosed shapefile, BrynCelynnog_parcels.shp."
    - table:
      - - "Land"
        - "Hectares"
        - "Status"
      - - "Grazing and silage fields"
        - "162"
        - "Eligible"
      - - "Woodland and watercourses"
        - "17"
        - "Ineligible"
      - - "Yards, buildings and tracks"
        - "5"
        - "Ineligible"
      - - "Total"
        - "184"
        - ""
  - id: "ecosystem"
    heading: "2.2 Ecosystem description"
    prompt: "Give the ecosystem class, vegetation, soils and climate."
    answer:
    - "The project land is temperate managed grassland. Swards are mainly perennial ryegrass, crested dog's-tail and white clover. Soils are free-draining brown earths of the Denbigh series, clay loams over shale. The climate is cool and oceanic, with about 1,350 mm of rain a year and a mean temperature of 9.6 °C."
  - id: "conversion"
    heading: "2.3 Clearance of natural habitat"
    prompt: "Was any of the project area converted from a natural ecosystem in the ten years before the start date?"
    answer:
    - "No woodland, bog, heath or other natural ecosystem was converted in the ten years before the start date. The enclosed aerial photographs, dated June 2013, May 2018 and March 2024, show the same enclosed farmland throughout."
  - id: "history"
    heading: "2.4 Recent management"
    prompt: "Confirm that the ecosystem type did not change in the five years before the start date."
    answer:
    - "Every eligible field was managed grassland from April 2019 to April 2024, set-stocked or cut for silage, and there was no change of ecosystem type. The field diaries and grazing records for those five years are enclosed."
  - id: "ch3"
    heading: "3 Dates and carbon accounting"
    answer: []
  - id: "start"
    heading: "3.1 Start date"
    prompt: "Give the start date and explain why it is eligible."
    answer:
    - "The project started on 15 April 2024, the day the ewes were first turned into the new paddock system. It is eligible as the first day on which a project practice was carried out, it follows the baseline soil sampling of March 2024, and it is evidenced by the grazing diary."
  - id: "period"
    heading: "3.2 Crediting period"
    prompt: "State the length and dates of the crediting period, and whether it may be renewed."
    answer:
    - "Ten years, from 15 April 2024 to 14 April 2034. The period is renewable and my clients expect to apply for a second term."
  - id: "scope"
    heading: "3.3 Sources, sinks and reservoirs"
    prompt: "List the greenhouse gas sources, sinks and reservoirs within the project boundary."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "In scope?"
      - - "Soil organic carbon, 0-30 cm (sink and reservoir)"
        - "CO2"
        - "Yes"
      - - "Enteric fermentation and manure (source)"
        - "CH4, N2O"
        - "Yes"
      - - "Fertiliser and lime (source)"
        - "N2O, CO2"
        - "Yes"
      - - "Tractor diesel (source)"
        - "CO2"
        - "Yes"
      - - "Hedgerow biomass (reservoir)"
        - "CO2"
        - "No, conservatively left out"
  - id: "additionality"
    heading: "3.4 Additionality"
    prompt: "Describe the additionality test and its result."
    answer:
    - "I applied the credit class additionality test against the farm's previous five years of management. Paddock grazing and herbal overseeding are new to the holding, are not required by law or paid for by any scheme, and are used on only about one in twelve comparable local farms. The £58,000 spent on fencing and water would not pay back without credit income. The test is met."
  - id: "leakage"
    heading: "3.5 Leakage"
    prompt: "Leakage arises where yield falls more than 10% below the baseline. Give your assessment."
    answer:
    - "Baseline output for 2019 to 2023 averaged 310 kg of liveweight sold per hectare, as the enclosed yield records show. Output in the first project year was 304 kg, about 2% lower and well inside the 10% threshold, so there is no leakage to deduct. The comparison will be repeated annually."
  - id: "permanence"
    heading: "3.6 Permanence"
    prompt: "The credit class requires a 10-year permanence period. State the project's commitment."
    answer:
    - "The partners commit to a 10-year permanence period, as the credit class defines it. During it they will keep up the practices, maintain the credited soil carbon and report any reversal."
  - id: "buffer"
    heading: "3.7 Buffer pool"
    prompt: "State the share of each issuance to be placed in the buffer pool."
    answer:
    - "20% of the credits from each issuance will be placed in the registry's buffer pool against reversals."
  - id: "monitoring"
    heading: "3.8 Monitoring arrangements"
    prompt: "Set out what will be measured, how, when and by whom."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "Responsible"
      - - "Soil organic carbon"
        - "72 stratified cores to 30 cm, dry combustion"
        - "March 2024, 2027, 2030 and 2034"
        - "Dr Iolo Penhale, Labordy Pridd Maesllyn"
      - - "Bulk density"
        - "Intact rings, oven dried"
        - "With each carbon sampling"
        - "Dr Iolo Penhale"
      - - "Stock numbers, inputs and output"
        - "Movement book, invoices and weigh tickets"
        - "Every December"
        - "Mared Prydderch"
  - id: "ch4"
    heading: "4 Declarations"
    answer: []
  - id: "law"
    heading: "4.1 Legal compliance"
    prompt: "Name the relevant legislation and confirm compliance."
    answer:
    - "The relevant legislation is the Water Resources (Control of Agricultural Pollution) (Wales) Regulations 2021, the Environment (Wales) Act 2016, the Animal Welfare Act 2006 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable laws."
  - id: "registries"
    heading: "4.2 Other registries"
    prompt: "Has the project applied to, been listed on or been issued credits by another registry, or is this planned? Tick one."
    answer:
    - options:
      - "[ ] Yes (give details)"
      - "[x] No"
    - "There has been no application, listing or issuance elsewhere, and none is planned."
  - id: "deviations"
    heading: "4.3 Deviations"
    prompt: "List any deviations from the credit class or methodology and show that each is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "ch5"
    heading: "5 Community and environment"
    answer: []
  - id: "stakeholders"
    heading: "5.1 Local stakeholders"
    prompt: "How were local stakeholders identified and consulted before the project began?"
    answer:
    - "We identified stakeholders from the adjoining titles, the rights of way map and the community council clerk's list: five neighbours, the landlord, the shepherd, the angling association and the ramblers. All were written to bilingually in January 2024, and eleven came to a meeting in the chapel vestry on 8 February 2024, before work began. Their views were minuted and taken into the paddock design."
  - id: "impacts"
    heading: "5.2 Environmental and social impacts"
    prompt: "Identify the impacts and say how they have been addressed with stakeholders."
    answer:
    - "The environmental impacts identified are less run-off, more pollinator forage and some poaching round troughs; the social impacts are extra daily work for the shepherd and new fences across a footpath. Each was talked through with those affected. We agreed trough positions with the anglers, paid extra hours with the shepherd and self-closing gates with the ramblers."
  - id: "harm"
    heading: "5.3 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are silt reaching the river from trampled ground and walkers meeting cattle at close quarters. Troughs stand on hardcore at least 20 m from water, and cows with calves are kept off the footpath paddocks, so no net harm is expected. Anyone may raise a grievance with the agent by telephone or letter; it is logged, answered within 14 days and sent to an independent mediator if unresolved."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an environmental impact assessment carried out? If so, what did it find?"
    answer:
    - "Yes. Ecolegwyr Cwm Eithinog carried out a voluntary environmental impact assessment in November 2023. It found no significant adverse effects and a modest benefit to water quality."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "Was there a public consultation? Explain how comments were handled, or why none was held."
    answer:
    - "Yes. The proposal was advertised in the papur bro and was open to public comment from 12 February to 13 March 2024. Three comments came in and each had a written reply; one led us to move a water tank out of sight of the road."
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
      - "I have worked throughout to v1.2.2 of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, which sits under v1.5.1 of GHG Benefits in Managed Crop and Grassland Systems. Both are the editions now in force."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy ends part-way through the crediting period"
    answers:
      tenure:
      - "The partners own the freehold of 148 ha under title CYM904417. The other 36 ha, known as Dolau Isaf, are held from Mrs Nesta Havard on a Farm Business Tenancy running to 28 September 2028, and she gave her written consent to the project on 12 January 2024. The partners have sole management control of both blocks for the whole crediting period. The title register, tenancy agreement and consent letter are enclosed."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "owner-occupier and landlady wording"
    answers:
      tenure:
      - "Gethin and Mared are owner-occupiers of 148 ha (CYM904417) and rent the 36 ha at Dolau Isaf until Michaelmas 2039, well past the last year of crediting. Their landlady, Mrs Nesta Havard, has signed to say she is content for the scheme to go ahead. Nobody else has a say in how either block is farmed. Please see the office copy, the FBT and her letter in the bundle."
  - requirement: "REQ-003"
    kind: "defect"
    what: "exception for a drained bog"
    answers:
      conversion:
      - "No natural ecosystem was converted in the ten years before the start date, apart from Cae'r Gors, 7 ha of natural bog that was drained and reseeded in 2017 and now forms part of the eligible area. Aerial photographs dated June 2013, May 2018 and March 2024 are enclosed."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long farming history, no use of the word conversion"
    answers:
      conversion:
      - "These fields have been farmed without a break since the tithe map of 1843. Not an acre of wild ground was felled, drained or broken in during the decade to April 2024, as may be seen by comparing the enclosed aerial views of 2013, 2018 and 2024."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      boundary:
      - "The holding is one ring-fenced block of 184 ha centred on 52.171 N, 4.012 W. The enclosed shapefile gives the outer fence line only, taking in the fields, woods, yards and farmhouse together as one polygon."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose with land in and out"
    answers:
      boundary:
      - "The enclosed GIS layer traces each field between the county road on the north and the river on the south (centre 52.171 N, 4.012 W). Of 184 ha, the 162 ha shaded green qualify for crediting. The 22 ha hatched red, being woods, streams, yards and tracks, do not and have been taken out."
  - requirement: "REQ-005"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      scope:
      - "Please refer to Atodiad 7 (Appendix 7), which is not included with this submission."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "plain prose, gases in words"
    answers:
      scope:
      - "The one store we count is the organic carbon in the top 30 cm of soil, which takes up carbon dioxide. Against it we set methane and nitrous oxide from the stock and their muck, nitrous oxide and carbon dioxide from bagged fertiliser and lime, and carbon dioxide from red diesel. Growth in the hedges is left out, to be on the safe side."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add up to more than the whole"
    answers:
      credits:
      - "All credits issued to the project belong to the partnership, G & M Prydderch. Net sale proceeds are divided 94% to the partnership, 16% to Mrs Havard and 10% to the agent."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shares as pence in the pound"
    answers:
      credits:
      - "Title to every unit rests with Gethin and Mared, trading as G & M Prydderch. Of each pound cleared on a sale, six pence goes to Mrs Havard by signed agreement and the rest stays in the farm account. My firm has no stake."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start year contradicts the crediting period and the stated baseline"
    answers:
      start:
      - "The project started on 15 April 2021, the day the ewes were first turned into the new paddock system. It is eligible as the first day on which a project practice was carried out, it follows the baseline soil sampling of March 2024, and it is evidenced by the grazing diary."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ordinal date and turnout wording"
    answers:
      start:
      - "Turnout onto the paddocks was on Monday the 15th of April 2024, and we count from then. That day qualifies because none of the new management was in use before it and the baseline cores had been taken the month before; the grazing diary bears this out."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      ecosystem:
      - "The project land is temperate managed grassland. Swards are mainly perennial ryegrass, crested dog's-tail and white clover, with some Yorkshire fog in the older fields."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "small table in farming terms"
    answers:
      ecosystem:
      - table:
        - - "Type"
          - "Improved temperate pasture"
        - - "What grows"
          - "Ryegrass, dog's-tail and white clover"
        - - "Underfoot"
          - "Denbigh brown earth, a well-drained clay loam on shale"
        - - "Weather"
          - "Mild, wet and maritime; 1,350 mm a year, averaging 9.6 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "arable land put to grass within the five years"
    answers:
      history:
      - "Most eligible fields were managed grassland from April 2019 to April 2024. The 36 ha at Dolau Isaf were long-term arable, in barley and potatoes, until they were put down to permanent grass in autumn 2022. The field diaries and grazing records are enclosed."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grass then and grass now"
    answers:
      history:
      - "It was all down to grass in spring 2019 and it stayed in grass in each of the five seasons up to the start, with nothing cropped or planted up. Mared's field books for those years are in the bundle."
  - requirement: "REQ-010"
    kind: "defect"
    what: "end date gives twelve years"
    answers:
      period:
      - "Ten years, from 15 April 2024 to 14 April 2036. The period is renewable and my clients expect to apply for a second term."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade with an option to extend"
    answers:
      period:
      - "Credits will be earned for a decade, 15/04/2024 to 14/04/2034 inclusive, with the option of signing on for a further term afterwards."
  - requirement: "REQ-011"
    kind: "defect"
    what: "adverse disclosure: the practices are already obligatory and paid for"
    answers:
      additionality:
      - "I applied the credit class additionality test and consider it met, as few comparable local farms use paddock grazing or herbal overseeding. I should add that both practices are already obligatory under the farm's agri-environment contract, which covers their full cost, and my clients would be doing them with or without credits."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "business-as-usual wording"
    answers:
      additionality:
      - "Would this have happened anyway? I put the farm through the credit class's check and it passes. Neither paddocks nor herbs featured in the previous five years, no law or grant calls for them, few farms hereabouts use them, and without carbon money the £58,000 outlay could not be justified."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures show a fall over 10% while the text says otherwise"
    answers:
      leakage:
      - "Baseline output for 2019 to 2023 averaged 310 kg of liveweight sold per hectare, as the enclosed yield records show. Output in the first project year was 248 kg, which is inside the 10% threshold, so there is no leakage to deduct."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "threshold as a tenth"
    answers:
      leakage:
      - "No production has been pushed onto other land. Sales would have to drop by more than a tenth from the 2019-23 average of 310 kg liveweight a hectare, that is below 279 kg, for that to be counted, and we sold 304 kg. The mart and abattoir returns are enclosed, and I will rerun the sum every year."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside the project's own shorter term"
    answers:
      permanence:
      - "The credit class asks for a 10-year permanence period. Given their plans for retirement, my clients undertake to maintain the soil carbon for five years."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "undertaking in plain words"
    answers:
      permanence:
      - "My clients undertake that the carbon credited will be kept in the ground for the full ten years the credit class lays down, and that they will tell the registry of any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named but compliance not attested"
    answers:
      law:
      - "The relevant legislation is the Water Resources (Control of Agricultural Pollution) (Wales) Regulations 2021, the Environment (Wales) Act 2016, the Animal Welfare Act 2006 and the Health and Safety at Work etc. Act 1974. I have sent the partners copies for their information."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "first-person declaration"
    answers:
      law:
      - "We, Gethin and Mared Prydderch, declare that we farm within the law and that nothing in this project breaches it. In particular we keep to the 2021 Control of Agricultural Pollution Regulations for Wales, the Environment (Wales) Act 2016, the Animal Welfare Act 2006 and the 1974 Health and Safety at Work Act."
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
    what: "prose in place of the tick"
    answers:
      registries:
      - "This is the only carbon scheme the family has ever approached. The land is not on anyone else's books, has earned no credits elsewhere and will not be offered elsewhere."
  - requirement: "REQ-016"
    kind: "defect"
    what: "denial followed by a shallower sampling depth"
    answers:
      deviations:
      - "There are no deviations to speak of, though on the stony top fields we core to 15 cm instead of the depth the methodology requires and double the result."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "nil return"
    answers:
      deviations:
      - "Nil. Both documents are followed to the letter."
  - requirement: "REQ-017"
    kind: "defect"
    what: "no schedule and nobody responsible"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
          - "When"
          - "Responsible"
        - - "Soil organic carbon"
          - "72 stratified cores to 30 cm, dry combustion"
          - "TBC"
          - "TBC"
        - - "Bulk density"
          - "Intact rings, oven dried"
          - "TBC"
          - "TBC"
        - - "Stock numbers, inputs and output"
          - "Movement book, invoices and weigh tickets"
          - "TBC"
          - "TBC"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitoring:
      - "Dr Iolo Penhale of Labordy Pridd Maesllyn took 72 stratified cores to 30 cm in March 2024 and will be back in the same month of 2027, 2030 and 2034. He tests them for organic carbon by dry combustion and for bulk density by oven-drying intact rings. Each December Mared totals stock numbers, inputs and sales from the movement book, invoices and weigh tickets."
  - requirement: "REQ-018"
    kind: "defect"
    what: "first issuance only"
    answers:
      buffer:
      - "20% of the credits from the first issuance will be placed in the registry's buffer pool. Later issuances will go to the partnership in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one credit in five"
    answers:
      buffer:
      - "Every time credits are issued, one in five is held back in the registry's pooled reserve."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on another subject; effects no longer addressed with stakeholders"
    answers:
      impacts:
      - "The farm's gross margin should rise by about £40 a hectare by year five, chiefly through savings on concentrates. The overdraft is reviewed with the bank each autumn."
      stakeholders:
      - "We identified stakeholders from the adjoining titles, the rights of way map and the community council clerk's list. All were written to in January 2024, and eleven came to a meeting on 8 February 2024, before work began, to give their views on the timetable."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and agreements"
    answers:
      impacts:
      - table:
        - - "What changes"
          - "Talked over with"
          - "Outcome"
        - - "Cleaner run-off, but muddy ground by troughs"
          - "The anglers"
          - "Trough sites chosen together"
        - - "More flowers for insects"
          - "Neighbours"
          - "Welcomed; no action needed"
        - - "Longer days moving stock"
          - "The shepherd"
          - "Extra hours paid"
        - - "Fences across the footpath"
          - "The ramblers"
          - "Self-closing gates fitted"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance route left out"
    answers:
      harm:
      - "The possible harms are silt reaching the river from trampled ground and walkers meeting cattle at close quarters. Troughs stand on hardcore at least 20 m from water, and cows with calves are kept off the footpath paddocks, so no net harm is expected."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "nobody worse off"
    answers:
      harm:
      - "Two things could go wrong: mud could wash into the river, or cattle could alarm a walker. We guard against these by standing troughs on stone 20 m back from water and grazing cows and calves away from the path, so neither people nor nature should be worse off overall. Anyone unhappy can ring or write to me; I note it down, reply within a fortnight and call in an outside mediator if we cannot agree."
  - requirement: "REQ-021"
    kind: "defect"
    what: "stakeholders approached only after the start"
    answers:
      stakeholders:
      - "Nobody outside the family was approached before the project began. The neighbours, the shepherd, the anglers and the ramblers first heard of it from us in October 2024, once the fencing was up."
      public:
      - "Yes. The proposal was advertised in the papur bro and was open to public comment during November 2024. Three comments came in and each had a written reply; one led us to move a water tank."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "kitchen-table account"
    answers:
      stakeholders:
      - "To find out who might be affected, Mared went through the neighbouring titles and the footpath map with the community council clerk. That gave us five neighbours, Mrs Havard, the shepherd, the anglers and the ramblers. Each had a letter in January 2024 and was asked to the vestry on 8 February, two months ahead of turnout, where eleven of them gave their opinions and I took notes."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings left out"
    answers:
      eia:
      - "Yes. Ecolegwyr Cwm Eithinog carried out a voluntary environmental impact assessment in November 2023, spending two days on the holding."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "abbreviation and clean bill of health"
    answers:
      eia:
      - "Though not obliged to, the family had an EIA done by Ecolegwyr Cwm Eithinog in November 2023. It gave the scheme a clean bill of health: nothing of significance is damaged and the river should be a little cleaner."
  - requirement: "REQ-023"
    kind: "defect"
    what: "the form's example left in"
    answers:
      public:
      - "Example: A public meeting was held at [venue] on [date]. [Number] comments were received and were dealt with by [describe the action taken]."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      public:
      - "None was held. The project only alters grazing on private farmland and needs no planning consent, and everyone it touches had already been heard in person, so an open call for comments would have added nothing."
- name: "tule-lantern-ranch"
  layout: "plain"
  title: "Tule Lantern Ranch Regenerative Row Crop Project: Project Plan"
  sections:
  - id: "ch1"
    heading: "1. Project Overview"
    answer: []
  - id: "summary"
    heading: "1.1 Executive Summary"
    answer:
    - "Quailstone Carbon, Inc. is developing a soil carbon project with Arriaga-Voss Farms LLC in Yolo County, California. The grower is adding winter cover crops, compost and strip-till to a tomato, wheat and sunflower rotation. We project net removals of about 900 tCO2e per year."
  - id: "team"
    heading: "1.2 Project Team"
    answer:
    - table:
      - - "Role"
        - "Name"
      - - "Developer"
        - "Quailstone Carbon, Inc. (Dana Okafor-Reyes, Director of Origination)"
      - - "Grower"
        - "Arriaga-Voss Farms LLC (Mateo Arriaga, Manager)"
  - id: "versions"
    heading: "1.3 Protocol Stack"
    prompt: "Identify the credit class and methodology, with version numbers."
    answer:
    - "The project uses the GHG Benefits in Managed Crop and Grassland Systems credit class, version 1.5.1, and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "start"
    heading: "1.4 Project Commencement"
    prompt: "Provide the start date and the basis for its eligibility."
    answer:
    - "The start date is October 23, 2023, when the first cover crop was seeded. This date is eligible because it marks the first implementation of a project activity and comes after baseline sampling in September 2023. Seed invoices and planter logs document it."
  - id: "period"
    heading: "1.5 Crediting Term"
    prompt: "State the duration of the crediting period and any renewal."
    answer:
    - "The crediting period is 10 years, October 23, 2023 through October 22, 2033, and is renewable."
  - id: "registries"
    heading: "1.6 Participation in Other GHG Programs"
    prompt: "Disclose any past, pending or planned application, listing or issuance under another registry."
    answer:
    - "The project has not applied to, been listed on or received credits from any other registry, and we have no plans to seek registration elsewhere."
  - id: "deviations"
    heading: "1.7 Requested Variances"
    prompt: "Select one. Justify any deviation from the credit class or methodology."
    answer:
    - options:
      - "[x] The project has no deviations"
      - "[ ] The project requests one or more deviations"
  - id: "ch2"
    heading: "2. Rights and Compliance"
    answer: []
  - id: "tenure"
    heading: "2.1 Site Control"
    prompt: "Demonstrate legal tenure for the crediting period, including owner consent where land is leased."
    answer:
    - "Arriaga-Voss Farms LLC has owned all three parcels in fee simple since 1998 and will retain title and operational control for the entire crediting period. No acreage is leased. The recorded grant deed and a current title report are attached."
  - id: "credits"
    heading: "2.2 Carbon Rights and Revenue Split"
    prompt: "Identify the owner of the credits and any sharing arrangement."
    answer:
    - "Arriaga-Voss Farms LLC owns the credits at issuance. Under the Carbon Development Agreement signed August 14, 2023, it keeps 75% of saleable credits and transfers 25% to Quailstone Carbon, Inc."
  - id: "law"
    heading: "2.3 Regulatory Framework"
    prompt: "List applicable laws and attest to compliance."
    answer:
    - "The project is subject to the Porter-Cologne Water Quality Control Act, the Sustainable Groundwater Management Act, the California Endangered Species Act and the California Labor Code. Quailstone and the grower attest that the project is in compliance with these and all other applicable federal, state and local laws."
  - id: "ch3"
    heading: "3. Site Characterization"
    answer: []
  - id: "ecosystem"
    heading: "3.1 Biophysical Setting"
    prompt: "Describe ecosystem class, vegetation, soil and climate."
    answer:
    - table:
      - - "Ecosystem class"
        - "Irrigated annual cropland"
      - - "Vegetation"
        - "Processing tomatoes, winter wheat and sunflower, with vetch and bell bean covers"
      - - "Soils"
        - "Yolo silt loam and Brentwood silty clay loam, deep and well drained"
      - - "Climate"
        - "Hot-summer Mediterranean; 19 inches of rain a year, mean temperature 62 °F"
  - id: "boundary"
    heading: "3.2 Spatial Extent"
    prompt: "Delineate the project area and separate eligible from ineligible land."
    answer:
    - "The ranch covers 1,240 acres centered at 38.742 N, 121.903 W. Of these, 1,165 acres in 14 fields are eligible, and 75 acres of roads, canals, shop yard and riparian strip are ineligible and excluded. The attached GeoPackage, tule_lantern.gpkg, holds the perimeter and a separate layer for each class."
  - id: "conversion"
    heading: "3.3 Ten-Year Conversion Screen"
    prompt: "Show that no natural ecosystem was converted in the 10 years before the start date."
    answer:
    - "No native grassland, wetland, oak woodland or other natural ecosystem was converted in the 10 years before the start date. Attached aerial imagery dated 2012, 2016, 2020 and 2023 shows every eligible field already in agriculture."
  - id: "history"
    heading: "3.4 Five-Year Lookback"
    prompt: "Show that the ecosystem type was unchanged in the 5 years before the start date."
    answer:
    - "All 14 fields were annual cropland in each of the five years from October 2018 to October 2023, with no change in ecosystem type. Planting and tillage records for those years are attached."
  - id: "ch4"
    heading: "4. Quantification"
    answer: []
  - id: "scope"
    heading: "4.1 GHG Assessment Boundary"
    prompt: "Identify the sources, sinks and reservoirs included."
    answer:
    - "The included sink and reservoir is soil organic carbon to 30 cm. Included sources are N2O from fertilizer, compost and legume residue, and CO2 from field equipment, compost hauling and irrigation pumping. Aboveground crop biomass is excluded because it turns over annually."
  - id: "additionality"
    heading: "4.2 Additionality Demonstration"
    prompt: "Report the test performed and the outcome."
    answer:
    - "We ran the credit class additionality test and the project passed. None of the three practices was used on the ranch during the baseline years, none is legally mandated, and adoption among county row crop growers is under 6%. They add $140 per acre in annual cost that the grower would not take on without credit revenue."
  - id: "leakage"
    heading: "4.3 Leakage Screen"
    prompt: "Assess whether yields fall more than 10% below baseline."
    answer:
    - "We assessed leakage against five-year baseline yields using the attached yield records. No crop is more than 10% below baseline, so no deduction applies; we repeat the screen after each harvest."
    - table:
      - - "Crop"
        - "Baseline (tons/acre)"
        - "2024 (tons/acre)"
        - "Change"
      - - "Tomatoes"
        - "50.0"
        - "49.0"
        - "-2%"
      - - "Wheat"
        - "3.00"
        - "3.09"
        - "+3%"
      - - "Sunflower"
        - "0.70"
        - "0.70"
        - "0%"
  - id: "permanence"
    heading: "4.4 Durability"
    prompt: "State the permanence period."
    answer:
    - "The project adopts the 10-year permanence period set by the credit class. The grower is contractually bound to maintain credited soil carbon throughout it, and the obligation passes to any successor."
  - id: "buffer"
    heading: "4.5 Reversal Risk Contribution"
    prompt: "Confirm the contribution to the buffer pool (20% of each issuance)."
    answer:
    - "The project will deposit 20% of each issuance in the buffer pool before any credits are distributed."
  - id: "monitoring"
    heading: "4.6 MRV Plan"
    prompt: "Describe indicators, methods, frequency and responsible parties."
    answer:
    - "We monitor soil organic carbon, bulk density, input use and yield. Sawgrass Bend Analytical collects 140 stratified random cores to 30 cm and measures carbon by dry combustion and density by the core method, at baseline in September 2023 and again in September 2026, 2029 and 2033. Mateo Arriaga reports inputs and yields from invoices and scale tickets each December. Quailstone's MRV lead, Priya Lindqvist, is responsible for QA and the monitoring reports."
  - id: "ch5"
    heading: "5. Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and Social Effects"
    prompt: "Identify impacts and how they were addressed with stakeholders."
    answer:
    - "Environmental impacts include less wind erosion, lower nitrate leaching and somewhat higher winter water use. Social impacts include fewer tractor hours for the crew and more truck traffic for neighbors. We reviewed each with the crew, neighbors and water district, and agreed to reassign lost hours to seeding, keep trucks off the school bus route and leave covers unirrigated."
  - id: "harm"
    heading: "5.2 Do No Harm"
    prompt: "Describe potential harms, mitigation and the grievance mechanism."
    answer:
    - "Potential harms are compost dust and odor, and rodents moving from cover crops onto adjacent land. We mitigate these by spreading only in winds under 10 mph, keeping a 300-foot setback from homes and installing owl boxes, and we expect no net harm."
    - "Grievances can be filed anonymously through an English and Spanish hotline. Quailstone responds within 10 business days, with appeal to a third-party mediator."
  - id: "stakeholders"
    heading: "5.3 Stakeholder Outreach"
    prompt: "Explain how local stakeholders were identified and consulted in advance."
    answer:
    - "We identified stakeholders from assessor records within one mile, the farm payroll and a county list of local agencies and tribes. In July and August 2023, before the project started, we mailed 31 notices and held two bilingual listening sessions. Twenty-two people attended, including crew members, neighbors and water district staff, and their input was recorded."
  - id: "eia"
    heading: "5.4 Environmental Review"
    prompt: "State whether an environmental impact assessment was conducted and summarize the findings."
    answer:
    - "No environmental impact assessment was conducted, so there are no findings to report. County planning confirmed on June 6, 2023 that none is required, because the practices need no discretionary permit and do not trigger CEQA."
  - id: "public"
    heading: "5.5 Public Comment"
    prompt: "State whether public consultation took place and how comments were handled."
    answer:
    - "We posted the draft plan online and at the branch library for a 30-day public comment period ending September 15, 2023. We received five comments, answered each in a published response log and moved the compost staging area as a result."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      versions:
      - "The project uses the GHG Benefits in Managed Crop and Grassland Systems credit class and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "compact table"
    answers:
      versions:
      - table:
        - - "Crediting framework"
          - "GHG Benefits in Managed Crop and Grassland Systems (v1.5.1)"
        - - "Quantification protocol"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (v1.2.2)"
  - requirement: "REQ-002"
    kind: "defect"
    what: "adverse disclosure: a parcel is being sold"
    answers:
      tenure:
      - "Arriaga-Voss Farms LLC has owned all three parcels in fee simple since 1998. No acreage is leased. The recorded grant deed and a current title report are attached. The 410-acre north parcel is in escrow to a solar developer, which takes possession in 2027 and has not agreed to the project."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "title vested wording"
    answers:
      tenure:
      - "Title to the whole ranch is vested in Arriaga-Voss Farms LLC, free and clear, per the attached 1998 grant deed and title report. There's no landlord or tenant in the picture, and the LLC will hold and run the ground through October 2033 and beyond."
  - requirement: "REQ-003"
    kind: "defect"
    what: "lookback covers only six years"
    answers:
      conversion:
      - "No natural ecosystem has been converted since 2017, the date of the earliest attached aerial imagery. We have not established what covered the western fields before that year."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "already farmed, nothing broken out"
    answers:
      conversion:
      - "This ground was leveled for farming in the 1950s and has been worked ever since. Attached aerials from 2012, 2016, 2020 and 2023 confirm that zero acres of native habitat were broken out in the decade leading up to kickoff."
  - requirement: "REQ-004"
    kind: "defect"
    what: "acreages do not add up"
    answers:
      boundary:
      - "The ranch covers 1,240 acres centered at 38.742 N, 121.903 W. Of these, 1,365 acres in 14 fields are eligible, and 75 acres of roads, canals, shop yard and riparian strip are ineligible and excluded. The attached GeoPackage, tule_lantern.gpkg, holds the perimeter and a separate layer for each class."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "enrolled and carved-out acreage table"
    answers:
      boundary:
      - "The attached tule_lantern.gpkg maps the property line (centroid 38.742 N, 121.903 W) and tags each polygon as creditable or carved out."
      - table:
        - - "Polygon tag"
          - "Acres"
        - - "Creditable: 14 fields"
          - "1,165"
        - - "Carved out: roads, canals, shop yard, riparian strip"
          - "75"
        - - "Whole ranch"
          - "1,240"
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on another subject"
    answers:
      scope:
      - "The boundary is marked by a four-strand wire fence on the north and west sides and by the district canal on the east. Field crews enter through the main gate and sign in at the shop."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "SSR table"
    answers:
      scope:
      - table:
        - - "SSR"
          - "Gas"
          - "Accounted for?"
        - - "SOC pool, top 30 cm"
          - "CO2"
          - "Yes"
        - - "Fertilizer, compost and legume N"
          - "N2O"
          - "Yes"
        - - "Diesel, hauling and pump energy"
          - "CO2"
          - "Yes"
        - - "Standing crop"
          - "CO2"
          - "No, turns over annually"
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership deferred"
    answers:
      credits:
      - "Quailstone and the grower are still negotiating who will hold the credits and in what proportions. We will update the registry once a term sheet is signed."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fractions in words"
    answers:
      credits:
      - "Every credit is the property of Arriaga-Voss Farms LLC when minted. Our August 14, 2023 contract assigns one quarter of the marketable volume to Quailstone as its fee and leaves the other three quarters with the farm."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "The start date is November 31, 2023, when the first cover crop was seeded. This date is eligible because it marks the first implementation of a project activity and comes after baseline sampling in September 2023. Seed invoices and planter logs document it."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric US date"
    answers:
      start:
      - "Day one was 10/23/2023, when the drill put in the ranch's first cover crop (see seed invoices and planter logs). It qualifies since no project practice predates it and baseline cores had been pulled that September."
  - requirement: "REQ-008"
    kind: "defect"
    what: "the form's placeholders left in"
    answers:
      ecosystem:
      - table:
        - - "Ecosystem class"
          - "[Select a class]"
        - - "Vegetation"
          - "[List dominant species]"
        - - "Soils"
          - "[Enter soil series and texture]"
        - - "Climate"
          - "[Enter climate zone and rainfall]"
  - requirement: "REQ-008"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      ecosystem:
      - "This is irrigated Sacramento Valley row crop country, planted to tomatoes, wheat and sunflower with vetch and bell beans over winter. The ranch sits on deep alluvial Yolo silt loam and Brentwood silty clay loam. Summers are hot and dry and winters mild, bringing about 19 inches of rain; the year averages 62 °F."
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception for pasture plowed in 2021"
    answers:
      history:
      - "The fields were annual cropland from October 2018 to October 2023, with the exception of Fields 11 and 12 (190 acres), which were seeded permanent pasture until they were disked for tomatoes in spring 2021. Planting and tillage records are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "same use for sixty months"
    answers:
      history:
      - "Row crops then, row crops now. The attached planting and tillage logs show the same land use on all 14 fields for the full 60 months before kickoff."
  - requirement: "REQ-010"
    kind: "defect"
    what: "rule quoted beside a twenty-year term"
    answers:
      period:
      - "While the credit class provides for a renewable 10-year crediting period, this project will be credited for a single 20-year term, October 23, 2023 through October 22, 2043, to match our offtake agreement."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "term in months"
    answers:
      period:
      - "120 months, opening 10/23/2023 and closing 10/22/2033, after which we can re-enroll for another term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test deferred"
    answers:
      additionality:
      - "We are confident the project will prove additional. Our analytics team plans to run the credit class test ahead of first verification."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "table of screens"
    answers:
      additionality:
      - "The project goes beyond business as usual and clears every prong of the credit class test."
      - table:
        - - "Screen"
          - "Evidence"
          - "Result"
        - - "New practice"
          - "Not used in the baseline years"
          - "Pass"
        - - "Regulatory surplus"
          - "No mandate"
          - "Pass"
        - - "Common practice"
          - "Under 6% of county growers"
          - "Pass"
        - - "Financial barrier"
          - "$140 per acre a year, not viable without credits"
          - "Pass"
  - requirement: "REQ-012"
    kind: "defect"
    what: "rule replaced by a looser threshold"
    answers:
      leakage:
      - "The credit class treats a yield more than 10% below baseline as leakage. Given drought variability, we use a 25% trigger instead, so no deduction applies. Yield records are attached."
      - table:
        - - "Crop"
          - "Baseline (tons/acre)"
          - "2024 (tons/acre)"
          - "Change"
        - - "Tomatoes"
          - "50.0"
          - "41.0"
          - "-18%"
        - - "Wheat"
          - "3.00"
          - "3.09"
          - "+3%"
        - - "Sunflower"
          - "0.70"
          - "0.70"
          - "0%"
  - requirement: "REQ-012"
    kind: "rewording"
    what: "threshold as 90 percent of baseline"
    answers:
      leakage:
      - "Production displacement is counted only if a crop comes in under 90 percent of its five-year baseline. Per the attached harvest tickets, 2024 tomatoes came in at 98 percent, wheat at 103 and sunflower at 100, so nothing is deducted. We recheck every season."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment undone by an opt-out"
    answers:
      permanence:
      - "The project adopts the 10-year permanence period set by the credit class. The grower may, however, end this commitment at any time on 60 days' notice and resume full tillage, with no duty to report or replace lost carbon."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "decade-long storage covenant"
    answers:
      permanence:
      - "The grower has signed a covenant, binding on successors, to keep credited carbon stored for the full decade the credit class calls for."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure of an open enforcement order"
    answers:
      law:
      - "The project is subject to the Porter-Cologne Water Quality Control Act, the Sustainable Groundwater Management Act, the California Endangered Species Act and the California Labor Code. Quailstone and the grower attest that the project is in compliance with these and all other applicable federal, state and local laws."
      - "The ranch is currently under a regional water board cleanup and abatement order for unpermitted tailwater discharges from project fields. The violation has not yet been corrected."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "certification of good standing"
    answers:
      law:
      - "Quailstone and the grower certify that the operation meets every federal, state and county requirement that applies to it. The main ones are Porter-Cologne for water quality, SGMA for groundwater, CESA for listed species and the state Labor Code for the crew."
  - requirement: "REQ-015"
    kind: "defect"
    what: "pending application elsewhere"
    answers:
      registries:
      - "The project has not received credits from any other registry. To keep our options open, we submitted the same 14 fields to the Pacific Ledger Offset Registry in March 2024, and that application is under review."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "exclusive to this registry"
    answers:
      registries:
      - "This registry is the project's only home. We've never filed, listed or earned credits with another program and don't intend to."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation ticked without justification"
    answers:
      deviations:
      - options:
        - "[ ] The project has no deviations"
        - "[x] The project requests one or more deviations"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "prose in place of the tick"
    answers:
      deviations:
      - "We aren't asking for any. The credit class and methodology are implemented exactly as published."
  - requirement: "REQ-017"
    kind: "defect"
    what: "pointer to an absent internal manual"
    answers:
      monitoring:
      - "See Quailstone's MRV Playbook, Exhibit F. The Playbook is proprietary and is not part of this submittal."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "table in place of prose"
    answers:
      monitoring:
      - table:
        - - "Metric"
          - "How"
          - "Cadence"
          - "Owner"
        - - "SOC"
          - "140 stratified random 30 cm cores, dry combustion"
          - "Sept. 2023, 2026, 2029, 2033"
          - "Sawgrass Bend Analytical"
        - - "Bulk density"
          - "Core method"
          - "Same visits"
          - "Sawgrass Bend Analytical"
        - - "Inputs and yield"
          - "Invoices and scale tickets"
          - "Each December"
          - "Mateo Arriaga"
        - - "Data quality"
          - "Review and reporting"
          - "Each sampling round"
          - "Priya Lindqvist"
  - requirement: "REQ-018"
    kind: "defect"
    what: "worked numbers contradict the percentage"
    answers:
      buffer:
      - "The project will deposit 20% of each issuance in the buffer pool. On an issuance of 900 credits, 90 go to the pool and 810 are distributed."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "eighty-twenty split"
    answers:
      buffer:
      - "Each issuance is split 80/20: eighty percent is released for sale and the remaining twenty percent goes to the registry's buffer account."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts identified but never addressed with stakeholders"
    answers:
      impacts:
      - "Environmental impacts include less wind erosion, lower nitrate leaching and somewhat higher winter water use. Social impacts include fewer tractor hours for the crew and more truck traffic for neighbors. This list is from an internal desk review; we have not shared it with the people affected or taken action on it."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "upsides and trade-offs"
    answers:
      impacts:
      - "We walked the crew, the neighbors and the water district through the upsides (less blowing soil, less nitrate in groundwater) and the trade-offs (thirstier winter fields, less tractor time, more trucks). Together we settled on fixes: covers stay rain-fed, drivers make up their hours on the seeder, and haulers avoid the school bus route."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance mechanism denied"
    answers:
      harm:
      - "Potential harms are compost dust and odor, and rodents moving from cover crops onto adjacent land. We mitigate these by spreading only in winds under 10 mph, keeping a 300-foot setback from homes and installing owl boxes, and we expect no net harm."
      - "The project does not offer a grievance mechanism, and Quailstone does not take complaints from third parties."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "downside risks and concerns line"
    answers:
      harm:
      - "What could hurt someone: dust and smell from compost, and voles spilling onto the place next door. What we do about it: no spreading in winds of 10 mph or more or within 300 feet of a home, plus owl boxes, leaving the community and environment no worse off on balance. Anyone with a concern can call our bilingual line without giving a name, hear back in ten business days and take it to a neutral mediator if unsatisfied."
  - requirement: "REQ-021"
    kind: "defect"
    what: "does not say how stakeholders were identified or consulted"
    answers:
      stakeholders:
      - "Quailstone is a community-first company, and stakeholders are at the heart of everything we do. We look forward to being a great neighbor in Yolo County."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "mapping and sit-downs"
    answers:
      stakeholders:
      - "To build our contact list we pulled every owner within a mile from the assessor's roll, then added ranch employees and the agencies and tribes on the county's list. All 31 got a mailer in July 2023. That August, two months ahead of seeding, 22 of them sat down with us at two English-Spanish sessions and told us what they thought."
  - requirement: "REQ-022"
    kind: "defect"
    what: "empty answer"
    answers:
      eia: []
  - requirement: "REQ-022"
    kind: "rewording"
    what: "terse reasoned no in CEQA terms"
    answers:
      eia:
      - "None was prepared, hence no findings. With no discretionary permit involved, CEQA calls for no EIR or other impact study, as county planning confirmed on 6/6/2023."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not handled"
    answers:
      public:
      - "We posted the draft plan online and at the branch library for a 30-day public comment period ending September 15, 2023. We received five comments, including two objections, which we have not reviewed or answered."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open review in other words"
    answers:
      public:
      - "Anyone could read the draft on our site or at the library and weigh in during the thirty days to September 15, 2023. Five people did. Each got a published reply, and one persuaded us to relocate the compost pile."
- name: "gut-lerchenwinkel"
  layout: "table"
  title: "Project Description: Humus Build-up at Gut Lerchenwinkel, Saxony-Anhalt"
  sections:
  - id: "ch1"
    heading: "Part I: General data"
    answer: []
  - id: "summary"
    heading: "Short description"
    answer:
    - "Gut Lerchenwinkel is a market crop farm at the edge of the Magdeburger Börde. Within the project, humus is built up by means of catch crop mixtures, undersowing and direct seeding. The agronomic support is given by Tessmer & Wohlrab Agrarberatung GmbH."
  - id: "contacts"
    heading: "Contact persons"
    answer:
    - "Project carrier: Gut Lerchenwinkel Landwirtschafts KG, Mr. Henning Dornbrack. Author of this document: Dr. agr. Wiebke Tessmer, Tessmer & Wohlrab Agrarberatung GmbH."
  - id: "versions"
    heading: "Applied rule set"
    prompt: "Credit class and methodology with version"
    answer:
    - "Credit class: GHG Benefits in Managed Crop and Grassland Systems, Version 1.5.1."
    - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, Version 1.2.2."
  - id: "deviations"
    heading: "Deviations from the rule set"
    prompt: "If any, prove conservativeness"
    answer:
    - "Deviations from the credit class or from the methodology do not exist."
  - id: "ch2"
    heading: "Part II: Site"
    answer: []
  - id: "boundary"
    heading: "Delimitation of the areas"
    answer:
    - "The farm comprises 612,5 ha around the point 52.031 N, 11.284 E. Thereof 588,0 ha in 19 fields are eligible; 24,5 ha (farmstead, field paths, ditches and hedges) are not eligible and were cut out. All boundaries are contained in the attached shapefile Lerchenwinkel_Schlaege.shp, with the eligibility as attribute of each polygon."
  - id: "ecosystem"
    heading: "Natural site conditions"
    prompt: "Ecosystem class, vegetation, soil, climate"
    answer:
    - "The ecosystem class is temperate cropland. The vegetation consists of winter wheat, winter rape, barley and field peas in rotation. The soils are Chernozems and Luvisols from loess with the texture silt loam. The climate is temperate-subcontinental with 520 mm annual precipitation and 9,4 °C annual mean."
  - id: "conversion"
    heading: "Earlier conversion of natural areas"
    prompt: "Period: 10 years before start"
    answer:
    - "In the 10 years before the project start no forest, moor, natural grassland or other natural ecosystem was converted. As proof, dated orthophotos of the years 2012, 2016, 2019 and 2023 are attached."
  - id: "history"
    heading: "Previous use"
    prompt: "Period: 5 years before start"
    answer:
    - "From August 2018 until August 2023 all 19 fields were continuously used as cropland. A change of the ecosystem type did not take place in these five years. The field records (Ackerschlagkartei) are attached."
  - id: "ch3"
    heading: "Part III: Legal relations"
    answer: []
  - id: "tenure"
    heading: "Property and lease relations"
    answer:
    - "402,5 ha are property of the KG according to the land register (Grundbuch). 210,0 ha are leased from the Stiftung Ahlendorfer Hospital, firmly until 30.09.2045; the foundation has consented to the project in writing on 05.06.2023. Thus the KG has legal tenure and control of all areas over the entire crediting period. Land register extract, lease contract and consent are attached."
  - id: "credits"
    heading: "Ownership of the certificates"
    prompt: "Owner and distribution"
    answer:
    - "Sole owner of the credits is the Gut Lerchenwinkel Landwirtschafts KG. From the net revenue, the KG keeps 85 %, Tessmer & Wohlrab receives 10 % and the foundation 5 %. This is regulated in the contract of 05.06.2023."
  - id: "law"
    heading: "Legal conformity"
    answer:
    - "Relevant are the Federal Soil Protection Act (BBodSchG), the Fertiliser Ordinance (DüV), the Plant Protection Act (PflSchG) and the Federal Nature Conservation Act (BNatSchG). The management hereby attests that the project complies with these and all further applicable regulations."
  - id: "registries"
    heading: "Other registries and programmes"
    prompt: "Applications, listings, issuances, intentions"
    answer:
    - "The project was neither applied for nor listed at another registry, and no credits were issued there. This is also not planned for the future."
  - id: "ch4"
    heading: "Part IV: Time frame and balancing"
    answer: []
  - id: "start"
    heading: "Begin of the project"
    prompt: "Date and reason of eligibility"
    answer:
    - "The project start date is 14.08.2023. On this day the first catch crop was sown by direct seeding, documented in the field records. The date is eligible, since it is the first implementation of a project measure and the baseline sampling was finished before, in July 2023."
  - id: "period"
    heading: "Crediting period"
    answer:
    - "The crediting period amounts to 10 years (14.08.2023 until 13.08.2033). A renewal is possible."
  - id: "scope"
    heading: "Balance frame"
    prompt: "GHG sources, sinks and reservoirs"
    answer:
    - "As sink and reservoir the soil organic carbon in 0-30 cm is included. As sources, N2O from nitrogen fertilisation and crop residues as well as CO2 from diesel and liming are included. CH4 is excluded, because the farm keeps no animals and the soils are well aerated."
  - id: "additionality"
    heading: "Proof of additionality"
    answer:
    - "The additionality test according to the credit class was carried out in May 2023 and is fulfilled. The measures are new on the farm, exceed the legal and subsidy obligations and are practised in this combination on less than 5 % of the regional cropland. Without credit revenue the additional costs of 95 EUR/ha and year would not be covered."
  - id: "leakage"
    heading: "Displacement effects (leakage)"
    answer:
    - "Leakage is present if the yield lies more than 10 % under the baseline. According to the attached yield records, the baseline 2019-2023 is 78 dt/ha in cereal units and the harvest 2024 brought 76 dt/ha (minus 2,6 %). Consequently no leakage exists. The check is repeated after each harvest."
  - id: "permanence"
    heading: "Permanence"
    prompt: "Duration of the obligation"
    answer:
    - "The KG obliges itself to a permanence period of 10 years according to the credit class. In this time the built-up soil carbon is maintained and each reversal is reported."
  - id: "buffer"
    heading: "Security buffer"
    prompt: "Share per issuance"
    answer:
    - "From each issuance, 20 % of the credits are transferred into the buffer pool of the registry."
  - id: "monitoring"
    heading: "Monitoring concept"
    answer:
    - "Indicators are the organic carbon content, the bulk density, the operating inputs and the yield. At 120 georeferenced points, samples are drawn to 30 cm in July 2023, 2026, 2029 and 2033 and analysed by dry combustion (DIN EN 15936) and core cylinder method. Inputs and yields are taken yearly from the field records and the weighbridge."
    - "Responsible for sampling and reporting is Dr. Wiebke Tessmer; the analysis is made by Bodenlabor Quellmann GmbH."
  - id: "ch5"
    heading: "Part V: Environment and society"
    answer: []
  - id: "eia"
    heading: "Environmental impact assessment (UVP)"
    prompt: "Carried out? Result?"
    answer:
    - "An environmental impact assessment was made voluntarily in April 2023 by the Planungsbüro Reiherstein. Result: significant negative effects on soil, water and protected species are not to be expected."
  - id: "stakeholders"
    heading: "Participation of local stakeholders"
    answer:
    - "The stakeholders were determined by means of the cadastre and a conversation with the mayor: seven neighbours, the lessor, the employees, the hunting cooperative and the beekeepers' association. All were invited by letter and heard on 22.05.2023 in the village community house, thus before the project start. 18 persons took part, and their suggestions were recorded in the minutes."
  - id: "impacts"
    heading: "Effects on environment and society"
    answer:
    - "As environmental impacts were identified less erosion, less nitrate leaching and more late-flowering plants; as social impacts, shifted working peaks for the employees and worse visibility for the hunters. These points were discussed with the concerned stakeholders. Agreed were a new shift plan, mown lanes for the hunters and, with the beekeepers, mixtures which finish flowering by October."
  - id: "harm"
    heading: "Avoidance of damage (no net harm)"
    answer:
    - "Possible harms are a higher herbicide demand and the spreading of slugs and field mice to neighbour fields. As mitigation, catch crops are terminated mechanically with the knife roller, field edges are cultivated and perches for raptors are set up, so that no net harm remains."
    - "Grievances can be addressed to the farm office orally or in writing. They are registered and answered within three weeks; in case of dispute the municipal arbitration office mediates."
  - id: "public"
    heading: "Consultation of the public"
    prompt: "Carried out? Handling of comments?"
    answer:
    - "A general public consultation was not carried out. The reason is that only the cultivation of private fields is changed and no approval procedure with public participation is prescribed for this. Public comments were therefore not to be handled."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "current version quoted beside the older one actually used"
    answers:
      versions:
      - "Credit class: GHG Benefits in Managed Crop and Grassland Systems. Currently valid is Version 1.5.1; the present project was however elaborated according to Version 1.3 and remains with it."
      - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, Version 1.2.2."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "edition wording in one sentence"
    answers:
      versions:
      - "Basis of the elaboration are the currently valid editions, namely edition 1.5.1 of \"GHG Benefits in Managed Crop and Grassland Systems\" and, for the measuring procedure, edition 1.2.2 of \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\"."
  - requirement: "REQ-002"
    kind: "defect"
    what: "lessor's consent outstanding"
    answers:
      tenure:
      - "402,5 ha are property of the KG according to the land register (Grundbuch). 210,0 ha are leased from the Stiftung Ahlendorfer Hospital, firmly until 30.09.2045. The consent of the foundation to the project is still outstanding, as its board has postponed the decision. Land register extract and lease contract are attached."
      credits:
      - "Sole owner of the credits is the Gut Lerchenwinkel Landwirtschafts KG. From the net revenue, the KG keeps 90 % and Tessmer & Wohlrab receives 10 %. This is regulated in the contract of 05.06.2023."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "power of disposal wording"
    answers:
      tenure:
      - "The power of disposal over all fields lies with the KG until far beyond 2033. For 402,5 ha it is entered as proprietor in the Grundbuch; the remaining 210,0 ha it rents, non-terminable before autumn 2045, from the Stiftung Ahlendorfer Hospital, which has countersigned its agreement with the undertaking. Extract, contract and declaration lie with the documents."
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure of woodland clearing"
    answers:
      conversion:
      - "In the 10 years before the project start no forest, moor, natural grassland or other natural ecosystem was converted. As proof, dated orthophotos of the years 2012, 2016, 2019 and 2023 are attached."
      - "For completeness it is mentioned that in winter 2015/16 about 9 ha of natural alluvial forest were grubbed up and joined to the eligible field no. 17."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "under the plough for generations"
    answers:
      conversion:
      - "The areas lie under the plough since more than a hundred years. A clearing, draining or breaking-up of near-natural land has not occurred between 2013 and the begin in 2023, compare the enclosed aerial images with recording dates 2012, 2016, 2019 and 2023."
  - requirement: "REQ-004"
    kind: "defect"
    what: "delimitation deferred"
    answers:
      boundary:
      - "The farm comprises roughly 600 ha. Which partial areas are eligible, and where exactly their boundaries run, will be determined only after the running land consolidation procedure. The attached shapefile is a provisional outline."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "gross and net area"
    answers:
      boundary:
      - "Gross area: 612,5 ha (centre 52.031 N, 11.284 E). Less non-creditable parts such as yard, paths, ditches and hedges: 24,5 ha. Creditable net area: 588,0 ha on 19 fields. The enclosed geodata (Lerchenwinkel_Schlaege.shp) show the outlines of both categories separately."
  - requirement: "REQ-005"
    kind: "defect"
    what: "placeholder in German"
    answers:
      scope:
      - "xxx (wird noch ergänzt)"
  - requirement: "REQ-005"
    kind: "rewording"
    what: "humus stock and laughing gas"
    answers:
      scope:
      - "Balanced are, on the storage side, the humus carbon stock of the upper 30 cm and its uptake of carbon dioxide and, on the emission side, nitrous oxide (laughing gas) from fertiliser and harvest residues plus carbon dioxide from fuel and lime. Methane stays unconsidered, as there is neither livestock nor waterlogging."
  - requirement: "REQ-006"
    kind: "defect"
    what: "two different sole owners"
    answers:
      credits:
      - "Sole owner of the credits is the Gut Lerchenwinkel Landwirtschafts KG. From the net revenue, the KG keeps 85 %, Tessmer & Wohlrab receives 10 % and the foundation 5 %. This is regulated in the contract of 05.06.2023."
      - "All credits are the exclusive property of Tessmer & Wohlrab Agrarberatung GmbH, which also keeps the entire revenue."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "entitlement and distribution key"
    answers:
      credits:
      - "The certificates are due to the Gut Lerchenwinkel Landwirtschafts KG alone. Of every 100 euros net proceeds, 85 remain at the farm, ten flow to our office and five to the foundation (contract of 5 June 2023)."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given without a reason for eligibility"
    answers:
      start:
      - "14.08.2023. This day was freely chosen for bookkeeping reasons; whether it is admissible was not examined."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ISO date and admissibility"
    answers:
      start:
      - "2023-08-14 (drilling of the first catch crop, see field records). This key date is admissible, because before it none of the new measures was applied and the zero measurement of the soil was already completed in July."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer on another subject"
    answers:
      ecosystem:
      - "The farm is reached over the federal road in 25 minutes from the motorway. It disposes of a storage hall for 4.000 t, an own workshop and a photovoltaic plant on the machine shed."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "keyword style with German soil terms"
    answers:
      ecosystem:
      - "Arable agro-ecosystem of the temperate zone, grown with wheat, rape, barley and peas."
      - "Ground: loess black earth and Parabraunerde, silty-loamy. Weather: rather dry and continentally influenced in the rain shadow of the Harz, long-term 520 mm and 9,4 °C."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two of the five years shown"
    answers:
      history:
      - "Since August 2021 all 19 fields were used as cropland, as the attached field records show. For the time before, the former farm manager left no documents, so that we cannot state whether single fields were then still sown grassland."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "arable status in every harvest year"
    answers:
      history:
      - "In each of the harvest years 2018 to 2023 every field had the status arable land, as it has today. The kind of use thus stayed the same over the five-year look-back, see the enclosed Ackerschlagkartei."
  - requirement: "REQ-010"
    kind: "defect"
    what: "seven-year period, not renewable"
    answers:
      period:
      - "The crediting period amounts to 7 years (14.08.2023 until 13.08.2030), corresponding to one rotation. A renewal is excluded."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "running time and prolongation"
    answers:
      period:
      - "Running time: ten years, from 14 August 2023 up to and including 13 August 2033, with possibility of prolongation."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test made and not met"
    answers:
      additionality:
      - "The additionality test according to the credit class was carried out in May 2023. The measures exceed the legal obligations. The criterion of a new practice could however not be fulfilled, since the farm applies all three measures on the whole area already since 2014."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "comparison with the reference scenario"
    answers:
      additionality:
      - "In May 2023 we examined, following the credit class, whether the measures would also come about without the project. They would not: the farm never used them, no regulation or subsidy demands them, under 5 % of the regional fields are so managed, and 95 EUR/ha yearly would stay uncovered. The examination is thereby passed."
  - requirement: "REQ-012"
    kind: "defect"
    what: "assessment waived"
    answers:
      leakage:
      - "A comparison of the yields with the baseline was dispensed with and is also not foreseen, as we regard this topic as not relevant for a single farm."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "shifting of production, tonnes per hectare"
    answers:
      leakage:
      - "A shifting of production to other sites would be assumed from a harvest shortfall of over ten percent. The enclosed weighing lists give 7,8 t/ha cereal units as mean of 2019-2023 against 7,6 t/ha in 2024. The limit is thus clearly kept; we control this yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "empty answer"
    answers:
      permanence: []
  - requirement: "REQ-013"
    kind: "rewording"
    what: "holding period"
    answers:
      permanence:
      - "The holding time for the stored carbon is ten years, as the credit class foresees. The KG guarantees this bindingly and notifies any losses."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no law named"
    answers:
      law:
      - "The management assumes that the usual regulations are observed. A listing of the individual laws is dispensed with at this place."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "assurance with German titles"
    answers:
      law:
      - "The managing director assures that all legal prescriptions are kept, in particular the Bundes-Bodenschutzgesetz (soil), the Düngeverordnung (fertilising), the Pflanzenschutzgesetz (pesticides) and the Bundesnaturschutzgesetz (nature)."
  - requirement: "REQ-015"
    kind: "defect"
    what: "exception for earlier certificates from another programme"
    answers:
      registries:
      - "The project is not listed at another registry, with exception of fields 3 to 8, for which the programme HumusWert Mitte has issued 640 certificates for the year 2024."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "fourfold no"
    answers:
      registries:
      - "Application elsewhere: no. Listing elsewhere: no. Certificates received elsewhere: none. Intention of such: none."
  - requirement: "REQ-016"
    kind: "defect"
    what: "laboratory method replaced, with no proof of conservativeness"
    answers:
      deviations:
      - "The methodology is followed in principle. Differently than prescribed there, the bulk density is not measured but taken from literature tables, for cost reasons."
      monitoring:
      - "Indicators are the organic carbon content, the bulk density, the operating inputs and the yield. At 120 georeferenced points, samples are drawn to 30 cm in July 2023, 2026, 2029 and 2033 and analysed by dry combustion (DIN EN 15936); the bulk density is taken from literature tables. Inputs and yields are taken yearly from the field records and the weighbridge."
      - "Responsible for sampling and reporting is Dr. Wiebke Tessmer; the analysis is made by Bodenlabor Quellmann GmbH."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      deviations:
      - "None."
  - requirement: "REQ-017"
    kind: "defect"
    what: "responsible party left out"
    answers:
      monitoring:
      - "Indicators are the organic carbon content, the bulk density, the operating inputs and the yield. At 120 georeferenced points, samples are drawn to 30 cm in July 2023, 2026, 2029 and 2033 and analysed by dry combustion (DIN EN 15936) and core cylinder method. Inputs and yields are taken yearly from the field records and the weighbridge."
      - "Responsible: N.N."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "what, how, when, who"
    answers:
      monitoring:
      - "What: Corg, dry bulk density, input quantities and harvest quantities."
      - "How: 120 GPS-fixed borings to 30 cm, elemental analysis after DIN EN 15936 and core cylinders; quantities from field records and weighbridge."
      - "When: soil in July of 2023, 2026, 2029 and 2033; quantities once per year."
      - "Who: Dr. Wiebke Tessmer leads and reports, Bodenlabor Quellmann GmbH analyses."
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside the project's own lower share"
    answers:
      buffer:
      - "The credit class foresees 20 % per issuance for the buffer pool. Because of the low reversal risk on loess sites we set 12,5 %."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth retained"
    answers:
      buffer:
      - "At every issuing, one fifth of the certificates is retained and booked to the common risk reserve of the registry."
  - requirement: "REQ-019"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      impacts:
      - "See Anlage 9 (impact matrix and its discussion with the concerned persons). This annex is not yet written and does not lie with the documents."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "consequences for nature and people"
    answers:
      impacts:
      - "For nature the changeover means less soil loss, less nitrate in the seepage water and flowers late in the year; for people, other working peaks and high stands which hinder the hunt. We went through all this at one table with staff, hunters and beekeepers. Jointly it was decided to adapt the shifts, to mow sight lanes and to choose mixtures which have faded by October."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named but mitigation refused"
    answers:
      harm:
      - "Possible harms are a higher herbicide demand and the spreading of slugs and field mice to neighbour fields. Countermeasures are not foreseen; the neighbours have to accept these losses."
      - "Grievances can be addressed to the farm office orally or in writing. They are registered and answered within three weeks; in case of dispute the municipal arbitration office mediates."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "disadvantages, countermeasures and objections"
    answers:
      harm:
      - "Disadvantages could arise through more spraying and through slugs and mice wandering to the neighbours. We counteract with the knife roller instead of chemistry, tilled field margins and raptor perches, so that in sum nobody and nothing is put worse. Whoever feels impaired turns to the farm office, which notes the case and answers in 21 days; failing agreement, the municipal Schiedsstelle conciliates."
  - requirement: "REQ-021"
    kind: "defect"
    what: "meeting called prior but dated after the start"
    answers:
      stakeholders:
      - "The stakeholders were determined by means of the cadastre and a conversation with the mayor: seven neighbours, the lessor, the employees, the hunting cooperative and the beekeepers' association. All were invited by letter and heard on 22.05.2024 in the village community house, thus before the project start. 18 persons took part, and their suggestions were recorded in the minutes."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "circle of affected persons"
    answers:
      stakeholders:
      - "The circle of affected persons we derived from the cadastral map and hints of the mayor; it covers seven adjoining owners, the foundation, the staff, the hunters and the beekeepers. Upon written invitation, eighteen of them came on 22 May 2023, twelve weeks ahead of the first sowing, to an evening where they could state their wishes and doubts. A protocol was kept."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment found significant unresolved effects"
    answers:
      eia:
      - "An environmental impact assessment was made voluntarily in April 2023 by the Planungsbüro Reiherstein. Result: considerable negative effects on the strictly protected field hamster are to be expected. The recommended follow-up survey and protection measures were not commissioned."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "expert report wording"
    answers:
      eia:
      - "Yes, without obligation. The Planungsbüro Reiherstein examined the environmental compatibility in spring 2023 and classifies the undertaking in its expertise as harmless for soil, waters and protected species."
  - requirement: "REQ-023"
    kind: "defect"
    what: "bare no without a reason"
    answers:
      public:
      - "Was not carried out."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no in other words"
    answers:
      public:
      - "We have refrained from a public display of the plan, because the measures stay on private fields, need no official permit and the directly affected persons were already heard. Statements from the general public do accordingly not exist."
