# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
  - name: "mains-of-balquhinnie"
    layout: "numbered"
    title: "Project Plan: Mains of Balquhinnie Soil Carbon Project"
    sections:
      - id: "c1"
        heading: "1 The Project"
        answer: []
      - id: "summary"
        heading: "1.1 Summary"
        prompt: "Give a short description of the project."
        answer:
          - "Mains of Balquhinnie is a mixed arable and stock unit in the Howe of the Mearns. Our clients, Messrs A & M Rettie, are giving up the plough in favour of direct drilling, winter cover crops and paddock grazing of the leys, with a view to building soil carbon."
      - id: "contacts"
        heading: "1.2 Proponent and agent"
        prompt: "Give contact details."
        answer:
          - table: [["Project proponent", "Messrs A & M Rettie (the Firm)"], ["Partners", "Alasdair Rettie and Morag Rettie"], ["Agent", "Catriona Geddie, Geddie Strachan Land Agents, Laurencekirk"]]
      - id: "versions"
        heading: "1.3 Credit class and methodology"
        prompt: "State the title and version of each."
        answer:
          - table: [["Document", "Title", "Version"], ["Credit class", "GHG Benefits in Managed Crop and Grassland Systems", "1.5.1"], ["Methodology", "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems", "1.2.2"]]
      - id: "start"
        heading: "1.4 Start date"
        prompt: "State the project start date and explain why it is eligible."
        answer:
          - "The project start date is 12 September 2023, when the baseline soil cores were taken. It is eligible because none of the new practices had begun before that day and it falls within the period before registration that the Programme Guide allows. The sampler's dated field sheets vouch the date."
      - id: "period"
        heading: "1.5 Crediting period"
        prompt: "State the length and dates of the crediting period, and whether it may be renewed."
        answer:
          - "The crediting period is 10 years, from 12 September 2023 to 11 September 2033, and is renewable on expiry."
      - id: "activities"
        heading: "1.6 Project activities"
        prompt: "Describe the practices adopted."
        answer:
          - "Barley and oats are direct drilled, and a vetch and radish cover is sown into every stubble that would otherwise lie bare over winter. The suckler cows are shifted every second day behind an electric fence."
      - id: "c2"
        heading: "2 The Land"
        answer: []
      - id: "tenure"
        heading: "2.1 Land tenure"
        prompt: "Show legal tenure and control for the whole crediting period. If the land is leased, give the consent of the owner."
        answer:
          - "The partners, as trustees for the Firm, are heritable proprietors of the whole farm, registered in the Land Register of Scotland under title number KNC90417. It is farmed in hand, no part is let or held on lease, and the Firm will retain ownership and control throughout the crediting period. A copy of the title sheet is enclosed."
      - id: "extent"
        heading: "2.2 Project area"
        prompt: "Give the geographic boundaries and distinguish eligible from ineligible land."
        answer:
          - "The farm is centred on 56.86 N, 2.44 W and marches with the Balquhinnie Burn on the north and the public road on the south. The boundaries are in the enclosed GIS file, Balquhinnie_fields.shp, in which each polygon is marked eligible or ineligible."
          - table: [["Land", "Hectares", "Status"], ["Arable and rotational grass", "248.0", "Eligible"], ["Permanent pasture", "64.0", "Eligible"], ["Shelter belts, steading and tracks", "29.0", "Ineligible"], ["Total", "341.0", "Whole farm"]]
      - id: "conversion"
        heading: "2.3 Previous land use"
        prompt: "Has any of the project area been converted from a natural ecosystem in the 10 years before the start date?"
        answer:
          - "No part of the project area was converted from woodland, peatland, wetland or any other natural ecosystem in the 10 years before the start date. The enclosed aerial photographs, dated May 2012, June 2018 and August 2023, show the same enclosed fields throughout."
      - id: "ecosystem"
        heading: "2.4 Ecosystem description"
        prompt: "Give the ecosystem class, vegetation, soil and climate."
        answer:
          - "The ecosystem is classed as temperate managed cropland with improved grassland. The vegetation is spring barley, oats and ryegrass and white clover swards. Soils are freely draining mineral brown earths over Old Red Sandstone till. The climate is cool temperate and oceanic, with 820 mm of rain a year and a mean temperature of 8.4 °C."
      - id: "continuity"
        heading: "2.5 Continuity of ecosystem type"
        prompt: "Confirm that the ecosystem type did not change in the five years before the start date."
        answer:
          - "There was no change of ecosystem type in the five years before the start date: the arable remained in its rotation and the permanent pasture remained in grass. The field management records for 2018 to 2023 are enclosed."
      - id: "c3"
        heading: "3 Carbon Accounting"
        answer: []
      - id: "ghg"
        heading: "3.1 Project boundary"
        prompt: "List the greenhouse gas sources, sinks and reservoirs in scope."
        answer:
          - table: [["Source, sink or reservoir", "Gas", "In scope"], ["Soil organic carbon to 30 cm (sink and reservoir)", "CO2", "Yes"], ["Fertiliser and dung (source)", "N2O", "Yes"], ["Cattle, enteric and manure (source)", "CH4", "Yes"], ["Tractor diesel (source)", "CO2", "Yes"], ["Trees and hedges (reservoir)", "CO2", "No, as they are unaffected"]]
      - id: "credits"
        heading: "3.2 Ownership of credits"
        prompt: "Who owns the credits, and how are they shared?"
        answer:
          - "All credits issued to the project will belong to Messrs A & M Rettie, and are shared equally between the two partners under their partnership agreement. The agents are paid a fixed fee and take no share."
      - id: "additionality"
        heading: "3.3 Additionality"
        prompt: "Describe the additionality test applied and its result."
        answer:
          - "We applied the credit class additionality test by comparing the project with the management of the five preceding years. Direct drilling, cover crops and paddock grazing are all new to the farm, none is required by law or paid for under a grant scheme, and the £74,000 drill would not have been bought without carbon income. The test is met."
      - id: "leakage"
        heading: "3.4 Leakage"
        prompt: "Leakage arises where yield falls more than 10% below the baseline. Give your assessment."
        answer:
          - "Baseline grain yield averaged 6.0 t/ha over the harvests of 2019 to 2023, and the 2024 harvest gave 5.8 t/ha, a fall of 3.3%. Calves weaned were unchanged at 88 head. As output is not more than 10% under the baseline, no leakage arises. Yield records are enclosed and the comparison will be repeated each year."
      - id: "permanence"
        heading: "3.5 Permanence"
        prompt: "State the permanence period."
        answer:
          - "The Firm undertakes to maintain the credited soil carbon for a permanence period of 10 years following the end of the crediting period."
      - id: "buffer"
        heading: "3.6 Buffer pool"
        prompt: "State the contribution to the buffer pool."
        answer:
          - "20% of each issuance of credits will be placed in the registry's buffer pool against the risk of reversal."
      - id: "monitoring"
        heading: "3.7 Monitoring plan"
        prompt: "Give the indicators, methods, schedule and persons responsible."
        answer:
          - table: [["Indicator", "Method", "Schedule", "Responsible"], ["Soil organic carbon", "60 stratified cores to 30 cm, dry combustion", "September 2023, 2026, 2029 and 2033", "Dr Ishbel Tawse, Fordoun Soil Services"], ["Bulk density", "Intact rings, oven dried", "With each coring", "Dr Ishbel Tawse"], ["Yield", "Weighbridge tickets and calving book", "Every harvest", "Alasdair Rettie"], ["Fuel, fertiliser and stock numbers", "Invoices and herd register", "Annually at Martinmas", "Morag Rettie"]]
      - id: "c4"
        heading: "4 Declarations"
        answer: []
      - id: "law"
        heading: "4.1 Regulatory compliance"
        prompt: "Name the relevant laws and attest compliance."
        answer:
          - "The relevant legislation is the Nature Conservation (Scotland) Act 2004, the Water Environment and Water Services (Scotland) Act 2003, the Land Reform (Scotland) Act 2003 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable laws."
      - id: "registries"
        heading: "4.2 Other registries"
        prompt: "Has the project applied to, been listed on or been issued credits by another registry, or is that planned? Tick one."
        answer:
          - options: ["[ ] Yes (give particulars)", "[x] No"]
          - "No application, listing or issuance has been made under any other registry or programme, and none is planned."
      - id: "deviations"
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
          - "The environmental impacts identified are less silt in the burn, more winter feed for birds and some disturbance of nesting peewits by spring drilling. The social impacts are less ploughing overtime for the two employees and new fencing near the core path. We went over each with the staff, neighbours and community council, and agreed that nests will be marked, the overtime replaced with stock work and two walkers' gates put in."
      - id: "harm"
        heading: "5.2 No net harm"
        prompt: "Describe possible harms, their mitigation and the grievance procedure."
        answer:
          - "The possible harms are spray drift when cover crops are burnt off and poaching of the burn banks by cattle. These are mitigated by a ten metre unsprayed margin and piped water troughs, so that no net harm is expected. Grievances may be made to Catriona Geddie by letter or telephone; she will log them and reply within 14 days, with reference to an independent mediator failing agreement."
      - id: "stakeholders"
        heading: "5.3 Local stakeholder consultation"
        prompt: "How were local stakeholders identified, and how were they consulted before the project began?"
        answer:
          - "Stakeholders were identified from the adjoining titles and the payroll, and by enquiry of the community council: four neighbouring proprietors, three cottagers, two employees and the angling club. Each was written to in May 2023 and invited to a meeting at the steading on 20 June 2023, before the project began. Eleven people attended and their views were minuted and taken into the design."
      - id: "eia"
        heading: "5.4 Environmental impact assessment"
        prompt: "Was an environmental impact assessment carried out? If so, summarise the findings."
        answer:
          - "Yes. Although not obliged to, the Firm had an environmental impact assessment carried out by Garvock Ecology in July 2023. It found no significant adverse effects and a modest benefit to water quality."
      - id: "public"
        heading: "5.5 Public consultation"
        prompt: "Was the project opened to public comment? If so, how were comments handled? If not, say why."
        answer:
          - "Yes. The draft plan was advertised in the local paper and lay open for public comment at the village hall from 3 July to 4 August 2023. Two comments were received, both about mud on the road. Each had a written reply, and the cattle crossing was moved as a result."
    changes:
      - requirement: "REQ-001"
        kind: "defect"
        what: "superseded methodology version"
        answers:
          versions:
            - table: [["Document", "Title", "Version"], ["Credit class", "GHG Benefits in Managed Crop and Grassland Systems", "1.5.1"], ["Methodology", "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems", "1.1"]]
      - requirement: "REQ-001"
        kind: "rewording"
        what: "prose in place of the table"
        answers:
          versions:
            - "Our clients proceed under the GHG Benefits in Managed Crop and Grassland Systems Credit Class (v1.5.1), read together with v1.2.2 of the methodology entitled Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, each being the edition presently in force."
      - requirement: "REQ-002"
        kind: "defect"
        what: "part of the land is on a seasonal let without the consent of its owner"
        answers:
          tenure:
            - "The partners, as trustees for the Firm, are heritable proprietors under title number KNC90417, and a copy of the title sheet is enclosed. The farm is in hand and the Firm will retain its ground throughout the crediting period."
            - "The Haugh parks (41 ha of the project area) lie outwith that title and are taken from Drumlassie Estate on a 364-day let. The factor has yet to be approached about the project."
      - requirement: "REQ-002"
        kind: "rewording"
        what: "Scots conveyancing terms"
        answers:
          tenure:
            - "The subjects were disponed to Mr and Mrs Rettie, as trustees for the Firm, in 2006 and have been theirs outright ever since, conform to Title Sheet KNC90417 produced herewith. They enjoy vacant possession of the whole and will do so until the last crediting year is out. There being no landlord, the question of consent does not arise."
      - requirement: "REQ-003"
        kind: "defect"
        what: "exception for a moss drained in 2017"
        answers:
          conversion:
            - "Save for some 14 ha of raised bog at the Moss Park, which was drained and reseeded in 2017 and is now part of the eligible area, no land was converted from a natural ecosystem in the 10 years before the start date. Aerial photographs dated May 2012, June 2018 and August 2023 are enclosed."
      - requirement: "REQ-003"
        kind: "rewording"
        what: "long farming history in place of a denial"
        answers:
          conversion:
            - "Every park in the scheme has been under the plough or in sown grass since the improvements of the 1840s, and nothing has been broken in from hill, moss or wood in living memory. Aerial photographs of May 2012, June 2018 and August 2023, produced herewith, bear this out for the decade preceding commencement."
      - requirement: "REQ-004"
        kind: "defect"
        what: "areas do not add up and the eligible land exceeds the farm"
        answers:
          extent:
            - "The farm is centred on 56.86 N, 2.44 W and marches with the Balquhinnie Burn on the north and the public road on the south. The boundaries are in the enclosed GIS file, Balquhinnie_fields.shp, in which each polygon is marked eligible or ineligible."
            - table: [["Land", "Hectares", "Status"], ["Arable and rotational grass", "348.0", "Eligible"], ["Permanent pasture", "64.0", "Eligible"], ["Shelter belts, steading and tracks", "29.0", "Ineligible"], ["Total", "341.0", "Whole farm"]]
      - requirement: "REQ-004"
        kind: "rewording"
        what: "prose in place of the table"
        answers:
          extent:
            - "The marches are as delineated in the shapefile Balquhinnie_fields.shp herewith (centre 56.86 N, 2.44 W). The holding extends to 341 hectares or thereby, of which the 312 hectares coloured pink qualify and are entered. The remaining 29 hectares, coloured grey, being plantations, buildings and roads, do not qualify and are left out."
      - requirement: "REQ-005"
        kind: "defect"
        what: "answer about the physical boundary"
        answers:
          ghg:
            - "The boundary is formed by drystane dykes on the east and west and by post and wire fencing elsewhere. All are stockproof and are maintained at mutual expense with the adjoining proprietors."
      - requirement: "REQ-005"
        kind: "rewording"
        what: "gases in words, in prose"
        answers:
          ghg:
            - "The one store of carbon counted is the organic carbon in the top thirty centimetres of soil, which is also the sink. Set against it are nitrous oxide from bagged nitrogen and muck, methane from the cattle and their dung, and carbon dioxide from diesel burnt. Trees and hedges are untouched and so left out of account."
      - requirement: "REQ-006"
        kind: "defect"
        what: "shares add to more than the whole"
        answers:
          credits:
            - "The credits issued to the project will be owned and shared as follows: 60% to Alasdair Rettie, 45% to Morag Rettie and 15% to Geddie Strachan Land Agents."
      - requirement: "REQ-006"
        kind: "rewording"
        what: "legal phrasing, halves"
        answers:
          credits:
            - "Right and title to every unit vests in the Firm alone, one half for behoof of Alasdair Rettie and one half for Morag Rettie. Neither this office nor any third party has an interest in them."
      - requirement: "REQ-007"
        kind: "defect"
        what: "date with no reason for eligibility"
        answers:
          start:
            - "12 September 2023."
      - requirement: "REQ-007"
        kind: "rewording"
        what: "date in words"
        answers:
          start:
            - "The project commenced on the twelfth day of September 2023 with the taking of the baseline cores, as the sampler's field sheets record. That day qualifies, since it precedes every change of husbandry and is no further back from registration than the Programme Guide permits."
      - requirement: "REQ-008"
        kind: "defect"
        what: "soil and climate left out"
        answers:
          ecosystem:
            - "The ecosystem is classed as managed cropland with improved grassland. The vegetation is spring barley, oats and ryegrass and white clover swards."
      - requirement: "REQ-008"
        kind: "rewording"
        what: "sale particulars style"
        answers:
          ecosystem:
            - "This is low-ground temperate farmland, falling within the cropland and managed grassland classes, and carrying malting barley, oats and clover-rich ryegrass leys. The ground is a red, free-draining loam of the brown earth type. Summers are cool and winters mild and damp, with about 32 inches of rain in the year."
      - requirement: "REQ-009"
        kind: "defect"
        what: "pasture turned to arable two years before the start"
        answers:
          continuity:
            - "The field management records for 2018 to 2023 are enclosed. They show that the Bank and Whinny parks (37 ha), which had been permanent grassland since the war, were ploughed out in spring 2021 and have been in continuous cereals since."
      - requirement: "REQ-009"
        kind: "rewording"
        what: "positive statement with term dates"
        answers:
          continuity:
            - "From Whitsunday 2018 down to commencement, what is arable today was arable and what is old grass today was old grass. We refer to the cropping and grazing books for those years, produced herewith."
      - requirement: "REQ-010"
        kind: "defect"
        what: "end date gives seven years"
        answers:
          period:
            - "The crediting period is 10 years, from 12 September 2023 to 11 September 2030, and is renewable on expiry."
      - requirement: "REQ-010"
        kind: "rewording"
        what: "decade, option to extend"
        answers:
          period:
            - "Credits will accrue for a decade from 12th September 2023, the ish being 11th September 2033, with an option to our clients to renew for a further term."
      - requirement: "REQ-011"
        kind: "defect"
        what: "adverse disclosure: practices already required by a paid contract"
        answers:
          additionality:
            - "We applied the credit class additionality test by comparing the project with the management of the five preceding years, and consider it met."
            - "For completeness, the Firm has been bound since 2019 to direct drill, sow covers and paddock graze under a fully funded agri-environment contract, and would carry on doing so with or without credits."
      - requirement: "REQ-011"
        kind: "rewording"
        what: "but-for wording"
        answers:
          additionality:
            - "But for the prospect of carbon income our clients would have gone on ploughing and set-stocking, as they did in each of the five previous seasons. No statute or grant obliges them to do otherwise. Having tried the project against the credit class criteria on those footings, we find that it passes as additional."
      - requirement: "REQ-012"
        kind: "defect"
        what: "yields show a 20% fall while the text claims none"
        answers:
          leakage:
            - "Baseline grain yield averaged 6.0 t/ha over the harvests of 2019 to 2023, and the 2024 harvest gave 4.8 t/ha. Calves weaned were unchanged at 88 head. As output is not more than 10% under the baseline, no leakage arises. Yield records are enclosed and the comparison will be repeated each year."
      - requirement: "REQ-012"
        kind: "rewording"
        what: "fractions in words"
        answers:
          leakage:
            - "No production has been driven elsewhere. The enclosed weighbridge returns put the 2024 crop at 5.8 tonnes a hectare against a five-year baseline of six, and the calf crop held at 88, so the shortfall is well inside the one-tenth allowed. We shall check again after each hairst."
      - requirement: "REQ-013"
        kind: "defect"
        what: "rule quoted beside a shorter undertaking"
        answers:
          permanence:
            - "The credit class calls for a permanence period of 10 years. Our clients' undertaking is for three years after the last issuance, Mr Rettie intending to retire then."
      - requirement: "REQ-013"
        kind: "rewording"
        what: "binding undertaking, number in words"
        answers:
          permanence:
            - "The partners bind themselves and their successors to keep the carbon in the ground for ten years after crediting has ceased."
      - requirement: "REQ-014"
        kind: "defect"
        what: "laws named but attestation withheld"
        answers:
          law:
            - "The relevant legislation is the Nature Conservation (Scotland) Act 2004, the Water Environment and Water Services (Scotland) Act 2003, the Land Reform (Scotland) Act 2003 and the Health and Safety at Work etc. Act 1974. We have made no enquiry into compliance and no warranty is given or to be implied."
      - requirement: "REQ-014"
        kind: "rewording"
        what: "declaration of no breach"
        answers:
          law:
            - "Our clients hereby certify that the undertaking is conducted conform to, and is in breach of nothing in, the Nature Conservation (Scotland) Act 2004, the Water Environment and Water Services (Scotland) Act 2003, the Land Reform (Scotland) Act 2003, the Health and Safety at Work etc. Act 1974 or any other enactment bearing on it."
      - requirement: "REQ-015"
        kind: "defect"
        what: "no option ticked"
        answers:
          registries:
            - options: ["[ ] Yes (give particulars)", "[ ] No"]
      - requirement: "REQ-015"
        kind: "rewording"
        what: "tick alone"
        answers:
          registries:
            - options: ["[ ] Yes (give particulars)", "[x] No"]
      - requirement: "REQ-016"
        kind: "defect"
        what: "denial followed by an unjustified departure"
        answers:
          deviations:
            - "There are no deviations from the credit class or the methodology."
            - "On the stonier parks the cores were stopped at 15 cm instead of the prescribed depth, and the results doubled."
      - requirement: "REQ-016"
        kind: "rewording"
        what: "one word"
        answers:
          deviations:
            - "Nil."
      - requirement: "REQ-017"
        kind: "defect"
        what: "nobody responsible"
        answers:
          monitoring:
            - table: [["Indicator", "Method", "Schedule", "Responsible"], ["Soil organic carbon", "60 stratified cores to 30 cm, dry combustion", "September 2023, 2026, 2029 and 2033", "TBC"], ["Bulk density", "Intact rings, oven dried", "With each coring", "TBC"], ["Yield", "Weighbridge tickets and calving book", "Every harvest", "TBC"], ["Fuel, fertiliser and stock numbers", "Invoices and herd register", "Annually at Martinmas", "TBC"]]
      - requirement: "REQ-017"
        kind: "rewording"
        what: "prose in place of the table"
        answers:
          monitoring:
            - "It falls to Dr Ishbel Tawse of Fordoun Soil Services to lift sixty stratified 30 cm cores in the back end of 2023, 2026, 2029 and 2033, and to have organic carbon found by dry combustion and bulk density by oven-dried rings. Mr Rettie takes yields from the weighbridge lines and calving book after each harvest. Mrs Rettie makes up fuel, fertiliser and stock figures from the invoices and herd register each Martinmas."
      - requirement: "REQ-018"
        kind: "defect"
        what: "contribution from the first issuance only"
        answers:
          buffer:
            - "20% of the first issuance of credits will be placed in the registry's buffer pool. Later issuances will be paid over to the Firm in full."
      - requirement: "REQ-018"
        kind: "rewording"
        what: "one fifth"
        answers:
          buffer:
            - "One fifth of the credits falls to be retained in the registry's pooled reserve against reversals on every occasion that credits are issued."
      - requirement: "REQ-019"
        kind: "defect"
        what: "pointer to an absent appendix"
        answers:
          impacts:
            - "Reference is made to Appendix F (not enclosed)."
      - requirement: "REQ-019"
        kind: "rewording"
        what: "effects and remedies paired"
        answers:
          impacts:
            - "On the natural side we expect a cleaner burn and better wintering for birds, though spring drilling may put peewits off their nests. On the human side the two men stand to lose overtime and walkers will meet new fences. All this was talked through with the men, the neighbours and the community council, who were content on our promising marked nests, stock hours in lieu and a pair of self-closing gates."
      - requirement: "REQ-020"
        kind: "defect"
        what: "no grievance route"
        answers:
          harm:
            - "The possible harms are spray drift when cover crops are burnt off and poaching of the burn banks by cattle. These are mitigated by a ten metre unsprayed margin and piped water troughs, so that no net harm is expected. Our clients see no need for a grievance procedure and do not propose to have one."
      - requirement: "REQ-020"
        kind: "rewording"
        what: "plain words for harm and complaint"
        answers:
          harm:
            - "Two things might go amiss: herbicide could drift, and beasts could tramp the burnside. A ten metre strip left unsprayed answers the first and troughs the second, leaving neither the land nor the neighbours worse off overall. Anyone aggrieved should write to or telephone Miss Geddie, who will record the matter and respond within a fortnight, whom failing an independent mediator will take it up."
      - requirement: "REQ-021"
        kind: "defect"
        what: "first contact came after the start"
        answers:
          stakeholders:
            - "Stakeholders were identified from the adjoining titles and the payroll, and by enquiry of the community council: four neighbouring proprietors, three cottagers, two employees and the angling club. Each was first written to in May 2024 and invited to a meeting at the steading on 20 June 2024. Eleven people attended and their views were minuted."
      - requirement: "REQ-021"
        kind: "rewording"
        what: "intimation to interested parties"
        answers:
          stakeholders:
            - "A search of the conterminous titles, a look at the wages book and a word with the community council gave us our list of interested parties, being the neighbours, cottagers, staff and anglers. Intimation was sent to all in May 2023. Eleven came to the steading on 20.06.2023, some twelve weeks ahead of commencement, and what they had to say was noted and acted on."
      - requirement: "REQ-022"
        kind: "defect"
        what: "assessment made but findings not given"
        answers:
          eia:
            - "Yes. Garvock Ecology were instructed and reported to the partners in July 2023."
      - requirement: "REQ-022"
        kind: "rewording"
        what: "voluntary EIA, terse"
        answers:
          eia:
            - "Voluntary EIA obtained from Garvock Ecology, July 2023. Conclusion: nothing of significance to the detriment of the environment, and slightly cleaner water."
      - requirement: "REQ-023"
        kind: "defect"
        what: "bare no without a reason"
        answers:
          public:
            - "No."
      - requirement: "REQ-023"
        kind: "rewording"
        what: "reasoned no"
        answers:
          public:
            - "No general public consultation was held, because the works are ordinary husbandry on private ground, need no consent that would call for advertisement, and touch only the neighbours and others already seen in June 2023. There were accordingly no public comments to deal with."
  - name: "hrycan-coulee-farms"
    layout: "questions"
    title: "Project Plan: Hrycan Coulee Farms Ltd."
    sections:
      - id: "about"
        heading: "1. Who are you and what is the project?"
        answer:
          - "I'm Darrell Hrycan. My wife Joanne and I grow grain south of Wendmere, Saskatchewan, as Hrycan Coulee Farms Ltd. We want to put some organic matter back before our daughter takes over."
      - id: "practices"
        heading: "2. What are you doing differently?"
        prompt: "[List the new practices]"
        answer:
          - "We are underseeding clover in the cereals, intercropping peas with canola, and spreading composted feedlot manure on the knolls. We also went to a stripper header and disc drill so the stubble stays tall."
      - id: "area"
        heading: "3. Where is the land, and which parts are eligible?"
        prompt: "[Attach a GIS file showing eligible and ineligible land]"
        answer:
          - "It is fourteen quarter sections in one block, 2,240 acres, centred at 51.42 N, 106.11 W. The 2,050 cultivated acres are eligible. The other 190 acres are sloughs, bush, the coulee and the yard, and are ineligible. The attached GIS file, hrycan_quarters.kml, has the boundaries with the two kinds on separate layers."
      - id: "tenure"
        heading: "4. Do you own or lease the land?"
        prompt: "[Show control for the full crediting period, and owner consent for leased land]"
        answer:
          - "The company owns ten quarters, and the titles are attached. We lease the other four from Elsie Brandvold on a written lease, also attached, that runs to December 31, 2045. Elsie signed her consent to the project on March 8, 2024. That gives us control of all of it for the whole crediting period."
      - id: "breaking"
        heading: "5. Was any of it converted from a natural ecosystem in the 10 years before the start?"
        prompt: "[Attach dated imagery or an attestation]"
        answer:
          - "No. We did not break native prairie, clear bush or drain a wetland on any project acre in the 10 years before the start. Satellite images dated July 2013 and April 2024 are attached and show the same field edges."
      - id: "eco"
        heading: "6. What kind of ecosystem is it?"
        prompt: "[Class, vegetation, soil and climate]"
        answer:
          - table: [["Class", "Temperate dryland cropland, Moist Mixed Grassland ecoregion"], ["Vegetation", "Annual crops: spring wheat, durum, canola and peas"], ["Soil", "Dark Brown Chernozem, loam to clay loam"], ["Climate", "Semi-arid continental, 360 mm precipitation, January mean -15 °C, July mean 19 °C"]]
      - id: "same"
        heading: "7. Was it the same type of ecosystem for the five years before the start?"
        prompt: "[Attach management records]"
        answer:
          - "Yes. Every project field was annual cropland from 2019 right up to the start, with no change of ecosystem type. My seeding and spray records for those years are attached."
      - id: "start"
        heading: "8. When did the project start, and why is that date eligible?"
        answer:
          - "It started May 2, 2024, the day the baseline soil samples were pulled. The date is eligible because the new practices all began after it, with seeding the next week, and it is inside the window the Program Guide allows ahead of registration. I have the sampling invoice with the date on it."
      - id: "period"
        heading: "9. How long is the crediting period?"
        prompt: "[Give dates and say whether it is renewable]"
        answer:
          - "It is 10 years, May 2, 2024 to May 1, 2034. It is renewable and we expect to renew."
      - id: "rules"
        heading: "10. Which credit class and methodology are you using?"
        prompt: "[Include version numbers]"
        answer:
          - "The credit class is GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. The methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
      - id: "dev"
        heading: "11. Are you deviating from either one?"
        prompt: "[If so, show that each deviation is conservative]"
        answer:
          - "No. We follow both as written, with no deviations."
      - id: "ghg"
        heading: "12. Which greenhouse gas sources, sinks and reservoirs are counted?"
        answer:
          - "The sink and reservoir is soil organic carbon in the top 30 cm. The sources counted are nitrous oxide from fertilizer, compost and legumes, and carbon dioxide from diesel and urea. We have no livestock, so there is no enteric methane, and the standing crop is left out because it comes off every fall."
      - id: "add"
        heading: "13. How do you know the project is additional?"
        prompt: "[Name the test and give the result]"
        answer:
          - "Our agrologist and I ran the credit class additionality test in February 2024, and the project passed. None of these practices was used here in the previous five years, no law requires them, and fewer than one farm in twenty in the RM does them. They cost about $24 an acre more, which does not pay without credits."
      - id: "leak"
        heading: "14. Has production dropped enough to cause leakage?"
        prompt: "[Leakage means yield more than 10% below baseline. Attach yield records]"
        answer:
          - table: [["Crop", "Baseline 2019-2023 (bu/ac)", "2024 (bu/ac)"], ["Spring wheat", "44", "43"], ["Durum", "40", "41"], ["Canola and peas", "38", "37"]]
          - "No crop is more than 10% under its baseline, so there is no leakage. Crop insurance yield records are attached, and I will compare again every fall."
      - id: "perm"
        heading: "15. How long will you keep the carbon in the ground?"
        answer:
          - "We commit to a 10-year permanence period after the crediting period ends, which takes us to May 2044."
      - id: "buffer"
        heading: "16. What goes to the buffer pool?"
        prompt: "[Example: \"X% of each issuance will be deposited in the buffer pool.\"]"
        answer:
          - "20% of each issuance goes to the buffer pool, in case a drought or the like sets the carbon back."
      - id: "credits"
        heading: "17. Who owns the credits and how are they split?"
        answer:
          - "Hrycan Coulee Farms Ltd. owns all the credits. Under our signed agreement Elsie Brandvold gets 25% of the sale money from credits on her four quarters, and the company keeps the rest."
      - id: "else"
        heading: "18. Is this project with any other registry or offset program?"
        prompt: "[Include applications, listings, issued credits and future plans]"
        answer:
          - "No. We have never applied to, been listed on or had credits from another registry or offset program, and we have no plans to."
      - id: "monitor"
        heading: "19. How will you monitor the project?"
        prompt: "[What is measured, how, when and by whom]"
        answer:
          - "We track soil organic carbon, bulk density, yield and inputs. Renee Lafontaine, P.Ag., of Wendmere Agronomy is responsible for taking 90 GPS-marked cores to 30 cm in the spring of 2024, 2027, 2030 and 2034. The lab measures carbon by dry combustion and bulk density from the dried core weights. I am responsible for logging yields off the grain cart scale, and fuel and fertilizer off the bills, every November."
      - id: "law"
        heading: "20. What laws apply, and are you in compliance?"
        answer:
          - "The main ones are Saskatchewan's Agricultural Operations Act, Water Security Agency Act and Environmental Management and Protection Act, 2010, and the federal Pest Control Products Act and Species at Risk Act. I attest that the farm and the project comply with all of them."
      - id: "talk"
        heading: "21. Who are the local stakeholders, and how did you consult them beforehand?"
        answer:
          - "I used the RM ownership map to list everyone within two miles, and added our landlady, our hired man, the RM council and the lands office of the nearest First Nation. I phoned each of them in January 2024. We then held a meeting at the curling rink on February 15, 2024, before anything started, where fourteen people came and Joanne wrote down what they said."
      - id: "impacts"
        heading: "22. What are the environmental and social impacts, and how were they addressed with stakeholders?"
        answer:
          - "Environmentally there will be less blowing dirt and more duck nesting cover, but tall stubble traps snow and may add to spring runoff. Socially there is more work for a local trucker, and more trucks on the school bus route. We went through these with the neighbours and the RM, and agreed to keep the culverts clear and not haul at bus times."
      - id: "harm"
        heading: "23. Could the project do any harm, and what happens if someone has a grievance?"
        prompt: "[Possible harms, mitigation and grievance process]"
        answer:
          - "Compost could smell or wash nutrients into the sloughs. To prevent that we stay 30 metres back from water and 400 metres from houses, and never spread on frozen ground, so we expect no net harm. Anyone with a grievance can call or write Joanne, who logs it and answers within ten days. If that does not settle it, it goes to an outside mediator at our cost."
      - id: "eia"
        heading: "24. Was an environmental impact assessment done? What did it find?"
        answer:
          - "No environmental impact assessment was done, so there are no findings. The provincial environment ministry confirmed in March 2024 that changing cropping practices on cultivated land does not require one."
      - id: "public"
        heading: "25. Was there a public consultation?"
        prompt: "[If yes, say how comments were handled. If no, say why not]"
        answer:
          - options: ["[x] Yes", "[ ] No"]
          - "We put a notice in the weekly paper and left the plan at the RM office for public comment for all of March 2024. Three comments came in, about clover spreading and weed seeds in the compost. I answered each one in writing, and we added a mowed edge and a weed seed test."
      - id: "reach"
        heading: "26. How do we reach you?"
        answer:
          - "Email office@hrycancoulee.example. Evenings are best during seeding and harvest."
    changes:
      - requirement: "REQ-001"
        kind: "defect"
        what: "versions left out"
        answers:
          rules:
            - "The credit class is GHG Benefits in Managed Crop and Grassland Systems and the methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems. I couldn't tell you which versions, it's whatever printout the agrologist had in her truck."
      - requirement: "REQ-001"
        kind: "rewording"
        what: "versions first, informal"
        answers:
          rules:
            - "We're going by 1.5.1 of the GHG Benefits in Managed Crop and Grassland Systems class. For measuring, it's the 1.2.2 edition of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
      - requirement: "REQ-002"
        kind: "defect"
        what: "lease ends before the crediting period does"
        answers:
          tenure:
            - "The company owns ten quarters, and the titles are attached. We lease the other four from Elsie Brandvold on a written lease, also attached, that runs to December 31, 2027. Elsie signed her consent to the project on March 8, 2024. That gives us control of all of it for the whole crediting period."
      - requirement: "REQ-002"
        kind: "rewording"
        what: "deeded and cash rent"
        answers:
          tenure:
            - "Some of each. Ten quarters are deeded to the company and four are cash rented from Elsie Brandvold through the end of 2045, so nobody can put us off before the project is long over. She gave the carbon work her okay in writing on 8 March 2024. Copies of the titles, the rental agreement and her letter are in the package."
      - requirement: "REQ-003"
        kind: "defect"
        what: "covers only six years"
        answers:
          breaking:
            - "Not since spring 2018, when we took on the east half. I can't speak for what was done before that, and part of it looks like prairie in the older picture. Satellite images dated July 2013 and April 2024 are attached."
      - requirement: "REQ-003"
        kind: "rewording"
        what: "homestead history"
        answers:
          breaking:
            - "The last sod on these fields was turned in 1928, and they have grown grain ever since. The sloughs and bluffs are right where they always were. Lay the attached July 2013 satellite shot over the April 2024 one and you'll see we haven't gained an acre off nature."
      - requirement: "REQ-004"
        kind: "defect"
        what: "eligible and ineligible land not told apart"
        answers:
          area:
            - "It is fourteen quarter sections in one block, 2,240 acres, centred at 51.42 N, 106.11 W. The attached GIS file, hrycan_quarters.kml, is just the outside line. The sloughs, bush, coulee and yard are all lumped in with the fields, and I haven't worked out what is eligible."
      - requirement: "REQ-004"
        kind: "rewording"
        what: "in and out table"
        answers:
          area:
            - "Open hrycan_quarters.kml (attached) and you'll see our three and a half sections outlined around 51.42 N, 106.11 W. Green qualifies and red doesn't."
            - table: [["Ground", "Acres", "In or out"], ["Seeded acres (green)", "2,050", "In"], ["Potholes, bush, coulee, yard site (red)", "190", "Out"]]
      - requirement: "REQ-005"
        kind: "defect"
        what: "empty answer"
        answers:
          ghg: []
      - requirement: "REQ-005"
        kind: "rewording"
        what: "ledger wording"
        answers:
          ghg:
            - "On the plus side of the ledger is the organic carbon taken up and stored in the top foot of soil. On the minus side are N2O off the fertilizer, compost and pulses, and CO2 from fuel and urea. No cows, so no CH4, and we don't count the crop itself since it's gone by October."
      - requirement: "REQ-006"
        kind: "defect"
        what: "ownership in dispute"
        answers:
          credits:
            - "We figure Hrycan Coulee Farms Ltd. should own the credits. Elsie's son says the ones off her four quarters are hers, and the lawyers are still going back and forth on it, so there's no split yet."
      - requirement: "REQ-006"
        kind: "rewording"
        what: "cents on the dollar"
        answers:
          credits:
            - "Every tonne belongs to our company, Hrycan Coulee Farms Ltd. When we sell the ones off Elsie's land she gets twenty-five cents on the dollar, and we've both signed to that. Nobody else gets a cut."
      - requirement: "REQ-007"
        kind: "defect"
        what: "impossible date"
        answers:
          start:
            - "It started April 31, 2024, the day the baseline soil samples were pulled. The date is eligible because the new practices all began after it, with seeding the next week, and it is inside the window the Program Guide allows ahead of registration. I have the sampling invoice with the date on it."
      - requirement: "REQ-007"
        kind: "rewording"
        what: "ISO date, informal reason"
        answers:
          start:
            - "Day one was 2024-05-02, when the soil truck came for the baseline cores (it's on the invoice). It counts because we hadn't changed a thing yet, the drill didn't roll until the week after, and it's recent enough for the Program Guide's limit on going back."
      - requirement: "REQ-008"
        kind: "defect"
        what: "answer on another subject"
        answers:
          eco:
            - "It's a family operation, fourth generation. We run one combine and a sixty-foot drill, have 140,000 bushels of storage, and haul mostly to the terminal on the highway."
      - requirement: "REQ-008"
        kind: "rewording"
        what: "prose in place of the table"
        answers:
          eco:
            - "Dryland cropland on the temperate prairie, in the Moist Mixed Grassland region. What grows on it is wheat, durum, canola and peas, and under that is Dark Brown Chernozem loam with some heavier patches. We get long cold winters, short warm summers and about fourteen inches of moisture a year."
      - requirement: "REQ-009"
        kind: "defect"
        what: "yes with an exception"
        answers:
          same:
            - "Yes, apart from the two north quarters, which were long-term tame pasture until we sprayed them out and started cropping them in 2022. They're in the project with the rest. My seeding and spray records from 2019 on are attached."
      - requirement: "REQ-009"
        kind: "rewording"
        what: "years listed"
        answers:
          same:
            - "It was grain land in 2019, 2020, 2021, 2022 and 2023, and still was the spring we began. Nothing went into or came out of hay, pasture or trees. The field books I've sent along show each year's crop."
      - requirement: "REQ-010"
        kind: "defect"
        what: "fifteen-year period"
        answers:
          period:
            - "It is 15 years, May 2, 2024 to May 1, 2039. It is renewable and we expect to renew."
      - requirement: "REQ-010"
        kind: "rewording"
        what: "crop years, sign on again"
        answers:
          period:
            - "Ten crop years, from the 2nd of May 2024 through the 1st of May 2034, and we can sign on again after that."
      - requirement: "REQ-011"
        kind: "defect"
        what: "test deferred"
        answers:
          add:
            - "We haven't got to that yet. Our agrologist says she'll run the additionality test over the winter and we'll send in whatever it shows."
      - requirement: "REQ-011"
        kind: "rewording"
        what: "three checks in farm talk"
        answers:
          add:
            - "We put it through the credit class's check in February 2024 and it cleared on every count. It's all new on this farm going back five years, nobody is making us do it, and hardly anyone around here does. At $24 an acre extra it wouldn't pencil out without the carbon cheque."
      - requirement: "REQ-012"
        kind: "defect"
        what: "table shows a large drop under an unchanged conclusion"
        answers:
          leak:
            - table: [["Crop", "Baseline 2019-2023 (bu/ac)", "2024 (bu/ac)"], ["Spring wheat", "44", "33"], ["Durum", "40", "41"], ["Canola and peas", "38", "37"]]
            - "No crop is more than 10% under its baseline, so there is no leakage. Crop insurance yield records are attached, and I will compare again every fall."
      - requirement: "REQ-012"
        kind: "rewording"
        what: "share of baseline"
        answers:
          leak:
            - "No. In 2024 wheat ran 98 per cent of our 2019-2023 average, durum a bit over 100, and the canola and peas 97. We'd have to fall below 90 per cent before it counted as pushing production somewhere else. The crop insurance printouts are attached and I'll redo the math after each harvest."
      - requirement: "REQ-013"
        kind: "defect"
        what: "refuses to commit"
        answers:
          perm:
            - "I know the program asks for a 10-year permanence period, but I won't tie my daughter's hands. Once the credits stop she can farm it however she likes."
      - requirement: "REQ-013"
        kind: "rewording"
        what: "another decade"
        answers:
          perm:
            - "For another decade after the last crediting year, so until May of 2044. You have our commitment on that."
      - requirement: "REQ-014"
        kind: "defect"
        what: "no laws named"
        answers:
          law:
            - "We follow all the rules that apply to us and always have. I attest to that."
      - requirement: "REQ-014"
        kind: "rewording"
        what: "onside wording"
        answers:
          law:
            - "Provincially we come under The Agricultural Operations Act, The Water Security Agency Act and The Environmental Management and Protection Act, 2010. From Ottawa it's the Pest Control Products Act and the Species at Risk Act. We're onside with every one, and take this as my formal declaration of it."
      - requirement: "REQ-015"
        kind: "defect"
        what: "no, followed by a disclosure of enrolment elsewhere"
        answers:
          else:
            - "Not really. We did sign the same acres up with the Northfield Offset Exchange through our fertilizer dealer, and they paid us for 610 tonnes off the 2024 crop, but that's a separate deal."
      - requirement: "REQ-015"
        kind: "rewording"
        what: "only one we have dealt with"
        answers:
          else:
            - "You're the only outfit we've ever gone to with this carbon, and it's going to stay that way. Nothing applied for, listed or issued anyplace else."
      - requirement: "REQ-016"
        kind: "defect"
        what: "departure with no showing that it is conservative"
        answers:
          dev:
            - "Just the one. The methodology wants bulk density measured, but we're going to use a book value from the soil survey from here on to save on the lab bill."
          monitor:
            - "We track soil organic carbon, yield and inputs. Renee Lafontaine, P.Ag., of Wendmere Agronomy is responsible for taking 90 GPS-marked cores to 30 cm in the spring of 2024, 2027, 2030 and 2034. The lab measures carbon by dry combustion. I am responsible for logging yields off the grain cart scale, and fuel and fertilizer off the bills, every November."
      - requirement: "REQ-016"
        kind: "rewording"
        what: "by the book"
        answers:
          dev:
            - "Nope, it's all by the book."
      - requirement: "REQ-017"
        kind: "defect"
        what: "no schedule"
        answers:
          monitor:
            - "We track soil organic carbon, bulk density, yield and inputs. Renee Lafontaine, P.Ag., of Wendmere Agronomy is responsible for taking 90 GPS-marked cores to 30 cm. The lab measures carbon by dry combustion and bulk density from the dried core weights. I am responsible for logging yields off the grain cart scale, and fuel and fertilizer off the bills."
      - requirement: "REQ-017"
        kind: "rewording"
        what: "table in place of prose"
        answers:
          monitor:
            - table: [["What", "How", "When", "Who"], ["Soil carbon", "90 GPS cores to 30 cm, dry combustion", "Spring 2024, 2027, 2030, 2034", "Renee Lafontaine, P.Ag."], ["Bulk density", "Dry weight of the cores", "Same trips", "Renee"], ["Bushels", "Grain cart scale", "Each November", "Me"], ["Fuel and fertilizer", "Add up the bills", "Each November", "Me"]]
      - requirement: "REQ-018"
        kind: "defect"
        what: "the form's example left in"
        answers:
          buffer:
            - "X% of each issuance will be deposited in the buffer pool."
      - requirement: "REQ-018"
        kind: "rewording"
        what: "one in five"
        answers:
          buffer:
            - "One credit out of every five, each time credits are issued. I think of it like a hail insurance premium."
      - requirement: "REQ-019"
        kind: "defect"
        what: "social impacts and stakeholders left out"
        answers:
          impacts:
            - "There will be less blowing dirt and more duck nesting cover. That's just my own take from the tractor seat, as impacts never came up with the neighbours or anyone else."
      - requirement: "REQ-019"
        kind: "rewording"
        what: "good and bad, conversational"
        answers:
          impacts:
            - "The land stays put in a wind and the ducks get more cover, though the extra trapped snow could mean more water in the ditches come April. For people, it's a few weeks' pay for a trucker from town, but also semis on the road the kids' bus takes. We hashed all that out with the neighbours and council, and the deal is I look after the culverts and park the trucks while the bus is running."
      - requirement: "REQ-020"
        kind: "defect"
        what: "harm admitted with no mitigation"
        answers:
          harm:
            - "Compost could smell or wash nutrients into the sloughs, and likely some will reach the neighbour's dugout. There's not much to be done about that and we aren't planning anything. Anyone with a grievance can call or write Joanne, who logs it and answers within ten days."
      - requirement: "REQ-020"
        kind: "rewording"
        what: "a beef in place of a grievance"
        answers:
          harm:
            - "Worst case is a stink, or phosphorus getting in the potholes. So the spreader keeps 100 feet off water and a quarter mile off anyone's house, and stays in the shed once the ground freezes. On balance nobody and nothing ends up worse off. If someone has a beef they phone or write Joanne, she notes it and gets back inside ten days, and we'll pay a neutral mediator if we can't sort it out."
      - requirement: "REQ-021"
        kind: "defect"
        what: "nobody consulted beforehand"
        answers:
          talk:
            - "We didn't go around to anybody ahead of time or make up a list. It's our farm, and the neighbours can see what we're doing from the road."
      - requirement: "REQ-021"
        kind: "rewording"
        what: "coffee at the rink"
        answers:
          talk:
            - "Anybody whose name is on the RM map within two miles of us, plus Elsie, the hired man, council and the nearest First Nation's lands office. They all got a call in January '24 and an invite for coffee at the rink on Feb. 15, a good eleven weeks ahead of kickoff. Fourteen showed up and had their say, and Joanne kept notes."
      - requirement: "REQ-022"
        kind: "defect"
        what: "does not know whether one was made"
        answers:
          eia:
            - "Not sure. I'll ask the agrologist and get back to you."
      - requirement: "REQ-022"
        kind: "rewording"
        what: "terse reasoned no"
        answers:
          eia:
            - "Didn't need one, so none was done and there's nothing to report. The province told us in March 2024 that farming old cropland a different way doesn't trigger it."
      - requirement: "REQ-023"
        kind: "defect"
        what: "comments received but not handled"
        answers:
          public:
            - options: ["[x] Yes", "[ ] No"]
            - "We put a notice in the weekly paper and left the plan at the RM office for public comment for all of March 2024. Three comments came in. The envelope is still at the RM office and I haven't picked it up."
      - requirement: "REQ-023"
        kind: "rewording"
        what: "reasoned no"
        answers:
          public:
            - options: ["[ ] Yes", "[x] No"]
            - "It's private farmland, nothing requires a hearing, and everybody it could affect was already invited to the rink meeting. So we didn't put it out to the general public and had no public comments to answer."
  - name: "sonvari-cluster"
    layout: "lettered"
    title: "Project Description: Sonvari Regenerative Agriculture Grouped Project, Madhya Pradesh"
    sections:
      - id: "a"
        heading: "SECTION A. Project Details"
        answer: []
      - id: "summary"
        heading: "A.1 Summary description of the project"
        prompt: "Provide a summary of the project and the estimated removals."
        answer:
          - "The project activity is an Agricultural Land Management (ALM) grouped project comprising three Project Activity Instances (PAIs) in Dewas district, Madhya Pradesh. It introduces zero tillage, residue retention and summer green manuring. Ex-ante removals are estimated at 410 tCO2e per annum."
      - id: "pp"
        heading: "A.2 Project proponent"
        prompt: "Provide contact information."
        answer:
          - table: [["Organization name", "Harit Dhruva Agri Ventures Pvt. Ltd. (hereinafter the PP)"], ["Contact person", "Ms. Anagha Phadnis, Head of Carbon Projects"], ["Email", "anagha@haritdhruva.example"]]
      - id: "own"
        heading: "A.3 Ownership of carbon credits"
        prompt: "State who owns the credits and describe benefit sharing."
        answer:
          - "Vide Carbon Rights Agreements dated 10-May-2023, all three landholders have assigned ownership of the credits to the PP. Net sale proceeds are shared 65% to the landholders, pro rata to eligible area, and 35% to the PP."
      - id: "tenure"
        heading: "A.4 Land tenure and right of use"
        prompt: "For each instance, demonstrate legal tenure and control over the crediting period."
        answer:
          - table: [["Instance", "Landholder", "Tenure", "Evidence enclosed"], ["PAI-1", "Shri Omkar Patidar and family", "Freehold owners", "Registered sale deed and khasra extract"], ["PAI-2", "Smt. Kamla Sendhav and family", "Freehold owners", "Registered partition deed and khasra extract"], ["PAI-3", "Sonvari Krishi Trust", "Freehold owner", "Registered gift deed and khasra extract"]]
          - "No land is leased. Each landholder holds undisputed legal title and has undertaken to retain control for the entire crediting period."
      - id: "start"
        heading: "A.5 Project start date"
        prompt: "Indicate and justify the start date."
        answer:
          - "The project start date is 15-June-2023, being the date of baseline soil sampling at all three PAIs, as evidenced by the chain-of-custody forms. The same is eligible since it precedes implementation of every project practice and lies within the look-back period permitted by the Program Guide."
      - id: "period"
        heading: "A.6 Project crediting period"
        prompt: "Indicate the type, length and dates."
        answer:
          - options: ["[x] 10 years, renewable", "[ ] Other (specify)"]
          - "The first crediting period is 15-June-2023 to 14-June-2033 (both days inclusive)."
      - id: "location"
        heading: "A.7 Project location"
        prompt: "Delineate the project area, distinguishing eligible and ineligible land."
        answer:
          - "Geodetic polygons for each PAI are submitted in Sonvari_PAI.kml, with eligible and ineligible land in separate layers. Ineligible land comprises farm ponds, homesteads, nalas and cart tracks."
          - table: [["Instance", "Centroid", "Total (ha)", "Eligible (ha)", "Ineligible (ha)"], ["PAI-1", "22.91 N, 76.21 E", "58", "54", "4"], ["PAI-2", "22.93 N, 76.24 E", "47", "44", "3"], ["PAI-3", "22.89 N, 76.26 E", "71", "62", "9"], ["Total", "-", "176", "160", "16"]]
      - id: "conditions"
        heading: "A.8 Conditions prior to project initiation"
        prompt: "Describe the ecosystem class, vegetation, soil and climate."
        answer:
          - "The ecosystem is classified as tropical semi-arid cropland of the Malwa plateau. Vegetation consists of soybean in kharif and wheat and chickpea in rabi, with scattered neem on the bunds. Soils are deep black clays (Vertisols). The climate is monsoonal, with mean annual rainfall of 950 mm and mean annual temperature of 25 °C."
      - id: "law"
        heading: "A.9 Compliance with laws, statutes and other regulatory frameworks"
        prompt: "Identify the relevant laws and demonstrate compliance."
        answer:
          - "The applicable laws are the Environment (Protection) Act, 1986, the Insecticides Act, 1968, the Madhya Pradesh Land Revenue Code, 1959 and the Code on Wages, 2019. The PP hereby attests that the project and all PAIs are in compliance with the same."
      - id: "other"
        heading: "A.10 Participation under other GHG programs"
        prompt: "Disclose any application, listing, issuance or intended registration under another program."
        answer:
          - "The project has not applied to, been listed or registered under, or been issued credits by Verra, Gold Standard or any other GHG program. The PP does not intend to seek such registration for any PAI."
      - id: "b"
        heading: "SECTION B. Application of Methodology"
        answer: []
      - id: "meth"
        heading: "B.1 Title and reference of methodology"
        prompt: "Provide the title and version of the credit class and methodology."
        answer:
          - "Credit class applied: GHG Benefits in Managed Crop and Grassland Systems, Version 1.5.1."
          - "Methodology applied: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, Version 1.2.2."
      - id: "native"
        heading: "B.2 Applicability: conversion of native ecosystems"
        prompt: "Demonstrate for each instance that no natural ecosystem was converted in the 10 years before the start date."
        answer:
          - "None of the three PAIs was cleared of forest, natural grassland, wetland or other native ecosystem within the 10 years prior to the start date. The enclosed land use and land cover (LULC) maps, from imagery dated February 2013, February 2018 and March 2023, show no such conversion in any eligible parcel."
      - id: "type"
        heading: "B.3 Applicability: ecosystem type"
        prompt: "Demonstrate for each instance that the ecosystem type was unchanged in the 5 years before the start date."
        answer:
          - "PAI-1, PAI-2 and PAI-3 each remained cropland throughout the 5 years prior to the start date, with no change in ecosystem type. Farm diaries and girdawari crop records for 2018-19 to 2022-23 are enclosed for each."
      - id: "ssr"
        heading: "B.4 Project boundary"
        prompt: "Identify the GHG sources, sinks and reservoirs for the baseline and project scenarios."
        answer:
          - table: [["Source, sink or reservoir", "Gas", "Included?", "Justification"], ["Soil organic carbon (0-30 cm)", "CO2", "Yes", "Principal sink and pool affected"], ["Nitrogen fertilizer and green manure", "N2O", "Yes", "Inputs change under the project"], ["Residue burning", "CH4, N2O", "Yes", "Baseline source"], ["Fossil fuel use", "CO2", "Yes", "Tractor passes change"], ["Woody biomass", "CO2", "No", "Not affected"]]
      - id: "add"
        heading: "B.5 Additionality"
        prompt: "Demonstrate and assess additionality."
        answer:
          - "The additionality test of the credit class was applied in three steps. Step 1, regulatory surplus: no law mandates the project practices. Step 2, barrier analysis: the practices are new to all PAIs, and the seeder cost of INR 7.8 lakh was prohibitive without carbon finance. Step 3, common practice: adoption in the district is 4%. All steps are satisfied and hence the project is additional."
      - id: "leak"
        heading: "B.6 Leakage"
        prompt: "Assess whether yield has declined by more than 10% against the baseline."
        answer:
          - "Combined annual grain yield was compared with the five-year baseline using the enclosed yield records. No PAI shows a decline exceeding 10%, hence leakage is taken as zero. The assessment shall be repeated annually."
          - table: [["Instance", "Baseline (q/ha)", "2023-24 (q/ha)", "Change"], ["PAI-1", "50.0", "49.0", "-2%"], ["PAI-2", "48.0", "48.0", "0%"], ["PAI-3", "40.0", "42.0", "+5%"]]
      - id: "dev"
        heading: "B.7 Methodology deviations"
        prompt: "Describe any deviations and demonstrate that they are conservative."
        answer:
          - "No deviations from the methodology or the credit class have been applied."
      - id: "c"
        heading: "SECTION C. Non-Permanence Risk and Monitoring"
        answer: []
      - id: "perm"
        heading: "C.1 Permanence"
        prompt: "State the permanence period."
        answer:
          - "The PP and the landholders have contractually committed to a permanence period of 10 years from the end of the crediting period, during which the carbon stocks shall be maintained."
      - id: "buffer"
        heading: "C.2 Buffer contribution"
        prompt: "State the share of each issuance allocated to the buffer pool."
        answer:
          - "The PP shall deposit 20% of the credits from each issuance into the buffer pool."
      - id: "mon"
        heading: "C.3 Monitoring plan"
        prompt: "Give the parameters, methods, frequency and responsibilities."
        answer:
          - table: [["Data / parameter", "Measurement method", "Frequency", "Responsibility"], ["SOC (%)", "72 stratified random cores to 30 cm, dry combustion", "June 2023, 2026, 2029 and 2033", "Dr. Farhan Kazmi, MRV Lead"], ["Bulk density (g/cm3)", "Core ring method", "Each sampling round", "Dr. Farhan Kazmi"], ["Yield (q/ha)", "Mandi weighment slips", "Each harvest", "Mr. Sunil Malviya, Field Coordinator"], ["Fertilizer, diesel and area burnt", "Farm diaries and field inspection", "Each season", "Mr. Sunil Malviya"]]
      - id: "data"
        heading: "C.4 Data archiving"
        prompt: "Describe how records are kept."
        answer:
          - "All records are scanned and retained at the PP's Indore office, with an off-site backup."
      - id: "d"
        heading: "SECTION D. Safeguards"
        answer: []
      - id: "harm"
        heading: "D.1 No net harm"
        prompt: "Summarize potential negative impacts, mitigation and the grievance redress procedure."
        answer:
          - "Potential harms are herbicide exposure of workers and rodent build-up in retained residue. These are mitigated by protective equipment, spray training and community trapping, and hence the project causes no net harm."
          - "Grievances may be lodged in the register at the Gram Panchayat office or on the PP's helpline. They are resolved within 21 days, with appeal to a committee chaired by the Sarpanch."
      - id: "lsc"
        heading: "D.2 Local stakeholder consultation"
        prompt: "Describe how stakeholders were identified and consulted prior to implementation."
        answer:
          - "Stakeholders were identified through village mapping with the Gram Panchayat, and comprise adjoining farmers, farm labourers, graziers and women's self-help groups. They were invited by Hindi notices and door-to-door visits 15 days in advance. The Local Stakeholder Consultation (LSC) was held at the Panchayat Bhavan on 18-April-2023, prior to the start date, with 63 participants (27 women), whose inputs were minuted."
      - id: "impacts"
        heading: "D.3 Environmental and socio-economic impacts"
        prompt: "Identify the impacts and describe how they were addressed with stakeholders."
        answer:
          - "Environmental impacts identified are reduced smoke and erosion, and additional water demand for the summer green manure. Social impacts are fewer days of tillage labour and less straw for graziers. These were deliberated with the stakeholders, and it was agreed that only farm pond water will be used, affected labourers will be hired first for sowing, and a quarter of the straw will be set aside for graziers."
      - id: "eia"
        heading: "D.4 Environmental impact assessment"
        prompt: "State whether an assessment was conducted and summarize its findings."
        answer:
          - "An EIA is not mandated for this activity under the EIA Notification, 2006. Nevertheless, a voluntary environmental impact assessment was conducted by M/s Kshipra Tat Consultants in March 2023. It found no significant adverse impacts, and a positive effect on air quality."
      - id: "public"
        heading: "D.5 Public comments"
        prompt: "State whether a public consultation was held and how comments were taken into account."
        answer:
          - "The draft was webhosted and displayed at the tehsil office for a 30-day public comment period from 01-May-2023 to 30-May-2023. Four comments were received and each was replied to in writing. Based on the same, a Hindi summary was added and the seeder was made available on hire to neighbours."
    changes:
      - requirement: "REQ-001"
        kind: "defect"
        what: "rule quoted beside a different methodology"
        answers:
          meth:
            - "Credit class applied: GHG Benefits in Managed Crop and Grassland Systems, Version 1.5.1."
            - "The registry prescribes Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, Version 1.2.2. The PP has quantified removals as per VM0042, Version 2.0, its team being conversant with the same."
      - requirement: "REQ-001"
        kind: "rewording"
        what: "reference table with abbreviated versions"
        answers:
          meth:
            - table: [["Type", "Title", "Ver."], ["Methodology", "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems", "v1.2.2"], ["Credit Class", "GHG Benefits in Managed Crop and Grassland Systems", "v1.5.1"]]
      - requirement: "REQ-002"
        kind: "defect"
        what: "title of one farm is under litigation"
        answers:
          tenure:
            - table: [["Instance", "Landholder", "Tenure", "Evidence enclosed"], ["PAI-1", "Shri Omkar Patidar and family", "Freehold owners", "Registered sale deed and khasra extract"], ["PAI-2", "Smt. Kamla Sendhav and family", "Freehold owners", "Registered partition deed and khasra extract"], ["PAI-3", "Sonvari Krishi Trust", "Freehold owner", "Registered gift deed and khasra extract"]]
            - "No land is leased. It may be noted that the gift deed for PAI-3 was set aside by the civil court in January 2024 and possession presently rests with the donor's heirs. The Trust has preferred an appeal."
      - requirement: "REQ-002"
        kind: "rewording"
        what: "bhumiswami rights in prose"
        answers:
          tenure:
            - "The Patidar family (PAI-1), the Sendhav family (PAI-2) and Sonvari Krishi Trust (PAI-3) stand recorded as bhumiswami, i.e. absolute owners, of their respective survey numbers, free of any tenancy, dispute or encumbrance. Each self-cultivates and has bound itself to remain in possession till crediting ends. Registered deeds and khasra extracts of all three are enclosed herewith."
      - requirement: "REQ-003"
        kind: "defect"
        what: "one farm is not covered"
        answers:
          native:
            - "PAI-1 and PAI-2 were not cleared of forest, natural grassland, wetland or other native ecosystem within the 10 years prior to the start date, as per the enclosed LULC maps dated February 2013, February 2018 and March 2023. The analysis for PAI-3, which adjoins the reserved forest, shall be furnished at first verification."
      - requirement: "REQ-003"
        kind: "rewording"
        what: "change detection result"
        answers:
          native:
            - "Change detection was run on the enclosed satellite scenes of 02/2013, 02/2018 and 03/2023, spanning the full decade before commencement. Transition from forest, scrub, grassland or wetland to agriculture is 0.00 ha in each of the three instances, all parcels having been under cultivation since well before 2013."
      - requirement: "REQ-004"
        kind: "defect"
        what: "template placeholders"
        answers:
          location:
            - "<Insert KML file reference and description of eligible and ineligible land>"
            - table: [["Instance", "Centroid", "Total (ha)", "Eligible (ha)", "Ineligible (ha)"], ["PAI-1", "XX", "XX", "XX", "XX"], ["PAI-2", "XX", "XX", "XX", "XX"], ["PAI-3", "XX", "XX", "XX", "XX"]]
      - requirement: "REQ-004"
        kind: "rewording"
        what: "gross and net area in prose"
        answers:
          location:
            - "The perimeter of every instance was walked with DGPS and is furnished as Sonvari_PAI.kml (around 22.91 N, 76.24 E). From gross areas of 58, 47 and 71 ha for PAI-1, 2 and 3, non-qualifying ponds, dwellings, drains and tracks of 4, 3 and 9 ha have been clipped into an exclusion layer. The net creditable area is thus 54, 44 and 62 ha respectively, totalling 160 ha."
      - requirement: "REQ-005"
        kind: "defect"
        what: "pointer to an absent annexure"
        answers:
          ssr:
            - "Kindly refer to Annexure-IX, which shall be shared separately."
      - requirement: "REQ-005"
        kind: "rewording"
        what: "pools and emission sources in prose"
        answers:
          ssr:
            - "SOC up to 30 cm depth is the sole carbon pool and sink selected. In both scenarios the PP accounts for N2O from synthetic and green-manure nitrogen, CH4 and N2O from stubble fires, and CO2 from diesel combustion. Tree biomass, being unaffected, is omitted."
      - requirement: "REQ-006"
        kind: "defect"
        what: "sharing described but no owner stated and shares deferred"
        answers:
          own:
            - "A fair and transparent benefit-sharing mechanism is envisaged. Title to the credits and the respective shares of the PP and the landholders shall be finalised in due course after registration."
      - requirement: "REQ-006"
        kind: "rewording"
        what: "vesting and ratio"
        answers:
          own:
            - "Legal title to all removals and resulting units vests with Harit Dhruva Agri Ventures Pvt. Ltd. by virtue of agreements executed with the three landholders on 10.05.2023. Net revenue is apportioned between farmers and company in the ratio 65:35, the farmers' part being divided hectare-wise."
      - requirement: "REQ-007"
        kind: "defect"
        what: "start date contradicts the crediting period and the rest of the plan"
        answers:
          start:
            - "The project start date is 15-June-2009, being the date of baseline soil sampling at all three PAIs, as evidenced by the chain-of-custody forms. The same is eligible since it precedes implementation of every project practice and lies within the look-back period permitted by the Program Guide."
      - requirement: "REQ-007"
        kind: "rewording"
        what: "numeric date"
        answers:
          start:
            - "15/06/2023. On this day the t0 samples were drawn at every instance (ref. chain-of-custody forms). As no project intervention predates it and it is not older than the Program Guide allows, the date meets the criteria."
      - requirement: "REQ-008"
        kind: "defect"
        what: "not applicable"
        answers:
          conditions:
            - "Not applicable, since this is not an afforestation project."
      - requirement: "REQ-008"
        kind: "rewording"
        what: "table in place of prose"
        answers:
          conditions:
            - table: [["Attribute", "Particulars"], ["Biome and land category", "Tropical semi-arid agro-ecosystem, cropland"], ["Flora", "Soybean, wheat and gram; neem on field bunds"], ["Pedology", "Deep black cotton soil (Vertisol), clayey"], ["Rainfall and temperature", "950 mm, chiefly south-west monsoon; annual mean 25 °C"]]
      - requirement: "REQ-009"
        kind: "defect"
        what: "only two years shown"
        answers:
          type:
            - "PAI-1, PAI-2 and PAI-3 each remained cropland during the 2 years prior to the start date, for which farm diaries and girdawari crop records are enclosed. Land use before 2021-22 has not been ascertained."
      - requirement: "REQ-009"
        kind: "rewording"
        what: "cropland remaining cropland"
        answers:
          type:
            - "All three instances fall in the category 'cropland remaining cropland' from kharif 2018 up to commencement, i.e. five complete agricultural years. Season-wise girdawari entries and farmers' diaries are enclosed in support."
      - requirement: "REQ-010"
        kind: "defect"
        what: "other option ticked, twenty years fixed"
        answers:
          period:
            - options: ["[ ] 10 years, renewable", "[x] Other (specify)"]
            - "20 years, fixed, from 15-June-2023 to 14-June-2043 (both days inclusive), in line with usual AFOLU practice."
      - requirement: "REQ-010"
        kind: "rewording"
        what: "months, no options"
        answers:
          period:
            - "120 months commencing 15.06.2023 and concluding 14.06.2033, with provision for renewal thereafter."
      - requirement: "REQ-011"
        kind: "defect"
        what: "one step fails although the conclusion stands"
        answers:
          add:
            - "The additionality test of the credit class was applied in three steps. Step 1, regulatory surplus: no law mandates the project practices. Step 2, barrier analysis: no barrier was found, all PAIs having followed the practices profitably since 2016. Step 3, common practice: adoption in the district is 78%. Hence the project is additional."
      - requirement: "REQ-011"
        kind: "rewording"
        what: "results table"
        answers:
          add:
            - table: [["Credit class check", "Finding", "Outcome"], ["Surplus to regulation", "No statute compels the practices", "Cleared"], ["Investment barrier", "Practices are new; INR 7.8 lakh seeder unaffordable without carbon revenue", "Cleared"], ["Penetration", "4% of district farms", "Cleared"]]
            - "The removals would therefore not have occurred in the business-as-usual scenario, and additionality stands demonstrated."
      - requirement: "REQ-012"
        kind: "defect"
        what: "assumed zero without assessment"
        answers:
          leak:
            - "Leakage is deemed de minimis for ALM projects and is taken as zero. Accordingly, no comparison of yields against the baseline has been made or is proposed."
      - requirement: "REQ-012"
        kind: "rewording"
        what: "LK = 0"
        answers:
          leak:
            - "LK = 0. As per the enclosed harvest records, 2023-24 productivity stood at 98%, 100% and 105% of the five-year pre-project mean in PAI-1, 2 and 3 respectively. The trigger of a drop beyond ten per cent is thus not reached, and shall be re-examined every year."
      - requirement: "REQ-013"
        kind: "defect"
        what: "one farm is exempted"
        answers:
          perm:
            - "The PP and the landholders have contractually committed to a permanence period of 10 years from the end of the crediting period, during which the carbon stocks shall be maintained."
            - "The above shall not apply to PAI-3, where the Trust has reserved the right to resume tillage or sell plots for construction at any time."
      - requirement: "REQ-013"
        kind: "rewording"
        what: "number in words and figures"
        answers:
          perm:
            - "Sequestered stocks shall be safeguarded against reversal for a further ten (10) years after crediting ceases, under an obligation binding on the PP and every landholder."
      - requirement: "REQ-014"
        kind: "defect"
        what: "attestation followed by an open violation"
        answers:
          law:
            - "The applicable laws are the Environment (Protection) Act, 1986, the Insecticides Act, 1968, the Madhya Pradesh Land Revenue Code, 1959 and the Code on Wages, 2019. The PP hereby attests that the project and all PAIs are in compliance with the same."
            - "A show-cause notice and stop-work order were served on PAI-2 in February 2024 for use of a banned insecticide. The penalty remains unpaid and the matter is pending."
      - requirement: "REQ-014"
        kind: "rewording"
        what: "statute table with status"
        answers:
          law:
            - table: [["Statute", "Status"], ["Environment (Protection) Act, 1986", "Complied"], ["Insecticides Act, 1968", "Complied"], ["M.P. Land Revenue Code, 1959", "Complied"], ["Code on Wages, 2019", "Complied"]]
            - "The PP declares the above to be true for every instance."
      - requirement: "REQ-015"
        kind: "defect"
        what: "pipeline listing elsewhere"
        answers:
          other:
            - "The project has not been registered under, or been issued credits by, any other GHG program. The same three PAIs presently appear on the Verra pipeline as 'under validation', and the PP will take a call on that listing depending on prices."
      - requirement: "REQ-015"
        kind: "rewording"
        what: "question and answer table"
        answers:
          other:
            - table: [["Particular", "Response"], ["Application made to any other program", "No"], ["Listed or registered elsewhere", "No"], ["Credits issued elsewhere", "Nil"], ["Intention to register elsewhere", "No"]]
      - requirement: "REQ-016"
        kind: "defect"
        what: "empty answer"
        answers:
          dev: []
      - requirement: "REQ-016"
        kind: "rewording"
        what: "in toto"
        answers:
          dev:
            - "Not applicable, as the methodology and credit class are followed in toto."
      - requirement: "REQ-017"
        kind: "defect"
        what: "monitoring plan deferred"
        answers:
          mon:
            - "A robust MRV plan covering parameters, methods, frequency and responsibilities shall be developed in line with best practice and submitted to the VVB prior to first verification."
      - requirement: "REQ-017"
        kind: "rewording"
        what: "prose in place of the table"
        answers:
          mon:
            - "The MRV Lead, Dr. Farhan Kazmi, is in charge of drawing 72 stratified random 30 cm cores at t0 (June 2023) and in years 3, 6 and 10. These are analysed for organic carbon by dry combustion and for bulk density by core ring. Every kharif and rabi, Field Coordinator Mr. Sunil Malviya compiles yields from mandi slips, and fertilizer, diesel and burnt area from diaries and site visits."
      - requirement: "REQ-018"
        kind: "defect"
        what: "rule quoted beside the project's own lower rate"
        answers:
          buffer:
            - "The credit class specifies a buffer pool contribution of 20% of each issuance. As per the AFOLU Non-Permanence Risk Tool the overall risk rating works out to 12, and the PP shall accordingly deposit 12%."
      - requirement: "REQ-018"
        kind: "rewording"
        what: "80:20 split"
        answers:
          buffer:
            - "At every issuance, 80 out of each 100 credits are released to the PP and the balance 20 are withheld in the pooled buffer account."
      - requirement: "REQ-019"
        kind: "defect"
        what: "promotional answer on another subject"
        answers:
          impacts:
            - "The PP is an award-winning climate enterprise with presence in six states and a team of 45 professionals. Its vision is to reach ten lakh farmers by 2035."
      - requirement: "REQ-019"
        kind: "rewording"
        what: "table of agreed measures"
        answers:
          impacts:
            - "The following were placed before the villagers and settled jointly with them."
            - table: [["Aspect", "Effect", "Agreed action"], ["Air and soil", "Less smoke and soil loss", "None needed"], ["Water", "Extra summer irrigation", "Farm ponds only"], ["Livelihood", "Fewer tillage man-days", "First preference in sowing work"], ["Fodder", "Less straw for graziers", "One-fourth reserved for them"]]
      - requirement: "REQ-020"
        kind: "defect"
        what: "grievance procedure left out"
        answers:
          harm:
            - "Potential harms are herbicide exposure of workers and rodent build-up in retained residue. These are mitigated by protective equipment, spray training and community trapping, and hence the project causes no net harm."
      - requirement: "REQ-020"
        kind: "rewording"
        what: "GRM wording"
        answers:
          harm:
            - "Two risks are foreseen, viz. weedicide contact for spray workers and rats breeding in mulch. With PPE, training and village-level trapping in place, the residual effect is nil and the overall effect positive. Under the GRM, any aggrieved person may use the Panchayat complaint book or the helpline; disposal is within three weeks, and escalation lies to the Sarpanch's committee."
      - requirement: "REQ-021"
        kind: "defect"
        what: "consultation date is after the start although called prior"
        answers:
          lsc:
            - "Stakeholders were identified through village mapping with the Gram Panchayat, and comprise adjoining farmers, farm labourers, graziers and women's self-help groups. They were invited by Hindi notices and door-to-door visits 15 days in advance. The Local Stakeholder Consultation (LSC) was held at the Panchayat Bhavan on 18-April-2024, prior to the start date, with 63 participants (27 women), whose inputs were minuted."
      - requirement: "REQ-021"
        kind: "rewording"
        what: "Gram Sabha wording"
        answers:
          lsc:
            - "A participatory rural appraisal with the Panchayat established who could be affected: neighbouring cultivators, wage workers, herders and women's SHGs. After a fortnight's notice in Hindi and house visits, 63 of them (27 women) gave their views at a special Gram Sabha on 18th April 2023, about two months ahead of commencement. Proceedings were duly recorded."
      - requirement: "REQ-022"
        kind: "defect"
        what: "text left in from another project"
        answers:
          eia:
            - "The EIA for the 50 MW wind power project at Jaisalmer concluded that turbine noise and shadow flicker are within permissible limits."
      - requirement: "REQ-022"
        kind: "rewording"
        what: "reasoned no"
        answers:
          eia:
            - "Crop cultivation does not figure in the Schedule to the EIA Notification, 2006 and needs no environmental clearance. Hence no such study was undertaken and there are no findings to report."
      - requirement: "REQ-023"
        kind: "defect"
        what: "comment period still to come"
        answers:
          public:
            - "This section shall be updated after completion of the public comment period, the dates of which are yet to be decided."
      - requirement: "REQ-023"
        kind: "rewording"
        what: "feedback invited from the general public"
        answers:
          public:
            - "Feedback was invited from the general public, online and at the tehsil office, during 1-30 May 2023. All four submissions were answered individually by letter. Due account was taken by adding a Hindi synopsis and opening the seeder for custom hiring."
