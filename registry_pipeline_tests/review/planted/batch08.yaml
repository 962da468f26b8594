# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "saxlow-hall-norfolk"
  layout: "numbered"
  title: "Project Plan: Saxlow Hall Farm, Norfolk"
  sections:
  - id: "c1"
    heading: "1 Particulars of the project"
    answer: []
  - id: "summary"
    heading: "1.1 General description"
    prompt: "Describe the project in a few sentences."
    answer:
    - "We act as managing agents for Thirtle Farming Limited (the Company) at Saxlow Hall Farm, in the parish of Wrenningford, north Norfolk. The Company seeks to build soil organic carbon under a rotation of winter wheat, malting barley, oilseed rape and beans."
  - id: "contacts"
    heading: "1.2 Correspondence"
    prompt: "Give the name and address of the person completing this form."
    answer:
    - table:
      - - "Proponent"
        - "Thirtle Farming Limited"
      - - "Director"
        - "Mrs Rosalind Thirtle"
      - - "Agent"
        - "Giles Harbord-Pye, Cubitt Larwood & Partners"
      - - "Address"
        - "4 Maltings Yard, Wrenningford, Norfolk"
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
  - id: "works"
    heading: "1.4 Change of practice"
    prompt: "What is being done differently?"
    answer:
    - "The plough has been given up in favour of direct drilling. Cover crops precede all spring sowings, and straw is chopped and returned rather than sold in the swath."
  - id: "start"
    heading: "1.5 Project start date"
    prompt: "Give the date and explain why it is eligible."
    answer:
    - "12 September 2023. This was the first day of direct drilling on the holding, as shown by the drill log, and so the first day of the project activity. It follows the baseline soil sampling of August 2023 and falls within the time the Program Guide allows before registration."
  - id: "period"
    heading: "1.6 Crediting period"
    prompt: "State the length, the first and last days, and whether renewal is sought."
    answer:
    - "Ten years, from 12 September 2023 to 11 September 2033, renewable on application."
  - id: "c2"
    heading: "2 The land"
    answer: []
  - id: "tenure"
    heading: "2.1 Tenure and occupation"
    prompt: "Show legal tenure and control for the whole crediting period. Where land is let, confirm the consent of the owner."
    answer:
    - "The Company owns the freehold of 318 hectares with vacant possession, under title NK904417. A further 46 hectares (the Glebe Land) is held from the Wrenningford Town Lands Charity on a Farm Business Tenancy expiring on 29 September 2045, with no break clause. The Charity consented to the project in writing on 3 July 2023. The Company thus controls all the land throughout the crediting period; official copies of the title, the tenancy and the consent are enclosed."
  - id: "bounds"
    heading: "2.2 Extent and boundaries"
    prompt: "Supply a GIS file and distinguish eligible from ineligible land."
    answer:
    - "The holding is centred on 52.842 N, 1.061 E. The enclosed shapefile, saxlow_parcels.shp, gives the boundary of every parcel and marks it as eligible or ineligible."
    - table:
      - - "Land"
        - "Hectares"
        - "Status"
      - - "Arable, 24 fields"
        - "331"
        - "Eligible"
      - - "Woodland and shelter belts"
        - "22"
        - "Ineligible"
      - - "Yards, tracks and reservoir"
        - "11"
        - "Ineligible"
      - - "Total"
        - "364"
        - ""
  - id: "conversion"
    heading: "2.3 Former natural ecosystems"
    prompt: "Was any of the project area converted from a natural ecosystem in the 10 years before the start date?"
    answer:
    - options:
      - "[ ] Yes"
      - "[x] No"
    - "No woodland, heath, wetland or natural grassland was converted in the ten years before the start date. The enclosed aerial photographs, dated June 2012, July 2018 and May 2023, show every eligible field under crop."
  - id: "eco"
    heading: "2.4 Ecosystem type"
    prompt: "Give the class of ecosystem, with its vegetation, soil and climate."
    answer:
    - "The land is temperate cropland, carrying annual combinable crops within hawthorn hedges. Soils are freely draining sandy loams over chalky till (Luvisols). The climate is temperate maritime, with some 660 mm of rain a year and a mean temperature of 10.3 °C."
  - id: "history"
    heading: "2.5 Recent management"
    prompt: "Confirm that the ecosystem type did not change in the 5 years before the start date."
    answer:
    - "All 24 fields were in arable rotation throughout the five years before the start date, and there was no change of ecosystem type. Field cropping records for harvests 2018 to 2023 are enclosed."
  - id: "c3"
    heading: "3 Carbon accounting"
    answer: []
  - id: "ghg"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List the greenhouse gas sources, sinks and reservoirs within the project boundary."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "Included"
        - "Reason"
      - - "Soil organic carbon, 0 to 30 cm"
        - "CO2"
        - "Yes"
        - "Principal sink and reservoir"
      - - "Nitrogen fertiliser"
        - "N2O"
        - "Yes"
        - "Rates may alter"
      - - "Diesel for fieldwork"
        - "CO2"
        - "Yes"
        - "Number of passes alters"
      - - "Trees and hedges"
        - "CO2"
        - "No"
        - "Conservatively omitted"
      - - "Livestock"
        - "CH4"
        - "No"
        - "None kept"
  - id: "owner"
    heading: "3.2 Title to the credits"
    prompt: "Who will own the credits, and how will they be shared?"
    answer:
    - "The Company will own all credits issued. By a side letter of 3 July 2023 it pays the Charity 15% of the net proceeds attributable to the Glebe Land and keeps the remainder. No other party has any interest."
  - id: "add"
    heading: "3.3 Additionality"
    prompt: "Describe the test applied and state the result."
    answer:
    - "We applied the additionality test in the credit class by comparing the new practices with those of the five preceding years. Direct drilling, cover cropping and straw return had not been used on the holding, and none is required by law or paid for under any grant. The test is met."
  - id: "leak"
    heading: "3.4 Leakage"
    prompt: "Leakage arises where yield falls more than 10% below the baseline. Give your assessment."
    answer:
    - "The five-year baseline yield across the rotation is 7.0 t/ha. The 2024 harvest averaged 6.8 t/ha, a fall of about 3%, which is within the 10% threshold, so no leakage arises. Weighbridge yield records are enclosed and the comparison will be repeated each harvest."
  - id: "perm"
    heading: "3.5 Permanence"
    prompt: "A permanence period of 10 years applies. State the commitment given."
    answer:
    - "The Company undertakes to maintain the practices and the stored carbon for a permanence period of 10 years following the end of the crediting period. Any purchaser will be required to covenant in like terms."
  - id: "buffer"
    heading: "3.6 Buffer pool"
    prompt: "State the share of each issuance to be placed in the buffer pool."
    answer:
    - "20% of the credits in each issuance will be placed in the buffer pool against the risk of reversal."
  - id: "monitor"
    heading: "3.7 Monitoring"
    prompt: "Set out the indicators, methods, schedule and persons responsible."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "By whom"
      - - "Soil organic carbon"
        - "72 stratified cores to 30 cm; dry combustion"
        - "August 2023, 2026, 2029 and 2033"
        - "Dr Imogen Kerrison, Stiffgate Soil Services"
      - - "Bulk density"
        - "Intact rings, oven dried"
        - "With each carbon round"
        - "Dr Imogen Kerrison"
      - - "Yield, fertiliser and fuel"
        - "Weighbridge tickets and invoices"
        - "Annually"
        - "Colin Utting, farm manager"
  - id: "c4"
    heading: "4 Declarations"
    answer: []
  - id: "law"
    heading: "4.1 Legal compliance"
    prompt: "Name the relevant laws and confirm compliance."
    answer:
    - "The relevant provisions are the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water, the Wildlife and Countryside Act 1981, the Hedgerows Regulations 1997 and the Health and Safety at Work etc. Act 1974. The Company confirms that the project complies with each and will continue to do so."
  - id: "other"
    heading: "4.2 Other registries"
    prompt: "Has the project applied to, been listed on or received credits from another registry, or is this planned?"
    answer:
    - options:
      - "[ ] Yes (give particulars)"
      - "[x] No"
    - "No application, listing or issuance has been made elsewhere, and none is intended."
  - id: "dev"
    heading: "4.3 Deviations"
    prompt: "List any deviations from the credit class or methodology and show that each is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "c5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and say how they were addressed with stakeholders."
    answer:
    - "The environmental effects are less silt reaching Saxlow Beck, more winter cover for birds and some added reliance on herbicide. The social effects are less mud on the lanes and less autumn overtime for two employees. We went through each with the staff, neighbours and parish council, and agreed with them unsprayed margins along the beck and winter hedging work to make up the hours."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are spray drift when covers are destroyed and slug pellets reaching water. These are mitigated by low-drift nozzles, 12 metre margins and the use of ferric phosphate only after trapping, and we expect no net harm."
    - "Grievances may be made to this office by letter or telephone. They are logged and answered within 21 days, with reference to an independent mediator failing agreement."
  - id: "stake"
    heading: "5.3 Local stakeholders"
    prompt: "How were local stakeholders identified, and how were they consulted before the project began?"
    answer:
    - "Stakeholders were identified from a title search of adjoining land, the payroll and enquiry of the parish clerk: five neighbours, two employees, the Charity, the parish council and the drainage board. All were written to in May 2023, and fourteen people met us in the village hall on 14 June 2023, before work began. Their views were minuted and taken into the scheme."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an assessment carried out? If so, summarise the findings."
    answer:
    - "Yes. Bure Heath Ecology made a voluntary environmental impact assessment in April 2023. It found no significant adverse effect and a modest benefit to water quality."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "Was there a public consultation? Say how comments were dealt with, or why none was held."
    answer:
    - "Yes. The proposals were advertised in the parish magazine and open to public comment from 1 to 31 July 2023. Three comments came in, all concerning the footpath across Church Piece. Each had a written reply, and the path is now mown through the cover crop."
  - id: "sign"
    heading: "5.6 Signature"
    answer:
    - "Signed for and on behalf of the Company by Giles Harbord-Pye, agent, on 18 November 2024."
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
    what: "table turned into a sentence"
    answers:
      versions:
      - "Our client proceeds under v1.5.1 of the credit class, GHG Benefits in Managed Crop and Grassland Systems, read together with v1.2.2 of the methodology, Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy expires partway through the crediting period"
    answers:
      tenure:
      - "The Company owns the freehold of 318 hectares with vacant possession, under title NK904417. A further 46 hectares (the Glebe Land) is held from the Wrenningford Town Lands Charity on a Farm Business Tenancy expiring on 29 September 2028, with no break clause. The Charity consented to the project in writing on 3 July 2023. The Company thus controls all the land throughout the crediting period; official copies of the title, the tenancy and the consent are enclosed."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "conveyancer's terms"
    answers:
      tenure:
      - "As to 318 hectares, the Company is registered proprietor with title absolute (NK904417) and farms in hand. As to the 46 hectares of Glebe Land, it is tenant of the Wrenningford Town Lands Charity for a term certain to Michaelmas 2045, well beyond the last year of crediting, and the landlord gave its signed licence for the scheme on 3 July 2023. Register entries, agreement and licence are herewith."
  - requirement: "REQ-003"
    kind: "defect"
    what: "No is ticked, but heath was broken up in 2019"
    answers:
      conversion:
      - options:
        - "[ ] Yes"
        - "[x] No"
      - "Aerial photographs dated June 2012, July 2018 and May 2023 are enclosed. They show the eligible fields under crop, save for nine hectares of old lowland heath at the Warren, which was grubbed out and added to Warren Field in the winter of 2019."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long arable history in place of a denial"
    answers:
      conversion:
      - options:
        - "[ ] Yes"
        - "[x] No"
      - "Every eligible field has been under the plough without a break since at least the 1950s, so there was nothing wild left to reclaim in the decade to September 2023. See the enclosed aerial photographs of 2012, 2018 and 2023."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      bounds:
      - "The holding is centred on 52.842 N, 1.061 E. The enclosed shapefile, saxlow_parcels.shp, shows the ring fence only. Woods, yards and the reservoir lie within the 364 hectares and have not been separated from the arable."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose, with qualifying and taken out"
    answers:
      bounds:
      - "The holding extends in all to 364 hectares or thereabouts, as delineated field by field in the enclosed GIS layer, saxlow_parcels.shp. The 331 hectares of arable shown edged red qualify. The 33 hectares hatched grey, being woods, yards, tracks and the reservoir, are taken out of the scheme."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer describes the physical boundary"
    answers:
      ghg:
      - "The project is bounded to the north by the Wrenningford road, to the east by Saxlow Beck and elsewhere by mature hedges, all in good order."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose with gases spelt out"
    answers:
      ghg:
      - "We bring into account the carbon held in the top 30 cm of soil, as the store being enlarged, and set against it nitrous oxide from bagged nitrogen and carbon dioxide from tractor diesel. Timber and hedges are prudently left out. There is no stock, and hence no methane."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership still being negotiated"
    answers:
      owner:
      - "Heads of terms are passing between the solicitors for the Company and the Charity, each of which lays claim to the credits. We shall write further once the point is settled."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "vesting language and a share in words"
    answers:
      owner:
      - "The credits vest in Thirtle Farming Limited absolutely. Fifteen pence in every pound realised, net, from the Glebe Land goes to the Charity as landlord, and the balance stays with the Company."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "12 September 2023."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ordinal date and different reason wording"
    answers:
      start:
      - "The scheme commenced on the 12th day of September 2023, when the direct drill first went to work (the drill log refers). That date qualifies because none of the new practices came before it, the baseline cores had been drawn the previous month, and it is within the look-back the Program Guide permits."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      eco:
      - "The land is cropland, carrying annual combinable crops within hawthorn hedges."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "table of particulars"
    answers:
      eco:
      - table:
        - - "Class"
          - "Lowland arable (cropland)"
        - - "Cover"
          - "Cereals, rape and beans; thorn hedges"
        - - "Ground"
          - "Light, free-draining sandy loam on chalky boulder clay"
        - - "Weather"
          - "Mild and oceanic; 26 inches of rain; annual mean about 10 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "pasture turned to arable two years before the start"
    answers:
      history:
      - "Twenty-one of the 24 fields were in arable rotation throughout. The other three were sown permanent pasture, grazed by a neighbour, until they were ploughed for wheat in October 2021. Field cropping records for harvests 2018 to 2023 are enclosed."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "terse, by dates"
    answers:
      history:
      - "Arable in September 2018, arable in September 2023 and arable in every season between, on all 24 fields. The enclosed cropping books bear this out."
  - requirement: "REQ-010"
    kind: "defect"
    what: "end date gives seven years"
    answers:
      period:
      - "Ten years, from 12 September 2023 to 11 September 2030, renewable on application."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "term of years with an option"
    answers:
      period:
      - "A term of ten years commencing 12.09.2023 and expiring 11.09.2033, with the option of a further term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "practices turn out to be required and paid for"
    answers:
      add:
      - "We applied the additionality test in the credit class by comparing the new practices with those of the five preceding years. Direct drilling, cover cropping and straw return had not been used on the holding, apart from cover cropping and direct drilling on most of the arable, which have been a paid condition of a water company agreement since 2019. We consider the test met."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "but-for reasoning"
    answers:
      add:
      - "Put to the test the credit class prescribes, the scheme passes. For the previous five years the farm ploughed, left stubbles bare and sold its straw; no statute or grant obliges it to do otherwise, and but for the carbon income it would have carried on as before."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures show a 17% fall, described as 3%"
    answers:
      leak:
      - "The five-year baseline yield across the rotation is 7.0 t/ha. The 2024 harvest averaged 5.8 t/ha, a fall of about 3%, which is within the 10% threshold, so no leakage arises. Weighbridge yield records are enclosed and the comparison will be repeated each harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "yield as a share of baseline"
    answers:
      leak:
      - "Output has held up. Harvest 2024 came in at 97 per cent of the five-year average (6.8 against 7.0 tonnes a hectare, weighbridge records enclosed), comfortably above the nine-tenths at which production would be treated as displaced. We shall check again every year."
  - requirement: "REQ-013"
    kind: "defect"
    what: "prompt says ten years, answer gives five"
    answers:
      perm:
      - "The Company undertakes to maintain the practices and the stored carbon for five years following the end of the crediting period, after which it is to be free to crop as it sees fit."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a further decade"
    answers:
      perm:
      - "Our client covenants, for itself and its successors in title, to keep the carbon in the ground for a further decade once crediting has ceased, that is until 11 September 2043."
  - requirement: "REQ-014"
    kind: "defect"
    what: "no law named"
    answers:
      law:
      - "The Company is a well-run business and, so far as we are aware, observes whatever rules may apply to it."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "no breach, in place of complies"
    answers:
      law:
      - "We are instructed to certify that the farm is, and will remain, conducted in accordance with the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water, the Hedgerows Regulations 1997, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974. It is in breach of none of them."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked and no statement"
    answers:
      other:
      - options:
        - "[ ] Yes (give particulars)"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "ticked box and sole-registry statement"
    answers:
      other:
      - options:
        - "[ ] Yes (give particulars)"
        - "[x] No"
      - "This is the only registry our client has ever approached or means to approach."
  - requirement: "REQ-016"
    kind: "defect"
    what: "shallower sampling disclosed after a none"
    answers:
      dev:
      - "None, save that on the stonier fields cores were taken to 15 cm only and the result doubled to stand for the full depth."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      dev:
      - "Nil."
  - requirement: "REQ-017"
    kind: "defect"
    what: "responsibility column all TBC"
    answers:
      monitor:
      - table:
        - - "Indicator"
          - "Method"
          - "When"
          - "By whom"
        - - "Soil organic carbon"
          - "72 stratified cores to 30 cm; dry combustion"
          - "August 2023, 2026, 2029 and 2033"
          - "TBC"
        - - "Bulk density"
          - "Intact rings, oven dried"
          - "With each carbon round"
          - "TBC"
        - - "Yield, fertiliser and fuel"
          - "Weighbridge tickets and invoices"
          - "Annually"
          - "TBC"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "table turned into prose"
    answers:
      monitor:
      - "Dr Imogen Kerrison of Stiffgate Soil Services is retained to draw 72 stratified cores to 30 cm in the August of 2023, 2026, 2029 and 2033. She has them tested for organic carbon by dry combustion and for bulk density by oven drying. Colin Utting, the farm manager, makes up the yield, fertiliser and fuel figures after each harvest from tickets and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "20% of the first issuance only"
    answers:
      buffer:
      - "20% of the credits in the first issuance will be placed in the buffer pool. Later issuances will be released to the Company in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one credit in five"
    answers:
      buffer:
      - "Whenever credits are issued, one in every five is to be held back in the pooled reserve kept by the registry."
  - requirement: "REQ-019"
    kind: "defect"
    what: "pointer to an absent appendix"
    answers:
      impacts:
      - "Please refer to Appendix F (to follow)."
      stake:
      - "Stakeholders were identified from a title search of adjoining land, the payroll and enquiry of the parish clerk: five neighbours, two employees, the Charity, the parish council and the drainage board. All were written to in May 2023, and fourteen people met us in the village hall on 14 June 2023, before work began."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "credit and debit sides"
    answers:
      impacts:
      - "On the credit side, the beck runs cleaner, birds have winter feed and the village has cleaner lanes. On the debit side, rather more glyphosate is used and two men lose their ploughing overtime. These matters were talked through with the men, the neighbours and the parish council, who were content with an unsprayed strip by the water and hedging work in lieu."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance procedure left out"
    answers:
      harm:
      - "The possible harms are spray drift when covers are destroyed and slug pellets reaching water. These are mitigated by low-drift nozzles, 12 metre margins and the use of ferric phosphate only after trapping, and we expect no net harm."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "nuisance and complaint wording"
    answers:
      harm:
      - "Two things might go amiss: spray could drift, and slug bait could wash into the beck. Coarse nozzles, 12 metre stand-offs and sparing use of ferric phosphate guard against both, so that on balance neither people nor nature should be worse off. Anyone aggrieved may write to or ring this office, will hear back in three weeks and may go to independent mediation if dissatisfied."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consultation took place after the start"
    answers:
      stake:
      - "Stakeholders were identified from a title search of adjoining land, the payroll and enquiry of the parish clerk. They were first written to in May 2024, and fourteen people met us in the village hall on 14 June 2024. Their views were minuted."
      public:
      - "Yes. The proposals were advertised in the parish magazine and open to public comment from 1 to 31 July 2024. Three comments came in, all concerning the footpath across Church Piece. Each had a written reply, and the path is now mown through the cover crop."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "interested parties and soundings"
    answers:
      stake:
      - "We drew up a list of interested parties from the Land Registry index map, the wages book and the local knowledge of the parish clerk. Adjoining owners, the two men, the landlord, the council and the drainage board each had a letter in May 2023. Soundings were then taken at the village hall on 14 June, three months ahead of the first drilling, and a note kept of what was said."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings not given"
    answers:
      eia:
      - "Yes. Bure Heath Ecology made a voluntary environmental impact assessment in April 2023."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "EIA abbreviated, findings reworded"
    answers:
      eia:
      - "Although not obliged to, our client commissioned an EIA from Bure Heath Ecology (April 2023). The consultants saw nothing of consequence against the scheme and thought the beck would be somewhat the better for it."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but never dealt with"
    answers:
      public:
      - "Yes. The proposals were advertised in the parish magazine and open to public comment from 1 to 31 July 2023. Eleven objections came in. We have not had instructions to read or answer them."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      public:
      - "None was held. The scheme is a change of husbandry on private farmland which needs no planning consent, and everyone affected had already been heard directly at the June 2023 meeting."
- name: "antler-draw-colorado"
  layout: "narrative"
  title: "Antler Draw Ranch Adaptive Grazing Project Plan"
  sections:
  - id: "summary"
    heading: "Why this ranch"
    answer:
    - "Antler Draw Ranch is a cow-calf operation on the plains of Lincoln County, Colorado. Decades of season-long grazing left its swales cropped short and its ridges barely touched. I wrote this plan in February 2025 for the Vandersloot family, who want deeper roots and more carbon under their grass."
  - id: "eco"
    heading: "The prairie and its setting"
    answer:
    - "The ecosystem is temperate grassland, specifically shortgrass steppe. Blue grama and buffalograss dominate, with western wheatgrass in the swales and scattered fourwing saltbush. Soils are deep loams and sandy loams, mostly Aridic Argiustolls. The climate is semi-arid and continental, with 14 inches of precipitation a year and a mean annual temperature of 49 °F."
  - id: "bounds"
    heading: "Where the lines fall"
    answer:
    - "The ranch covers 8,400 acres around 38.97 N, 103.41 W. Of these, 8,010 acres of rangeland are eligible, and 390 acres of playas, roads and headquarters are ineligible and excluded. The attached GeoPackage, antler_draw.gpkg, maps the perimeter and holds the two classes as separate polygons."
  - id: "past"
    heading: "What the land remembers"
    answer:
    - "No part of the project area was converted from a natural ecosystem in the ten years before the start date. Attached aerial images from 2011, 2015, 2019 and 2023 show the same unbroken sod."
    - "Nor did the ecosystem type change in the five years before the start. The attached stocking and pasture records for 2018 through 2023 show every pasture managed as grazed grassland in every year."
  - id: "tenure"
    heading: "Who holds the ground"
    answer:
    - "Vandersloot Land & Cattle LLC owns all 8,400 acres in fee simple under a warranty deed recorded in 1998, a copy of which is attached. None of the land is leased in or out. The LLC will keep legal title and management control for the whole crediting period."
  - id: "works"
    heading: "A different way of grazing"
    answer:
    - "Six large pastures have become 32 paddocks served by a new stock water line. About 240 pairs move as one herd every three to seven days, and each paddock rests at least 90 days in the growing season."
  - id: "start"
    heading: "When the work began"
    answer:
    - "The project start date is May 8, 2023, the day the herd first entered the new rotation according to the grazing log. The date is eligible because it marks the first change in management, follows the April 2023 baseline sampling, and lies within the window the Program Guide allows before registration."
  - id: "versions"
    heading: "The standards we follow"
    answer:
    - "The project uses the credit class GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1, and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
    - "We have made no deviations from either document."
  - id: "time"
    heading: "Time horizons"
    answer:
    - "The crediting period is 10 years, from May 8, 2023 through May 7, 2033, and is renewable."
    - "A 10-year permanence period follows it, during which the LLC commits to maintain the grazing system and the carbon it has stored."
  - id: "ghg"
    heading: "What we count"
    answer:
    - "Soil organic carbon in the top 30 cm is the sink and reservoir we credit. The sources in scope are enteric methane from cattle, methane and nitrous oxide from dung and urine, and carbon dioxide from ranch vehicles and pumps. Aboveground biomass turns over yearly and is conservatively excluded, and no fertilizer is applied."
  - id: "add"
    heading: "Would this have happened anyway?"
    answer:
    - "I tested additionality as the credit class directs, comparing project management with the five baseline years. The ranch had never rotated its cattle, no law or contract requires it to, and continuous grazing remains the norm in the county. The project meets the test."
  - id: "leak"
    heading: "Keeping production at home"
    answer:
    - "Leakage would occur if yield fell more than 10% below baseline. Weaned calf weight averaged 118,000 pounds a year in 2018 through 2022, and was 116,500 pounds in 2023 and 120,200 pounds in 2024. The worst year was about 1% under baseline, so I find no leakage. The sale barn yield records are attached."
  - id: "monitor"
    heading: "Watching the soil and the sward"
    answer:
    - "We track soil organic carbon, bulk density, plant cover and animal days. Ninety stratified cores are taken to 30 cm in April of 2023, 2026, 2029 and 2033, weighed for bulk density and analyzed by dry combustion. Cover is read each July by line-point intercept on 18 transects. I, Dr. Marisol Etchart, am responsible for sampling and reporting, and ranch manager Wade Vandersloot logs animal days at every move."
  - id: "buffer"
    heading: "Drought, fire and reversal"
    answer:
    - "Multi-year drought and wildfire are the main threats to the stored carbon, and the ranch destocks by a written drought plan. In addition, 20% of each credit issuance will go to the buffer pool."
  - id: "owner"
    heading: "Who benefits from the credits"
    answer:
    - "Vandersloot Land & Cattle LLC owns all credits from the project. Under a signed agreement it keeps 88% of sale proceeds and pays 12% to Blue Grama Field Ecology for technical services."
  - id: "other"
    heading: "Other carbon programs"
    answer:
    - "The project has never applied to, been listed on or received credits from any other registry, and the family has no plan to enroll it elsewhere."
  - id: "law"
    heading: "The legal landscape"
    answer:
    - "The laws that bear on the project are the federal Clean Water Act, Endangered Species Act and Migratory Bird Treaty Act, together with the Colorado Noxious Weed Act and the Colorado Ground Water Management Act. The LLC attests that the project complies with all of them."
  - id: "stake"
    heading: "Talking with the neighbors"
    answer:
    - "We identified local stakeholders from county parcel records, the ranch payroll and referrals from the conservation district. They are four adjoining ranches, two hired hands, a hunting club and the district board. Before the project began, I visited each in January 2023, and we heard their views together at a supper meeting on February 21, 2023."
  - id: "impacts"
    heading: "Effects on wildlife and people"
    answer:
    - "Environmental impacts include better infiltration, taller nesting cover and more fence across pronghorn routes. Social impacts include more daily labor for the hands and cattle in paddocks that hunters use. We worked through these with the stakeholders, and agreed on a raise for the hands, marked wildlife crossings and a fall grazing calendar shared with the club."
  - id: "harm"
    heading: "Doing no net harm"
    answer:
    - "The project could harm pronghorn through entanglement, and mountain plovers through loss of the short turf they nest on. We mitigate with smooth wire set 18 inches off the ground and by keeping two paddocks closely grazed, so I expect no net harm. Anyone with a grievance can call the ranch or write to the conservation district office, and will get a written response within 30 days, with appeal to the district board."
  - id: "eia"
    heading: "Environmental review"
    answer:
    - "No environmental impact assessment was carried out. None is required, because the project is on private land and involves no federal permit or funding."
  - id: "public"
    heading: "Hearing from the wider public"
    answer:
    - "We posted the draft at the county library and in the weekly paper for public comment from March 1 to March 31, 2023. Two people commented, both about gates on a county road. We answered each by letter and installed a cattle guard."
  - id: "contacts"
    heading: "Reaching us"
    answer:
    - "Questions go to Dr. Marisol Etchart, Blue Grama Field Ecology, at marisol@bluegrama.example."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      versions:
      - "The project uses the credit class GHG Benefits in Managed Crop and Grassland Systems and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, in whichever editions I had on my shelf when we began."
      - "We have made no deviations from either document."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "versions first, called releases"
    answers:
      versions:
      - "Two documents govern my work here: release 1.5.1 of the GHG Benefits in Managed Crop and Grassland Systems credit class, and release 1.2.2 of its companion methodology, Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
      - "We have made no deviations from either document."
  - requirement: "REQ-002"
    kind: "defect"
    what: "leased section without the consent of its owner"
    answers:
      tenure:
      - "Vandersloot Land & Cattle LLC owns 7,120 acres in fee simple under a warranty deed recorded in 1998, a copy of which is attached. The other 1,280 acres are grazed on a year-to-year handshake with an heir in Arizona, whom we have not yet told about the project."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "deeded ground"
    answers:
      tenure:
      - "Every acre is deeded ground. The family company, Vandersloot Land & Cattle LLC, has held it outright since 1998 (see the attached warranty deed), answers to no landlord, and will go on holding and running it through 2033 and beyond."
  - requirement: "REQ-003"
    kind: "defect"
    what: "native sod broken within the ten years"
    answers:
      past:
      - "In 2016 the family plowed 300 acres of native prairie in the north pasture and seeded it to crested wheatgrass; that ground is part of the project area. Attached aerial images from 2011, 2015, 2019 and 2023 show the rest as unbroken sod."
      - "Nor did the ecosystem type change in the five years before the start. The attached stocking and pasture records for 2018 through 2023 show every pasture managed as grazed grassland in every year."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "never met a plow"
    answers:
      past:
      - "This sod has never met a plow. Attached aerial images from 2011, 2015, 2019 and 2023 span more than the decade before we began, and show that nothing was cleared, drained or broken out."
      - "Nor did the ecosystem type change in the five years before the start. The attached stocking and pasture records for 2018 through 2023 show every pasture managed as grazed grassland in every year."
  - requirement: "REQ-004"
    kind: "defect"
    what: "acreages do not add up"
    answers:
      bounds:
      - "The ranch covers 8,400 acres around 38.97 N, 103.41 W. Of these, 8,910 acres of rangeland are eligible, and 390 acres of playas, roads and headquarters are ineligible and excluded. The attached GeoPackage, antler_draw.gpkg, maps the perimeter and holds the two classes as separate polygons."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "enrolled and masked out"
    answers:
      bounds:
      - "I walked the perimeter with a GPS and digitized it in antler_draw.gpkg, attached. Within that 8,400-acre outline, one layer holds the 8,010 acres of range that count toward credits. A second masks out the 390 acres that do not: playas, roads and the home place."
  - requirement: "REQ-005"
    kind: "defect"
    what: "deferred to the first monitoring report"
    answers:
      ghg:
      - "I am still working out which pools and gases belong in the accounting, and will list them in the first monitoring report."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "pools and fluxes table"
    answers:
      ghg:
      - table:
        - - "Pool or flux"
          - "Gas"
          - "In or out"
        - - "Organic carbon stored in the upper 30 cm of soil"
          - "CO2"
          - "In"
        - - "Rumen fermentation"
          - "CH4"
          - "In"
        - - "Dung and urine"
          - "CH4, N2O"
          - "In"
        - - "Pickups and pumps"
          - "CO2"
          - "In"
        - - "Standing forage"
          - "CO2"
          - "Out, turns over yearly"
        - - "Fertilizer"
          - "N2O"
          - "Out, none used"
  - requirement: "REQ-006"
    kind: "defect"
    what: "answer on another subject"
    answers:
      owner:
      - "Healthy prairie benefits everyone. Buyers increasingly want credits with a biodiversity story, and we expect ours to sell at a premium."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "cents on the dollar"
    answers:
      owner:
      - "The credits belong to the family company, Vandersloot Land & Cattle LLC, and to no one else. My firm gets twelve cents of each dollar they bring, by signed contract, and the ranch keeps the other eighty-eight."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting period and baseline"
    answers:
      start:
      - "The project start date is May 8, 2021, the day the herd first entered the new rotation according to the grazing log. The date is eligible because it marks the first change in management, follows the April 2023 baseline sampling, and lies within the window the Program Guide allows before registration."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "day one"
    answers:
      start:
      - "Day one was the eighth of May, 2023, when Wade opened the gate to the first paddock and wrote it in the grazing log. Nothing about management had changed before that morning and our baseline cores were a month old, so the date qualifies; it is also recent enough for the look-back limit in the Program Guide."
  - requirement: "REQ-008"
    kind: "defect"
    what: "placeholder"
    answers:
      eco:
      - "[Marisol: paste in the ecological site description here]"
  - requirement: "REQ-008"
    kind: "rewording"
    what: "naturalist's description"
    answers:
      eco:
      - "This is shortgrass steppe, the driest of the Great Plains grasslands: a low turf of Bouteloua gracilis and B. dactyloides, with wheatgrass wherever water lingers. It roots in deep, loamy Mollisols. Winters are cold, summers hot, and only about 355 mm of moisture falls in a year, mostly in thunderstorms."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two of the five years are covered"
    answers:
      past:
      - "No part of the project area was converted from a natural ecosystem in the ten years before the start date. Attached aerial images from 2011, 2015, 2019 and 2023 show the same unbroken sod."
      - "The attached stocking and pasture records begin in 2021, and show grazed grassland from then on. I could not establish how the pastures were used or classed in the three years before that."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "range then and range now"
    answers:
      past:
      - "No part of the project area was converted from a natural ecosystem in the ten years before the start date. Attached aerial images from 2011, 2015, 2019 and 2023 show the same unbroken sod."
      - "It was grazed range in 2018, it was grazed range when we started in 2023, and it was nothing else in between. The pasture books for those years are attached."
  - requirement: "REQ-010"
    kind: "defect"
    what: "twenty-year crediting period"
    answers:
      time:
      - "The crediting period is 20 years, from May 8, 2023 through May 7, 2043, since dry soils gain carbon slowly."
      - "A 10-year permanence period follows it, during which the LLC commits to maintain the grazing system and the carbon it has stored."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade of earning credits"
    answers:
      time:
      - "The ranch will earn credits for one decade, 5/8/2023 to 5/7/2033, and may sign up again when that runs out."
      - "A 10-year permanence period follows it, during which the LLC commits to maintain the grazing system and the carbon it has stored."
  - requirement: "REQ-011"
    kind: "defect"
    what: "asserted with no test made"
    answers:
      add:
      - "I did not run a formal additionality test. Anyone who has walked these pastures can see the difference the project makes."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "plain no to the heading, with the test"
    answers:
      add:
      - "No. I held the new management up against the five years before it, which is the comparison the credit class asks for, and it clears the bar. Rotation is new to this ranch, rare in the county and demanded by no law or contract, so the carbon gained is over and above business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "rule quoted, with a looser threshold of its own"
    answers:
      leak:
      - "The credit class counts leakage when yield falls more than 10% below baseline. Because calf crops swing so much here, we will only count it beyond 30%. Weaned calf weight averaged 118,000 pounds a year in 2018 through 2022, and was 96,500 pounds in 2023 and 94,200 pounds in 2024, so I find no leakage. The sale barn yield records are attached."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "displacement, a tenth"
    answers:
      leak:
      - "If we raised much less beef, someone else would raise it and the emissions would simply move. The trigger is a drop of more than a tenth from our 118,000-pound baseline calf crop. The attached sale tickets show 116,500 pounds in 2023 and 120,200 in 2024, nowhere near it."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment lapses on sale or drought"
    answers:
      time:
      - "The crediting period is 10 years, from May 8, 2023 through May 7, 2033, and is renewable."
      - "A 10-year permanence period follows it, during which the LLC commits to maintain the grazing system and the carbon it has stored. That commitment ends early if the ranch is sold, or if the family decides that farming the ground would pay better."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "ten more years, no term of art"
    answers:
      time:
      - "The crediting period is 10 years, from May 8, 2023 through May 7, 2033, and is renewable."
      - "After the last credit year closes, the family is bound to keep the rotation going and the carbon in place for ten more years, until May 2043."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure added"
    answers:
      law:
      - "The laws that bear on the project are the federal Clean Water Act, Endangered Species Act and Migratory Bird Treaty Act, together with the Colorado Noxious Weed Act and the Colorado Ground Water Management Act. The LLC attests that the project complies with all of them."
      - "Two of the wells feeding the new water line have no permit, and the state issued an order to stop pumping last October. We are still using them."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "stays within the law"
    answers:
      law:
      - "The Vandersloots affirm that they operate within every statute that reaches this work. Federally, those are the Clean Water Act, the Endangered Species Act and the Migratory Bird Treaty Act; in Colorado, the Noxious Weed Act and the Ground Water Management Act."
  - requirement: "REQ-015"
    kind: "defect"
    what: "application pending elsewhere"
    answers:
      other:
      - "The project has never received credits from any other registry. The family did submit the same pastures to the High Plains Range Carbon Exchange last fall and is waiting to hear back."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "first and only"
    answers:
      other:
      - "This is the first and only place these acres have been offered for carbon credit. There is no earlier or pending application, listing or issuance anywhere else, and we foresee none."
  - requirement: "REQ-016"
    kind: "defect"
    what: "a departure disclosed in the monitoring text"
    answers:
      monitor:
      - "We track soil organic carbon, bulk density, plant cover and animal days. Ninety stratified cores are taken to 30 cm in April of 2023, 2026, 2029 and 2033, and analyzed by dry combustion. The methodology calls for measured bulk density, but we substitute soil survey values, which tend to run higher. Cover is read each July by line-point intercept on 18 transects. I, Dr. Marisol Etchart, am responsible for sampling and reporting, and ranch manager Wade Vandersloot logs animal days at every move."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "followed as written"
    answers:
      versions:
      - "The project uses the credit class GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1, and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
      - "I follow both exactly as written, start to finish."
  - requirement: "REQ-017"
    kind: "defect"
    what: "no schedule"
    answers:
      monitor:
      - "We track soil organic carbon, bulk density, plant cover and animal days. Ninety stratified cores are taken to 30 cm, weighed for bulk density and analyzed by dry combustion. Cover is read by line-point intercept on 18 transects. I, Dr. Marisol Etchart, am responsible for sampling and reporting, and will get out there as time and money allow."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "field calendar as a table"
    answers:
      monitor:
      - table:
        - - "What"
          - "How"
          - "How often"
          - "Who"
        - - "Soil carbon and bulk density"
          - "90 stratified 30 cm cores, weighed, then dry combustion"
          - "April 2023, 2026, 2029, 2033"
          - "Marisol Etchart"
        - - "Plant cover"
          - "Line-point intercept, 18 transects"
          - "Every July"
          - "Marisol Etchart"
        - - "Animal days"
          - "Grazing log"
          - "Each move"
          - "Wade Vandersloot"
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a lower share"
    answers:
      buffer:
      - "Multi-year drought and wildfire are the main threats to the stored carbon, and the ranch destocks by a written drought plan. The credit class sets the buffer pool contribution at 20% of each issuance; given that drought plan, we will contribute 10%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth as shared insurance"
    answers:
      buffer:
      - "A long drought or a range fire could undo our gains, so the ranch destocks by a written plan. As insurance, a fifth of every batch of credits issued is deposited in the registry buffer, leaving four-fifths to sell."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts never taken to stakeholders"
    answers:
      impacts:
      - "Environmental impacts include better infiltration, taller nesting cover and more fence across pronghorn routes. Social impacts include more daily labor for the hands and cattle in paddocks that hunters use. These are my own desk notes. They have not been raised with the hands, the club or the neighbors, and nothing has been arranged about the labor or the hunting."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "trade-offs talked over"
    answers:
      impacts:
      - "More rain will soak in and lark buntings will find more cover, but pronghorn will meet more wire. The hands will work longer days, and hunters will sometimes find cows in their favorite draw. We sat down with all of those people over these trade-offs and came away with higher wages, flagged crossings and a shared fall calendar."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named but not mitigated"
    answers:
      harm:
      - "The project could harm pronghorn through entanglement, and mountain plovers through loss of the short turf they nest on. There is no budget to do anything about either, and I expect the plover colony to be lost. Anyone with a grievance can call the ranch or write to the conservation district office, and will get a written response within 30 days, with appeal to the district board."
      impacts:
      - "Environmental impacts include better infiltration, taller nesting cover and more fence across pronghorn routes. Social impacts include more daily labor for the hands and cattle in paddocks that hunters use. We worked through these with the stakeholders, and agreed on a raise for the hands and a fall grazing calendar shared with the club."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "what could go wrong"
    answers:
      harm:
      - "What could go wrong? Pronghorn could snag in new fence, so the bottom wire is smooth and 18 inches high; plovers could lose their bare nesting flats, so two paddocks stay grazed short. On the whole, land and people should come out ahead. If someone disagrees, they can phone the ranch or write to the conservation district, expect a letter within a month, and take it to the district board if still unhappy."
  - requirement: "REQ-021"
    kind: "defect"
    what: "empty answer"
    answers:
      stake: []
  - requirement: "REQ-021"
    kind: "rewording"
    what: "kitchen-table visits"
    answers:
      stake:
      - "To learn who had a stake, I pulled the county plat map, went down the payroll and asked the conservation district whom I had missed. That led me to four ranch families, two hands, a hunting club and the district board. I sat at their kitchen tables in January 2023 and we all met over supper on February 21, well ahead of the first herd move."
  - requirement: "REQ-022"
    kind: "defect"
    what: "pointer to an absent attachment"
    answers:
      eia:
      - "See Attachment 9, which is not included with this submission."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no in NEPA terms"
    answers:
      eia:
      - "With no federal land, money or permit involved, NEPA is not triggered, and neither the state nor the county asks for a study before a rancher moves cows differently. So no EIA was prepared, and there are no findings to report."
  - requirement: "REQ-023"
    kind: "defect"
    what: "deferred"
    answers:
      public:
      - "We may put the plan out for public comment at some point, once calving is over and the family has had a chance to think about it."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open to anyone, comments acted on"
    answers:
      public:
      - "For all of March 2023, anyone could read the draft at the county library and tell us what they thought; the weekly paper carried the notice. Two residents wrote in, worried about gates on the county road. Both got a letter back, and the road got a cattle guard."
- name: "kransvlei-free-state"
  layout: "plain"
  title: "Project Plan: Kransvlei Grouped Soil Carbon Project"
  sections:
  - id: "c1"
    heading: "1. Project identification"
    answer: []
  - id: "summary"
    heading: "1.1 Overview"
    prompt: "Summarise the project and its activities."
    answer:
    - "The Mooihoek Soil Carbon Programme (Pty) Ltd (the Programme) aggregates two grain farms in the eastern Free State, South Africa. Both have adopted no-till planting, multi-species cover crops and residue retention."
  - id: "control"
    heading: "1.2 Document control"
    prompt: "Record the reference, date and compiler of this document."
    answer:
    - table:
      - - "Reference"
        - "MSCP-PP-004, revision 3"
      - - "Date"
        - "2025-03-10"
      - - "Compiled by"
        - "Nomvula Radebe-Fourie, Documentation Officer"
      - - "Contact"
        - "records@mooihoek.example"
  - id: "versions"
    heading: "1.3 Governing documents"
    prompt: "Identify the credit class and methodology, with version numbers."
    answer:
    - "Credit class: GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1."
    - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "dev"
    heading: "1.4 Deviations"
    prompt: "Indicate whether any deviation is requested. Each deviation must be shown to be conservative."
    answer:
    - options:
      - "[x] No deviations are requested"
      - "[ ] Deviations are requested, as listed below"
  - id: "start"
    heading: "1.5 Commencement"
    prompt: "State the project start date and motivate its eligibility, e.g. 1 January 2020, being the date of first planting."
    answer:
    - "The start date is 6 November 2023, when no-till planting began on both farms, as recorded in the planter logs. It is eligible because it is the first implementation of the project activities, follows baseline sampling in September 2023 and falls within the period permitted by the Program Guide."
  - id: "period"
    heading: "1.6 Crediting period"
    prompt: "State the duration and dates."
    answer:
    - table:
      - - "Duration"
        - "10 years"
      - - "First day"
        - "2023-11-06"
      - - "Last day"
        - "2033-11-05"
      - - "Renewable"
        - "Yes"
  - id: "other"
    heading: "1.7 Participation under other programmes"
    prompt: "Disclose any past, current or intended application, listing or issuance under another registry."
    answer:
    - "Neither the project nor either farm has applied to, been listed on or been issued credits by another registry. No such participation is planned."
  - id: "c2"
    heading: "2. Participating farms"
    answer: []
  - id: "tenure"
    heading: "2.1 Land rights"
    prompt: "For each farm, demonstrate legal tenure and control for the crediting period. Leased land requires the consent of the owner."
    answer:
    - table:
      - - "Farm"
        - "Holder"
        - "Basis"
        - "Document attached"
      - - "Kransvlei"
        - "Oberholzer Boerdery (Pty) Ltd"
        - "Registered owner"
        - "Title deed T4471/2006"
      - - "Thabeng"
        - "Mofokeng Family Trust"
        - "Notarial lease from Mrs A. Lategan to 31 August 2046"
        - "Lease and signed consent of the owner, 14 July 2023"
    - "Each holder has legal control of its farm for the full crediting period."
  - id: "bounds"
    heading: "2.2 Spatial extent"
    prompt: "Provide the geographic boundaries, distinguishing eligible and ineligible areas."
    answer:
    - "The boundaries of both farms are in the attached file kransvlei_group.kml, with eligible and ineligible areas in separate layers. Ineligible areas comprise wetlands, koppies, homesteads and roads."
    - table:
      - - "Farm"
        - "Centre point"
        - "Eligible (ha)"
        - "Ineligible (ha)"
        - "Total (ha)"
      - - "Kransvlei"
        - "28.11 S, 28.42 E"
        - "860"
        - "190"
        - "1 050"
      - - "Thabeng"
        - "28.16 S, 28.49 E"
        - "410"
        - "70"
        - "480"
  - id: "eco"
    heading: "2.3 Biophysical description"
    prompt: "Describe the ecosystem class, vegetation, soils and climate."
    answer:
    - "Both farms are classed as dryland cropland within the Grassland Biome. The vegetation is maize, soya beans and sunflower in rotation, with Themeda veld on the margins. Soils are sandy loams of the Avalon and Clovelly forms. The climate is temperate with summer rainfall of about 680 mm a year and dry, frosty winters."
  - id: "conversion"
    heading: "2.4 Conversion screening"
    prompt: "For each farm, confirm that no natural ecosystem was converted in the 10 years before the start date."
    answer:
    - "On neither Kransvlei nor Thabeng was any natural ecosystem converted in the 10 years before the start date. The attached land cover maps dated 2013, 2018 and 2022 and satellite images of October 2023 show all eligible fields as cultivated."
  - id: "history"
    heading: "2.5 Continuity of land use"
    prompt: "For each farm, confirm that the ecosystem type was unchanged in the 5 years before the start date."
    answer:
    - "Both farms remained cropland, with no change of ecosystem type, from November 2018 to November 2023. Planting and input records for each farm for those five seasons are attached."
  - id: "owner"
    heading: "2.6 Credit ownership and benefit sharing"
    prompt: "State who owns the credits and how they are divided."
    answer:
    - "Under the signed participation agreements, the Programme holds title to all credits. Net revenue is shared 70% to the two farms, in proportion to the credits each generates, and 30% to the Programme."
  - id: "c3"
    heading: "3. Quantification and risk"
    answer: []
  - id: "ghg"
    heading: "3.1 GHG boundary"
    prompt: "Identify the sources, sinks and reservoirs in scope."
    answer:
    - "The sink and reservoir in scope is soil organic carbon to 30 cm. The sources in scope are N2O from fertiliser and residues, CO2 from diesel and lime, and CH4 and N2O from cattle grazing the cover crops. Woody biomass is excluded, as the project does not affect it."
  - id: "add"
    heading: "3.2 Additionality"
    prompt: "Record the test performed and its outcome."
    answer:
    - "The additionality test of the credit class was performed for each farm in August 2023. Five seasons of records show conventional tillage and bare winter fallow, and no law requires the new practices. Both farms passed."
  - id: "leak"
    heading: "3.3 Leakage"
    prompt: "Assess whether yield is more than 10% below the baseline."
    answer:
    - table:
      - - "Farm"
        - "Baseline grain yield (t/ha)"
        - "2024 yield (t/ha)"
        - "Change"
      - - "Kransvlei"
        - "5.0"
        - "4.8"
        - "-4%"
      - - "Thabeng"
        - "4.0"
        - "4.1"
        - "+2.5%"
    - "Neither farm is more than 10% below its baseline, and no leakage deduction applies. Silo yield records are attached, and the assessment is repeated annually."
  - id: "perm"
    heading: "3.4 Permanence"
    prompt: "State the permanence period."
    answer:
    - "A permanence period of 10 years applies from the end of the crediting period. Both farms are contractually bound to maintain the practices and carbon stocks throughout it."
  - id: "buffer"
    heading: "3.5 Buffer contribution"
    prompt: "State the percentage of each issuance allocated to the buffer pool."
    answer:
    - "The Programme will allocate 20% of each issuance to the buffer pool."
  - id: "monitor"
    heading: "3.6 Monitoring arrangements"
    prompt: "Specify indicators, methods, frequency and responsibility."
    answer:
    - "Soil organic carbon and bulk density are measured at 110 stratified points to 30 cm, by dry combustion and the core method respectively. Sampling takes place in September of 2023, 2026, 2029 and 2033. Yields, inputs and grazing days are collected from farm records every August. The Technical Manager, Dr Sipho Maarman, is responsible for all monitoring and reporting."
  - id: "c4"
    heading: "4. Compliance and safeguards"
    answer: []
  - id: "law"
    heading: "4.1 Legislation"
    prompt: "List the applicable legislation and attest to compliance."
    answer:
    - "The applicable laws are the National Environmental Management Act 107 of 1998 (NEMA), the Conservation of Agricultural Resources Act 43 of 1983, the National Water Act 36 of 1998, the Extension of Security of Tenure Act 62 of 1997 and the Basic Conditions of Employment Act 75 of 1997. The Programme and both farms attest that they comply with these laws."
  - id: "stake"
    heading: "4.2 Stakeholder engagement"
    prompt: "Describe how local stakeholders were identified and consulted prior to commencement."
    answer:
    - "Stakeholders were identified through a mapping exercise with the ward councillor and a household visit on each farm. They are farm workers, resident families, neighbours and the local farmers association. They were consulted at meetings in Sesotho and Afrikaans on 15 and 17 August 2023, before commencement; 58 people signed the registers."
  - id: "impacts"
    heading: "4.3 Impact identification"
    prompt: "Record the environmental and social impacts and how they were addressed with stakeholders."
    answer:
    - table:
      - - "Impact"
        - "Type"
        - "Outcome agreed with stakeholders"
      - - "Less erosion and dust"
        - "Environmental, positive"
        - "Residents to report any new dongas"
      - - "More herbicide use"
        - "Environmental, negative"
        - "Households to be told before spraying"
      - - "Fewer tractor hours"
        - "Social, negative"
        - "Drivers retrained, with no retrenchments"
      - - "Less stover for cattle of residents"
        - "Social, negative"
        - "A 25 ha grazing camp set aside"
  - id: "harm"
    heading: "4.4 No net harm"
    prompt: "Describe potential harms, mitigation measures and the grievance mechanism."
    answer:
    - "The potential harms are exposure of workers to herbicide and run-off into wetlands. They are mitigated by protective equipment, operator training and 32 m no-spray strips, and no net harm is expected."
    - "Grievances may be lodged, anonymously if preferred, in a box at each farm or by WhatsApp. The Community Liaison Officer responds within 14 days, and unresolved matters go to an independent mediator."
  - id: "eia"
    heading: "4.5 Environmental impact assessment"
    prompt: "State whether an assessment was undertaken and give its findings."
    answer:
    - "No environmental impact assessment was undertaken. An independent practitioner confirmed in July 2023 that continued cropping of existing fields is not a listed activity under NEMA, so none is required."
  - id: "public"
    heading: "4.6 Public participation"
    prompt: "State whether public consultation was held and how comments were handled."
    answer:
    - "A 30-day public comment period ran from 1 to 30 September 2023, advertised on community radio and at the municipal library. Six comments were entered in a comments and responses register, and each was answered in writing. One led to the rerouting of the sprayer away from the farm school."
  - id: "records"
    heading: "4.7 Record keeping"
    prompt: "State where project records are held."
    answer:
    - "Signed originals are filed at the Programme office, with scanned copies backed up monthly."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers swapped"
    answers:
      versions:
      - "Credit class: GHG Benefits in Managed Crop and Grassland Systems, version 1.2.2."
      - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.5.1."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "document register table"
    answers:
      versions:
      - table:
        - - "Instrument"
          - "Ver."
        - - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (methodology)"
          - "V1.2.2"
        - - "GHG Benefits in Managed Crop and Grassland Systems (credit class)"
          - "V1.5.1"
  - requirement: "REQ-002"
    kind: "defect"
    what: "consent of the lessor outstanding for one farm"
    answers:
      tenure:
      - table:
        - - "Farm"
          - "Holder"
          - "Basis"
          - "Document attached"
        - - "Kransvlei"
          - "Oberholzer Boerdery (Pty) Ltd"
          - "Registered owner"
          - "Title deed T4471/2006"
        - - "Thabeng"
          - "Mofokeng Family Trust"
          - "Notarial lease from Mrs A. Lategan to 31 August 2046"
          - "Lease only; consent of the owner outstanding"
      - "Each holder has legal control of its farm for the full crediting period."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "prose, lessor and lessee"
    answers:
      tenure:
      - "Kransvlei is registered at the Deeds Office in the name of Oberholzer Boerdery (Pty) Ltd (T4471/2006). The Mofokeng Family Trust hires Thabeng in terms of a notarial lease running until 31 August 2046, and the lessor, Mrs A. Lategan, gave written permission for the project on 14 July 2023. Both rights outlast the crediting period. Certified copies of all three documents are attached."
  - requirement: "REQ-003"
    kind: "defect"
    what: "only one of the two farms is screened"
    answers:
      conversion:
      - "On Kransvlei no natural ecosystem was converted in the 10 years before the start date, as the attached land cover maps dated 2013, 2018 and 2022 show. Screening of Thabeng has not been completed."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "no virgin veld transformed"
    answers:
      conversion:
      - "The eligible lands on both farms were already under cultivation in 2013. No virgin veld, wetland or indigenous bush was transformed between then and November 2023, as the attached dated land cover maps and satellite images confirm."
  - requirement: "REQ-004"
    kind: "defect"
    what: "mapping deferred"
    answers:
      bounds:
      - "The farms lie in the eastern Free State. A surveyor will be appointed in the next financial year to capture the boundaries and determine which portions are eligible."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "creditable and non-creditable portions"
    answers:
      bounds:
      - "Refer to the attached kransvlei_group.kml, in which each farm is demarcated and every polygon is coded creditable or non-creditable. Kransvlei contributes 860 of its 1 050 ha and Thabeng 410 of its 480 ha. The remaining 260 ha (vleis, koppies, werfs and roads) is excised."
  - requirement: "REQ-005"
    kind: "defect"
    what: "empty answer under the prompt"
    answers:
      ghg: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "terse lists"
    answers:
      ghg:
      - "Removals and storage counted: organic carbon in the 0-30 cm soil layer."
      - "Emissions counted: fertiliser and residue nitrous oxide; diesel and lime carbon dioxide; methane and nitrous oxide from cattle on cover crops."
      - "Not counted: trees and shrubs (unaffected)."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add up to 115%"
    answers:
      owner:
      - "Under the signed participation agreements, the Programme holds title to all credits. Net revenue is shared 70% to the two farms, in proportion to the credits each generates, and 45% to the Programme."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "cession wording"
    answers:
      owner:
      - "Each farm has ceded its carbon rights to the Programme, in whose name the credits will be held. Of every R100 earned after costs, R70 is paid over to the farms pro rata to their credits and R30 is retained."
  - requirement: "REQ-007"
    kind: "defect"
    what: "the form's example left in"
    answers:
      start:
      - "e.g. 1 January 2020, being the date of first planting."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric date"
    answers:
      start:
      - "2023/11/06. The planter logs reflect this as the day on which both farms first planted without tillage. No project activity predates it, the baseline had been sampled two months earlier and it is inside the Program Guide time limit, and it accordingly qualifies."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer on another subject"
    answers:
      eco:
      - "Both farms are reached by a gravel district road and lie within 30 km of a silo and a railway siding. Each has grid electricity, a workshop and adequate shed space."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "labelled lines"
    answers:
      eco:
      - "System: rain-fed annual cropping on the Highveld (both farms)."
      - "Plant cover: mealies, soya and sunflower, fringed by rooigras veld."
      - "Substrate: yellow-brown sandy loam, Avalon and Clovelly forms."
      - "Conditions: warm wet summers, cold dry winters with frost; MAP approximately 680 mm."
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception for one farm"
    answers:
      history:
      - "Both farms remained cropland from November 2018 to November 2023, with the exception of 140 ha on Thabeng, which was a gum plantation until it was felled and destumped in 2021. Planting and input records for each farm are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "seasons listed"
    answers:
      history:
      - "The attached management records reflect annual grain on every eligible land of Kransvlei and Thabeng in 2018/19, 2019/20, 2020/21, 2021/22 and 2022/23. The land was therefore of the same type throughout."
  - requirement: "REQ-010"
    kind: "defect"
    what: "five years and not renewable"
    answers:
      period:
      - table:
        - - "Duration"
          - "5 years"
        - - "First day"
          - "2023-11-06"
        - - "Last day"
          - "2028-11-05"
        - - "Renewable"
          - "No"
  - requirement: "REQ-010"
    kind: "rewording"
    what: "months"
    answers:
      period:
      - "One hundred and twenty (120) months, reckoned from 6 November 2023 up to and including 5 November 2033, whereafter it may be renewed."
  - requirement: "REQ-011"
    kind: "defect"
    what: "one farm did not pass"
    answers:
      add:
      - "The additionality test of the credit class was performed for each farm in August 2023. Thabeng passed. Kransvlei did not, as its records show the same practices in use since 2016, but it has been retained in the project for reasons of scale."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "checks table"
    answers:
      add:
      - table:
        - - "Credit class check (August 2023)"
          - "Kransvlei"
          - "Thabeng"
        - - "Practices absent in the previous five seasons"
          - "Confirmed"
          - "Confirmed"
        - - "Practices go beyond what the law demands"
          - "Confirmed"
          - "Confirmed"
        - - "Finding"
          - "Additional"
          - "Additional"
  - requirement: "REQ-012"
    kind: "defect"
    what: "bare not applicable"
    answers:
      leak:
      - "N/A"
  - requirement: "REQ-012"
    kind: "rewording"
    what: "prose, decimal commas"
    answers:
      leak:
      - "Production has not shifted elsewhere. According to the attached silo certificates, Kransvlei delivered 4,8 t/ha in 2024 against a historical 5,0, and Thabeng 4,1 against 4,0. The larger movement is a four percent decline, short of the ten percent trigger. This is re-examined after every harvest."
  - requirement: "REQ-013"
    kind: "defect"
    what: "unfilled placeholder"
    answers:
      perm:
      - "A permanence period of [XX] years applies from the end of the crediting period. Both farms are contractually bound to maintain the practices and carbon stocks throughout it."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "contract clause wording"
    answers:
      perm:
      - "In terms of clause 12 of the participation agreement, each farm must safeguard the sequestered carbon for ten (10) years after crediting ends, i.e. until 2043-11-05."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws listed, compliance not attested"
    answers:
      law:
      - "The applicable laws are the National Environmental Management Act 107 of 1998 (NEMA), the Conservation of Agricultural Resources Act 43 of 1983, the National Water Act 36 of 1998, the Extension of Security of Tenure Act 62 of 1997 and the Basic Conditions of Employment Act 75 of 1997."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "declaration of adherence"
    answers:
      law:
      - "It is hereby declared that the Programme and both farms adhere in all respects to NEMA (Act 107 of 1998), CARA (Act 43 of 1983), the National Water Act (36 of 1998), ESTA (Act 62 of 1997) and the BCEA (Act 75 of 1997), these being the statutes that govern the activities."
  - requirement: "REQ-015"
    kind: "defect"
    what: "earlier issuance to one farm added"
    answers:
      other:
      - "The project as a group has not applied to or been listed on another registry. Kransvlei was issued 2 300 credits for the 2024 season by the Highveld Offset Standard, and its account there remains open."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "terse nil return"
    answers:
      other:
      - "None, whether past, current or intended, for the project or for either farm."
  - requirement: "REQ-016"
    kind: "defect"
    what: "both options ticked and nothing listed"
    answers:
      dev:
      - options:
        - "[x] No deviations are requested"
        - "[x] Deviations are requested, as listed below"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "sentence in place of the options"
    answers:
      dev:
      - "The credit class and methodology are applied in full and without amendment."
  - requirement: "REQ-017"
    kind: "defect"
    what: "pointer to an absent annexure"
    answers:
      monitor:
      - "Monitoring is dealt with in Annexure G, which is still being drafted and does not form part of this submission."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "passive, procedural wording"
    answers:
      monitor:
      - "Accountability rests with Dr Sipho Maarman (Technical Manager). Under his supervision, 110 stratified sites are cored to 300 mm in the baseline year and again in years three, six and ten, each time in September. Carbon content is determined by dry combustion and density from the dried core mass. Harvest, input and grazing figures are drawn from the farm books once a year."
  - requirement: "REQ-018"
    kind: "defect"
    what: "percentage and worked figures disagree"
    answers:
      buffer:
      - "The Programme will allocate 20% of each issuance to the buffer pool, that is, 20 credits out of every 1 000 issued."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "80:20 split"
    answers:
      buffer:
      - "Every issuance is split 80:20, the larger portion being tradable and the smaller being lodged in the buffer account."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts denied without assessment"
    answers:
      impacts:
      - "Impacts were not looked into or discussed with stakeholders, as the Programme regards regenerative agriculture as beneficial by nature."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table turned into prose"
    answers:
      impacts:
      - "For the environment, the project means less erosion and dust but more herbicide. For the community, it means fewer tractor shifts and less stover for the cattle of resident families. Each point was tabled at the August 2023 meetings, where it was resolved that households be warned before spraying, drivers be retrained and kept on, and a 25 ha camp be reserved for grazing."
  - requirement: "REQ-020"
    kind: "defect"
    what: "no grievance mechanism"
    answers:
      harm:
      - "The potential harms are exposure of workers to herbicide and run-off into wetlands. They are mitigated by protective equipment, operator training and 32 m no-spray strips, and no net harm is expected."
      - "A grievance mechanism has not been established. Workers who are dissatisfied are at liberty to seek employment elsewhere."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risk and recourse table"
    answers:
      harm:
      - table:
        - - "What may go wrong"
          - "Control"
        - - "Workers come into contact with herbicide"
          - "PPE and operator training"
        - - "Chemicals wash into vleis"
          - "32 m unsprayed strips"
      - "With these controls, no overall detriment remains. Complaints, named or not, go into the box on each farm or to the WhatsApp line; the Community Liaison Officer replies within a fortnight, failing which an outside mediator is called in."
  - requirement: "REQ-021"
    kind: "defect"
    what: "stakeholders identified but only told afterwards"
    answers:
      stake:
      - "Stakeholders were identified through a mapping exercise with the ward councillor. They are farm workers, resident families, neighbours and the local farmers association. Owing to time pressure no meetings were held before planting, and they were informed by SMS in February 2024."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "interested and affected parties"
    answers:
      stake:
      - "A register of interested and affected parties (I&APs) was compiled door to door and checked with the ward councillor. Workers, farm dwellers, adjacent owners and the farmers association were invited to give their views at two gatherings, in Sesotho and Afrikaans, on 15 and 17 August 2023, nearly three months ahead of planting. Attendance was 58."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment found significant harm, left unresolved"
    answers:
      eia:
      - "An environmental impact assessment was completed in July 2023. It found that the new field drains would significantly damage the Kransvlei wetland and advised against proceeding. The recommendation has been noted."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no, terse"
    answers:
      eia:
      - "Not triggered, and therefore not done. Cropping of existing lands appears in none of the NEMA listing notices (opinion of an independent practitioner, July 2023)."
  - requirement: "REQ-023"
    kind: "defect"
    what: "bare no without a reason"
    answers:
      public:
      - "No."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "a reasoned no"
    answers:
      public:
      - "A general public process was not followed. The activities are confined to existing private fields, no authorisation calling for one is needed, and all affected persons were heard directly at the August 2023 meetings."
