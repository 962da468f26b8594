# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "harrowcombe-down"
  layout: "numbered"
  title: "Project Plan: Harrowcombe Down Farm"
  sections:
  - id: "c1"
    heading: "1 The farm and the project"
    answer: []
  - id: "summary"
    heading: "1.1 Short description"
    prompt: "Describe the project in a few sentences for the public listing."
    answer:
    - "Harrowcombe Down is a family farm on the northern edge of Salisbury Plain, Wiltshire. The Tuckwell-Pyes want their thin ground to hold more carbon and more water through a dry May. I have advised them since 2019 and have completed this form on their behalf."
  - id: "contacts"
    heading: "1.2 Contacts"
    prompt: "List the people the Registry may contact."
    answer:
    - table:
      - - "Role"
        - "Name"
        - "Organisation"
      - - "Project proponent"
        - "Edmund and Rosalind Tuckwell-Pye"
        - "Harrowcombe Farming Partnership"
      - - "Adviser"
        - "Imogen Strangeley"
        - "Flint and Clover Advisory"
  - id: "practices"
    heading: "1.3 Practices adopted"
    prompt: "What is being done differently?"
    answer:
    - "The plough has been sold and all crops are direct drilled. A six-way cover mix goes in ahead of every spring crop and is grazed off by ewe lambs. Three-year herbal leys now take their turn in the rotation."
  - id: "standard"
    heading: "1.4 Credit class and methodology"
    prompt: "Give the title and version of each document applied."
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
    heading: "1.5 Departures"
    prompt: "Are any deviations from the credit class or methodology requested? If so, show that each is conservative."
    answer:
    - options:
      - "[x] No deviations are requested"
      - "[ ] Deviations are requested and described below"
  - id: "start"
    heading: "1.6 Start date"
    prompt: "State the project start date and explain why it is eligible."
    answer:
    - "The project started on 12 September 2022, when the first cover crop was direct drilled in Long Furlong. The date is eligible because it marks the first change of practice, follows the baseline sampling of August 2022 and falls within the look-back that the Program Guide allows. The drilling record and seed invoice confirm it."
  - id: "period"
    heading: "1.7 Crediting period"
    prompt: "Give the length and dates, and say whether renewal is possible."
    answer:
    - "Ten years, from 12 September 2022 to 11 September 2032. The period is renewable and the family expect to apply."
  - id: "c2"
    heading: "2 The land"
    answer: []
  - id: "tenure"
    heading: "2.1 Tenure"
    prompt: "Show legal control of all project land for the crediting period. For rented land, supply the consent of the owner."
    answer:
    - "The partners own the freehold of 348 ha; the official copy of the title is attached. The other 64 ha, known as Glebe Piece, are held from the Averleigh Trust on a Farm Business Tenancy running to 29 September 2044. The tenancy and the trustees' signed consent to the project are attached, so the partnership controls all the land for the whole crediting period."
  - id: "area"
    heading: "2.2 Project area"
    prompt: "Supply the boundaries in GIS format, distinguishing eligible from ineligible land."
    answer:
    - "The holding is centred on 51.287 N, 1.902 W. Each field is drawn in the attached Harrowcombe_fields.gpkg and flagged eligible or ineligible."
    - table:
      - - "Land"
        - "Status"
        - "Hectares"
      - - "Cropped fields and leys"
        - "Eligible"
        - "376"
      - - "Beech belts and hedges"
        - "Ineligible, excluded"
        - "27"
      - - "Yards, tracks and dew ponds"
        - "Ineligible, excluded"
        - "9"
      - - "Whole holding"
        - "All land"
        - "412"
  - id: "conversion"
    heading: "2.3 Earlier land cover"
    prompt: "Confirm that no natural ecosystem was converted in the ten years before the start date."
    answer:
    - "No woodland, wetland or native chalk grassland was converted in the ten years before the start date. The attached aerial photographs, dated 2011, 2016 and 2022, show the same fields under cultivation throughout."
  - id: "eco"
    heading: "2.4 Ecosystem"
    prompt: "Give the ecosystem class and describe vegetation, soils and climate."
    answer:
    - "The land is classed as temperate managed cropland. It carries winter wheat, spring barley, beans and sown leys of cocksfoot, sainfoin and chicory. Soils are shallow silty rendzinas over chalk, with deeper flinty clay loam in the combe. The climate is temperate oceanic, with about 790 mm of rain a year and a mean of 10 °C."
  - id: "history"
    heading: "2.5 Recent management"
    prompt: "Has the ecosystem type changed in the five years before the start date? Attach records."
    answer:
    - "It has not. Every enrolled field was managed cropland from September 2017 to September 2022, as the attached cropping diaries and spray records show."
  - id: "c3"
    heading: "3 Carbon accounting"
    answer: []
  - id: "ghg"
    heading: "3.1 Sources, sinks and reservoirs"
    prompt: "List what is inside the accounting boundary."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "Included?"
        - "Reason"
      - - "Soil organic carbon, 0-30 cm"
        - "CO2"
        - "Yes"
        - "The sink and reservoir being credited"
      - - "Fertiliser and legume residues"
        - "N2O"
        - "Yes"
        - "Nitrogen use changes"
      - - "Sheep, enteric and dung"
        - "CH4, N2O"
        - "Yes"
        - "Stock graze the covers"
      - - "Tractor diesel"
        - "CO2"
        - "Yes"
        - "Field passes change"
      - - "Trees and hedges"
        - "CO2"
        - "No"
        - "Unaffected by the project"
  - id: "addl"
    heading: "3.2 Additionality"
    prompt: "Describe the test applied and its outcome."
    answer:
    - "I compared the new system with the farm's own 2017-2022 baseline, with legal requirements and with local practice. None of the three practices was used here before, none is required by law or funded by a grant, and only 4 of 38 neighbouring farms combine them. The project therefore passes the additionality test."
  - id: "leak"
    heading: "3.3 Leakage"
    prompt: "Leakage arises where yield falls more than 10% below the baseline. Give your assessment."
    answer:
    - "The five-year baseline cereal yield is 7.5 t/ha and the project harvests so far average 7.2 t/ha, a fall of 4%. Total farm output is within the same margin, so the 10% threshold is not reached and no leakage is deducted. Weighbridge yield records are attached and I shall repeat the comparison after each harvest."
  - id: "perm"
    heading: "3.4 Permanence"
    prompt: "State the permanence period to which the proponent commits."
    answer:
    - "The partnership commits to a 10-year permanence period after crediting ends. It will keep up the practices and report any reversal during that time."
  - id: "buffer"
    heading: "3.5 Buffer pool"
    prompt: "State the share of each issuance placed in the buffer pool."
    answer:
    - "20% of each credit issuance will go to the Registry's buffer pool as cover against reversals."
  - id: "mon"
    heading: "3.6 Monitoring"
    prompt: "Set out indicators, methods, timing and responsibilities."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "Who"
      - - "Soil organic carbon"
        - "90 stratified cores to 30 cm, dry combustion after acid treatment"
        - "August 2022, 2025, 2028 and 2032"
        - "Imogen Strangeley, with Kennetside Soil Laboratory"
      - - "Bulk density"
        - "Ring samples, corrected for flints"
        - "With each coring"
        - "Imogen Strangeley"
      - - "Yield, inputs and stock numbers"
        - "Weighbridge tickets and farm diary"
        - "Every November"
        - "Rosalind Tuckwell-Pye"
  - id: "c4"
    heading: "4 Legal matters"
    answer: []
  - id: "credits"
    heading: "4.1 Ownership of credits"
    prompt: "Who will own the credits, and how are they divided?"
    answer:
    - "Harrowcombe Farming Partnership owns all credits on issue. Under a signed agreement it keeps 92% and transfers 8% to the Averleigh Trust. My firm is paid a day rate and takes no share."
  - id: "law"
    heading: "4.2 Compliance with the law"
    prompt: "Name the laws that apply and attest to compliance."
    answer:
    - "The relevant laws are the Farming Rules for Water 2018, the Nitrate Pollution Prevention Regulations 2015, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable law."
  - id: "other"
    heading: "4.3 Other registries"
    prompt: "Has the project applied to, been listed on or been issued credits by another programme, or is this planned?"
    answer:
    - options:
      - "[ ] Yes"
      - "[x] No"
    - "No application, listing or issuance has been made elsewhere, and none is planned."
  - id: "c5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and say how they were addressed with stakeholders."
    answer:
    - "We expect less silt in the winterbourne, more winter food for farmland birds and part-time work for a shepherd. The drawbacks are electric fencing beside the bridleway and extra stock lorries in the village. We went through these with neighbours and the parish council, and agreed to set fences back three metres and keep lorries out of school hours."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are heavier glyphosate use, poaching of wet ground and disturbance of nesting lapwing. We mitigate them by grazing covers down first, moving sheep every two days and marking nests, so no net harm is expected. Anyone may raise a grievance with the farm office or parish clerk; Rosalind logs it and replies within 14 days, and an independent mediator hears anything unresolved."
  - id: "stake"
    heading: "5.3 Local stakeholders"
    prompt: "How were local stakeholders identified and consulted before the project began?"
    answer:
    - "I identified stakeholders from the parish map and the rights of way register: five adjoining farms, the landlord, the cottage tenants, local riders and the parish council. All were written to in April 2022 and 21 came to a farm walk on 19 May 2022, before work began. Their views were minuted and shaped the grazing layout."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an assessment carried out? Summarise the findings."
    answer:
    - "Yes. Bustard Hill Ecology carried out a voluntary environmental impact assessment in June 2022. It found no significant adverse effects and a likely benefit to groundwater and ground-nesting birds."
  - id: "public"
    heading: "5.5 Public comment"
    prompt: "Was there a public consultation? Say how comments were handled."
    answer:
    - "The proposal was open to public comment on the parish website and in the village shop from 1 to 31 July 2022. Six comments came in and each had a written reply. Two asked for signs on fields with sheep in, which we have put up."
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
          - "1.1.0"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose with v-prefixed versions"
    answers:
      standard:
      - "We are working to v1.2.2 of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, which sits under v1.5.1 of the credit class, GHG Benefits in Managed Crop and Grassland Systems."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy runs out during the crediting period"
    answers:
      tenure:
      - "The partners own the freehold of 348 ha; the official copy of the title is attached. The other 64 ha, known as Glebe Piece, are held from the Averleigh Trust on a Farm Business Tenancy running to 29 September 2027. The tenancy and the trustees' signed consent to the project are attached, so the partnership controls all the land for the whole crediting period."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "owner-occupier and landlord vocabulary"
    answers:
      tenure:
      - "Edmund and Rosalind are owner-occupiers of everything bar Glebe Piece (64 ha), which they rent until Michaelmas 2044, long after the last credit. Their landlord, the Averleigh Trust, has given its blessing in writing. Please find the register entry, the FBT and that letter enclosed."
  - requirement: "REQ-003"
    kind: "defect"
    what: "exception for old downland broken up in 2016"
    answers:
      conversion:
      - "The attached aerial photographs of 2011, 2016 and 2022 show no loss of natural habitat, save for 14 ha of unimproved chalk downland on Barrow Bank, which went under the plough in the autumn of 2016 and is now one of our better project fields."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long cultivation history in place of a denial"
    answers:
      conversion:
      - "These fields were broken from the down in the 1940s and have been cropped ever since. By 2012 there had been nothing wild on them to clear for some seventy years; see the enclosed air photos from 2011, 2016 and 2022."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not separated"
    answers:
      area:
      - "The holding is centred on 51.287 N, 1.902 W. Harrowcombe_fields.gpkg gives a single ring fence round all 412 ha, with the beech belts, yards and ponds lumped in with the fields."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose with counts and left out"
    answers:
      area:
      - "I have digitised every parcel in the enclosed GeoPackage (farm centre 51.287 N, 1.902 W). Of 412 ha, the 376 ha of fields qualify. The remaining 36 ha of trees, hedges, yards, tracks and ponds do not, and are cut out on a layer of their own."
  - requirement: "REQ-005"
    kind: "defect"
    what: "physical boundary described in place of the GHG boundary"
    answers:
      ghg:
      - "The boundary follows the old drove road on the north, the winterbourne on the east and the ranges fence on the south. It is stockproof throughout."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "gases in words, no table"
    answers:
      ghg:
      - "On the plus side we count the organic carbon taken up and stored in the top 30 cm of soil. Against it we set nitrous oxide from bagged nitrogen, legumes and dung, methane from the sheep, and carbon dioxide from diesel. Wood in trees and hedges is left out as we are not touching it."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares total 110%"
    answers:
      credits:
      - "Harrowcombe Farming Partnership owns all credits on issue. Under a signed agreement it keeps 92% and transfers 18% to the Averleigh Trust. My firm is paid a day rate and takes no share."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shares in words"
    answers:
      credits:
      - "The credits belong to the Tuckwell-Pyes' partnership. Eight in every hundred are handed on to their landlord, the Averleigh Trust, as both have agreed in writing, and the family keep the rest."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "12 September 2022."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ordinal date and informal reason"
    answers:
      start:
      - "Day one was Monday 12th Sept 2022. It qualifies as the day the direct drill first went into Long Furlong, nothing having changed before then; the baseline cores were already taken and we are inside the Program Guide's time limit. I hold the drilling record."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      eco:
      - "The land is classed as temperate managed cropland. It carries winter wheat, spring barley, beans and sown leys of cocksfoot, sainfoin and chicory."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "descriptive farm-walk prose"
    answers:
      eco:
      - "This is temperate arable country, cropland in the credit class's terms: wheat, barley and beans, with sown herb-rich leys between. Put a spade in and you find a few inches of grey silty rendzina, then chalk. Winters are mild and wet and summers cool, averaging 10 degrees and 31 inches of rain over the year."
  - requirement: "REQ-009"
    kind: "defect"
    what: "pasture turned to arable two years before the start"
    answers:
      history:
      - "The attached cropping diaries cover September 2017 to September 2022. They show that the 64 ha of Glebe Piece were sown permanent pasture until October 2020, when they were brought into the arable rotation."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "arable then, arable now"
    answers:
      history:
      - "Arable then and arable now. The enclosed field books for the five harvests 2018 to 2022, beginning with autumn 2017 drilling, have every parcel in the same rotation."
  - requirement: "REQ-010"
    kind: "defect"
    what: "dates span seven years although ten are stated"
    answers:
      period:
      - "Ten years, from 12 September 2022 to 11 September 2029. The period is renewable and the family expect to apply."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade with a further term"
    answers:
      period:
      - "We ask for a decade of crediting (12/09/2022 - 11/09/2032), with the option of a further term after that."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test deferred"
    answers:
      addl:
      - "I am confident that the project is additional, and will run the test once the neighbours' survey forms are back, in good time for first verification."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "three hurdles cleared"
    answers:
      addl:
      - "The credit class test sets three hurdles and the farm clears them all. Direct drilling, covers and leys are new here against the 2017-22 records; no law or grant calls for them; and just 4 of the 38 farms round about do the same. The carbon gained is over and above business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures show a 20% fall while the text says 4%"
    answers:
      leak:
      - "The five-year baseline cereal yield is 7.5 t/ha and the project harvests so far average 6.0 t/ha, a fall of 4%. Total farm output is within the same margin, so the 10% threshold is not reached and no leakage is deducted. Weighbridge yield records are attached and I shall repeat the comparison after each harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "yield as a share of baseline"
    answers:
      leak:
      - "The farm is still producing 96% of what it did (cereals 7.2 t/ha against a five-year average of 7.5; tickets enclosed). Output would have to drop by over a tenth before production counted as pushed elsewhere, so the deduction is nil. I check this every autumn."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside a shorter commitment"
    answers:
      perm:
      - "The credit class asks for a 10-year permanence period. With Edmund's retirement in view, the partnership undertakes to hold the carbon for four years after crediting ends."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "commitment without the word permanence"
    answers:
      perm:
      - "The family have undertaken to keep the carbon in the ground for a further ten years once crediting finishes, and to tell the Registry of any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "open enforcement matter added to a good answer"
    answers:
      law:
      - "The relevant laws are the Farming Rules for Water 2018, the Nitrate Pollution Prevention Regulations 2015, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974. The partners attest that the project complies with these and all other applicable law."
      - "The Environment Agency served a notice in March over nitrogen spread on project fields in the closed period, and the case is still open."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "first-person declaration"
    answers:
      law:
      - "We, the partners, declare that we farm within the Wildlife and Countryside Act 1981, the 2015 nitrate regulations, the 2018 Farming Rules for Water, the 1974 Health and Safety at Work Act and whatever else binds an English farm, and shall go on doing so."
  - requirement: "REQ-015"
    kind: "defect"
    what: "neither option ticked"
    answers:
      other:
      - options:
        - "[ ] Yes"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "sole registry stated positively"
    answers:
      other:
      - options:
        - "[ ] Yes"
        - "[x] No"
      - "Yours is the only scheme the family have ever approached or signed up to, no other has issued them credits, and they mean to keep it that way."
  - requirement: "REQ-016"
    kind: "defect"
    what: "no ticked, but a departure described beneath"
    answers:
      dev:
      - options:
        - "[x] No deviations are requested"
        - "[ ] Deviations are requested and described below"
      - "On the flintiest banks the corer stops at about 15 cm, so there we double the 15 cm result in place of sampling to the depth the methodology requires."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "followed to the letter"
    answers:
      dev:
      - "None. Both documents are followed to the letter."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody made responsible"
    answers:
      mon:
      - table:
        - - "Indicator"
          - "Method"
          - "When"
        - - "Soil organic carbon"
          - "90 stratified cores to 30 cm, dry combustion after acid treatment"
          - "August 2022, 2025, 2028 and 2032"
        - - "Bulk density"
          - "Ring samples, corrected for flints"
          - "With each coring"
        - - "Yield, inputs and stock numbers"
          - "Weighbridge tickets and farm diary"
          - "Every November"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "first-person prose"
    answers:
      mon:
      - "I take 90 stratified cores to 30 cm, with ring samples for bulk density, in August of 2022, 2025, 2028 and 2032. Kennetside Soil Laboratory removes the chalk with acid and measures organic carbon by dry combustion. Rosalind totals yields, inputs and sheep numbers from tickets and the diary each November."
  - requirement: "REQ-018"
    kind: "defect"
    what: "contribution from the first issuance only"
    answers:
      buffer:
      - "20% of the first credit issuance will go to the Registry's buffer pool. Later issuances will be paid to the partnership in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one credit in five"
    answers:
      buffer:
      - "Whenever credits are issued, one in five is held back in the Registry's shared reserve."
  - requirement: "REQ-019"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      impacts:
      - "Please see Annex F, Impact Register (not included with this submission)."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "impacts as a table"
    answers:
      impacts:
      - table:
        - - "Effect"
          - "On whom or what"
          - "What we settled with the neighbours and parish council"
        - - "Less silt, more bird food"
          - "Winterbourne and wildlife"
          - "Welcomed; covers stay until February"
        - - "Shepherding work"
          - "Village"
          - "Offered locally first"
        - - "Electric fences"
          - "Riders"
          - "Set back three metres"
        - - "Stock lorries"
          - "Residents"
          - "None in school hours"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance route left out"
    answers:
      harm:
      - "The possible harms are heavier glyphosate use, poaching of wet ground and disturbance of nesting lapwing. We mitigate them by grazing covers down first, moving sheep every two days and marking nests, so no net harm is expected."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "what could go wrong, conversationally"
    answers:
      harm:
      - "Three things could go wrong: we lean on glyphosate, the sheep puddle wet ground, or we upset the lapwing. Grazing before spraying, two-day moves and canes by the nests deal with each, leaving the place no worse off overall. Anyone unhappy can ring the farm or the parish clerk, will hear from Rosalind inside a fortnight, and may go on to an outside mediator."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consultation dated after the start"
    answers:
      stake:
      - "I identified stakeholders from the parish map and the rights of way register: five adjoining farms, the landlord, the cottage tenants, local riders and the parish council. They were first written to in April 2023 and 21 came to a farm walk on 19 May 2023. Their views were minuted."
      public:
      - "The proposal was open to public comment on the parish website and in the village shop from 1 to 31 July 2023. Six comments came in and each had a written reply. Two asked for signs on fields with sheep in, which we have put up."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "informal account"
    answers:
      stake:
      - "To work out who would be affected I went round the parish map and footpath register, which gave five farms, the Trust, the cottagers, the riders and the council. Each had a letter in April 2022. Twenty-one walked the farm with us on 19 May, four months ahead of drilling, and told us where they did and did not want sheep."
  - requirement: "REQ-022"
    kind: "defect"
    what: "findings left out"
    answers:
      eia:
      - "Yes. Bustard Hill Ecology carried out a voluntary environmental impact assessment in June 2022 and invoiced the partnership in July."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "EIA abbreviated, verdict informal"
    answers:
      eia:
      - "Although not obliged to, we had Bustard Hill Ecology do an EIA in June 2022. Their verdict: nothing of concern, and probably good for the aquifer and for birds that nest on the ground."
  - requirement: "REQ-023"
    kind: "defect"
    what: "form's example left in"
    answers:
      public:
      - "Example: The draft plan was displayed at [location] for [number] days. [Number] comments were received and were addressed by [action taken]."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      public:
      - "We did not hold one. This is a change of husbandry on private farmland that needs no permission, and everyone it touches had already been heard directly (see 5.3)."
- name: "yarranbool-downs"
  layout: "plain"
  title: "Project Plan: Yarranbool Downs Grazing Soil Carbon Project"
  sections:
  - id: "c1"
    heading: "1. Project identification"
    answer: []
  - id: "overview"
    heading: "1.1 Overview"
    prompt: "Provide a brief outline of the project."
    answer:
    - "Yarranbool Downs is a beef backgrounding property north of Roma in the Maranoa, Queensland. Ironwood Gully Carbon Pty Ltd (IGC) is developing the project for the landholder, Dalgarrow Pastoral Pty Ltd. The aim is to build soil carbon by lifting ground cover and pasture recovery."
  - id: "works"
    heading: "1.2 Management activities"
    prompt: "List the activities to be undertaken."
    answer:
    - "Eleven set-stocked paddocks have been split into 58 cells with 19 new troughs. Cattle run as one mob on a time-controlled rotation with wet season spelling. Desmanthus is being oversown into run-down pasture."
  - id: "standard"
    heading: "1.3 Applicable protocol"
    prompt: "Identify the credit class and methodology, including version numbers."
    answer:
    - "The project is submitted under the credit class GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. Abatement is calculated under the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "dates"
    heading: "1.4 Commencement and crediting term"
    prompt: "Nominate the start date, justify it, and state the crediting period."
    answer:
    - "The start date is 6 March 2023, the day the mob first entered the cell rotation. It is eligible because no project activity took place earlier, baseline coring was finished in February 2023, and it is within the Program Guide's look-back window. The grazing chart records the move."
    - "The crediting period is 10 years, 6 March 2023 to 5 March 2033, and may be renewed."
  - id: "c2"
    heading: "2. Rights and obligations"
    answer: []
  - id: "tenure"
    heading: "2.1 Legal right"
    prompt: "Demonstrate tenure and control over the project area for the crediting period."
    answer:
    - "Dalgarrow Pastoral Pty Ltd is the registered freehold owner of Lots 14 and 15 on Plan YB207, which contain the whole project area. No part is leased or agisted, and the company will retain control for the full crediting period. A current title search is attached."
  - id: "credits"
    heading: "2.2 Credit entitlement"
    prompt: "Identify the owner of the credits and any sharing arrangement."
    answer:
    - "Dalgarrow Pastoral holds title to the credits. Saleable credits are divided under the Project Services Agreement of 18 January 2023:"
    - table:
      - - "Party"
        - "Share"
      - - "Dalgarrow Pastoral Pty Ltd"
        - "78%"
      - - "Ironwood Gully Carbon Pty Ltd"
        - "22%"
  - id: "law"
    heading: "2.3 Regulatory approvals"
    prompt: "List applicable legislation and confirm compliance."
    answer:
    - "The Vegetation Management Act 1999, Environmental Protection Act 1994, Water Act 2000, Biosecurity Act 2014 and Aboriginal Cultural Heritage Act 2003 (all Qld) apply, as does the Commonwealth EPBC Act 1999. The directors of Dalgarrow and IGC attest that the project complies with each and will continue to do so."
  - id: "other"
    heading: "2.4 Participation in other schemes"
    prompt: "Disclose any past, current or intended participation in another registry."
    answer:
    - "The project has not applied to, been listed on or received credits from any other registry, including the ACCU Scheme. There is no plan to do so."
  - id: "c3"
    heading: "3. Site eligibility"
    answer: []
  - id: "area"
    heading: "3.1 Mapping"
    prompt: "Provide spatial data showing eligible and excluded areas."
    answer:
    - "The property covers 5,240 ha around 26.12 S, 148.86 E. The attached shapefile YD_CEA.shp (GDA2020) maps three eligible carbon estimation areas totalling 4,610 ha. Remnant timber, creek frontage, dams, roads and the homestead, 630 ha in all, are mapped separately as ineligible exclusion zones."
  - id: "eco"
    heading: "3.2 Biophysical setting"
    prompt: "Describe ecosystem type, vegetation, soils and climate."
    answer:
    - table:
      - - "Attribute"
        - "Description"
      - - "Ecosystem class"
        - "Subtropical managed grassland"
      - - "Vegetation"
        - "Buffel grass with Queensland bluegrass and scattered shade trees"
      - - "Soils"
        - "Grey and brown cracking clays (Vertosols)"
      - - "Climate"
        - "Subtropical, semi-arid; 590 mm a year, mostly in summer; mean 20 °C"
  - id: "clearing"
    heading: "3.3 Clearing history"
    prompt: "Show that the area was not converted from a natural ecosystem in the 10 years before commencement."
    answer:
    - "The original brigalow was pulled in the 1960s. No forest, wetland or other natural ecosystem in the project area was cleared or converted between March 2013 and March 2023. Dated satellite imagery for 2012, 2018 and 2023 is attached."
  - id: "history"
    heading: "3.4 Baseline land use"
    prompt: "Show that the ecosystem type was unchanged in the five years before commencement."
    answer:
    - "All three estimation areas were grazed grassland continuously from March 2018 to March 2023, with no change of ecosystem type. Paddock books and stock returns for those five years are attached."
  - id: "c4"
    heading: "4. Abatement"
    answer: []
  - id: "ghg"
    heading: "4.1 Emissions boundary"
    prompt: "Identify the greenhouse gas sources, sinks and reservoirs accounted for."
    answer:
    - "Soil organic carbon to 30 cm is the sole sink and reservoir credited. Sources in scope are enteric methane, methane and nitrous oxide from dung and urine, and carbon dioxide from fuel. Woody biomass is conservatively excluded, and no fertiliser or lime is used."
  - id: "addl"
    heading: "4.2 Additionality"
    prompt: "Report the additionality test and result."
    answer:
    - "IGC applied the credit class additionality test in January 2023 and the project met it. The activities are new against five years of set stocking, are not required by any law, and are used on about 8% of Maranoa grazing land. The $410,000 for wire and water would not have been spent without credit revenue."
  - id: "leak"
    heading: "4.3 Leakage"
    prompt: "Assess whether production has fallen more than 10% below baseline."
    answer:
    - "Baseline liveweight production averaged 40 kg/ha a year over five years, and the first project year produced 41 kg/ha. Yield has not fallen more than 10% below baseline, so leakage is assessed as zero. Production records are attached and the test is repeated annually."
  - id: "risk"
    heading: "4.4 Permanence and reversal risk"
    prompt: "State the permanence period and the buffer contribution."
    answer:
    - "Dalgarrow accepts a permanence period of 10 years following the crediting period, binding on any purchaser."
    - "Drought and fire are the main reversal risks. Of every issuance, 20% will be deposited in the buffer pool."
  - id: "mon"
    heading: "4.5 Measurement and reporting"
    prompt: "Describe what is monitored, how, how often and by whom."
    answer:
    - "Soil organic carbon and bulk density are measured from 144 stratified random cores to 30 cm, by dry combustion and intact core mass. Sampling is at baseline in February 2023, then in 2026, 2029 and 2033. Bungeworra Soil Services does the coring under IGC's technical lead, Dr Anjali Threlfall, who is responsible for monitoring and reporting. Station manager Col Brannagher records stock numbers, weights and fuel monthly."
  - id: "dev"
    heading: "4.6 Variations from the method"
    prompt: "Describe any deviation and show that it is conservative."
    answer:
    - "There are no deviations from the credit class, the methodology or the Program Guide."
  - id: "c5"
    heading: "5. Community and environment"
    answer: []
  - id: "stake"
    heading: "5.1 Stakeholder engagement"
    prompt: "Explain how local stakeholders were identified and consulted before commencement."
    answer:
    - "IGC identified stakeholders through a cadastral search and the cultural heritage register: four neighbours, the Traditional Owners' corporation, station staff, the council and the Landcare group. Each was phoned in October 2022 and all attended a meeting at the woolshed on 15 November 2022, before commencement. Their feedback was recorded and used in the fence design."
  - id: "impacts"
    heading: "5.2 Impacts"
    prompt: "Identify environmental and social impacts and how they were addressed with stakeholders."
    answer:
    - "Environmental impacts are higher ground cover, less sediment in the creek and new fences across wildlife routes. Social impacts are work for local contractors and changed access to a cultural site. These were worked through with neighbours and Traditional Owners, who agreed on plain top wires and an unlocked gate to the site."
  - id: "harm"
    heading: "5.3 Avoiding harm"
    prompt: "Identify potential harms, mitigation measures and the grievance mechanism."
    answer:
    - "Potential harms are erosion around troughs, weeds arriving with seed and damage to artefacts during trenching. Gravel pads, certified seed and a heritage walk-over mitigate these, and the project will cause no net harm."
    - "Complaints can be made to IGC by phone or email, are registered and answered within 15 business days, and go to independent mediation if unresolved."
  - id: "eia"
    heading: "5.4 Environmental assessment"
    prompt: "State whether an environmental impact assessment was undertaken and its outcome."
    answer:
    - "An environmental impact assessment was completed by Wilga Flat Environmental in December 2022. It found no significant impact on listed species, remnant vegetation or water. Its one recommendation, to fence off the creek, has been carried out."
  - id: "public"
    heading: "5.5 Public notification"
    prompt: "State whether public consultation took place and how submissions were dealt with."
    answer:
    - "The proposal was advertised in the district paper for 28 days from 9 January 2023. Three submissions were received and all were answered in writing. One led us to move a trough away from the stock route."
  - id: "contact"
    heading: "6. Contact for this application"
    answer:
    - "Lachlan Verrinder, Project Development Manager, Ironwood Gully Carbon Pty Ltd, Toowoomba. Email: lachlan@ironwoodgully.example."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "current versions quoted beside the older ones used"
    answers:
      standard:
      - "The current releases are GHG Benefits in Managed Crop and Grassland Systems version 1.5.1 and Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems version 1.2.2. This project was scoped before they came out and stays on versions 1.3 and 1.0 respectively."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "table with release labels"
    answers:
      standard:
      - table:
        - - "Instrument"
          - "Release applied"
        - - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (method)"
          - "V1.2.2"
        - - "GHG Benefits in Managed Crop and Grassland Systems (class)"
          - "V1.5.1"
  - requirement: "REQ-002"
    kind: "defect"
    what: "one lot leased, owner consent outstanding"
    answers:
      tenure:
      - "Dalgarrow Pastoral Pty Ltd is the registered freehold owner of Lot 14 on Plan YB207; a title search is attached. Lot 15, about a third of the project area, is leased from the estate of M. Orrick until 2045. We wrote to the executors about the project in 2022 and are still waiting to hear back."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "fee simple"
    answers:
      tenure:
      - "Both lots (14 and 15, YB207) are held in fee simple by Dalgarrow Pastoral, per the enclosed title search. There is no lessor or other occupier, and nothing limits its right to run the project on all of this country to 2033 and beyond."
  - requirement: "REQ-003"
    kind: "defect"
    what: "covers only the last four years"
    answers:
      clearing:
      - "No forest, wetland or other natural ecosystem in the project area has been cleared since March 2019, as the attached imagery shows. We have not looked at what was done before that date."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "change detection result"
    answers:
      clearing:
      - "Change detection on the enclosed 2012, 2018 and 2023 scenes returned zero hectares of native vegetation or wetland lost over the decade to commencement. This country was developed to pasture some sixty years ago."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible area exceeds the property"
    answers:
      area:
      - "The property covers 5,240 ha around 26.12 S, 148.86 E. The attached shapefile YD_CEA.shp (GDA2020) maps three eligible carbon estimation areas totalling 6,410 ha. Remnant timber, creek frontage, dams, roads and the homestead, 630 ha in all, are mapped separately as ineligible exclusion zones."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "area table with in and out"
    answers:
      area:
      - "Polygons for each class below are supplied in YD_CEA.shp (GDA2020; centroid 26.12 S, 148.86 E)."
      - table:
        - - "Class"
          - "Creditable?"
          - "ha"
        - - "Pasture, CEAs 1 to 3"
          - "In"
          - "4,610"
        - - "Timber, creek, dams, roads, homestead"
          - "Out"
          - "630"
        - - "Property"
          - "Total"
          - "5,240"
  - requirement: "REQ-005"
    kind: "defect"
    what: "unanswered, prompt only"
    answers:
      ghg: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "terse in and out list"
    answers:
      ghg:
      - "Pool counted: SOC, 0-30 cm (CO2 removal and storage)."
      - "Emissions counted: CH4 from rumination; CH4 and N2O from excreta; CO2 from diesel."
      - "Left out: trees (conservative); fertiliser and lime (none applied)."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership still under negotiation"
    answers:
      credits:
      - "Dalgarrow Pastoral and IGC are negotiating a Project Services Agreement. Which of them takes title to the credits, and in what proportions, will be settled in that document."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fee in kind"
    answers:
      credits:
      - "Units vest in the landholder, Dalgarrow Pastoral. Under our January 2023 contract IGC is paid in kind with twenty-two per cent of those available for sale, and Dalgarrow retains the balance."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible start date"
    answers:
      dates:
      - "The start date is 29 February 2023, the day the mob first entered the cell rotation. It is eligible because no project activity took place earlier, baseline coring was finished in February 2023, and it is within the Program Guide's look-back window. The grazing chart records the move."
      - "The crediting period is 10 years, 6 March 2023 to 5 March 2033, and may be renewed."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric date, commencement wording"
    answers:
      dates:
      - "Commencement: 06/03/2023 (day/month/year). Per the grazing chart this was the first cell move, and so the first project activity. It post-dates February's baseline cores and sits inside the allowable look-back, which is why it qualifies."
      - "The crediting period is 10 years, 6 March 2023 to 5 March 2033, and may be renewed."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate cells hold placeholders"
    answers:
      eco:
      - table:
        - - "Attribute"
          - "Description"
        - - "Ecosystem class"
          - "Subtropical managed grassland"
        - - "Vegetation"
          - "Buffel grass with Queensland bluegrass and scattered shade trees"
        - - "Soils"
          - "TBC"
        - - "Climate"
          - "xxx mm (Lachlan to pull from the weather station)"
  - requirement: "REQ-008"
    kind: "rewording"
    what: "local vernacular prose"
    answers:
      eco:
      - "This is improved grazing country, a subtropical managed grassland of buffel and bluegrass under the odd shade tree. It sits on heavy self-mulching grey and brown clay. Summers are hot and bring most of the 590 mm of rain; winters are dry with some frost."
  - requirement: "REQ-009"
    kind: "defect"
    what: "answer about herd genetics"
    answers:
      history:
      - "The Dalgarrow family favour Santa Gertrudis cross steers, which handle the heat and meet feedlot specifications. Most are sold through the Roma saleyards."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "same use in every season"
    answers:
      history:
      - "The enclosed paddock books and stock returns show cattle on perennial pasture across the entire area in each of the five years leading up to March 2023. It was grassland going in and grassland coming out, and never farmed in between."
  - requirement: "REQ-010"
    kind: "defect"
    what: "25-year crediting period"
    answers:
      dates:
      - "The start date is 6 March 2023, the day the mob first entered the cell rotation. It is eligible because no project activity took place earlier, baseline coring was finished in February 2023, and it is within the Program Guide's look-back window. The grazing chart records the move."
      - "The crediting period is 25 years, 6 March 2023 to 5 March 2048, in line with the rest of IGC's portfolio, and may be renewed."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "term in months"
    answers:
      dates:
      - "The start date is 6 March 2023, the day the mob first entered the cell rotation. It is eligible because no project activity took place earlier, baseline coring was finished in February 2023, and it is within the Program Guide's look-back window. The grazing chart records the move."
      - "Credits accrue over a 120-month term ending 5 March 2033, which the proponent can apply to roll over."
  - requirement: "REQ-011"
    kind: "defect"
    what: "adverse disclosure: practices predate the project"
    answers:
      addl:
      - "IGC applied the credit class additionality test in January 2023 and the project met it. The activities are new against five years of set stocking, are not required by any law, and are used on about 8% of Maranoa grazing land. The $410,000 for wire and water would not have been spent without credit revenue."
      - "For completeness, the same rotation has in fact been run across the property since 2016, and the wire and water were paid for in full by a drought grant."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "tests as a table"
    answers:
      addl:
      - table:
        - - "Limb tested (January 2023)"
          - "Evidence"
          - "Outcome"
        - - "Newness"
          - "Set stocked for the previous five years"
          - "Satisfied"
        - - "Regulatory surplus"
          - "No law compels the change"
          - "Satisfied"
        - - "Common practice"
          - "About 8% uptake in the Maranoa"
          - "Satisfied"
        - - "Financial"
          - "$410,000 outlay depends on credit income"
          - "Satisfied"
      - "The abatement is accordingly additional."
  - requirement: "REQ-012"
    kind: "defect"
    what: "wrong threshold hides an 18% fall"
    answers:
      leak:
      - "Baseline liveweight production averaged 40 kg/ha a year, and the first project year produced 32.8 kg/ha. IGC treats a fall of up to 25% as normal seasonal variation, so leakage is assessed as zero. Production records are attached."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "turn-off against a floor"
    answers:
      leak:
      - "Beef turn-off is up slightly, at 41 kg/ha against a five-year benchmark of 40 (records enclosed). The trigger is anything under nine-tenths of benchmark, or 36 kg/ha, and we test against it yearly. No production has been displaced."
  - requirement: "REQ-013"
    kind: "defect"
    what: "commitment lapses on sale"
    answers:
      risk:
      - "Dalgarrow accepts a permanence period of 10 years following the crediting period, unless the property is sold or beef prices make cropping more attractive, in which case the obligation falls away."
      - "Drought and fire are the main reversal risks. Of every issuance, 20% will be deposited in the buffer pool."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a decade to a named date"
    answers:
      risk:
      - "Sequestered carbon will be maintained for a decade beyond the end of crediting, to 5 March 2043, whoever owns the place."
      - "Drought and fire are the main reversal risks. Of every issuance, 20% will be deposited in the buffer pool."
  - requirement: "REQ-014"
    kind: "defect"
    what: "compliance attested but no law named"
    answers:
      law:
      - "The directors of Dalgarrow and IGC attest that the project complies with all relevant legislation."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "warranty wording"
    answers:
      law:
      - "Both boards warrant that operations are, and will stay, lawful under Queensland's Vegetation Management Act 1999, Water Act 2000, Environmental Protection Act 1994, Biosecurity Act 2014 and Aboriginal Cultural Heritage Act 2003, and the federal EPBC Act. No breach has occurred."
  - requirement: "REQ-015"
    kind: "defect"
    what: "application to another scheme disclosed"
    answers:
      other:
      - "No credits have been issued by any other registry. To keep the landholder's options open, IGC lodged the same estimation areas with the Clean Energy Regulator under the ACCU Scheme last August and expects a decision shortly."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "nil return"
    answers:
      other:
      - "Nil: past, present or proposed. That goes for ACCUs and for the voluntary standards alike."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation with no case for conservativeness"
    answers:
      dev:
      - "To contain laboratory costs, later rounds will use a regional default bulk density of 1.4 g/cm3 where the methodology calls for measured values."
      mon:
      - "Soil organic carbon is measured from 144 stratified random cores to 30 cm, by dry combustion. Sampling is at baseline in February 2023, then in 2026, 2029 and 2033. Bungeworra Soil Services does the coring under IGC's technical lead, Dr Anjali Threlfall, who is responsible for monitoring and reporting. Station manager Col Brannagher records stock numbers, weights and fuel monthly."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "method applied as published"
    answers:
      dev:
      - "IGC applies the method, class and Guide exactly as published and seeks no variation."
  - requirement: "REQ-017"
    kind: "defect"
    what: "no schedule"
    answers:
      mon:
      - "Soil organic carbon and bulk density are measured from 144 stratified random cores to 30 cm, by dry combustion and intact core mass. Resampling will happen as and when seasons and budgets allow. Bungeworra Soil Services does the coring under Dr Anjali Threlfall of IGC."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "table with round labels"
    answers:
      mon:
      - table:
        - - "Parameter"
          - "Technique"
          - "Timing"
          - "Accountable"
        - - "SOC %"
          - "144 stratified random cores, 0-30 cm, dry combustion"
          - "T0 Feb 2023; T1 2026; T2 2029; T3 2033"
          - "Dr A. Threlfall (IGC)"
        - - "Bulk density"
          - "Intact core mass"
          - "Each round"
          - "Bungeworra Soil Services"
        - - "Head, weights, fuel"
          - "Station books"
          - "Monthly"
          - "C. Brannagher"
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a 5% contribution"
    answers:
      risk:
      - "Dalgarrow accepts a permanence period of 10 years following the crediting period, binding on any purchaser."
      - "Drought and fire are the main reversal risks. The standard buffer contribution is 20% of every issuance; given our low risk score, this project will deposit 5%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "80/20 split"
    answers:
      risk:
      - "Dalgarrow accepts a permanence period of 10 years following the crediting period, binding on any purchaser."
      - "Each tranche is split 80:20, the larger part released for sale and the smaller lodged in the pooled buffer account against drought or fire losses."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts listed but never taken to stakeholders"
    answers:
      impacts:
      - "Environmental impacts are higher ground cover, less sediment in the creek and new fences across wildlife routes. Social impacts are work for local contractors and the loss of access to a cultural site. These came out of a later desktop review; they have not been raised with the neighbours or Traditional Owners and no response is proposed."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "upsides and downsides"
    answers:
      impacts:
      - "On the upside, the country holds more grass, the creek runs cleaner and local fencers get work. On the downside, wire can snag wildlife and it cuts the usual track to a cultural site. We sat down with the neighbours and Traditional Owners over both, and settled on barbless top strands and a gate that is never locked."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms named but unmitigated"
    answers:
      harm:
      - "Potential harms are erosion around troughs, weeds arriving with seed and damage to artefacts during trenching. These are accepted as a cost of development and no controls are budgeted."
      - "Complaints can be made to IGC by phone or email, are registered and answered within 15 business days, and go to independent mediation if unresolved."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risk and control table"
    answers:
      harm:
      - table:
        - - "What could go wrong"
          - "Control"
        - - "Scalding at waters"
          - "Gravel pads"
        - - "Weed incursion"
          - "Certified seed only"
        - - "Artefacts disturbed"
          - "Heritage walk-over before trenching"
      - "With those controls, nobody and nothing is left worse off on balance. Anyone with a concern can call or email IGC, who will log it, respond in three working weeks and bring in an independent mediator if need be."
  - requirement: "REQ-021"
    kind: "defect"
    what: "denial of prior consultation"
    answers:
      stake:
      - "As the property is freehold, IGC saw no need to identify or approach local stakeholders before commencement. People in the district learned of the project once the cattle were in the cells."
      public:
      - "No public consultation was held, because the works are routine grazing improvements on private land and need no approval."
      impacts:
      - "Environmental impacts are higher ground cover, less sediment in the creek and new fences across wildlife routes. Social impacts are work for local contractors and changed access to a cultural site. In late 2023 these were worked through with neighbours and Traditional Owners, who agreed on plain top wires and an unlocked gate to the site."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "mapping and woolshed meeting"
    answers:
      stake:
      - "Title and heritage register searches told us who had an interest: the four adjoining places, Traditional Owners, staff, council and Landcare. We rang round in October 2022 and had them all out to the woolshed on 15 November, nearly four months ahead of kick-off. What they said went into the fencing layout."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment deferred, no findings"
    answers:
      eia:
      - "Wilga Flat Environmental has been asked to quote for an environmental impact assessment. We will forward its findings when available."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "independent study gave the all-clear"
    answers:
      eia:
      - "Wilga Flat Environmental's December 2022 impact study gave the project the all-clear on threatened species, remnant vegetation and water. They suggested keeping stock off the creek, and it is now fenced."
  - requirement: "REQ-023"
    kind: "defect"
    what: "submissions received but not dealt with"
    answers:
      public:
      - "The proposal was advertised in the district paper for 28 days from 9 January 2023. Three submissions were received, two of them objections. They have been filed and remain unanswered."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "open period with no comments"
    answers:
      public:
      - "Anyone could have their say for four weeks from 9 January 2023, through a notice in the district paper. Nobody wrote in, so there was nothing to respond to or amend."
- name: "skovlundmark"
  layout: "table"
  title: "Project Plan: Skovlundmark Soil Carbon, East Jutland"
  sections:
  - id: "c1"
    heading: "General information"
    answer: []
  - id: "summary"
    heading: "The project in brief"
    answer:
    - "Skovlundmark is a plant production farm on Djursland in East Jutland, Denmark. The farmer goes over to conservation agriculture with direct seeding, voluntary catch crops and all straw left on the field. The plan is elaborated by the advisory service Kalvehøj Landbrugsrådgivning."
  - id: "contacts"
    heading: "Contact persons"
    answer:
    - "Farmer: Troels Vindbjerg Aagesen. Plant production adviser: Signe Holmkjær, Kalvehøj Landbrugsrådgivning, sho@kalvehoej.example."
  - id: "standard"
    heading: "Rule basis"
    prompt: "Credit class and methodology with version"
    answer:
    - "Credit class: GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1."
    - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "start"
    heading: "Start of the project"
    answer:
    - "The project started 15 August 2023, where the first voluntary catch crop was seeded directly in stubble. The date is eligible, as it is the first day with the new practice, lies after the baseline sampling and is within the look-back of the Program Guide. It is documented in the field journal."
  - id: "period"
    heading: "Crediting period"
    answer:
    - "The crediting period is 10 years, from 15 August 2023 to 14 August 2033, with possibility of renewal."
  - id: "other"
    heading: "Other registries and programmes"
    answer:
    - "The project is not applied for, listed or credited in any other registry, and has never been. There are no plans about this either."
  - id: "c2"
    heading: "The property and the fields"
    answer: []
  - id: "tenure"
    heading: "Ownership and lease of land"
    answer:
    - "Troels Vindbjerg Aagesen owns 214 ha according to the attached extract from the Land Register (tingbogsattest). Further 52 ha are leased from Gudrun Elmelund until 31 December 2043. The lease contract and her signed consent to the project are attached. He thereby has the legal control over all fields in the whole crediting period."
  - id: "area"
    heading: "Delimitation of the area"
    prompt: "GIS file, eligible and ineligible land"
    answer:
    - "The boundaries are given in the attached Skovlundmark_marker.geojson (ETRS89, UTM zone 32N). Of in total 266 ha, 243 ha in 19 fields are marked as eligible. The remaining 23 ha with shelterbelts, marl pits, a bog and buildings are marked as ineligible in a separate layer."
  - id: "eco"
    heading: "Type of ecosystem"
    answer:
    - "The ecosystem is temperate cropland. The vegetation is annual crops: winter wheat, spring barley, oilseed rape and faba beans. The soil is sandy loam on moraine (JB 5-6, Luvisol). The climate is temperate coastal with 690 mm precipitation per year and a mean temperature of 8.6 °C."
  - id: "conversion"
    heading: "Nature on the area, 10 years back"
    answer:
    - "No forest, heath, meadow, bog or other natural ecosystem has been converted in the 10 years before the start. This is seen from the attached orthophotos from 2013, 2018 and 2023."
  - id: "history"
    heading: "Land use, 5 years back"
    answer:
    - "All fields have been cropland in rotation in the five years from August 2018 to August 2023, without change of ecosystem type. Field plans and fertiliser accounts for each year are attached."
  - id: "c3"
    heading: "The climate account"
    answer: []
  - id: "ghg"
    heading: "Sources, sinks and reservoirs"
    answer:
    - "Included as sink and reservoir is the organic carbon in the soil, 0-30 cm. Included as sources are N2O from mineral fertiliser, slurry and crop residues, and CO2 from diesel and liming. Above-ground biomass is excluded, as it is harvested yearly, and the farm has no animals."
  - id: "addl"
    heading: "Additionality"
    answer:
    - "We have carried out the additionality test of the credit class, and it is passed. In the baseline years the fields were ploughed and the straw sold. Only catch crops beyond the statutory demand are counted, no subsidy is received, and under 5% of the area in the region is farmed in this way."
  - id: "leak"
    heading: "Leakage"
    answer:
    - "The baseline yield is 78 hkg/ha as an average of five years. The first project harvest gave 75.7 hkg/ha, which is 3% lower. As the decline does not exceed 10%, there is no leakage. The yield records are attached and the control is repeated each year."
  - id: "perm"
    heading: "Permanence"
    answer:
    - "The farmer obliges himself to a permanence period of 10 years after the crediting period has ended."
  - id: "buffer"
    heading: "Buffer pool"
    answer:
    - "At each issuance 20% of the credits are transferred to the buffer pool of the registry."
  - id: "credits"
    heading: "Right to the credits"
    answer:
    - "The credits are owned by Troels Vindbjerg Aagesen. According to written agreement he keeps 85% of the credits for sale, while Kalvehøj receives 10% and Gudrun Elmelund 5%."
  - id: "mon"
    heading: "Monitoring"
    prompt: "What, how, when and who"
    answer:
    - "The indicators are soil organic carbon, bulk density, yield and consumption of fertiliser and diesel. 76 GPS-fixed soil samples are taken to 30 cm in early August 2023, 2026, 2029 and 2033 and analysed by dry combustion and ring weighing at an accredited laboratory. Yield and consumption are read yearly from the field journal. Signe Holmkjær is responsible for sampling and reporting, and the farmer for the journal."
  - id: "dev"
    heading: "Deviations"
    answer:
    - "The project has no deviations from the credit class or the methodology."
  - id: "c4"
    heading: "Legislation, neighbours and environment"
    answer: []
  - id: "law"
    heading: "Legislation"
    answer:
    - "The farm is covered by the Danish Fertiliser Act (gødskningsloven), the Environmental Protection Act, the Nature Protection Act and the Working Environment Act. The farmer declares that the project complies with these and all other applicable rules."
  - id: "stake"
    heading: "Involvement of local stakeholders"
    answer:
    - "The stakeholders were found from the cadastral map and the association list of the municipality: nine neighbours, the lessor, the waterworks, the beekeepers and the hunting association. All were invited by letter to a meeting in the village hall on 22 March 2023, before the start. 17 persons took part, and their wishes were written in the minutes and used in the field plan."
  - id: "impacts"
    heading: "Effects on environment and local society"
    answer:
    - "The project gives less nitrate leaching and more insects, but more slugs near the gardens and less straw for the local heating plant. The effects were discussed with neighbours, waterworks and the plant. It was agreed to keep a mown strip along the gardens, and we have found the plant another straw supplier."
  - id: "harm"
    heading: "No net harm"
    answer:
    - "Possible harms are increased use of herbicide and slug pellets. They are limited by frost-killed catch crops, use of iron phosphate only and a 25 m spray-free zone around the well, so that there is no net harm. Complaints can be given to Kalvehøj by telephone or e-mail and are answered within 14 days. If agreement is not reached, an impartial mediator is called in."
  - id: "eia"
    heading: "Environmental impact assessment"
    answer:
    - "A voluntary environmental impact assessment was made by Mosegaard Miljø ApS in May 2023. It concluded that there is no significant negative effect on groundwater, protected nature or species."
  - id: "public"
    heading: "Public hearing"
    answer:
    - "The plan was in public hearing on our homepage and in the local weekly from 1 to 30 June 2023. Four comments were received, and all got a written answer. One led to phacelia being added in the seed mixture."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      standard:
      - "Credit class: GHG Benefits in Managed Crop and Grassland Systems."
      - "Methodology: Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems."
      - "We have used the editions which were lying in our archive."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "edition wording"
    answers:
      standard:
      - "We follow edition 1.5.1 of the credit class “GHG Benefits in Managed Crop and Grassland Systems” and calculate after edition 1.2.2 of the belonging methodology “Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems”."
  - requirement: "REQ-002"
    kind: "defect"
    what: "land is being sold"
    answers:
      tenure:
      - "Troels Vindbjerg Aagesen owns 214 ha according to the attached extract from the Land Register (tingbogsattest). Further 52 ha are leased from Gudrun Elmelund until 31 December 2043. The lease contract and her signed consent to the project are attached. He thereby has the legal control over all fields in the whole crediting period."
      - "It shall be mentioned that 80 ha of the owned project fields are sold to a solar park company with takeover 1 January 2028."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "deed and rent wording"
    answers:
      tenure:
      - "The farmer has deed on 214 ha and rents the last 52 ha on a contract which cannot be terminated before the end of 2043. The landlady, Gudrun Elmelund, has with her signature accepted the project. He thus disposes over everything until well after 2033; deed extract, contract and acceptance are enclosed."
  - requirement: "REQ-003"
    kind: "defect"
    what: "bog drained inside the window"
    answers:
      conversion:
      - "The orthophotos from 2013, 2018 and 2023 are attached. On field 12 one can see that 6 ha of natural bog was drained and taken into cultivation in 2015. The field is today among the best in the project."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "under plough since the old maps"
    answers:
      conversion:
      - "The enclosed aerial pictures (2013, 2018, 2023) show tilled fields on exactly the same hectares in the entire decade up to the start. Nature has thus not been taken in for farming."
  - requirement: "REQ-004"
    kind: "defect"
    what: "mapping deferred"
    answers:
      area:
      - "The farm is on approximately 266 ha. The digital field map, and the division in what is eligible and not, will be drawn when our GIS colleague is back from leave."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "decimal commas and yes/no attribute"
    answers:
      area:
      - "Each polygon in the enclosed GeoJSON file (UTM 32N) has the attribute “counts: yes/no”. Yes is given to 19 fields of together 243,0 ha. No is given to 23,0 ha hedges, ponds, bog and farmyard, which cannot earn credits."
  - requirement: "REQ-005"
    kind: "defect"
    what: "emission sources left out"
    answers:
      ghg:
      - "The organic carbon in the soil is included. Which emission sources and gases belong inside the boundary we have not taken position on."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "laughing gas and carbon store"
    answers:
      ghg:
      - "The account comprises the build-up and store of carbon in the upper 30 cm soil. From this is drawn laughing gas (nitrous oxide) from fertiliser, slurry and plant residues together with carbon dioxide from fuel and lime. The standing crop is kept outside, and there is no livestock."
  - requirement: "REQ-006"
    kind: "defect"
    what: "two parties each said to own all credits"
    answers:
      credits:
      - "All credits are owned by Troels Vindbjerg Aagesen alone. According to written agreement, Kalvehøj Landbrugsrådgivning is the sole owner of 100% of the credits from the project."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "fractions"
    answers:
      credits:
      - "It is the farmer who is holder of the certificates. Of those that can be sold, a tenth falls to the advisory service and a twentieth to the lessor, and the rest stays with him, as the three have signed on."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting period and sampling"
    answers:
      start:
      - "The project started 15 August 2009, where the first voluntary catch crop was seeded directly in stubble. The date is eligible, as it is the first day with the new practice, lies after the baseline sampling and is within the look-back of the Program Guide. It is documented in the field journal."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "Danish date format"
    answers:
      start:
      - "Starting day is 15.08.2023. Cf. the field journal, the direct seeder drove for the first time that day, and the zero samples were taken just before. The day can therefore be approved, and it is not further back than the Program Guide permits."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer about machinery"
    answers:
      eco:
      - "The farm has a 6 m disc seeder, two tractors and a share in a combine harvester. The grain is dried in own silo plant from 2011."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "keyword style"
    answers:
      eco:
      - "Class: cultivated arable land in the temperate zone."
      - "Plant cover: wheat, barley, rape and beans. Ground: moraine with 10-15% clay, sandy loam. Weather: mild winters, cool summers, 690 mm and 8,6 degrees in a normal year."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two years accounted for"
    answers:
      history:
      - "The fields have been cropland since August 2021, and field plans from then are attached. How they were used in the three years before, we have no information about."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "unchanged in five growing seasons"
    answers:
      history:
      - "In the five growing seasons before start (2018/19 to 2022/23) there has been ordinary sales crops on every field, exactly as today. See the enclosed field plans and fertiliser accounts."
  - requirement: "REQ-010"
    kind: "defect"
    what: "placeholder for length and end date"
    answers:
      period:
      - "The crediting period is [number] years, from 15 August 2023 to [dd.mm.yyyy]."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "ten years with prolongation"
    answers:
      period:
      - "Credits are earned in ten years (15.08.2023-14.08.2033). Hereafter the agreement can be prolonged with a new period."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test made and not met"
    answers:
      addl:
      - "We have carried out the additionality test of the credit class. The catch crops showed to be the same as the law already demands, and direct seeding is common in the region, so the criteria could not be fulfilled. We ask that the project is accepted anyway."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "would not have happened otherwise"
    answers:
      addl:
      - "Would it have happened anyway? We tested this after the credit class, and the answer is no. Earlier the farmer ploughed and sold his straw, the measures go further than the law and get no subsidy, and fewer than one in twenty hectares in the region are run so. The demand is hereby fulfilled."
  - requirement: "REQ-012"
    kind: "defect"
    what: "leakage dismissed without assessment"
    answers:
      leak:
      - "We have not compared the yields with the baseline, as leakage in our opinion is a matter for tropical forest projects."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "index numbers"
    answers:
      leak:
      - "With the five-year average set to index 100 (78 hkg/ha), the first harvest lies at index 97, cf. enclosed weighing slips. Only below index 90 is production regarded as moved to other places, so nothing is deducted. We calculate it again after every harvest."
  - requirement: "REQ-013"
    kind: "defect"
    what: "only a dash as the answer"
    answers:
      perm:
      - "-"
  - requirement: "REQ-013"
    kind: "rewording"
    what: "binding period"
    answers:
      perm:
      - "When the crediting stops in 2033, a binding period of ten years follows, in which the stored carbon must and will remain in the soil."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named, attestation withheld"
    answers:
      law:
      - "The farm is covered by the Danish Fertiliser Act (gødskningsloven), the Environmental Protection Act, the Nature Protection Act and the Working Environment Act. Whether they are kept has not been examined, and neither we nor the farmer can give a declaration on it."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "solemn declaration"
    answers:
      law:
      - "The farmer confirms on faith and honour that he lives up to all Danish rules for the operation, in particular the acts on fertiliser use, environmental protection, nature protection and working environment."
  - requirement: "REQ-015"
    kind: "defect"
    what: "exception for fields in another programme"
    answers:
      other:
      - "The project is not listed or credited in any other registry, apart from the leased 52 ha, for which the programme NordMuld Certificates has issued soil credits for harvest 2024."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "only here"
    answers:
      other:
      - "The fields are signed up here and only here. We have neither sought admission nor got certificates other places, and do not intend to."
  - requirement: "REQ-016"
    kind: "defect"
    what: "conservativeness only in an absent appendix"
    answers:
      dev:
      - "The project deviates from the methodology on two points. They are described and justified in Bilag 7, which is an internal document and not sent with."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      dev:
      - "None."
  - requirement: "REQ-017"
    kind: "defect"
    what: "pointer to a manual not supplied"
    answers:
      mon:
      - "Monitoring happens according to our internal quality handbook, chapter 9, which can be seen at our office."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "what, how, when, who lines"
    answers:
      mon:
      - "What: carbon content and volume weight of the soil, plus harvest, fertiliser and diesel."
      - "How: 76 GPS points to 30 cm, dry combustion and ring weighing in accredited laboratory; the rest from the field journal."
      - "When: soil in August 2023, 2026, 2029 and 2033; journal once a year."
      - "Who: adviser Signe Holmkjær has the responsibility, and the farmer keeps the journal."
  - requirement: "REQ-018"
    kind: "defect"
    what: "worked example amounts to 2%"
    answers:
      buffer:
      - "At each issuance 20% of the credits are transferred to the buffer pool of the registry, that is 20 credits out of every 1,000 issued."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "a fifth to the common reserve"
    answers:
      buffer:
      - "A fifth (20 pct.) is set aside in the registry's common safety reserve every time credits are given out."
  - requirement: "REQ-019"
    kind: "defect"
    what: "bare not relevant"
    answers:
      impacts:
      - "Not relevant."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "advantages and nuisances"
    answers:
      impacts:
      - "Nature gains by cleaner drain water and more insects. For the local people there are two nuisances, snails in the gardens and missing straw to the district heating. We have talked it through with the neighbours, the waterworks and the heating plant, and together found the solution: a mown border and a new supplier."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance route denied"
    answers:
      harm:
      - "Possible harms are increased use of herbicide and slug pellets. They are limited by frost-killed catch crops, use of iron phosphate only and a 25 m spray-free zone around the well, so that there is no net harm. A procedure for complaints is not established, as people in the parish know each other."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "damage and dissatisfaction wording"
    answers:
      harm:
      - "All in all the project leaves no net damage. The risk is more spraying and snail poison, which we prevent with covers that freeze away, only iron phosphate and 25 m distance to the drinking water well. Is someone dissatisfied, they call or write to Kalvehøj and get reply in two weeks, with a neutral mediator as next step."
  - requirement: "REQ-021"
    kind: "defect"
    what: "no account of who was consulted, how or when"
    answers:
      stake:
      - "The farmer has a good relation to the local area and we have the impression that people are positive."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "citizen meeting"
    answers:
      stake:
      - "By going through the cadastre and the municipality's list of associations we came to nine neighbours, the lessor, the waterworks, beekeepers and hunters. They got a letter, and on 22.03.2023, five months before the first seeding, seventeen of them met for coffee and gave their opinion, which we built into the field plan."
  - requirement: "REQ-022"
    kind: "defect"
    what: "significant adverse finding left unresolved"
    answers:
      eia:
      - "A voluntary environmental impact assessment was made by Mosegaard Miljø ApS in May 2023. It concluded that there is a significant risk for the protected newts in the marl pits and advised against the project in its present form. The plan is not changed on that background."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no after screening"
    answers:
      eia:
      - "A full assessment (in Danish VVM) is not made. The municipality screened the project in May 2023 and decided that it is not required, since no essential effect on groundwater, nature or species can be expected."
  - requirement: "REQ-023"
    kind: "defect"
    what: "bare no without a reason"
    answers:
      public:
      - "No."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "hearing answers and white paper"
    answers:
      public:
      - "Everybody could send in remarks during June 2023, after announcement on the web and in the weekly paper. The four we got are gathered in a hearing note with our reply to each, and on a beekeeper's proposal we now sow phacelia."
