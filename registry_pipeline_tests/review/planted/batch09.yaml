# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "corbie-haugh"
  layout: "numbered"
  title: "Project Plan: Corbie Haugh Farm"
  sections:
  - id: "ch1"
    heading: "1 The business and the scheme"
    answer: []
  - id: "summary"
    heading: "1.1 Outline of the project"
    prompt: "Describe the project in a few lines."
    answer:
    - "Corbie Haugh is a mixed holding in north Northumberland, trading as R. & E. Thirlbeck (a partnership). The partners have given up the plough, sow cover crops ahead of spring barley and move the ewes round paddocks in place of set stocking. I have kept the partnership's books since 2009 and have completed this form on their instructions."
  - id: "contact"
    heading: "1.2 Correspondence"
    prompt: "Who should the registry write to?"
    answer:
    - table:
      - - "Project proponent"
        - "R. & E. Thirlbeck"
      - - "Agent"
        - "Moira Hedlington, Hedlington Farm Accounts"
      - - "Email"
        - "moira@hedlington.example"
      - - "Accounting year end"
        - "30 September"
  - id: "std"
    heading: "1.3 Programme documents applied"
    prompt: "Give the title and version of the credit class and the methodology."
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
  - id: "dev"
    heading: "1.4 Deviations"
    prompt: "List any deviation from the methodology or credit class and show that it is conservative."
    answer:
    - "There are no deviations from the methodology or the credit class."
  - id: "start"
    heading: "1.5 Commencement"
    prompt: "State the project start date and explain why it is eligible."
    answer:
    - "The project started on 4 September 2023, when the first cover crop was direct drilled. That date is eligible as the first day on which any of the new practices was carried out, and it is vouched by the contractor's invoice 2287."
  - id: "period"
    heading: "1.6 Crediting period"
    prompt: "State the length and dates of the crediting period."
    answer:
    - "Ten years, from 4 September 2023 to 3 September 2033, renewable on application."
  - id: "other"
    heading: "1.7 Other schemes"
    prompt: "Has the project been, or will it be, submitted to, listed on or credited by another registry?"
    answer:
    - options:
      - "[ ] Yes (give particulars)"
      - "[x] No"
    - "No application, listing or issuance has been made elsewhere, and none is planned."
  - id: "ch2"
    heading: "2 The land"
    answer: []
  - id: "tenure"
    heading: "2.1 Basis of occupation"
    prompt: "Show legal tenure and control for the crediting period. If land is let to you, give the owner's consent."
    answer:
    - "The partners own 214 ha freehold under title ND900417. A further 72 ha is held from the Swarlcote Estate on a Farm Business Tenancy expiring on 11 November 2045, and the landlord consented to the project in writing on 10 July 2023. The partners therefore control the whole holding throughout the crediting period. The title, tenancy agreement and consent are enclosed."
  - id: "area"
    heading: "2.2 Boundaries and schedule of areas"
    prompt: "Define the geographic boundary and distinguish eligible from ineligible land."
    answer:
    - "The holding is centred on 55.512 N, 2.031 W. Every parcel is drawn in the enclosed corbie_haugh.gpkg and marked eligible or ineligible."
    - table:
      - - "Land"
        - "Hectares"
        - "Status"
      - - "Arable"
        - "168"
        - "Eligible"
      - - "Permanent pasture"
        - "101"
        - "Eligible"
      - - "Shelter belts, burn, steading and tracks"
        - "17"
        - "Ineligible"
      - - "Total"
        - "286"
        - "269 eligible"
  - id: "conv"
    heading: "2.3 Previous clearance"
    prompt: "Confirm that no natural ecosystem was converted in the ten years before the start date."
    answer:
    - "No woodland, moor, wetland or other natural ecosystem was converted in the ten years before the start date. The enclosed aerial photographs, dated June 2012 and July 2023, show the same fields being farmed."
  - id: "eco"
    heading: "2.4 Description of the ecosystem"
    prompt: "Give the ecosystem class, vegetation, soil and climate."
    answer:
    - "The land is classed as temperate cropland and managed grassland. It carries wheat, barley and oats, with ryegrass and white clover in the pastures. Soils are sandy clay loam brown earths over glacial till. The climate is cool maritime, with 720 mm of rain a year and a mean temperature of 8.6 °C."
  - id: "hist"
    heading: "2.5 Continuity of use"
    prompt: "Confirm that the ecosystem type did not change in the five years before the start date."
    answer:
    - "There was no change of ecosystem type in the five years before the start. The enclosed field books for 2018 to 2023 show every arable field in crop and every pasture in grass throughout."
  - id: "ch3"
    heading: "3 Carbon accounts"
    answer: []
  - id: "ghg"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List the greenhouse gas sources, sinks and reservoirs in scope."
    answer:
    - table:
      - - "Item"
        - "Gas"
        - "Treatment"
      - - "Soil organic carbon to 30 cm (sink and reservoir)"
        - "CO2"
        - "Included"
      - - "Sheep and their manure (source)"
        - "CH4, N2O"
        - "Included"
      - - "Nitrogen fertiliser (source)"
        - "N2O"
        - "Included"
      - - "Red diesel (source)"
        - "CO2"
        - "Included"
      - - "Trees and hedges (reservoir)"
        - "CO2"
        - "Excluded, as their management is unchanged"
  - id: "own"
    heading: "3.2 Entitlement to credits"
    prompt: "Who owns the credits, and how are they shared?"
    answer:
    - "The credits belong to R. & E. Thirlbeck as a partnership asset and are shared 50:50 between Robert and Elspeth Thirlbeck. The landlord has waived any interest in them, and my firm takes no share."
  - id: "addl"
    heading: "3.3 Additionality"
    prompt: "Describe the additionality test and its result."
    answer:
    - "The credit class additionality test was carried out in August 2023 and was met. None of the three practices was used in the previous five years, none is required by law or paid for by grant, and fewer than one in ten comparable local farms uses them together. Without credit income the change shows a deficit of £46 per hectare a year."
  - id: "leak"
    heading: "3.4 Leakage"
    prompt: "Assess whether yield falls more than 10% below the baseline."
    answer:
    - "Cereal yield averaged 7.5 t/ha over the five baseline harvests and was 7.2 t/ha in 2024, a fall of 4%. Lamb sales were unchanged at 1,150 head. Neither is more than 10% below baseline, so no leakage arises. The yield records are enclosed and I shall repeat the comparison each year."
  - id: "perm"
    heading: "3.5 Permanence"
    prompt: "State the permanence period."
    answer:
    - "The partners undertake to maintain the stored carbon for a permanence period of 10 years following the end of the crediting period."
  - id: "buf"
    heading: "3.6 Buffer contribution"
    prompt: "State the share of each issuance that goes to the buffer pool."
    answer:
    - "20% of each issuance will be transferred to the buffer pool. I shall carry only the remaining 80% in the accounts."
  - id: "mon"
    heading: "3.7 Monitoring arrangements"
    prompt: "Give the indicators, methods, schedule and persons responsible."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "Responsible"
      - - "Soil organic carbon"
        - "60 cores to 30 cm, dry combustion"
        - "2023, 2026, 2029 and 2033"
        - "Dr Iain Corsby, Tillmoor Soil Services"
      - - "Bulk density"
        - "Intact rings, oven dried"
        - "With each sampling"
        - "Dr Iain Corsby"
      - - "Yield, stock numbers, fuel and fertiliser"
        - "Weighbridge tickets, flock book and invoices"
        - "Every September"
        - "Moira Hedlington"
  - id: "ch4"
    heading: "4 Compliance and safeguards"
    answer: []
  - id: "law"
    heading: "4.1 Statutory compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant legislation is the Environment Act 2021, the Wildlife and Countryside Act 1981, the Reduction and Prevention of Agricultural Diffuse Pollution (England) Regulations 2018 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable laws."
  - id: "stake"
    heading: "4.2 Local stakeholders"
    prompt: "How were local stakeholders identified and consulted before the project began?"
    answer:
    - "We identified stakeholders from the title plan, the payroll and the parish clerk's list: four neighbours, two employees, the landlord and the angling club. Each was written to in May 2023, and all attended a meeting at the steading on 14 June 2023, before any work began."
  - id: "imp"
    heading: "4.3 Environmental and social effects"
    prompt: "Identify the impacts and say how they were addressed with stakeholders."
    answer:
    - "The environmental effects identified are less silt in the burn, more winter cover for birds and some treading round water troughs. The social effects are less autumn overtime and electric fencing near the footpath. We went through each with the stakeholders and agreed to use movable troughs, make up the hours with fencing work and fit gates on the path."
  - id: "harm"
    heading: "4.4 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are spray drift when cover crops are destroyed and poaching of wet ground by sheep. These are mitigated by a 10 m unsprayed margin and by taking stock off in wet spells, so no net harm is expected."
    - "Grievances may be brought to my office by anyone, by letter or telephone. They are entered in a register, answered within 14 days and referred to an independent mediator if not settled."
  - id: "eia"
    heading: "4.5 Environmental impact assessment"
    prompt: "Was an assessment made? If so, summarise the findings."
    answer:
    - "Yes. Glenbrae Ecology made a voluntary environmental impact assessment in July 2023. It found no significant adverse effects and a modest benefit to water quality."
  - id: "pub"
    heading: "4.6 Public comment"
    prompt: "Was there a public consultation? How were comments handled?"
    answer:
    - "Yes, the proposal was on display in the village hall and on the parish website from 1 to 31 July 2023. Three comments came in and each had a written reply. One led us to move a fence line back from the bridleway, and the other two were in support."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers transposed between the two documents"
    answers:
      std:
      - table:
        - - "Document"
          - "Title"
          - "Version"
        - - "Credit class"
          - "GHG Benefits in Managed Crop and Grassland Systems"
          - "1.2.2"
        - - "Methodology"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
          - "1.5.1"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose with editions in place of the table"
    answers:
      std:
      - "We have worked to edition 1.5.1 of the credit class, GHG Benefits in Managed Crop and Grassland Systems, read together with edition 1.2.2 of its methodology, Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy expires inside the crediting period"
    answers:
      tenure:
      - "The partners own 214 ha freehold under title ND900417. A further 72 ha is held from the Swarlcote Estate on a Farm Business Tenancy expiring on 11 November 2029, and the landlord consented to the project in writing on 10 July 2023. The partners therefore control the whole holding throughout the crediting period. The title, tenancy agreement and consent are enclosed."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "schedule of interests"
    answers:
      tenure:
      - table:
        - - "Interest"
          - "Extent"
          - "Term"
          - "Voucher enclosed"
        - - "Freehold, in the names of the partners"
          - "214 ha"
          - "In perpetuity"
          - "Official copy of title ND900417"
        - - "Tenancy from the Swarlcote Estate"
          - "72 ha"
          - "To Martinmas 2045"
          - "Agreement, and the Estate's signed approval of the project dated 10.07.23"
      - "Both interests give the partners sole say over the farming and outlast the years being credited."
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure: heath reclaimed and included"
    answers:
      conv:
      - "No woodland, moor, wetland or other natural ecosystem was converted in the ten years before the start date. The enclosed aerial photographs, dated June 2012 and July 2023, show the same fields being farmed."
      - "For completeness, the 2017 capital account includes £11,400 for draining and reseeding nine hectares of previously untouched heather bog, which now forms part of the eligible pasture."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long farming history, no use of the word conversion"
    answers:
      conv:
      - "Every field entered has been farmed without a break since at least the 1950s, and nothing has been taken in from wood, moor or bog since then. See the aerial photographs enclosed (June 2012 and July 2023)."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      area:
      - "The holding is centred on 55.512 N, 2.031 W and extends to 286 ha. The enclosed corbie_haugh.gpkg gives the ring fence only. The steading, woods and tracks lie within that figure and have not been measured or marked separately."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "gross-to-net reconciliation in prose"
    answers:
      area:
      - "Gross area per the enclosed GIS file (corbie_haugh.gpkg, centre 55.512 N, 2.031 W) is 286 ha. Deduct 17 ha of shelter belts, burn, steading and tracks, which do not qualify and are outlined on a layer of their own. That leaves a net 269 ha of qualifying fields, each with its boundary plotted."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on sources of income"
    answers:
      ghg:
      - "The partnership's main sources are grain sales, finished lambs and a holiday cottage. A sinking fund is kept for machinery replacement, and reserves stood at £84,000 at the last year end."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "credit and debit sides"
    answers:
      ghg:
      - "On the credit side we count carbon dioxide taken up and held as organic carbon in the top 30 cm of soil. Against it we charge methane and nitrous oxide from the flock, nitrous oxide from bagged nitrogen and carbon dioxide from diesel. Trees and hedges are left out of account because their management does not alter."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares total 115%"
    answers:
      own:
      - "The credits belong to the partners and the landlord and are divided as follows: Robert Thirlbeck 50%, Elspeth Thirlbeck 50% and the Swarlcote Estate 15% of the total issued."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "title vests, halves"
    answers:
      own:
      - "Title to every unit issued vests in the firm of R. & E. Thirlbeck, half to Robert and half to Elspeth. Nothing is due to the Estate, which has signed away any claim, or to me."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting period and its own voucher"
    answers:
      start:
      - "The project started on 4 September 2021, when the first cover crop was direct drilled. That date is eligible as the first day of the new practices, per the contractor's invoice 2287 for drilling done on 4 September 2023."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric British date"
    answers:
      start:
      - "04/09/2023. The drill went into the first cover crop that morning (contractor's invoice 2287) and none of the new methods had been used before, which is why the date qualifies."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      eco:
      - "The land is classed as temperate cropland and managed grassland. It carries wheat, barley and oats, with ryegrass and white clover in the pastures."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "short table in local terms"
    answers:
      eco:
      - table:
        - - "Type of country"
          - "Temperate farmland: tillage and managed grass"
        - - "What grows"
          - "Wheat, barley, oats; ryegrass and clover swards"
        - - "Ground"
          - "Brown earth, sandy clay loam, on boulder clay"
        - - "Weather"
          - "Cool and maritime; 720 mm a year; 8.6 °C on average"
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two of the five years covered"
    answers:
      hist:
      - "There was no change of ecosystem type in the two years before the start, per the enclosed field books from autumn 2021. The partners were unable to tell me which fields were in grass and which in crop before then."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "like-for-like comparison"
    answers:
      hist:
      - "I have compared the enclosed field books year on year from September 2018 to September 2023. What was tillage stayed tillage and what was grass stayed grass, with no transfers between the two."
  - requirement: "REQ-010"
    kind: "defect"
    what: "ten years stated but the dates span seven"
    answers:
      period:
      - "Ten years, from 4 September 2023 to 3 September 2030, renewable on application."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "months, with option to renew"
    answers:
      period:
      - "Credits will accrue for 120 months, 4th Sept 2023 to 3rd Sept 2033 inclusive, with the option of a further term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test described but never run"
    answers:
      addl:
      - "The credit class additionality test asks whether the practices are new to the farm, required by law or common locally. I shall work through it once the 2025 accounts are signed off and let you have the result."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "would not have happened otherwise"
    answers:
      addl:
      - "I put the scheme through the credit class test in August 2023 and it passed on every head. The methods are new to this farm, no statute or grant calls for them, and under a tenth of similar farms hereabouts combine them. At a loss of £46 a hectare before carbon receipts, the partners would otherwise have carried on as they were."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures show a 20% fall described as 4%"
    answers:
      leak:
      - "Cereal yield averaged 7.5 t/ha over the five baseline harvests and was 6.0 t/ha in 2024, a fall of 4%. Lamb sales were unchanged at 1,150 head. Neither is more than 10% below baseline, so no leakage arises. The yield records are enclosed and I shall repeat the comparison each year."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "nine-tenths of baseline"
    answers:
      leak:
      - "Nil. A charge would arise only if output dropped below nine-tenths of the five-year baseline. Per the enclosed yield records, 2024 grain came to 96% of it (7.2 against 7.5 t/ha) and lamb sales to 100%. This is rechecked at each year end."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment subject to an exception"
    answers:
      perm:
      - "The partners undertake to maintain the stored carbon for a permanence period of 10 years following the end of the crediting period."
      - "This undertaking lapses if either partner retires or the farm is sold, in which case the land may be ploughed at once."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a further decade"
    answers:
      perm:
      - "The partners bind themselves to keep the carbon in the ground for a further decade after crediting ends, that is until September 2043."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure: open enforcement notice"
    answers:
      law:
      - "The relevant legislation is the Environment Act 2021, the Wildlife and Countryside Act 1981, the Reduction and Prevention of Agricultural Diffuse Pollution (England) Regulations 2018 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable laws."
      - "Note: an Environment Agency notice served in February 2024 over effluent reaching the burn from a project field has not yet been complied with, and £8,000 is provided in the accounts for a fine."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "declaration of no breach"
    answers:
      law:
      - "Mr and Mrs Thirlbeck declare that they are in breach of no law bearing on the project and will keep it so. Those chiefly in point are the Environment Act 2021, the Wildlife and Countryside Act 1981, the 2018 Farming Rules for Water and the Health and Safety at Work etc. Act 1974."
  - requirement: "REQ-015"
    kind: "defect"
    what: "neither option ticked"
    answers:
      other:
      - options:
        - "[ ] Yes (give particulars)"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "nil return"
    answers:
      other:
      - "Nil return. This is the only registry the partners have approached or mean to approach, and the land has never been listed with or earned credits from any other."
  - requirement: "REQ-016"
    kind: "defect"
    what: "none, save for an unjustified shallower depth"
    answers:
      dev:
      - "None, save that the stonier fields were cored to 15 cm and the result doubled, to keep the sampling bill down."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "terse"
    answers:
      dev:
      - "Nothing to declare. Both documents are followed to the letter."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody responsible"
    answers:
      mon:
      - table:
        - - "Indicator"
          - "Method"
          - "When"
          - "Responsible"
        - - "Soil organic carbon"
          - "60 cores to 30 cm, dry combustion"
          - "2023, 2026, 2029 and 2033"
          - "TBC"
        - - "Bulk density"
          - "Intact rings, oven dried"
          - "With each sampling"
          - "TBC"
        - - "Yield, stock numbers, fuel and fertiliser"
          - "Weighbridge tickets, flock book and invoices"
          - "Every September"
          - "TBC"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      mon:
      - "Dr Iain Corsby of Tillmoor Soil Services takes sixty cores to 30 cm in 2023, 2026, 2029 and 2033, testing organic carbon by dry combustion and bulk density by oven-dried rings. Each September I make up yields, stock numbers, fuel and fertiliser from the weighbridge tickets, flock book and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a lower figure of the project"
    answers:
      buf:
      - "The credit class calls for 20% of each issuance to go to the buffer pool. The partners regard the holding as low risk and will transfer 12.5%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one credit in five"
    answers:
      buf:
      - "One credit in every five is withheld at source, each time credits are issued, and lodged in the pooled buffer against reversals."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts listed but not addressed with anyone"
    answers:
      imp:
      - "The environmental effects are less silt in the burn and some treading round water troughs. The social effects are less autumn overtime and electric fencing near the footpath. This list was drawn up in my office afterwards; it has not been put to the staff or neighbours and no action has been agreed."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of points raised and settled"
    answers:
      imp:
      - "The following were talked over with the neighbours, staff, landlord and anglers and settled to their satisfaction."
      - table:
        - - "Point"
          - "Bears on"
          - "Outcome"
        - - "Cleaner burn, more bird cover"
          - "Nature"
          - "Welcomed"
        - - "Treading at troughs"
          - "Nature"
          - "Troughs to be moved regularly"
        - - "Less autumn overtime"
          - "Employees"
          - "Hours made up with fencing"
        - - "Electric fence by footpath"
          - "Walkers"
          - "Gates fitted"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance procedure left out"
    answers:
      harm:
      - "The possible harms are spray drift when cover crops are destroyed and poaching of wet ground by sheep. These are mitigated by a 10 m unsprayed margin and by taking stock off in wet spells, so no net harm is expected."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "downsides and complaints"
    answers:
      harm:
      - "Two things could go wrong: spray could drift when the covers are burnt off, and ewes could churn up wet ground. We leave ten metres unsprayed and lift the stock when it is wet, so on balance nobody and nothing is left worse off. Anyone with a complaint may ring or write to me; I log it, reply inside a fortnight and call in an outside mediator if we cannot agree."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consultation took place after the start"
    answers:
      stake:
      - "We identified stakeholders from the title plan, the payroll and the parish clerk's list: four neighbours, two employees, the landlord and the angling club. Each was written to in May 2024, and all attended a meeting at the steading on 14 June 2024."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "informal account"
    answers:
      stake:
      - "To find out who would be affected I went through the title plan, the wages book and the parish clerk's list, which gave four neighbours, two men, the Estate and the anglers. All had a letter in May 2023 and gave their views round the kitchen table on 14th June, nearly three months ahead of drilling."
  - requirement: "REQ-022"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      eia:
      - "Please refer to Schedule 9 (to follow under separate cover)."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no"
    answers:
      eia:
      - "None was commissioned, so there are no findings to report. The agricultural EIA regulations bite on uncultivated or semi-natural land and on large restructuring, and this project involves neither."
  - requirement: "REQ-023"
    kind: "defect"
    what: "the form's example left in"
    answers:
      pub:
      - "For example: \"A public notice was displayed at [place] from [date] to [date]. [Number] comments were received and were dealt with by [action].\""
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      pub:
      - "No. The work is ordinary husbandry on private land, needs no planning consent, and everyone affected had been seen in person, so it was not advertised to the public at large. There were accordingly no public comments to deal with."
- name: "yasenova-balka"
  layout: "lettered"
  title: "Project Design Document: Yasenova Balka Soil Carbon Project"
  sections:
  - id: "a"
    heading: "A. General information"
    answer: []
  - id: "summary"
    heading: "A.1 Purpose of the project"
    prompt: "Provide a brief summary."
    answer:
    - "The project is realised by Stepovyk Carbon LLC together with two agricultural enterprises of Poltava oblast, Ukraine: Yasenova Balka LLC and Farm Enterprise Hrechanyi Lan. Its aim is to restore humus in the arable layer."
  - id: "act"
    heading: "A.2 Technologies and measures"
    prompt: "Describe the activities."
    answer:
    - "Mouldboard ploughing is replaced by direct seeding. After winter wheat a mixture of mustard, phacelia and vetch is sown, and all straw is left on the field."
  - id: "own"
    heading: "A.3 Rights to carbon units"
    prompt: "Identify the owner of the credits and any sharing arrangement."
    answer:
    - "According to Agreement No. 7 of 12.01.2023, each enterprise is the owner of the credits generated on its fields. It keeps 75% and transfers 25% to Stepovyk Carbon LLC as payment for development. The lessors have renounced claims to the credits."
  - id: "start"
    heading: "A.4 Starting date of the project"
    prompt: "Give the date and justify its eligibility."
    answer:
    - "The starting date is 18.04.2023. On this day both enterprises made their first direct seeding, which is confirmed by acts of completed works. The date is eligible because it is the earliest implementation of a project practice."
  - id: "period"
    heading: "A.5 Duration of crediting"
    prompt: "Indicate the length of the crediting period and whether it is renewable."
    answer:
    - table:
      - - "Beginning"
        - "18.04.2023"
      - - "End"
        - "17.04.2033"
      - - "Length"
        - "10 years"
    - options:
      - "[x] Renewable"
      - "[ ] Not renewable"
  - id: "other"
    heading: "A.6 Participation in other GHG programmes"
    prompt: "Disclose any application, listing, issuance or intention under another registry."
    answer:
    - "The project was not submitted to and is not listed in any other registry. Credits for these fields were never issued, and the participants do not plan to apply elsewhere."
  - id: "b"
    heading: "B. Territory of the project"
    answer: []
  - id: "area"
    heading: "B.1 Location and contours"
    prompt: "Delineate the project area, showing eligible and ineligible land."
    answer:
    - "The fields are situated around 49.71 N, 33.92 E. Contours of all plots are given in the attached shapefile yb_fields.zip, where the attribute ELIG separates eligible arable land from ineligible shelterbelts, ravines and roads."
    - table:
      - - "Enterprise"
        - "Total, ha"
        - "Eligible, ha"
        - "Ineligible, ha"
      - - "Yasenova Balka"
        - "2 140"
        - "2 055"
        - "85"
      - - "Hrechanyi Lan"
        - "460"
        - "438"
        - "22"
      - - "Together"
        - "2 600"
        - "2 493"
        - "107"
  - id: "tenure"
    heading: "B.2 Rights to land"
    prompt: "Demonstrate tenure and control for each farm."
    answer:
    - "Yasenova Balka leases its land from 512 owners of land shares under registered agreements valid until 31.12.2044, and each owner has signed a consent to the project. The land of Hrechanyi Lan is in the private ownership of this enterprise. Thus both have control for the whole crediting period. Extracts from the State Register of Real Rights, the leases and the consents are attached."
  - id: "eco"
    heading: "B.3 Natural conditions"
    prompt: "Describe the ecosystem class, vegetation, soil and climate."
    answer:
    - "The ecosystem class is temperate cropland of the forest-steppe zone. Vegetation is represented by winter wheat, maize, sunflower and soybean. Soils are typical chernozems, medium loamy, on loess. The climate is moderately continental, with 550 mm of precipitation and an average annual temperature of +8,5 °C."
  - id: "conv"
    heading: "B.4 Absence of conversion"
    prompt: "Show that no natural ecosystem was converted in the 10 years before the start."
    answer:
    - "On both farms no steppe, forest or wetland was converted during the 10 years before the starting date. This is confirmed by the attached Landsat images of August 2012, July 2018 and April 2023."
  - id: "hist"
    heading: "B.5 Land use in the previous five years"
    prompt: "Show that the ecosystem type has not changed."
    answer:
    - "From April 2018 to April 2023 all eligible fields of both enterprises were continuously cropland, and the ecosystem type did not change. The field history books of each enterprise are attached."
  - id: "c"
    heading: "C. Application of the methodology"
    answer: []
  - id: "std"
    heading: "C.1 Reference to the standard"
    prompt: "Title and version of the credit class and methodology."
    answer:
    - "The project applies the credit class \"GHG Benefits in Managed Crop and Grassland Systems\", version 1.5.1, and the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", version 1.2.2."
  - id: "dev"
    heading: "C.2 Deviations"
    prompt: "Select one. Justify any deviation as conservative."
    answer:
    - options:
      - "[x] The project has no deviations"
      - "[ ] The project has deviations, described below"
  - id: "ghg"
    heading: "C.3 Greenhouse gas boundary"
    prompt: "Identify sources, sinks and reservoirs."
    answer:
    - "The included sink and reservoir is soil organic carbon in the layer 0-30 cm. The included sources are N2O from nitrogen fertilisers and residues and CO2 from diesel fuel and liming. Woody biomass is excluded since it is not affected, and livestock is absent."
  - id: "addl"
    heading: "C.4 Demonstration of additionality"
    prompt: "Report the test applied and its outcome."
    answer:
    - "The additionality test of the credit class was performed for both enterprises, and both passed it."
    - table:
      - - "Step"
        - "Finding"
        - "Result"
      - - "Legal requirement"
        - "No law obliges the practices"
        - "Passed"
      - - "Previous practice"
        - "Annual ploughing until 2022"
        - "Passed"
      - - "Common practice"
        - "No-till with cover crops on 4% of arable land in the oblast"
        - "Passed"
  - id: "leak"
    heading: "C.5 Leakage"
    prompt: "Leakage occurs where yield is more than 10% below the baseline."
    answer:
    - "Leakage was assessed from the attached yield records, in grain equivalent. Neither enterprise has a decrease of more than 10%, therefore leakage is zero. The check is repeated after each harvest."
    - table:
      - - "Enterprise"
        - "Baseline 2018-2022, t/ha"
        - "2023, t/ha"
        - "Change"
      - - "Yasenova Balka"
        - "5,0"
        - "4,9"
        - "-2%"
      - - "Hrechanyi Lan"
        - "4,0"
        - "4,2"
        - "+5%"
  - id: "perm"
    heading: "C.6 Permanence"
    prompt: "State the permanence period."
    answer:
    - "Both enterprises have accepted a permanence period of 10 years after the end of crediting, during which they will preserve the accumulated carbon."
  - id: "buf"
    heading: "C.7 Risk of reversal"
    prompt: "State the contribution to the buffer pool."
    answer:
    - "The main risks are drought, fire and military actions. For their covering, 20% of credits from each issuance is directed to the buffer pool."
  - id: "mon"
    heading: "C.8 Monitoring plan"
    prompt: "Indicators, methods, schedule and responsibilities."
    answer:
    - "The monitored indicators are soil organic carbon, bulk density, yield and consumption of fuel and fertilisers. Soil is sampled at 240 fixed points to 30 cm; carbon is determined by dry combustion and density by the cutting ring method. Sampling is made in April of 2023, 2026, 2029 and 2033, and the other data are taken from farm accounts every December. The responsible person is Oksana Verbytko, chief soil scientist of Stepovyk Carbon."
  - id: "d"
    heading: "D. Legislation and safeguards"
    answer: []
  - id: "law"
    heading: "D.1 Conformity with legislation"
    prompt: "List applicable laws and confirm compliance."
    answer:
    - "The project is regulated by the Land Code of Ukraine, the Water Code, the Labour Code and the Laws \"On Land Lease\", \"On Land Protection\" and \"On Pesticides and Agrochemicals\". The directors of all three participants attest that the project fully complies with them."
  - id: "eia"
    heading: "D.2 Environmental impact assessment"
    prompt: "State whether an assessment was carried out and its conclusions."
    answer:
    - "An environmental impact assessment was voluntarily carried out by Ekolan-Audyt LLC in February 2023. It concluded that significant negative impact is absent and that erosion will decrease."
  - id: "stake"
    heading: "D.3 Consultation with interested parties"
    prompt: "Explain how local stakeholders were identified and consulted in advance."
    answer:
    - "Interested parties were identified from the register of lessors and with the help of the village starostas: share owners, workers, beekeepers and neighbouring farmers. They were invited by letter and Viber to meetings on 7 and 9 February 2023, before the project start. In total 134 persons took part and gave their opinions."
  - id: "imp"
    heading: "D.4 Ecological and social impacts"
    prompt: "Identify impacts and how they were addressed with stakeholders."
    answer:
    - "The identified ecological impacts are less dust and runoff, but more rodents under the straw. The social impact is a smaller need for tractor drivers and less straw for households. These were discussed with the villagers and workers, and it was agreed to install perches for birds of prey, retrain six drivers and supply straw from fields outside the project."
  - id: "harm"
    heading: "D.5 No net harm"
    prompt: "Possible harms, mitigation and grievance mechanism."
    answer:
    - "Possible harms are poisoning of bees by herbicide and fire in dry residues. For mitigation we spray only in the evening after 48 hours of warning and keep firebreaks, so net harm is not expected. Complaints are accepted by hotline or through boxes in the village offices, also anonymously. The answer is given in 15 days, with a right of appeal to the community council."
  - id: "pub"
    heading: "D.6 Public discussion"
    prompt: "Was the project opened for public comment? How were comments taken into account?"
    answer:
    - "The draft was published on the community website for public comments from 1 to 30 March 2023. Eight comments were received and all were answered in writing. As a result of two of them, the route of machinery was moved away from the school."
  - id: "e"
    heading: "E. Contact data"
    answer: []
  - id: "contact"
    heading: "E.1 Project developer"
    answer:
    - table:
      - - "Organisation"
        - "Stepovyk Carbon LLC, Poltava"
      - - "Contact person"
        - "Taras Holubnychenko, director"
      - - "E-mail"
        - "taras@stepovyk.example"
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "current version mentioned, older one applied"
    answers:
      std:
      - "The project applies the credit class \"GHG Benefits in Managed Crop and Grassland Systems\", version 1.5.1. The actual version of the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\" is 1.2.2, but our calculations were made and remain according to version 1.1."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "redaction for version"
    answers:
      std:
      - "Normative base of the project: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (methodology, in redaction v1.2.2) and GHG Benefits in Managed Crop and Grassland Systems (credit class, in redaction v1.5.1). Both are in force on the day of submission."
  - requirement: "REQ-002"
    kind: "defect"
    what: "consent of some lessors missing"
    answers:
      tenure:
      - "Yasenova Balka leases its land from 512 owners of land shares under registered agreements valid until 31.12.2044, and 371 of them have signed a consent to the project; the plots of the others are included meanwhile without it. The land of Hrechanyi Lan is in the private ownership of this enterprise. Thus both have control for the whole crediting period. Extracts from the State Register of Real Rights, the leases and the consents are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "one paragraph for each farm"
    answers:
      tenure:
      - "Yasenova Balka: right of use on 512 pai (land shares), registered up to the end of 2044, that is longer than crediting. Written agreement with the project is received from all lessors without exception."
      - "Hrechanyi Lan: is itself the proprietor of its plots, without limit of term. For both, see the attached state register extracts, contracts and signed statements."
  - requirement: "REQ-003"
    kind: "defect"
    what: "only one of the two farms is covered"
    answers:
      conv:
      - "At Yasenova Balka no steppe, forest or wetland was converted during the 10 years before the starting date, as the attached Landsat images of 2012, 2018 and 2023 confirm. For Hrechanyi Lan this question was not yet studied."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "ploughed since collective farm times"
    answers:
      conv:
      - "The fields of both participants are under the plough since collective farm times. Comparison of the attached Landsat scenes (08.2012, 07.2018, 04.2023) shows that not one hectare of virgin steppe, forest or marsh was brought into cultivation in this interval."
  - requirement: "REQ-004"
    kind: "defect"
    what: "boundaries deferred"
    answers:
      area:
      - "The fields are situated in Poltava oblast. Because access to the cadastral map is limited under martial law, the contours and the division into eligible and ineligible land will be defined later."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "suitable and cut-out land"
    answers:
      area:
      - "Vector borders of every plot (WGS 84, near 49.71 N, 33.92 E) are in the attached archive yb_fields.zip. Land accepted for crediting makes 2 055 ha at Yasenova Balka and 438 ha at Hrechanyi Lan. Shelterbelts, ravines and roads, 85 and 22 ha respectively, are cut out as separate polygons and do not take part."
  - requirement: "REQ-005"
    kind: "defect"
    what: "empty answer"
    answers:
      ghg: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "table with yes and no marks"
    answers:
      ghg:
      - table:
        - - "Pool or emission"
          - "Role"
          - "Gas"
          - "Counted"
        - - "Organic carbon of soil, 0-30 cm"
          - "Sink, reservoir"
          - "Carbon dioxide"
          - "Yes"
        - - "Fertilisers and residues"
          - "Source"
          - "Nitrous oxide"
          - "Yes"
        - - "Diesel and lime"
          - "Source"
          - "Carbon dioxide"
          - "Yes"
        - - "Wood of shelterbelts"
          - "Reservoir"
          - "Carbon dioxide"
          - "No, not affected"
        - - "Animals"
          - "Source"
          - "Methane"
          - "No, absent"
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership still in negotiation"
    answers:
      own:
      - "The question of who will be the owner of the credits, the enterprises, the lessors or Stepovyk Carbon LLC, is now at the stage of negotiations. The proportions will be fixed by a separate agreement."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "quarters"
    answers:
      own:
      - "Carbon units are the property of the farm on whose land they arose (Agreement No. 7 of 12.01.2023). Three quarters remain with it and one quarter passes to Stepovyk Carbon LLC for its services. Holders of land shares have refused from any part in writing."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "The starting date is 18.04.2023."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date in words"
    answers:
      start:
      - "The countdown is taken from the eighteenth of April 2023, when no-till seeders first entered the fields of both farms (acts of completed works are available). No project measure was done earlier, so exactly this day satisfies the programme rule."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer on logistics"
    answers:
      eco:
      - "The conditions are favourable. The enterprises are 14 km from a railway station, have an asphalt road and their own elevator for 20 thousand tonnes, and export through the Danube ports."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "agrocenosis and black earth"
    answers:
      eco:
      - "The territory is an agrocenosis (arable land) in the temperate Left-Bank forest-steppe, occupied by a rotation of wheat, maize, sunflower and soya. It lies on deep black earths of medium loam texture, formed on loess. Summers are warm and winters cold, the year averaging +8,5 °C with about 550 mm of rain and snow."
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception: pasture ploughed in 2021"
    answers:
      hist:
      - "From April 2018 to April 2023 the ecosystem type of the eligible fields did not change, with exception of fields 11 and 12 of Hrechanyi Lan (96 ha), which were a sown permanent pasture and were transferred to arable in 2021. The field history books of each enterprise are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "arable in every season"
    answers:
      hist:
      - "In each of the five seasons which preceded the project, every field of both farms was sown with annual crops. Transfer to hayfield, pasture or forest, or from them, did not take place, as is seen in the attached field history books for 2018-2023."
  - requirement: "REQ-010"
    kind: "defect"
    what: "fifteen years, not renewable"
    answers:
      period:
      - table:
        - - "Beginning"
          - "18.04.2023"
        - - "End"
          - "17.04.2038"
        - - "Length"
          - "15 years"
      - options:
        - "[ ] Renewable"
        - "[x] Not renewable"
  - requirement: "REQ-010"
    kind: "rewording"
    what: "prolongation"
    answers:
      period:
      - "Credits are accrued during 10 (ten) years, from 18 April 2023 till 17 April 2033, with the possibility of prolongation for a new term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "one step failed in the table"
    answers:
      addl:
      - "The additionality test of the credit class was performed for both enterprises, and both passed it."
      - table:
        - - "Step"
          - "Finding"
          - "Result"
        - - "Legal requirement"
          - "No law obliges the practices"
          - "Passed"
        - - "Previous practice"
          - "Annual ploughing until 2022"
          - "Passed"
        - - "Common practice"
          - "No-till with cover crops on 58% of arable land in the oblast"
          - "Not passed"
  - requirement: "REQ-011"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      addl:
      - "We checked both farms by the three criteria of the credit class. The state does not demand these practices, the farms themselves ploughed every year up to 2022, and only 4% of the arable land of the oblast is worked in such a way. All criteria are satisfied, so the project is additional."
  - requirement: "REQ-012"
    kind: "defect"
    what: "denial that any assessment is needed"
    answers:
      leak:
      - "Leakage was not assessed and yields were not compared with the baseline, because in our opinion this notion concerns only forestry projects."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "centners per hectare"
    answers:
      leak:
      - "Displacement of production is not observed. By the attached harvest records, Yasenova Balka collected 49 centners per hectare in 2023 against a base of 50, and Hrechanyi Lan 42 against 40. The permitted drop of one tenth is not reached by either, and we will compare again every autumn."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside three years"
    answers:
      perm:
      - "The credit class foresees a permanence period of 10 years. Taking into account the wartime uncertainty, the enterprises take this obligation for 3 years."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "obligation by dates"
    answers:
      perm:
      - "When crediting is finished, the farms remain obliged not to release the stored carbon for ten more years, up to 17.04.2043."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no law named"
    answers:
      law:
      - "The project is realised in accordance with the current legislation, which the directors confirm."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "table of acts with a guarantee"
    answers:
      law:
      - table:
        - - "Sphere"
          - "Normative act"
        - - "Land"
          - "Land Code of Ukraine; Laws \"On Land Lease\" and \"On Land Protection\""
        - - "Water and chemicals"
          - "Water Code; Law \"On Pesticides and Agrochemicals\""
        - - "Work"
          - "Labour Code"
      - "By their signatures the three directors guarantee that all requirements of these acts are observed."
  - requirement: "REQ-015"
    kind: "defect"
    what: "adverse disclosure: fields in another programme"
    answers:
      other:
      - "The project was not submitted to and is not listed in any other registry. Credits for these fields were never issued, and the participants do not plan to apply elsewhere."
      - "For information, since 2023 about 600 ha of the same fields of Yasenova Balka are enrolled in the TerraVidnova certificate scheme, from which a first payment for soil carbon was received last spring."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "four short answers"
    answers:
      other:
      - table:
        - - "Applications to other registries"
          - "Not submitted"
        - - "Listings in other registries"
          - "Absent"
        - - "Units issued by other registries"
          - "Absent"
        - - "Intentions to register elsewhere"
          - "Absent"
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviations ticked, none described"
    answers:
      dev:
      - options:
        - "[ ] The project has no deviations"
        - "[x] The project has deviations, described below"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "absent"
    answers:
      dev:
      - "Departures from the methodology and the credit class are absent; they are applied in full volume."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule left out"
    answers:
      mon:
      - "The monitored indicators are soil organic carbon, bulk density, yield and consumption of fuel and fertilisers. Soil is sampled at 240 fixed points to 30 cm; carbon is determined by dry combustion and density by the cutting ring method. The other data are taken from farm accounts. The responsible person is Oksana Verbytko, chief soil scientist of Stepovyk Carbon."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "table in place of prose"
    answers:
      mon:
      - table:
        - - "What is controlled"
          - "In what way"
          - "Periodicity"
          - "Executor"
        - - "Organic carbon of soil"
          - "240 fixed points, 0-30 cm, dry combustion"
          - "April 2023, 2026, 2029, 2033"
          - "O. Verbytko, Stepovyk Carbon"
        - - "Density of soil"
          - "Cutting ring"
          - "Together with carbon"
          - "O. Verbytko"
        - - "Harvest, fuel, fertilisers"
          - "Extract from farm accounts"
          - "Once a year, in December"
          - "O. Verbytko"
  - requirement: "REQ-018"
    kind: "defect"
    what: "buffer from the first issuance only"
    answers:
      buf:
      - "The main risks are drought, fire and military actions. For their covering, 20% of credits from the first issuance is directed to the buffer pool. The following issuances are passed to the participants in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "coefficient 0,20"
    answers:
      buf:
      - "Against drought, fire and military actions, a deduction with coefficient 0,20 (twenty per cent) is applied every time units are issued. The deducted units are placed in the common buffer reserve of the registry."
  - requirement: "REQ-019"
    kind: "defect"
    what: "placeholder"
    answers:
      imp:
      - "[Text is in translation from Ukrainian - Taras, insert before sending]"
  - requirement: "REQ-019"
    kind: "rewording"
    what: "consequences and joint decisions"
    answers:
      imp:
      - "For nature the project brings less dust and washing of soil, although mice multiply under the mulch. For people it means fewer tractor shifts and less straw for their yards. Together with residents and the workforce we found a decision for each minus: perches for raptors, new qualification for six drivers, and straw delivered from our other fields."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named with no mitigation"
    answers:
      harm:
      - "Possible harms are poisoning of bees by herbicide and fire in dry residues. Special measures against them are not foreseen in the budget. Complaints are accepted by hotline or through boxes in the village offices and are answered in 15 days."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "damage and appeals of citizens"
    answers:
      harm:
      - "The project will not leave people or nature in a worse state. Danger for apiaries from herbicide is removed by evening spraying with two days of notice, and danger of burning straw by firebreaks."
      - "Any citizen may submit an appeal, with name or without, by telephone or in the box at the village office. We must react in fifteen days, and who is not satisfied may turn to the community council."
  - requirement: "REQ-021"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      stake:
      - "See Annex 12, which is not included in this submission."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "village gatherings"
    answers:
      stake:
      - "The circle of affected persons was composed from the list of lessors and on the advice of village heads; it covers pai holders, employees, apiary owners and adjacent farms. Two months before the first seeding, on 07.02.2023 and 09.02.2023, we called them by letter and messenger to village gatherings and listened to the 134 who came."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings not given"
    answers:
      eia:
      - "An environmental impact assessment was voluntarily carried out by Ekolan-Audyt LLC in February 2023. The report has 64 pages and is kept in the office of the developer."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "local abbreviation"
    answers:
      eia:
      - "The OVD (Ukrainian procedure of assessing impact on the environment) was ordered on our own initiative from Ekolan-Audyt LLC and finished in 02.2023. The experts revealed no essential harm and forecast a weakening of erosion."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not considered"
    answers:
      pub:
      - "The draft was published on the community website for public comments from 1 to 30 March 2023. Eight comments were received, five of them objections. They were not considered or answered because the sowing campaign had begun."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      pub:
      - "Open hearings for the general public were not conducted, so there are no remarks to process. The reason is that mass events are restricted under martial law, the law does not demand hearings for a change of tillage, and the affected people were consulted directly."
- name: "tumble-fork"
  layout: "narrative"
  title: "Soil Carbon Conservation Plan for the Halvorsby Ranch"
  sections:
  - id: "summary"
    heading: "Why we wrote this plan"
    answer:
    - "Dale and Renata Halvorsby came to the Tumble Fork Soil and Water Conservation District after a February runoff event cut gullies across their summer fallow. This plan records the decisions they made for their dryland operation in north-central Oregon. I prepared it as the district's conservation planner after three field visits."
  - id: "eco"
    heading: "Resource setting"
    answer:
    - "The ranch is semi-arid temperate cropland and managed grassland on the Columbia Plateau. Soft white winter wheat covers the benches, and the pastures are seeded to intermediate wheatgrass and alfalfa. Soils are deep, well-drained silt loams (Haploxerolls) formed in loess. Winters are cool and moist and summers hot and dry, with about 12 inches of precipitation a year."
  - id: "area"
    heading: "The planning unit"
    answer:
    - "The planning unit covers 3,120 acres centered on 45.41 N, 120.62 W. Of that, 2,340 acres of cropland and 560 acres of pasture are eligible. The other 220 acres of scabland, roads and headquarters are ineligible. The attached halvorsby_fields.geojson maps each field boundary and labels it one or the other."
  - id: "tenure"
    heading: "Ownership and control of the land"
    answer:
    - "Halvorsby Ranch LLC holds fee title to all 3,120 acres under a warranty deed recorded in 1998, a copy of which is attached. No ground is leased in or out. The LLC has full management control and will keep it through the crediting period."
  - id: "hist"
    heading: "Land use history"
    answer:
    - "No native prairie, shrub-steppe, woodland or wetland was converted in the ten years before the project began. The attached aerial imagery from 2012, 2016 and 2022 shows the same field edges throughout."
    - "The ecosystem type also stayed the same for the five years before the start. The attached cropping and grazing records for 2017 through 2022 show the cropland in wheat and fallow and the pasture in grass every year."
  - id: "act"
    heading: "Planned practices"
    answer:
    - "The Halvorsbys are replacing tilled fallow with direct seeding and adding winter peas and a cover crop mix to the rotation. The pasture is being cross-fenced into twelve paddocks so that each gets a long rest."
  - id: "std"
    heading: "Standards we are following"
    answer:
    - "This plan follows version 1.5.1 of the credit class GHG Benefits in Managed Crop and Grassland Systems and version 1.2.2 of the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
    - "We have no deviations from either document."
  - id: "start"
    heading: "When the work began"
    answer:
    - "The project start date is October 3, 2022, the day Dale first seeded with the no-till drill. It is eligible because it marks the first use of any project practice on the ranch, as the drill rental log confirms."
  - id: "period"
    heading: "How long the commitment runs"
    answer:
    - "The crediting period is 10 years, October 3, 2022 through October 2, 2032, and may be renewed."
    - "A 10-year permanence period follows it, during which the ranch will maintain the practices and the carbon they have stored."
  - id: "ghg"
    heading: "What gets counted"
    answer:
    - "Soil organic carbon in the top 30 centimeters is the sink and reservoir we are crediting. Sources in scope are nitrous oxide from fertilizer and manure, methane from cattle and carbon dioxide from fuel. Aboveground plant material is excluded because it turns over each year."
  - id: "addl"
    heading: "Going beyond business as usual"
    answer:
    - "We applied the credit class additionality test in August 2022, and the project met it. The practices are new to the ranch, no rule or cost-share contract requires them, and our transect survey found the combination on only 6 percent of district cropland."
  - id: "leak"
    heading: "Effects on production"
    answer:
    - "We assessed leakage, defined as yield more than 10 percent below baseline, from the attached yield records. Wheat averaged 50 bushels an acre over the five baseline years and 48 in the first two project harvests, a 4 percent drop. Wheat acreage and the 90-pair cow herd are unchanged. There is no leakage to deduct, and we will recheck annually."
  - id: "mon"
    heading: "Tracking results"
    answer:
    - "We will track soil organic carbon, bulk density, yield, stocking and inputs. District technician Marisol Etcheverra is responsible for pulling 90 georeferenced cores to 30 centimeters in the fall of 2022, 2025, 2028 and 2032. An accredited lab measures carbon by dry combustion and bulk density by oven-dry core weight. Renata Halvorsby compiles yield, stocking and input figures from scale tickets and ranch records each December."
  - id: "buf"
    heading: "Planning for setbacks"
    answer:
    - "Wildfire and extended drought could reverse some of the gains. To cover that risk, 20 percent of every credit issuance will go to the registry buffer pool."
  - id: "own"
    heading: "Who gets the credits"
    answer:
    - "Halvorsby Ranch LLC owns all credits from the project. Under the cooperator agreement it keeps 90 percent of sale proceeds and pays 10 percent to the district for technical assistance."
  - id: "other"
    heading: "Other carbon programs"
    answer:
    - "The project has never applied to, been listed on or received credits from another registry, and the Halvorsbys have no plans to enroll it in one."
  - id: "law"
    heading: "Laws and rules that apply"
    answer:
    - "The operation is subject to Oregon's Agricultural Water Quality Management Act (ORS 568.900 to 568.933), the state pesticide law (ORS chapter 634), and the federal Clean Water Act and Endangered Species Act. The Halvorsbys attest that the project complies with these and all other applicable laws."
  - id: "stake"
    heading: "Talking with the neighbors"
    answer:
    - "We identified stakeholders from county tax lot records and the district's partner list: five adjoining owners, two ranch employees, the watershed council and tribal natural resources staff. I phoned each of them in June 2022 and took their input at a field meeting on July 12, 2022, before any work started."
  - id: "imp"
    heading: "Effects on land and people"
    answer:
    - "Environmental effects include less sediment in the creek, less blowing dust and new fences across a deer route. Social effects include fewer summer tractor hours for employees and cattle closer to one neighbor's house. We worked through each with the stakeholders, and agreed on wildlife-friendly wire spacing, shifting the hours to herd moves and placing troughs away from the house."
  - id: "harm"
    heading: "Avoiding harm and handling concerns"
    answer:
    - "The possible harms are herbicide drift and a higher fire load in standing stubble. The ranch will mitigate them with low-drift nozzles, a 10 mph wind cutoff and mowed firebreaks, and we expect no net harm. Anyone can file a grievance at the district office in person, by phone or in writing. The manager responds within 30 days, and unresolved matters go to the elected board."
  - id: "eia"
    heading: "Environmental review"
    answer:
    - "The district completed an environmental impact assessment in August 2022, covering soil, water, air, wildlife and cultural resources. It found no significant adverse impacts."
  - id: "pub"
    heading: "Public input"
    answer:
    - "The draft plan was noticed in the county weekly and open for public comment from August 15 to September 14, 2022. We received four comments and answered each in writing. Two asked about Russian thistle, so we added fence-line weed scouting."
  - id: "contact"
    heading: "Who to call"
    answer:
    - table:
      - - "Role"
        - "Name"
        - "Contact"
      - - "Planner"
        - "Wren Oakhollow, Tumble Fork SWCD"
        - "541-555-0142"
      - - "Cooperators"
        - "Dale and Renata Halvorsby"
        - "541-555-0177"
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "no versions given"
    answers:
      std:
      - "This plan follows the credit class GHG Benefits in Managed Crop and Grassland Systems and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, using the copies we had on file at the office."
      - "We have no deviations from either document."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "releases in parentheses"
    answers:
      std:
      - "Our two technical references are the current releases of the credit class (GHG Benefits in Managed Crop and Grassland Systems, v. 1.5.1) and its companion methodology (Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, v. 1.2.2)."
      - "We have no deviations from either document."
  - requirement: "REQ-002"
    kind: "defect"
    what: "adverse disclosure: title contested"
    answers:
      tenure:
      - "Halvorsby Ranch LLC holds fee title to all 3,120 acres under a warranty deed recorded in 1998, a copy of which is attached. No ground is leased in or out. The LLC has full management control and will keep it through the crediting period."
      - "Dale's sister has sued to quiet title to the north 640 acres, and the court has given her possession of that section until trial."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "owned outright"
    answers:
      tenure:
      - "Every acre is deeded ground, owned outright by the family's company, Halvorsby Ranch LLC, since 1998 (recorded deed attached). There is no landlord or tenant, so the management decisions are theirs alone for the full life of the project."
  - requirement: "REQ-003"
    kind: "defect"
    what: "five-year lookback in place of ten"
    answers:
      hist:
      - "No native prairie, shrub-steppe, woodland or wetland has been converted since 2017, which is as far back as we looked. The attached aerial imagery from 2017 and 2022 shows the same field edges."
      - "The ecosystem type also stayed the same for the five years before the start. The attached cropping and grazing records for 2017 through 2022 show the cropland in wheat and fallow and the pasture in grass every year."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "sod last broken in the 1920s"
    answers:
      hist:
      - "The last native sod on these fields was broken in the 1920s, and nothing has been broken out, cleared or drained since. Air photos flown in 2012, 2016 and 2022 are attached and bear that out for the decade leading up to the project."
      - "The ecosystem type also stayed the same for the five years before the start. The attached cropping and grazing records for 2017 through 2022 show the cropland in wheat and fallow and the pasture in grass every year."
  - requirement: "REQ-004"
    kind: "defect"
    what: "acreages do not add up"
    answers:
      area:
      - "The planning unit covers 3,120 acres centered on 45.41 N, 120.62 W. Of that, 3,340 acres of cropland and 560 acres of pasture are eligible. The other 220 acres of scabland, roads and headquarters are ineligible. The attached halvorsby_fields.geojson maps each field boundary and labels it one or the other."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "in and out table"
    answers:
      area:
      - "I digitized the ranch perimeter and each field (attached as halvorsby_fields.geojson; center 45.41 N, 120.62 W) and coded every polygon by whether it qualifies."
      - table:
        - - "Land use"
          - "Acres"
          - "In or out"
        - - "Crop"
          - "2,340"
          - "In"
        - - "Pasture"
          - "560"
          - "In"
        - - "Scabland, roads, headquarters"
          - "220"
          - "Out"
        - - "Whole ranch"
          - "3,120"
          - "2,900 in"
  - requirement: "REQ-005"
    kind: "defect"
    what: "deferred to a consultant"
    answers:
      ghg:
      - "We have not yet settled which sources, sinks and reservoirs are in scope. A consultant will sort that out ahead of the first verification."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "plain-language ledger"
    answers:
      ghg:
      - "The ledger has one place where carbon builds up and is stored: organic matter in roughly the top foot (30 cm) of soil. From that we subtract what the ranch gives off, namely CO2 from burning fuel, CH4 from the cows and N2O from fertilizer and manure. Stubble and forage come and go yearly, so we leave them out."
  - requirement: "REQ-006"
    kind: "defect"
    what: "answer on crediting helpers, not credit ownership"
    answers:
      own:
      - "Credit for this project goes to a lot of people. The Halvorsbys took the first step, the extension office loaned us a soil probe, and two high school students helped flag the fence lines."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "cents on the dollar"
    answers:
      own:
      - "The credits are the property of Halvorsby Ranch LLC and no one else. When they sell, ninety cents of each dollar stays with the ranch and a dime comes to the district for our staff time, as the cooperator agreement spells out."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "The project start date is September 31, 2022, the day Dale first seeded with the no-till drill. It is eligible because it marks the first use of any project practice on the ranch, as the drill rental log confirms."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "day one"
    answers:
      start:
      - "Day one was Monday, Oct. 3rd, 2022, when the rented no-till drill made its first pass (see the rental log). Nothing in this plan had been tried on the place before then, so that day qualifies as the start."
  - requirement: "REQ-008"
    kind: "defect"
    what: "pointer to an absent appendix"
    answers:
      eco:
      - "The resource inventory is in Appendix F, which has not been written up yet."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "descriptive field voice"
    answers:
      eco:
      - "This is dry-farmed Columbia Plateau country, a temperate mix of cropland and managed grassland. You will see winter wheat on the flats and planted wheatgrass with alfalfa on the slopes, all rooted in deep, wind-laid silt loam. It gets about a foot of moisture a year, mostly in the cool months, and summers are hot and nearly rainless."
  - requirement: "REQ-009"
    kind: "defect"
    what: "records contradict the claim"
    answers:
      hist:
      - "No native prairie, shrub-steppe, woodland or wetland was converted in the ten years before the project began. The attached aerial imagery from 2012, 2016 and 2022 shows the same field edges throughout."
      - "The ecosystem type also stayed the same for the five years before the start. The attached records for 2017 through 2022 show 410 acres of today's cropland in seeded perennial pasture until it was plowed out for wheat in the fall of 2020."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "no field switched use"
    answers:
      hist:
      - "No native prairie, shrub-steppe, woodland or wetland was converted in the ten years before the project began. The attached aerial imagery from 2012, 2016 and 2022 shows the same field edges throughout."
      - "I also went through the family's crop and grazing books (attached) for fall 2017 to fall 2022. Wheat ground was wheat ground and pasture was pasture that whole time; not one field switched."
  - requirement: "REQ-010"
    kind: "defect"
    what: "crediting period left out, permanence kept"
    answers:
      period:
      - "A 10-year permanence period follows the end of crediting, during which the ranch will maintain the practices and the carbon they have stored."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade with the option to re-enroll"
    answers:
      period:
      - "The ranch will earn credits for one decade, 10/3/2022 to 10/2/2032, and can sign up for another term after that."
      - "A 10-year permanence period follows it, during which the ranch will maintain the practices and the carbon they have stored."
  - requirement: "REQ-011"
    kind: "defect"
    what: "adverse disclosure: practices already required by an order"
    answers:
      addl:
      - "We applied the credit class additionality test in August 2022, and the project met it. The practices are new to the ranch, no rule or cost-share contract requires them, and our transect survey found the combination on only 6 percent of district cropland."
      - "I should note that the ranch is obligated to install these same practices under a 2021 state water quality compliance order, so they would go ahead with or without credits."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "three screening questions"
    answers:
      addl:
      - "In August 2022 I ran the three screening questions the credit class uses to decide whether a project is additional. Was the ranch already doing this? No. Does a rule or contract make them? No. Is it the norm here? No, just 6 percent of district cropland, so the project clears all three."
  - requirement: "REQ-012"
    kind: "defect"
    what: "wrong threshold hides an 18 percent drop"
    answers:
      leak:
      - "We assessed leakage from the attached yield records, using a district trigger of 25 percent below baseline. Wheat averaged 50 bushels an acre over the five baseline years and 41 in the first two project harvests. That is within our trigger, so there is no leakage to deduct."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "bushel trigger"
    answers:
      leak:
      - "If the ranch grew much less, somebody else might farm harder to fill the gap. The trigger for that is a shortfall of more than ten percent, or anything under 45 bushels against our 50-bushel baseline. The attached yield records show 48 so far, on the same wheat acres and with the same 90 pairs, so no production has been displaced. We will look again after every harvest."
  - requirement: "REQ-013"
    kind: "defect"
    what: "denial of any commitment after crediting"
    answers:
      period:
      - "The crediting period is 10 years, October 3, 2022 through October 2, 2032, and may be renewed."
      - "The Halvorsbys are not committing to a permanence period. Once crediting ends they will be free to farm the ground however they see fit."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "keep it in the ground another ten years"
    answers:
      period:
      - "The crediting period is 10 years, October 3, 2022 through October 2, 2032, and may be renewed."
      - "After the last credit year, the family has agreed to keep that carbon in the soil for another ten years, to October 2042."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named, compliance not attested"
    answers:
      law:
      - "The operation is subject to Oregon's Agricultural Water Quality Management Act (ORS 568.900 to 568.933), the state pesticide law (ORS chapter 634), and the federal Clean Water Act and Endangered Species Act. The district is non-regulatory, and neither we nor the Halvorsbys make any statement about whether those requirements are being met."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "in good standing"
    answers:
      law:
      - "Dale and Renata certify that the ranch meets, and will go on meeting, every legal requirement that touches this work. The main ones are the Clean Water Act, the Endangered Species Act, Oregon's Agricultural Water Quality Management Act and ORS chapter 634 on pesticides."
  - requirement: "REQ-015"
    kind: "defect"
    what: "plan to list elsewhere"
    answers:
      other:
      - "The project has never been listed on or received credits from another registry. The Halvorsbys do intend to submit the pasture acres to the Basalt Range Carbon Exchange next spring and have started the paperwork."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "first and only"
    answers:
      other:
      - "This is the first and only carbon registry for these acres. Nothing has been filed, posted or issued anywhere else, and nothing is in the works."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation with no case that it is conservative"
    answers:
      std:
      - "This plan follows version 1.5.1 of the credit class GHG Benefits in Managed Crop and Grassland Systems and version 1.2.2 of the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
      - "In place of the measured bulk density the methodology calls for, our baseline stock calculation uses soil survey book values. We have not checked whether that raises or lowers the credit estimate."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "as written, no variances"
    answers:
      std:
      - "This plan follows version 1.5.1 of the credit class GHG Benefits in Managed Crop and Grassland Systems and version 1.2.2 of the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
      - "We are using both exactly as written and are not asking for any variances."
  - requirement: "REQ-017"
    kind: "defect"
    what: "vague answer with no method, schedule or person"
    answers:
      mon:
      - "We will keep an eye on how the soil is coming along as staff time and grant funding allow."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "who, what, how and when table"
    answers:
      mon:
      - table:
        - - "Who"
          - "What"
          - "How"
          - "When"
        - - "Marisol Etcheverra, district technician"
          - "Soil organic carbon and bulk density"
          - "Ninety GPS-located 30 cm cores; dry combustion and oven-dry weight at an accredited lab"
          - "Fall 2022, 2025, 2028, 2032"
        - - "Renata Halvorsby"
          - "Bushels, head counts, fuel and fertilizer"
          - "Scale tickets and ranch books"
          - "Every December"
  - requirement: "REQ-018"
    kind: "defect"
    what: "worked example contradicts the percentage"
    answers:
      buf:
      - "Wildfire and extended drought could reverse some of the gains. To cover that risk, 20 percent of every credit issuance will go to the registry buffer pool."
      - "In other words, out of each 1,000 credits issued, 20 will go to the pool and 980 to the ranch."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth, like crop insurance"
    answers:
      buf:
      - "Fire or a long drought could undo some of this work. Each time credits are issued, a fifth of them is set aside in the registry's shared buffer account, which works a lot like crop insurance."
  - requirement: "REQ-019"
    kind: "defect"
    what: "social impacts left out"
    answers:
      imp:
      - "Environmental effects include less sediment in the creek, less blowing dust and new fences across a deer route. We agreed on wildlife-friendly wire spacing with the watershed council. Effects on employees, neighbors and the community were outside the scope of our work and were not looked at."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "what we heard and what we did"
    answers:
      imp:
      - "Neighbors, crew and partners helped us list what would change and decide what to do about it. All welcomed a cleaner creek and less dust. For the deer that cross the new fences, we settled on wildlife-friendly spacing. The hired hands will trade lost tractor time for moving cattle, and the troughs will sit well away from the nearest home, as its owner asked."
  - requirement: "REQ-020"
    kind: "defect"
    what: "bare assertion of no harm"
    answers:
      harm:
      - "Conservation practices are good for everyone, so we saw no need to look for harms or to set up a complaint process."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "downsides and an open door"
    answers:
      harm:
      - "Spray could wander off target, and tall stubble can carry a fire. Dale will run low-drift tips, park the sprayer in winds over 10 mph and mow breaks around the fields, which should leave land and people no worse off. If something bothers you, call, write or stop by the district. Our manager will get back to you within a month, and you can take it to the board if that does not settle it."
  - requirement: "REQ-021"
    kind: "defect"
    what: "nobody consulted beforehand"
    answers:
      stake:
      - "The Halvorsbys preferred to keep the project quiet until the crop was in. We made no list of affected parties, and the neighbors first heard about it the following spring."
      pub:
      - "No public comment period was held, because the work is routine farming on private land and needs no permit. There were no comments to handle."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "tailgate meeting"
    answers:
      stake:
      - "To learn who had a stake, I pulled the tax lots around the ranch and went down our partner roster. That turned up five neighbors, both hired hands, the watershed council and tribal resource staff. Each got a call in June 2022 and had their say at a tailgate session on July 12, almost three months ahead of seeding."
  - requirement: "REQ-022"
    kind: "defect"
    what: "placeholder"
    answers:
      eia:
      - "(Wren: check with the office on whether one was ever done and drop the results in here.)"
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no"
    answers:
      eia:
      - "No formal impact study was prepared, so there are no findings. With no federal money or permit involved, NEPA is not triggered, and Oregon does not require one for a change in farming practices."
  - requirement: "REQ-023"
    kind: "defect"
    what: "empty answer"
    answers:
      pub: []
  - requirement: "REQ-023"
    kind: "rewording"
    what: "informal account of the comment period"
    answers:
      pub:
      - "We ran an ad in the county paper and gave anyone interested thirty days, ending September 14, 2022, to weigh in on the draft. Four people did, and each got a letter back. Worries about tumbleweeds from two of them are the reason we now scout the fence lines."
