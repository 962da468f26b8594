# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "tarnwick-downs"
  layout: "plain"
  title: "Soil Carbon Project Plan: Tarnwick Downs, South Canterbury"
  sections:
  - id: "ch1"
    heading: "1 The farm"
    answer: []
  - id: "summary"
    heading: "1.1 Snapshot"
    prompt: "Give a short overview of the business."
    answer:
    - "Tarnwick Downs is a sheep and beef breeding and finishing block in South Canterbury, New Zealand, wintering 3,100 Romney ewes and 190 Angus cows. The McAlvery family want deeper roots and pasture that hangs on longer into a dry summer."
  - id: "contacts"
    heading: "1.2 Who to ring"
    prompt: "List the main contacts."
    answer:
    - table:
      - - "Role"
        - "Name"
        - "Email"
      - - "Proponent"
        - "Tarnwick Downs Ltd (Hamish and Kiri McAlvery, directors)"
        - "office@tarnwick.example"
      - - "Farm adviser and author"
        - "Bronwyn Teasdell, Norwest Arch Farm Advisory"
        - "bronwyn@norwestarch.example"
  - id: "tenure"
    heading: "1.3 Title and occupation"
    prompt: "State who holds the land and on what terms. For leased land, supply the consent of the owner."
    answer:
    - "Tarnwick Downs Ltd owns the 790 ha home block freehold (record of title CB41K/2276, attached). The 122 ha Top Run is leased from the Orbeck Family Trust until 30 June 2039; the lease and the trustees' signed consent to the project are attached. The company has full management control of both blocks for the whole crediting period."
  - id: "map"
    heading: "1.4 What is in and what is out"
    prompt: "Describe the boundary, separating eligible from ineligible land, and supply a spatial file."
    answer:
    - "The farm is centred on 44.21 S, 170.88 E and bounded by Orbeck Road, Tarnwick Stream and the Top Run back fence. The attached tarnwick_boundary.shp shows eligible and ineligible land as separate polygons."
    - table:
      - - "Land"
        - "Status"
        - "Area (ha)"
      - - "Grazed paddocks"
        - "Eligible"
        - "804"
      - - "Bush gullies, wetland and shelterbelts"
        - "Ineligible"
        - "91"
      - - "Tracks, yards and buildings"
        - "Ineligible"
        - "17"
      - - "Total"
        - ""
        - "912"
  - id: "country"
    heading: "1.5 Type of country"
    prompt: "Give the ecosystem class, vegetation, soils and climate."
    answer:
    - "This is managed temperate grassland on rolling downs and easy hill. The sward is perennial ryegrass and white clover, running to browntop and cocksfoot on the steeper faces. Soils are Pallic silt loams over loess. The climate is cool temperate and summer-dry, with 720 mm of rain a year and a mean temperature of 10.4 °C."
  - id: "clearing"
    heading: "1.6 Land development history"
    prompt: "Show that no natural ecosystem was converted in the 10 years before the start date."
    answer:
    - "The eligible paddocks were all broken in by the 1960s. No native bush, tussock, wetland or other natural ecosystem was cleared, drained or converted in the 10 years before the start date. Aerial photos dated February 2013, January 2019 and March 2024 are attached and show the same bush and wetland edges throughout."
  - id: "recent"
    heading: "1.7 Recent land use"
    prompt: "Confirm that the ecosystem type did not change in the 5 years before the start date."
    answer:
    - "Every eligible paddock was managed grassland under sheep and cattle for the five years before the start, with no change of ecosystem type. The paddock diaries and stock reconciliations for 2019 to 2024 are attached."
  - id: "ch2"
    heading: "2 The project"
    answer: []
  - id: "activities"
    heading: "2.1 What we are changing"
    prompt: "Describe the project activities."
    answer:
    - "Set stocking gives way to big mobs on one- to three-day shifts, with 35 to 70 days' rest. That takes 26 km of new electric fence and 58 troughs. Chicory, plantain and red clover are being direct-drilled into the easier paddocks."
  - id: "standard"
    heading: "2.2 Rules we are working to"
    prompt: "Name the credit class and methodology, with version numbers."
    answer:
    - "The project uses the credit class \"GHG Benefits in Managed Crop and Grassland Systems\" version 1.5.1 and the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\" version 1.2.2."
  - id: "deviations"
    heading: "2.3 Departures from the method"
    prompt: "List any deviations and show that each is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "start"
    heading: "2.4 Start date"
    prompt: "Give the start date and say why it is eligible."
    answer:
    - "The project started on 2 September 2024, the day the ewes went on to the new rotation. It is eligible because it is the first day any project practice was used, as the grazing diary shows, and baseline soil sampling had been finished the month before."
  - id: "period"
    heading: "2.5 Crediting period"
    prompt: "State the length and dates of the crediting period."
    answer:
    - "The crediting period is 10 years, from 2 September 2024 to 1 September 2034, and is renewable."
  - id: "credits"
    heading: "2.6 Who gets the credits"
    prompt: "Say who owns the credits and how they are shared."
    answer:
    - "Tarnwick Downs Ltd owns all credits issued to the project. Under an agreement signed on 12 July 2024 it keeps 92% of net sale proceeds and pays 8% to the Orbeck Family Trust. Nobody else has a claim on them."
  - id: "registries"
    heading: "2.7 Other schemes"
    prompt: "Has the project applied to, been listed on or been issued credits by another registry, or is that planned?"
    answer:
    - options:
      - "[ ] Yes"
      - "[x] No"
    - "The project has never applied to, been listed on or had credits from any other registry, including the NZ ETS, and there is no plan to apply."
  - id: "ch3"
    heading: "3 Counting the carbon"
    answer: []
  - id: "scope"
    heading: "3.1 Pools and gases"
    prompt: "List the GHG sources, sinks and reservoirs in scope."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "In scope?"
        - "Reason"
      - - "Soil organic carbon, 0-30 cm"
        - "CO2"
        - "Yes"
        - "Main sink and reservoir"
      - - "Enteric fermentation"
        - "CH4"
        - "Yes"
        - "Source; moves with stock numbers"
      - - "Dung, urine and fertiliser"
        - "N2O"
        - "Yes"
        - "Source"
      - - "Farm diesel"
        - "CO2"
        - "Yes"
        - "Source"
      - - "Trees and shrubs"
        - "CO2"
        - "No"
        - "Outside the grazed area"
  - id: "additionality"
    heading: "3.2 Additionality"
    prompt: "Describe the test applied and its result."
    answer:
    - "We tested the new grazing system against the farm's previous five years, the law and common practice. The farm was set-stocked throughout, no rule requires the change, and only 4 of 61 district farms we surveyed graze this way. The NZ$214,000 of fencing and water would not pay without carbon income. The project meets the additionality test."
  - id: "leakage"
    heading: "3.3 Production and leakage"
    prompt: "Leakage arises where yield falls more than 10% below the baseline. Assess it and supply yield records."
    answer:
    - "Baseline production for 2019 to 2024 averaged 240 kg of meat and wool per hectare. The first project season gave 235 kg, about 2% lower and well inside the 10% threshold, so there is no leakage. No stock have been shifted off the farm. Kill sheets and wool statements are attached, and we will repeat the comparison each year."
  - id: "permanence"
    heading: "3.4 Keeping it in the ground"
    prompt: "State the permanence period."
    answer:
    - "The company commits to a 10-year permanence period following the crediting period. It will keep the grazing system going and report any reversal during that time, and the Top Run trustees have agreed to do the same once the lease ends."
  - id: "buffer"
    heading: "3.5 Reversal cover"
    prompt: "State the contribution to the buffer pool."
    answer:
    - "Drought and slips are the main reversal risks here. To cover them, 20% of each credit issuance goes to the buffer pool."
  - id: "monitoring"
    heading: "3.6 Monitoring"
    prompt: "Set out the indicators, methods, schedule and who is responsible."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "Who"
      - - "Soil organic carbon"
        - "72 stratified random cores to 30 cm, dry combustion"
        - "August 2024, 2027, 2030 and 2034"
        - "Anika Rewcastle, Downland Soil Lab"
      - - "Bulk density"
        - "Intact cores, oven dried"
        - "With each carbon round"
        - "Anika Rewcastle"
      - - "Stock numbers, fertiliser, diesel and production"
        - "Tallies, invoices and kill sheets"
        - "Every June"
        - "Hamish McAlvery"
    - "Bronwyn Teasdell checks the data and writes the monitoring reports."
  - id: "ch4"
    heading: "4 Rules, neighbours and the environment"
    answer: []
  - id: "law"
    heading: "4.1 Legal compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant laws are the Resource Management Act 1991, the Canterbury Land and Water Regional Plan, the Animal Welfare Act 1999 and the Health and Safety at Work Act 2015. The directors attest that the farm and the project comply with all of them."
  - id: "consult"
    heading: "4.2 Talking to the locals"
    prompt: "How were local stakeholders identified and consulted before the project began?"
    answer:
    - "We identified stakeholders from the titles adjoining the farm, the water scheme's user list and the payroll, and asked the council who holds mana whenua. That gave five neighbours, the local rūnanga, the catchment group and two shepherds. All were written to in April 2024 and met at the woolshed on 16 May 2024, before the project began, where their views were minuted."
  - id: "impacts"
    heading: "4.3 Effects on land and people"
    prompt: "Identify environmental and social impacts and how they were addressed with stakeholders."
    answer:
    - "The environmental effects are better ground cover, less sediment in the stream and a bigger draw on the stock water scheme. The social effects are more shifting work for the shepherds and mobs crossing Orbeck Road more often. We went through each with the neighbours, rūnanga and staff, and agreed on night-filled storage tanks, a weekend roster and no crossings at school bus times."
  - id: "harm"
    heading: "4.4 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance process."
    answer:
    - "Big mobs could pug wet soils and foul the stream, so cattle go to the stony terrace in wet spells and the stream is fenced 5 m back. With those steps we expect no net harm. Anyone with a grievance can ring or write to Kiri McAlvery, who logs it and replies within ten working days. Anything unresolved goes to an independent rural mediator at the farm's cost."
  - id: "eia"
    heading: "4.5 Environmental impact assessment"
    prompt: "Was an assessment made? If so, what did it find?"
    answer:
    - "Yes. Fernbird Ridge Ecology carried out an environmental impact assessment in June 2024. It found no significant adverse effects and recommended keeping troughs 30 m from the wetland, which has been done."
  - id: "public"
    heading: "4.6 Public comment"
    prompt: "Was there public consultation, and how were comments handled?"
    answer:
    - "Yes. The draft was advertised in the district newsletter and was open for public comment from 1 to 30 June 2024. Three comments came in and each got a written reply. One asked about angler access, so we added two stiles."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "superseded methodology version"
    answers:
      standard:
      - "The project uses the credit class \"GHG Benefits in Managed Crop and Grassland Systems\" version 1.5.1 and the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\" version 1.1."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "table with v-prefixed versions"
    answers:
      standard:
      - table:
        - - "Document"
          - "Title"
          - "Edition"
        - - "Credit class"
          - "GHG Benefits in Managed Crop and Grassland Systems"
          - "v1.5.1"
        - - "Methodology"
          - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems"
          - "v1.2.2"
  - requirement: "REQ-002"
    kind: "defect"
    what: "lease runs out partway through the crediting period"
    answers:
      tenure:
      - "Tarnwick Downs Ltd owns the 790 ha home block freehold (record of title CB41K/2276, attached). The 122 ha Top Run is leased from the Orbeck Family Trust until 30 June 2029, with no right of renewal; the lease and the trustees' signed consent to the project are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "colloquial account of title and lease"
    answers:
      tenure:
      - "The home block is the company's own dirt: 790 ha in fee simple, see CB41K/2276 in the folder. The other 122 ha, the Top Run, is rented off the Orbeck Family Trust through to mid-2039, nearly five years past the last day of crediting. The trustees have signed off on the project, and their letter is enclosed with the lease. The company calls the shots on both blocks throughout."
  - requirement: "REQ-003"
    kind: "defect"
    what: "native tussock developed in 2018, added to a good answer"
    answers:
      clearing:
      - "Most of the eligible paddocks were broken in by the 1960s, and the bush and wetland edges have not moved. Aerial photos dated February 2013, January 2019 and March 2024 are attached. The last 46 ha of native red tussock on the Top Run was sprayed, disced and sown to ryegrass in autumn 2018, and is counted in the eligible area."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "continuous pasture shown by photos, decade in words"
    answers:
      clearing:
      - "Hamish's grandfather finished the development work sixty-odd years ago and not a hectare of natural cover has been brought into production since. Lay the enclosed 2013, 2019 and 2024 aerials side by side and you will see the bush, tussock and swamp sat exactly where they are now for the full decade before we began."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      map:
      - "The farm is centred on 44.21 S, 170.88 E and covers 912 ha. The attached tarnwick_boundary.shp is a single outline of the boundary fence. Bush gullies, wetland, tracks and yards all sit inside it and have not been split out from the grazing."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      map:
      - "Of the 912 ha between Orbeck Road, Tarnwick Stream and the Top Run back fence, 804 ha of grazing qualifies. The other 108 ha (gullies, swamp, shelter, lanes, yards and houses) does not and has been cut out. Each has its own layer in the enclosed shapefile, tarnwick_boundary.shp."
  - requirement: "REQ-005"
    kind: "defect"
    what: "empty answer"
    answers:
      scope: []
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose list of what is counted"
    answers:
      scope:
      - "On the plus side of the ledger we count one store, the organic carbon in the top 30 cm of soil. Against it we count methane belched by the stock, nitrous oxide from dung, urine and fertiliser, and carbon dioxide from diesel. Carbon in trees and scrub is left out because they are outside the grazed area."
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add to more than the whole"
    answers:
      credits:
      - "Tarnwick Downs Ltd owns all credits issued to the project. Under an agreement signed on 12 July 2024 it keeps 92% of net sale proceeds and pays 18% to the Orbeck Family Trust. Nobody else has a claim on them."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shares as cents in the dollar"
    answers:
      credits:
      - "Every unit belongs to Tarnwick Downs Ltd. When they are sold, eight cents in each net dollar goes to the Orbeck Family Trust and the company keeps the rest, as both signed up to on 12 July 2024."
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "2 September 2024."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric day-first date, informal reason"
    answers:
      start:
      - "Day one was 02/09/2024. It qualifies because that is when the first mob went on the rotation: the grazing diary shows none of the new management before then, and the baseline cores were already taken in August."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      country:
      - "This is managed grassland on rolling downs and easy hill. The sward is perennial ryegrass and white clover, running to browntop and cocksfoot on the steeper faces."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "terse table"
    answers:
      country:
      - table:
        - - "Feature"
          - "Tarnwick Downs"
        - - "Class"
          - "Improved temperate pastoral grassland"
        - - "What grows"
          - "Ryegrass and white clover; browntop and cocksfoot higher up"
        - - "Underfoot"
          - "Pallic silt loam on loess"
        - - "Weather"
          - "Cool winters, dry summers, 720 mm a year, mean 10.4 °C"
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception: cropland changed to pasture two years before the start"
    answers:
      recent:
      - "The eligible paddocks were managed grassland for the five years before the start, apart from the 95 ha of river flats, which were in continuous wheat and barley from 2005 until they were put down to permanent pasture in 2022. The paddock diaries and stock reconciliations for 2019 to 2024 are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "same use stated by seasons"
    answers:
      recent:
      - "It was sheep and cattle pasture in spring 2019, and it stayed that way in every paddock and every season up to the start in September 2024. The enclosed paddock diaries and stock recs cover the lot."
  - requirement: "REQ-010"
    kind: "defect"
    what: "end date gives twelve years"
    answers:
      period:
      - "The crediting period is 10 years, from 2 September 2024 to 1 September 2036, and is renewable."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "length in words, roll over for renewal"
    answers:
      period:
      - "Credits are earned over ten farming years, 2 Sept 2024 through 1 Sept 2034, with the option to roll over for another term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "adverse disclosure: the change was required anyway"
    answers:
      additionality:
      - "We tested the new grazing system against the farm's previous five years and common practice. The farm was set-stocked throughout, and only 4 of 61 district farms we surveyed graze this way. The subdivision and rotation are a condition of the farm's 2023 land use consent, so the family would have had to do all of it with or without carbon income."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "business-as-usual wording"
    answers:
      additionality:
      - "Would this have happened anyway? We ran three checks and it passed them all. It is a clean break from five years of set stocking, no law or consent makes the family do it, and just 4 of the 61 local farms we asked do anything similar. Without a carbon cheque the NZ$214,000 for wire and water would have stayed in the bank."
  - requirement: "REQ-012"
    kind: "defect"
    what: "figures show a 17% fall but the text says 2%"
    answers:
      leakage:
      - "Baseline production for 2019 to 2024 averaged 240 kg of meat and wool per hectare. The first project season gave 199 kg, about 2% lower and well inside the 10% threshold, so there is no leakage. No stock have been shifted off the farm. Kill sheets and wool statements are attached, and we will repeat the comparison each year."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "a tenth, with the trigger worked out"
    answers:
      leakage:
      - "Output would have to drop by more than a tenth, from the five-season average of 240 kg of product a hectare to under 216 kg, before we were pushing production on to someone else's farm. We did 235 kg in year one, so nothing is displaced and no deduction applies. The enclosed kill sheets and wool statements back that up, and the sum gets redone every winter."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside a shorter commitment"
    answers:
      permanence:
      - "The credit class asks for a 10-year permanence period. With farm succession coming up, the company commits to holding the soil carbon for five years after the crediting period."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "a further decade, with end date"
    answers:
      permanence:
      - "The carbon has to stay put for a further decade once crediting stops, which takes us to September 2044. The company and the Top Run trustees have both signed up to that, and to telling the registry about any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "open abatement notice added to a good answer"
    answers:
      law:
      - "The relevant laws are the Resource Management Act 1991, the Canterbury Land and Water Regional Plan, the Animal Welfare Act 1999 and the Health and Safety at Work Act 2015. The directors attest that the farm and the project comply with all of them."
      - "The regional council served an abatement notice in March 2025 over an unconsented stream diversion in the project area. The diversion is still in place and a prosecution is pending."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "list and first-person declaration"
    answers:
      law:
      - "What applies here: Resource Management Act 1991; Canterbury Land and Water Regional Plan; Animal Welfare Act 1999; Health and Safety at Work Act 2015."
      - "We, Hamish and Kiri McAlvery, declare that the farm and this project are on the right side of every one of these and will stay there."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked and no statement"
    answers:
      registries:
      - options:
        - "[ ] Yes"
        - "[ ] No"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "plain no without the tick boxes"
    answers:
      registries:
      - "No to all four. This is the only carbon programme the family have ever approached, nothing is listed or has been issued anywhere else, and they do not intend to shop it around."
  - requirement: "REQ-016"
    kind: "defect"
    what: "shallower sampling with no case that it is conservative"
    answers:
      deviations:
      - "We follow the methodology, except that on the stony Top Run the corer only gets to 15 cm, so we double that result to stand in for the full depth."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "one word"
    answers:
      deviations:
      - "Nil."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody is responsible"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
          - "When"
        - - "Soil organic carbon"
          - "72 stratified random cores to 30 cm, dry combustion"
          - "August 2024, 2027, 2030 and 2034"
        - - "Bulk density"
          - "Intact cores, oven dried"
          - "With each carbon round"
        - - "Stock numbers, fertiliser, diesel and production"
          - "Tallies, invoices and kill sheets"
          - "Every June"
      - "We have not yet settled who will do any of this work."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "prose in place of the table"
    answers:
      monitoring:
      - "Anika Rewcastle of Downland Soil Lab pulls 72 stratified random cores to 30 cm in August 2024, 2027, 2030 and 2034. She tests them for organic carbon by dry combustion and oven-dries intact cores for bulk density. Each June Hamish McAlvery totals stock, fertiliser, diesel and production from his tallies, invoices and kill sheets. Bronwyn Teasdell looks it all over and writes it up."
  - requirement: "REQ-018"
    kind: "defect"
    what: "contribution from the first issuance only"
    answers:
      buffer:
      - "Drought and slips are the main reversal risks here. To cover them, 20% of the first credit issuance goes to the buffer pool. Later issuances go to the company in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "Think of it as hay in the shed for a drought: every time credits are issued, one in five is drafted off into the registry's buffer pool."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on another subject"
    answers:
      impacts:
      - "Lambing was 142% last spring and the calves weaned at 228 kg. Lambs go to the works from December at about 18.5 kg carcass weight, and the wool is sold at auction."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "upsides and downsides"
    answers:
      impacts:
      - "We sat down with the neighbours, the rūnanga and the shepherds and listed the upsides and downsides. For the land, it means thicker cover and a cleaner creek, but more pull on the water scheme, which they were happy to fix with tanks that fill overnight. For people, it means extra shifts and more stock on the road. Between us we settled on turn-about weekends and keeping the road clear for the school bus."
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance process left out"
    answers:
      harm:
      - "Big mobs could pug wet soils and foul the stream, so cattle go to the stony terrace in wet spells and the stream is fenced 5 m back. With those steps we expect no net harm."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "what could go wrong, complaints"
    answers:
      harm:
      - "What could go wrong is pugging in a wet winter and muck in the creek. Standing cattle off on the stones and a 5 m fenced margin deal with both, so neither land nor people end up worse off. If someone has a gripe, Kiri McAlvery takes the call or letter, writes it in the book and gets back to them inside a fortnight. Failing agreement, the farm pays for an outside mediator."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consultation came only after the start"
    answers:
      consult:
      - "We identified stakeholders from the titles adjoining the farm, the water scheme's user list and the payroll, and asked the council who holds mana whenua. That gave five neighbours, the local rūnanga, the catchment group and two shepherds. All were first written to in April 2025 and met at the woolshed on 16 May 2025, where their views were minuted."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "informal account of who and when"
    answers:
      consult:
      - "To work out who had skin in the game we went through the neighbouring titles, the water scheme roll and the wage book, and the council pointed us to the rūnanga. Five neighbours, two shepherds, the catchment group and the rūnanga each got a letter, then had their say over a cuppa in the woolshed on 16 May 2024. That was three and a half months ahead of the first shift."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made but findings not given"
    answers:
      eia:
      - "Yes. Fernbird Ridge Ecology carried out an environmental impact assessment in June 2024."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "local name for the assessment"
    answers:
      eia:
      - "Fernbird Ridge Ecology walked the place in June 2024 and wrote an assessment of environmental effects (AEE). Their verdict was that any adverse effects would be less than minor. Their one ask, troughs 30 m clear of the wetland, is done."
  - requirement: "REQ-023"
    kind: "defect"
    what: "placeholder"
    answers:
      public:
      - "TBC - Bronwyn to get the details off Kiri."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      public:
      - "We did not run a public round. It is a change of grazing on private land that needs no notified consent, and everyone it touches had already been heard in person, so there were no public submissions to deal with."
- name: "harbledene-partnership"
  layout: "narrative"
  title: "Project Plan of Messrs R. & E. Thorncastle and Daughter: Harbledene Farm"
  sections:
  - id: "intro"
    heading: "Introduction"
    answer:
    - "We act for Rupert Thorncastle, Eleanor Thorncastle and Philippa Thorncastle (the Partners), who farm in partnership at Harbledene Farm, Lincolnshire, England (the Holding). This plan is prepared on their instructions and submitted in support of their application for registration."
  - id: "activities"
    heading: "The works undertaken"
    answer:
    - "The Partners have given up the plough in favour of direct drilling. They sow a cover crop before every spring crop, chop and return their straw, and spread composted manure on a third of the land each year (together, the Practices)."
  - id: "standard"
    heading: "The governing instruments"
    answer:
    - "The application is made under the credit class \"GHG Benefits in Managed Crop and Grassland Systems\", version 1.5.1. Carbon is to be quantified under the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", version 1.2.2."
  - id: "deviations"
    heading: "Adherence to those instruments"
    answer:
    - "The Partners neither make nor seek any deviation from the credit class or the methodology."
  - id: "tenure"
    heading: "Title"
    answer:
    - "The Partners are the registered proprietors, with title absolute, of the freehold of the whole Holding under title number LL908417. An official copy of the register is enclosed. No part is let or subject to any option, and the Partners have and will retain possession and control throughout the crediting period."
  - id: "map"
    heading: "Extent of the land"
    answer:
    - "The Holding extends to 386 hectares, centred on National Grid reference TF 281 774. Of these, 341 hectares in nineteen arable fields are eligible (the Project Land). The remaining 45 hectares, being woodland, ponds, tracks and the farmstead, are ineligible and excluded. The enclosed GIS file, harbledene.gpkg, delineates the boundaries and shows the two classes separately."
  - id: "country"
    heading: "Character of the land"
    answer:
    - "The Project Land is managed temperate cropland. Its vegetation is a rotation of winter wheat, spring barley, beans and oilseed rape, within hawthorn hedges. The soils are shallow calcareous silty clay loams over chalk. The climate is temperate maritime, with annual rainfall of about 680 mm and a mean temperature of 9.8 °C."
  - id: "history"
    heading: "Former use"
    answer:
    - "No woodland, wetland, natural grassland or other natural ecosystem on the Project Land was converted in the ten years before the start date. We enclose aerial photographs dated June 2012, July 2018 and May 2023, which show the same fields in cultivation."
    - "Nor was there any change of ecosystem type in the five years before the start date, the whole having remained cropland. The field-by-field cropping records for 2018 to 2023 are enclosed."
  - id: "start"
    heading: "Commencement"
    answer:
    - "The project start date is 21 August 2023, when the first cover crop was direct-drilled. That date is eligible because it is the earliest on which any of the Practices was carried out, as the contractor's invoice confirms, and it follows the baseline soil survey of the preceding week."
  - id: "period"
    heading: "Term"
    answer:
    - "The crediting period is ten years, beginning on 21 August 2023 and ending on 20 August 2033. It is renewable on the Partners' application."
  - id: "credits"
    heading: "Entitlement to the credits"
    answer:
    - "All credits are owned by the Partners as partnership property. By clause 14 of the partnership deed, as varied on 3 July 2023, the credits and their proceeds are shared 35% to Rupert, 35% to Eleanor and 30% to Philippa. No lender or other third party has any interest in them."
  - id: "registries"
    heading: "Dealings with other registries"
    answer:
    - "The Partners have made no application to any other carbon registry or programme. The project is not and has never been listed elsewhere, no credits have been issued for it elsewhere, and no such application is planned."
  - id: "scope"
    heading: "Matters brought into account"
    answer:
    - "The sink and reservoir within the project boundary is soil organic carbon to a depth of 30 cm. The sources within it are nitrous oxide from fertiliser, manure and crop residues, and carbon dioxide from fuel and lime. Woody biomass is excluded as unaffected, and enteric methane because no livestock are kept."
  - id: "additionality"
    heading: "Additionality"
    answer:
    - "The Partners' agronomist applied the additionality test in July 2023 and found it met. None of the Practices had been used on the Holding in the preceding five years, none is required by law or paid for under any stewardship agreement, and their combined use is found on fewer than one in ten farms in the district. The outlay of £128,000 would not have been incurred but for the prospect of credits."
  - id: "leakage"
    heading: "Displacement of production"
    answer:
    - "Leakage is taken to arise where yield falls more than 10% below the baseline. The baseline, being the average of the five harvests to 2023, is 7.5 tonnes per hectare in wheat equivalent, and the 2024 harvest was 7.2 tonnes, a fall of 4%. There is accordingly no leakage. The weighbridge yield records are enclosed, and the assessment will be repeated after each harvest."
  - id: "permanence"
    heading: "Permanence"
    answer:
    - "The Partners undertake to maintain the carbon stored for a permanence period of ten years from the end of the crediting period. They will procure a like covenant from any successor in title."
  - id: "buffer"
    heading: "Provision against reversal"
    answer:
    - "Twenty per cent (20%) of each issuance of credits shall be placed in the registry's buffer pool as security against reversal."
  - id: "monitoring"
    heading: "Monitoring"
    answer:
    - "The indicators are soil organic carbon, bulk density, yield, and the use of fertiliser and fuel. Soil is sampled at 60 stratified random points to 30 cm in August of 2023, 2026, 2029 and 2033, carbon being measured by dry combustion and density by the core method. Dr Lucan Averley of Woldmere Soil Science Limited is responsible for that work and for the reports. Philippa Thorncastle compiles the yield and input figures each October from weighbridge tickets and invoices."
  - id: "law"
    heading: "Compliance with the law"
    answer:
    - "The project is subject to the Environmental Protection Act 1990, the Wildlife and Countryside Act 1981, the Nitrate Pollution Prevention Regulations 2015, the Hedgerows Regulations 1997 and the Health and Safety at Work etc. Act 1974. Each of the Partners attests that the Holding and the project comply with those enactments."
  - id: "consult"
    heading: "Persons consulted"
    answer:
    - "Local stakeholders were identified by a search of the adjoining titles, the definitive map of rights of way and the wages book. They are four neighbouring owners, the tenants of two nearby cottages, the parish council and two employees. We wrote to each on 2 May 2023, and the Partners heard their views at the village hall on 24 May 2023, before the project commenced."
  - id: "impacts"
    heading: "Effects upon the environment and the neighbourhood"
    answer:
    - "The environmental impacts identified are reduced erosion and nitrate loss, and some greater reliance on herbicide. The social impacts are the smell of compost at the cottages and a loss of autumn overtime for the employees. Each was discussed with the stakeholders concerned. It was agreed that nothing be sprayed within ten metres of a garden, that compost be stored at the far side of the Holding, and that winter hedging work replace the lost hours."
  - id: "harm"
    heading: "Avoidance of harm, and complaints"
    answer:
    - "The possible harms are run-off from compost heaps and the entry of slug pellets into the beck. They are mitigated by siting heaps 50 metres from water and by using only ferric phosphate, outside a grass margin, so that the project will cause no net harm. A grievance may be made orally or in writing to Eleanor Thorncastle, who will record it and answer within 14 days. If it is not resolved it will be referred to an independent mediator."
  - id: "eia"
    heading: "Environmental assessment"
    answer:
    - "Although none was required by law, an environmental impact assessment was carried out by Sallowbeck Ecology LLP in June 2023. It found no significant adverse effect, and a probable benefit to farmland birds."
  - id: "public"
    heading: "Notice to the public"
    answer:
    - "A public consultation was held for 28 days from 5 June 2023, by notice in the parish magazine and at the farm gate. Two comments were received, both about the footpath across Long Close. Each was answered in writing, and the Partners amended their proposals to keep the path mown through the cover crop."
  - id: "contacts"
    heading: "Correspondence"
    answer:
    - "Enquiries should be addressed to Imogen Farraday-Holt, solicitor, of Quennell Marchbank LLP, at ifh@quennellmarchbank.example, quoting reference THO/0417."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "versions not stated"
    answers:
      standard:
      - "The application is made under the credit class \"GHG Benefits in Managed Crop and Grassland Systems\" and the methodology \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", in whichever editions our clients' agronomist may have had to hand."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "versions placed first, as defined terms"
    answers:
      standard:
      - "In this plan 'the Credit Class' means release 1.5.1 of \"GHG Benefits in Managed Crop and Grassland Systems\", and 'the Methodology' means release 1.2.2 of \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\". Those are the editions now in force, and the Partners proceed under them."
  - requirement: "REQ-002"
    kind: "defect"
    what: "part is tenanted and the landlord's consent is wanting"
    answers:
      tenure:
      - "The Partners are the registered proprietors of the freehold of 270 hectares under title number LL908417, an official copy of which is enclosed. The other 116 hectares are held of the Ashgarth Estate on a farm business tenancy expiring in 2045. The Estate has been asked for its consent to the project but has not seen fit to give it."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "conveyancing language"
    answers:
      tenure:
      - "The entire Holding is vested in our clients for an estate in fee simple absolute in possession, as appears from the enclosed official copy of title LL908417. It is farmed in hand, so there is no landlord whose permission is needed. Nothing on the register or off it could disturb their occupation or management before the term expires."
  - requirement: "REQ-003"
    kind: "defect"
    what: "ten-year rule quoted, but only six years are covered"
    answers:
      history:
      - "The rules require that no natural ecosystem was converted in the ten years before the start date. The Partners bought the Holding in September 2017 and can speak only to the time since, in which there has been no conversion. We enclose aerial photographs dated July 2018 and May 2023; the earlier state of the land is not known."
      - "Nor was there any change of ecosystem type in the five years before the start date, the whole having remained cropland. The field-by-field cropping records for 2018 to 2023 are enclosed."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "unbroken cultivation since before the look-back"
    answers:
      history:
      - "Every field has been under the plough since 1947 at the latest. It follows that nothing in a wild or natural state was felled, drained or broken up in the decade preceding commencement, and the enclosed aerial photographs of June 2012, July 2018 and May 2023 bear this out."
      - "Nor was there any change of ecosystem type in the five years before the start date, the whole having remained cropland. The field-by-field cropping records for 2018 to 2023 are enclosed."
  - requirement: "REQ-004"
    kind: "defect"
    what: "areas do not add up"
    answers:
      map:
      - "The Holding extends to 386 hectares, centred on National Grid reference TF 281 774. Of these, 371 hectares in nineteen arable fields are eligible (the Project Land). The remaining 45 hectares, being woodland, ponds, tracks and the farmstead, are ineligible and excluded. The enclosed GIS file, harbledene.gpkg, delineates the boundaries and shows the two classes separately."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "edged red and hatched blue"
    answers:
      map:
      - "The land is that shown edged red in the enclosed GeoPackage, harbledene.gpkg, and contains 386 hectares or thereabouts at TF 281 774. Credit is claimed only for the nineteen fields coloured green (341 hectares, the Project Land). The woods, ponds, tracks and buildings hatched blue (45 hectares) do not qualify and are excepted."
  - requirement: "REQ-005"
    kind: "defect"
    what: "pointer to an absent schedule"
    answers:
      scope:
      - "The sources, sinks and reservoirs within the project boundary are those set out in the Fourth Schedule hereto."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "credited and debited"
    answers:
      scope:
      - "There shall be credited any increase in the organic carbon held in the uppermost thirty centimetres of soil. There shall be debited the nitrous oxide given off by fertiliser, manure and residues, and the carbon dioxide attributable to diesel and liming. No other pool or emission is reckoned, the trees being untouched and there being no animals."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership disputed by a retired partner"
    answers:
      credits:
      - "By clause 14 of the partnership deed, as varied on 3 July 2023, the credits and their proceeds are to be shared 35% to Rupert, 35% to Eleanor and 30% to Philippa. We should mention that Mr Giles Thorncastle, a former partner, denies that the variation is valid and claims half of the credits as his own. His proceedings have yet to be heard."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "beneficial interests in twentieths"
    answers:
      credits:
      - "The Partners alone are legally and beneficially entitled to whatever units the registry may issue. As between themselves they take seven twentieths each to Mr and Mrs Thorncastle and six twentieths to their daughter Philippa, under clause 14 of their deed."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the term and the rest of the plan"
    answers:
      start:
      - "The project start date is 21 August 2021, when the first cover crop was direct-drilled. That date is eligible because it is the earliest on which any of the Practices was carried out, as the contractor's invoice confirms, and it follows the baseline soil survey of the preceding week."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date in deed form"
    answers:
      start:
      - "The project took effect on the twenty-first day of August 2023. That day qualifies as being the one on which the first of the Practices was put in hand, namely the drilling of a cover crop, the baseline survey having been completed the week before. The contractor's invoice is evidence of it."
  - requirement: "REQ-008"
    kind: "defect"
    what: "deferred to a surveyor"
    answers:
      country:
      - "A description of the ecosystem, its vegetation, soils and climate has been requested from the Partners' land agent and will be supplied under separate cover in due course."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "descriptive prose"
    answers:
      country:
      - "This is arable country of the temperate lowland kind, cropped in turn with wheat, barley, beans and rape and divided by thorn hedges. A thin, limy clay loam lies directly on the chalk. Winters are mild and summers cool, averaging 9.8 °C over the year, and some twenty-seven inches of rain fall annually."
  - requirement: "REQ-009"
    kind: "defect"
    what: "pasture changed to arable two years before the start"
    answers:
      history:
      - "No woodland, wetland, natural grassland or other natural ecosystem on the Project Land was converted in the ten years before the start date. We enclose aerial photographs dated June 2012, July 2018 and May 2023, which show the same fields in agricultural use."
      - "Three fields, comprising 58 hectares of the Project Land, were sown and fertilised dairy pasture from 1975 until the herd was sold, and were ploughed for arable in the autumn of 2021. The field-by-field records for 2018 to 2023 are enclosed."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "arable at all material times"
    answers:
      history:
      - "No woodland, wetland, natural grassland or other natural ecosystem on the Project Land was converted in the ten years before the start date. We enclose aerial photographs dated June 2012, July 2018 and May 2023, which show the same fields in cultivation."
      - "At all times from August 2018 until commencement the land was arable and nothing else, as it is today. The Partners' field books for each of those years accompany this plan."
  - requirement: "REQ-010"
    kind: "defect"
    what: "seven-year term"
    answers:
      period:
      - "The crediting period is seven years, beginning on 21 August 2023 and ending on 20 August 2030, when Mr Thorncastle intends to retire. It is renewable on the Partners' application."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "term expressed in months"
    answers:
      period:
      - "Credits shall accrue for a term of one hundred and twenty months from and including 21 August 2023, with liberty to apply for a further term on its expiry."
  - requirement: "REQ-011"
    kind: "defect"
    what: "bare assertion with no test made"
    answers:
      additionality:
      - "The Partners are confident that the project is additional. They have not thought it necessary to go to the expense of any test or analysis of the point."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "but-for argument"
    answers:
      additionality:
      - "The question is whether the Practices would have been adopted in any event. The agronomist examined it in July 2023 against the prescribed criteria and concluded that they would not. They were new to the Holding, no statute or grant compels or funds them, fewer than a tenth of local farms use them together, and only the credits justify the £128,000 spent. The condition is therefore satisfied."
  - requirement: "REQ-012"
    kind: "defect"
    what: "threshold of 20% applied to a 16% fall"
    answers:
      leakage:
      - "The Partners treat leakage as arising where yield falls more than 20% below the baseline. The baseline is 7.5 tonnes per hectare in wheat equivalent, and the 2024 harvest was 6.3 tonnes, a fall of 16%. There is accordingly no leakage. The weighbridge yield records are enclosed."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "threshold as nine tenths of the baseline"
    answers:
      leakage:
      - "Production is deemed to be driven elsewhere only if a harvest comes to less than nine tenths of the previous five-year mean of 7.5 tonnes of wheat equivalent a hectare. That of 2024 came to 7.2 tonnes, or 96 per cent, as the enclosed weighbridge returns prove. Nothing therefore falls to be deducted, and the same enquiry will be made yearly."
  - requirement: "REQ-013"
    kind: "defect"
    what: "undertaking can be ended at will"
    answers:
      permanence:
      - "The Partners undertake to maintain the carbon stored for a permanence period of ten years from the end of the crediting period, provided always that they may determine this undertaking at any time on three months' notice, and that it shall lapse on any sale or on dissolution of the partnership."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "covenant to the tenth anniversary"
    answers:
      permanence:
      - "The Partners covenant, for themselves and their successors, not to do or suffer anything by which the sequestered carbon would be released before the tenth anniversary of the last day of the term, that is to say 20 August 2043."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named but attestation refused"
    answers:
      law:
      - "The project is subject to the Environmental Protection Act 1990, the Wildlife and Countryside Act 1981, the Nitrate Pollution Prevention Regulations 2015, the Hedgerows Regulations 1997 and the Health and Safety at Work etc. Act 1974. Neither this firm nor the Partners give any warranty or confirmation as to compliance with those enactments."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "warranty of no breach"
    answers:
      law:
      - "The Partners jointly and severally warrant that they have observed, and are in breach of no provision of, the legislation affecting the project. That legislation is the Environmental Protection Act 1990, the Wildlife and Countryside Act 1981, the Health and Safety at Work etc. Act 1974, the Hedgerows Regulations 1997 and the Nitrate Pollution Prevention Regulations 2015."
  - requirement: "REQ-015"
    kind: "defect"
    what: "denial with a saving for another scheme"
    answers:
      registries:
      - "Save for the certificates issued in respect of the 2024 harvest by the Albion Field Carbon Exchange, with which eleven of the fields remain enrolled, the Partners have had no dealings with any other carbon registry or programme and plan none."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "exclusive application"
    answers:
      registries:
      - "This registry is the only one to which the project has been, or is intended to be, submitted. We are instructed that it appears on the books of no other and has never earned a credit, certificate or like instrument from any other body."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation asserted with no showing"
    answers:
      deviations:
      - "The Partners depart from the methodology in one respect, in that carbon stocks are to be calculated from published county averages of bulk density rather than from the measured values. We trust that the registry will have no objection."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "followed to the letter"
    answers:
      deviations:
      - "Both instruments are adopted in their entirety and followed to the letter, without variation, waiver or qualification."
  - requirement: "REQ-017"
    kind: "defect"
    what: "schedule left out"
    answers:
      monitoring:
      - "The indicators are soil organic carbon, bulk density, yield, and the use of fertiliser and fuel. Soil is sampled at 60 stratified random points to 30 cm, carbon being measured by dry combustion and density by the core method. Dr Lucan Averley of Woldmere Soil Science Limited is responsible for that work and for the reports. Philippa Thorncastle compiles the yield and input figures from weighbridge tickets and invoices."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "cast as duties under a retainer"
    answers:
      monitoring:
      - "Woldmere Soil Science Limited, acting by Dr Lucan Averley, is retained to attend in August 2023 and on the third, sixth and tenth anniversaries. On each occasion it shall draw sixty 30 cm cores at stratified random positions, determine their organic carbon by dry combustion and their bulk density by weighing, and report. It falls to Miss Philippa Thorncastle to make an annual return of harvests, fertiliser and fuel from the tickets and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "words and figures disagree"
    answers:
      buffer:
      - "Ten per cent (20%) of each issuance of credits shall be placed in the registry's buffer pool as security against reversal."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one fifth retained"
    answers:
      buffer:
      - "Whenever credits are issued the registry shall withhold one fifth of them for its pooled buffer reserve, and the Partners shall receive only the remaining four fifths."
  - requirement: "REQ-019"
    kind: "defect"
    what: "social impacts and stakeholder involvement left out"
    answers:
      impacts:
      - "The environmental impacts identified are reduced erosion and nitrate loss, and some greater reliance on herbicide. The Partners regard these as their own affair and have not raised them with anyone. Social impacts have not been considered."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "consequences and accommodations"
    answers:
      impacts:
      - "The land will lose less soil and nitrate, though rather more weedkiller will be used; the cottagers may at times smell compost, and the two men will have less overtime in autumn. The Partners put all of this to those affected and reached an accommodation with them. Its terms are an unsprayed ten-metre strip beside gardens, the removal of the heaps to the far boundary, and hedging work in winter to make up the pay."
  - requirement: "REQ-020"
    kind: "defect"
    what: "precedent's blanks left in"
    answers:
      harm:
      - "The possible harms are [specify]. They are mitigated by [client to confirm measures]. A grievance may be made to [name], who will answer within [number] days."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "detriment and redress"
    answers:
      harm:
      - "Two risks of detriment are foreseen: seepage from the heaps, and slug bait reaching the beck. The first is met by keeping heaps fifty metres from water, the second by a grass margin and the use of ferric phosphate alone, and on balance neither person nor place will be the worse. Anyone aggrieved may apply to Mrs Thorncastle, who must note the matter and respond within a fortnight, with recourse thereafter to independent mediation."
  - requirement: "REQ-021"
    kind: "defect"
    what: "denial that anyone local was consulted beforehand"
    answers:
      consult:
      - "The Holding being private property, the Partners took no steps to identify or consult neighbours or other local stakeholders before the project commenced."
      impacts:
      - "The environmental impacts identified are reduced erosion and nitrate loss, and some greater reliance on herbicide. The social impacts are the smell of compost at the cottages and a loss of autumn overtime for the employees. Each was discussed with those concerned in the spring of 2024, after they had complained. It was agreed that nothing be sprayed within ten metres of a garden, that compost be stored at the far side of the Holding, and that winter hedging work replace the lost hours."
      public:
      - "A public consultation was held for 28 days from 3 June 2024, by notice in the parish magazine and at the farm gate. Two comments were received, both about the footpath across Long Close. Each was answered in writing, and the Partners amended their proposals to keep the path mown through the cover crop."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "interested parties given prior notice"
    answers:
      consult:
      - "To ascertain who might be affected we inspected the neighbouring titles, the rights of way map and the payroll. Notice was served on 2nd May 2023 on all so found, namely four adjoining owners, two households of cottagers, the parish council and both employees. They were invited to make representations and did so at the village hall on 24th May, some three months in advance of any work."
  - requirement: "REQ-022"
    kind: "defect"
    what: "significant adverse finding left unanswered"
    answers:
      eia:
      - "An environmental impact assessment was carried out by Sallowbeck Ecology LLP in June 2023. It found that the additional herbicide is likely to have a significant adverse effect on the protected chalk stream below the Holding, and advised against proceeding. The Partners do not propose to act on that advice."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "none made, with the reason"
    answers:
      eia:
      - "No environmental impact assessment has been undertaken, and there are therefore no findings to report. The agricultural EIA regulations bite only on uncultivated or semi-natural land and on large restructuring, and the regulator confirmed by letter of 9 June 2023 that neither is involved."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but handling not stated"
    answers:
      public:
      - "A public consultation was held for 28 days from 5 June 2023, by notice in the parish magazine and at the farm gate. Fourteen letters of objection were received."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "representations invited from the public at large"
    answers:
      public:
      - "The proposals were advertised to the world at large, in the parish magazine and on the gate, for four weeks from 5th June 2023. Two walkers made representations concerning Long Close. We replied to both, and their point was conceded: the footpath will be kept mown."
- name: "olmarei-rangeland"
  layout: "table"
  title: "Project Plan: Olmarei Community Rangeland Soil Carbon Project"
  sections:
  - id: "ch1"
    heading: "Part One: Project profile"
    answer: []
  - id: "summary"
    heading: "Project overview"
    answer:
    - "The project supports 412 pastoralist households of the Olmarei Community in Kajiado County, Kenya, to restore their shared grazing land. It is facilitated by Nyasi Endelevu Trust (NET), a Kenyan NGO, under its Resilient Drylands Programme."
  - id: "contacts"
    heading: "Focal persons"
    answer:
    - "Programme Officer: Wanjiru Kamotho, NET, wanjiru@nyasiendelevu.example. Community focal person: Lemayian ole Sarenke, Chair of the Community Land Management Committee (CLMC)."
  - id: "activities"
    heading: "Key interventions"
    answer:
    - "Herds are bunched and rotated through eight grazing blocks, with two blocks rested each wet season. Bare patches are reseeded with indigenous grasses, and 32 herders have been trained as grazing coordinators."
  - id: "standard"
    heading: "Applicable standard"
    prompt: "Credit class and methodology, with versions."
    answer:
    - "Credit class: \"GHG Benefits in Managed Crop and Grassland Systems\", version 1.5.1."
    - "Methodology: \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\", version 1.2.2."
  - id: "start"
    heading: "Date of inception"
    prompt: "Give the date and justify its eligibility."
    answer:
    - "The project start date is 18 March 2024, when the herds first entered Block 1 under the new grazing plan. The date is eligible because no project activity took place on the land before it and the soil baseline had been completed in February 2024. It is recorded in the CLMC grazing register."
  - id: "period"
    heading: "Duration of crediting"
    prompt: "Length, dates and renewal."
    answer:
    - "10 years (18 March 2024 to 17 March 2034), renewable."
  - id: "registries"
    heading: "Participation in other programmes"
    prompt: "Disclose any application, listing, issuance or plan with another registry."
    answer:
    - "Neither the Community nor NET has applied to or listed this project with any other carbon registry. No credits have been issued for it elsewhere and no other registration is planned."
  - id: "deviations"
    heading: "Deviations requested"
    prompt: "If any, show that each is conservative."
    answer:
    - "No deviations from the credit class or methodology are requested or applied."
  - id: "ch2"
    heading: "Part Two: Land and rights"
    answer: []
  - id: "tenure"
    heading: "Land tenure status"
    prompt: "Evidence of legal tenure and control."
    answer:
    - "The Olmarei Community is the registered owner of the whole area as a single parcel, Kajiado/Olmarei/14, held in perpetuity. The certificate of title dated 9 November 2021 is attached. No part is leased, and the Community, through the CLMC, controls its use for the full crediting period."
  - id: "map"
    heading: "Project site and boundaries"
    prompt: "Distinguish eligible and ineligible land. Attach GIS data."
    answer:
    - "The parcel covers 9,640 ha around 2.08 S, 36.94 E, between the Olmarei seasonal river and the Enkiroti ridge. Eligible grazing land is 8,710 ha. Ineligible land is 930 ha, made up of settlements, roads, riverine forest and rock. The two are mapped as separate layers in the attached olmarei_site.kml."
  - id: "country"
    heading: "Agro-ecological profile"
    prompt: "Ecosystem class, vegetation, soil and climate."
    answer:
    - "The ecosystem is managed tropical savanna grassland (rangeland). Vegetation is red oat grass and African foxtail with scattered acacia. Soils are red sandy clay loams (Luvisols), with black cotton soils (Vertisols) on the flats. The climate is semi-arid, with about 520 mm of rain in two seasons and a mean temperature of 22 °C."
  - id: "clearing"
    heading: "Land cover history"
    prompt: "Ten years before the start."
    answer:
    - "The site has been managed grazing land for generations. No forest, wetland or other natural ecosystem was converted in the 10 years before the start date. Landsat land cover maps dated February 2014, February 2019 and February 2024 are attached."
  - id: "recent"
    heading: "Continuity of land use"
    prompt: "Five years before the start."
    answer:
    - "The eligible area remained grazed grassland from March 2019 to March 2024, with no change of ecosystem type. The CLMC's grazing registers for those five years are attached."
  - id: "credits"
    heading: "Carbon rights and benefit sharing"
    prompt: "Who owns the credits and how are they shared?"
    answer:
    - "The Olmarei Community owns all the credits. Under the benefit sharing agreement adopted by the Community Assembly on 25 January 2024, 60% of revenue goes to member households, 25% to the community water and bursary fund and 15% to NET for project services."
  - id: "ch3"
    heading: "Part Three: Carbon accounting"
    answer: []
  - id: "scope"
    heading: "GHG boundary"
    prompt: "Sources, sinks and reservoirs."
    answer:
    - "Included sink and reservoir: soil organic carbon (CO2) to 30 cm. Included sources: livestock enteric fermentation (CH4), dung and urine (N2O) and project vehicle fuel (CO2). Trees and shrubs are conservatively excluded, and no fertiliser or burning is used."
  - id: "additionality"
    heading: "Demonstration of additionality"
    prompt: "Test used and outcome."
    answer:
    - "An additionality test covering legal requirement, common practice and barriers was done in December 2023. Planned grazing is not required by law, was not used here in the previous five years, and is practised by only 2 of 27 communities in the sub-county. No donor or county funds are available to pay the coordinators. The project passed all three steps and is additional."
  - id: "leakage"
    heading: "Leakage assessment"
    prompt: "Compare yield with the baseline. Attach records."
    answer:
    - "Leakage is counted if livestock yield falls more than 10% below the baseline. Baseline offtake (2019 to 2023) averaged 12.0 kg liveweight per hectare a year, and Year 1 offtake was 12.6 kg, which is 5% higher. No herds were displaced to outside land, so leakage is nil. Offtake records are attached and are reviewed annually."
  - id: "permanence"
    heading: "Permanence commitment"
    prompt: "State the period."
    answer:
    - "The Community Assembly has resolved to maintain the soil carbon for a permanence period of 10 years after crediting ends. The commitment is written into the grazing by-laws."
  - id: "buffer"
    heading: "Non-permanence risk"
    prompt: "Buffer pool contribution."
    answer:
    - "The main risks are prolonged drought and wildfire. The project contributes 20% of every issuance to the buffer pool."
  - id: "monitoring"
    heading: "Monitoring and evaluation (M&E)"
    prompt: "Indicators, methods, frequency and responsibility."
    answer:
    - "Soil organic carbon and bulk density: 120 stratified random cores to 30 cm, analysed by dry combustion and oven drying, in February 2024, 2027, 2030 and 2034. Responsible: Dr Achieng Odhuno, Savanna Reach Laboratories."
    - "Ground cover, herd size, offtake and fuel: fixed transects, household counts and logbooks, every six months. Responsible: Kiprono Lagatt, NET M&E Officer, who also compiles the monitoring reports."
  - id: "ch4"
    heading: "Part Four: Compliance and safeguarding"
    answer: []
  - id: "law"
    heading: "Legal and policy framework"
    prompt: "Name the laws and confirm compliance."
    answer:
    - "The applicable laws are the Community Land Act 2016, the Climate Change Act 2016 (as amended in 2023), the Environmental Management and Co-ordination Act 1999 and the Employment Act 2007. NET and the CLMC attest that the project complies fully with each of them."
  - id: "consult"
    heading: "Stakeholder mapping and FPIC"
    prompt: "How were local stakeholders identified and consulted in advance?"
    answer:
    - "Stakeholders were identified in September 2023 from the community register and a participatory mapping exercise with the area chief. They are member households, women's and youth groups, elders and two neighbouring communities. Six barazas were held in Maa and Kiswahili in October and November 2023, reaching 538 people (247 women). The Assembly gave free, prior and informed consent on 25 January 2024, before activities began."
  - id: "impacts"
    heading: "Social and environmental impacts"
    prompt: "Impacts identified and how they were addressed with stakeholders."
    answer:
    - "Environmental impacts are improved grass cover and less gullying, but heavier trampling at water points. Social impacts are new jobs, longer walks for women who keep milking animals, and less open access for neighbouring herders. Participants ranked these in focus groups and agreed the responses: rotating the water points, a milk-herd reserve near each village and a drought access corridor for neighbours."
  - id: "harm"
    heading: "Do No Harm and feedback mechanism"
    prompt: "Possible harms, mitigation and grievances."
    answer:
    - "Possible harms are conflict over closed blocks, disease spread in bunched herds and capture of benefits by elites. They are mitigated by a joint peace committee, vaccination before bunching and public reading of the accounts, so no net harm is expected. Grievances can be raised through a toll-free line, suggestion boxes or any village elder. The NET Safeguarding Officer logs them and responds within 14 days, with appeal to the Assembly."
  - id: "eia"
    heading: "EIA status"
    prompt: "Was an assessment made and what did it find?"
    answer:
    - "An environmental impact assessment was conducted in November 2023 by Tumaini Plains Consultants. It found the project to be low risk, with no significant negative impacts, and recommended protecting the river banks, which the grazing plan does."
  - id: "public"
    heading: "Public participation"
    prompt: "Was the public consulted and how were comments handled?"
    answer:
    - "Yes. A 30-day public comment period ran from 4 December 2023, announced on local radio and at the chief's office. Nineteen comments were received and logged, and the responses were read out at an open meeting. As a result, the route to the livestock market was kept open all year."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "a different methodology is named"
    answers:
      standard:
      - "Credit class: \"GHG Benefits in Managed Crop and Grassland Systems\", version 1.5.1."
      - "Methodology: \"Soil Carbon Accounting for Pastoral Drylands\", version 1.2.2."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "single sentence with abbreviated versions"
    answers:
      standard:
      - "Programme design is aligned to the latest \"Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems\" methodology (Ver. 1.2.2), which sits under the \"GHG Benefits in Managed Crop and Grassland Systems\" credit class (Ver. 1.5.1)."
  - requirement: "REQ-002"
    kind: "defect"
    what: "title not yet issued"
    answers:
      tenure:
      - "The Olmarei Community has occupied the area under custom for generations. Its application to be registered as owner of parcel Kajiado/Olmarei/14 is pending with the land registrar, and a certificate of title will be shared once an overlapping claim by a private ranch has been heard."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "communal freehold"
    answers:
      tenure:
      - "This is communal freehold with no expiry date, no landlord and no tenants. The title deed for Kajiado/Olmarei/14, covering the entire site, was handed over in the name of the Olmarei Community on 9th November 2021 (copy enclosed). All decisions on the land rest with the members' elected committee, up to 2034 and beyond."
  - requirement: "REQ-003"
    kind: "defect"
    what: "empty answer"
    answers:
      clearing: []
  - requirement: "REQ-003"
    kind: "rewording"
    what: "change detection result"
    answers:
      clearing:
      - "Change detection on the enclosed Landsat maps (Feb 2014, Feb 2019, Feb 2024) shows zero hectares of forest, swamp or other natural habitat opened up during the decade leading to inception. The area was already long-established managed pasture in the first image."
  - requirement: "REQ-004"
    kind: "defect"
    what: "boundary mapping deferred"
    answers:
      map:
      - "The parcel covers roughly 9,600 ha in Kajiado County. A GPS boundary walk, which will separate eligible from ineligible land and produce the GIS file, is budgeted for the next financial year."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "net area after masking"
    answers:
      map:
      - "Community scouts walked the perimeter with GPS, from the Olmarei seasonal river to the Enkiroti ridge (centre 2.08 S, 36.94 E; 9,640 ha gross). After masking out 930 ha of bomas, roads, riverine forest and rock that cannot earn credits, 8,710 ha of pasture qualifies. Kindly see the enclosed olmarei_site.kml, where each category has its own layer."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer describes the administrative boundary"
    answers:
      scope:
      - "The project falls within Olmarei Ward and borders two other community holdings to the south and east. It is served by one murram road and is about three hours from the NET field office."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "removals and emissions in words"
    answers:
      scope:
      - "Removals are measured in one pool only, namely organic carbon in the top 30 cm of soil. From these we subtract methane from the animals' digestion, nitrous oxide from their droppings and urine, and exhaust carbon dioxide from project motorbikes and the pickup. Woody growth is not claimed, and there is no fertiliser or burning to count."
  - requirement: "REQ-006"
    kind: "defect"
    what: "the form's example left in"
    answers:
      credits:
      - "Example: The credits are owned by [Landowner name]. Revenue is shared 70% to the landowner and 30% to ABC Project Developer Ltd. Replace this text with your own arrangement."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "shillings in every hundred"
    answers:
      credits:
      - "Title to the carbon units rests with the Olmarei Community and not with the NGO. Of every 100 shillings earned, households receive 60, the water and bursary fund 25 and NET 15 for its services, as members voted on 25th January 2024."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "The project start date is 30 February 2024, when the herds first entered Block 1 under the new grazing plan. The date is eligible because no project activity took place on the land before it and the soil baseline had been completed in February 2024. It is recorded in the CLMC grazing register."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ordinal date, roll-out wording"
    answers:
      start:
      - "Implementation kicked off on Monday 18th March, 2024, with the first planned herd move into Block 1 (see the grazing register). This qualifies as the start since it was the very first intervention on the ground and came after the February soil baseline."
  - requirement: "REQ-008"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      country:
      - "Kindly refer to Annex 9 (Biophysical Baseline Report)."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "local description"
    answers:
      country:
      - "Olmarei is dry, grazed savanna in agro-ecological zone V. Themeda and Cenchrus grasses dominate under an open canopy of thorn trees. The ground is red sandy clay loam on the slopes and cracking black clay in the bottoms. It is warm all year (around 22 °C), and the long and short rains together bring only some 520 mm."
  - requirement: "REQ-009"
    kind: "defect"
    what: "only two of the five years are covered"
    answers:
      recent:
      - "The eligible area remained grazed grassland from March 2022 to March 2024, and the CLMC's grazing registers for those two years are attached. No records were kept before that, and we could not establish how much of it was under maize and beans in the earlier years."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "pasture then and now"
    answers:
      recent:
      - "Pasture then, pasture now. In each of the five years leading up to inception the whole eligible area was used for herding only, with none turned to shambas or tree planting, as the enclosed committee registers confirm."
  - requirement: "REQ-010"
    kind: "defect"
    what: "rule quoted beside a twenty-year period"
    answers:
      period:
      - "The credit class provides for a renewable 10-year crediting period. In line with the Community's strategic plan, this project's crediting period is 20 years (18 March 2024 to 17 March 2044)."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "one decade, ISO dates"
    answers:
      period:
      - "One decade, running 2024-03-18 to 2034-03-17, after which the Community may apply to extend for a further cycle."
  - requirement: "REQ-011"
    kind: "defect"
    what: "test made but one step failed"
    answers:
      additionality:
      - "An additionality test covering legal requirement, common practice and barriers was done in December 2023. Planned grazing is not required by law. However, it has been practised at Olmarei since 2017 with donor funding that continues to 2035, and 22 of 27 communities in the sub-county use it, so the second and third steps were not passed."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "without-project scenario"
    answers:
      additionality:
      - "In December 2023 we screened the project against three questions. Does any law demand planned grazing? No. Is it already the norm? No: it is new to Olmarei, and just two of 27 nearby communities do it. Could it be financed without carbon revenue? No funder was available, so all criteria are fulfilled and the gains are over and above business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "no comparison made; leakage simply denied"
    answers:
      leakage:
      - "Leakage is not applicable to a community project. Livestock yields have not been compared with any baseline."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "production has risen"
    answers:
      leakage:
      - "Production has gone up, not down: from a 2019-2023 mean of 12.0 kg liveweight per hectare to 12.6 kg in the first year (market and household offtake books enclosed). A shortfall of over ten per cent would trigger a deduction, and we test for this yearly. Animals have not been pushed on to neighbours' land, so nothing is deducted."
  - requirement: "REQ-013"
    kind: "defect"
    what: "no period stated"
    answers:
      permanence:
      - "The Community is committed to sustainability and hopes to keep up good grazing practice for as long as circumstances allow."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "stated by end dates"
    answers:
      permanence:
      - "Members have bound themselves in the grazing by-laws to keep the stored carbon in the soil for ten more years beyond the close of crediting, i.e. from March 2034 up to March 2044."
  - requirement: "REQ-014"
    kind: "defect"
    what: "compliance attested but no law named"
    answers:
      law:
      - "NET and the CLMC attest that the project complies fully with all relevant national and county laws, policies and guidelines."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "adherence confirmed"
    answers:
      law:
      - "Our Executive Director and the CLMC Chair hereby confirm that all activities are carried out in line with Kenyan law, specifically on land (Community Land Act, 2016), carbon projects (Climate Change Act, 2016, amended 2023), environment (EMCA, 1999) and labour (Employment Act, 2007)."
  - requirement: "REQ-015"
    kind: "defect"
    what: "plan to list elsewhere added to a denial"
    answers:
      registries:
      - "The project is not listed with any other carbon registry and no credits have been issued for it elsewhere. To diversify income, NET will also submit the same grazing blocks to the Equator Rangeland Carbon Standard next year, and a concept note has already been sent to them."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "terse nones"
    answers:
      registries:
      - "Applications elsewhere: none. Listings: none. Credits issued by others: none. Future plans to register with another body: none."
  - requirement: "REQ-016"
    kind: "defect"
    what: "placeholder"
    answers:
      deviations:
      - "xxx (awaiting input from the technical team)"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "not applicable, with the reason"
    answers:
      deviations:
      - "Not applicable, as the methodology and credit class are being implemented exactly as published."
  - requirement: "REQ-017"
    kind: "defect"
    what: "monitoring plan deferred"
    answers:
      monitoring:
      - "A full M&E framework with indicators, tools, timelines and roles will be developed at a participatory workshop once the M&E Officer has been recruited."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "what, how, when and who"
    answers:
      monitoring:
      - "What we track: carbon content and density of the soil, grass cover, animal numbers, offtake and fuel."
      - "How and when: 120 stratified random 30 cm cores go for dry combustion and oven drying at baseline (February 2024) and at the end of Years 3, 6 and 10. Transect walks, boma counts and logbook checks are done twice a year."
      - "Who: Dr Achieng Odhuno (Savanna Reach Laboratories) leads on soils. Kiprono Lagatt of NET handles the rest and does the reporting."
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a lower share"
    answers:
      buffer:
      - "The main risks are prolonged drought and wildfire. The standard buffer pool contribution is 20% of every issuance. Given the income needs of households, this project will contribute 12%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "worked example"
    answers:
      buffer:
      - "Out of every 100 credits, at each issuance, 20 are set aside in the registry's buffer account as insurance against drought or fire, leaving 80 for sale."
  - requirement: "REQ-019"
    kind: "defect"
    what: "impacts identified but left unaddressed"
    answers:
      impacts:
      - "Environmental impacts are improved grass cover and less gullying, but heavier trampling at water points. Social impacts are new jobs, longer walks for women who keep milking animals, and less open access for neighbouring herders. This list is from a desk review in Nairobi. It has not been shared with those affected, and no responses have been agreed."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "what the groups foresaw and decided"
    answers:
      impacts:
      - "In focus groups, men, women and youth told us what would change for nature and for livelihoods. They welcomed more grass, healing gullies and paid work, but feared bare ground at boreholes, distant milking animals and neighbours being shut out. Together we resolved to alternate the boreholes, keep pasture for milk cows by each village and leave a drought passage for neighbours."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms listed with no mitigation"
    answers:
      harm:
      - "Possible harms are conflict over closed blocks, disease spread in bunched herds and capture of benefits by elites. The current budget does not allow for any measures against these. Grievances can be raised through a toll-free line, suggestion boxes or any village elder. The NET Safeguarding Officer logs them and responds within 14 days, with appeal to the Assembly."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "risk and response pairs"
    answers:
      harm:
      - "Quarrels over rested pasture: handled by a joint peace committee. Sickness in combined herds: animals are vaccinated first. Leaders taking more than their share: accounts are read aloud in public. With these in place nobody, and no part of the environment, is left worse off overall."
      - "Anyone unhappy may call our free number, drop a note in a box or tell an elder. Our Safeguarding Officer registers the complaint and gives feedback in two weeks, and the Assembly hears appeals."
  - requirement: "REQ-021"
    kind: "defect"
    what: "no account of how stakeholders were identified or consulted"
    answers:
      consult:
      - "NET values community voices and always works in an inclusive, gender-sensitive and participatory manner. Stakeholders were sensitised."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "entry process told in sequence"
    answers:
      consult:
      - "Community entry began in September 2023, half a year ahead of roll-out. With the chief and the members' roll we drew up a list of everyone who uses the land: resident families, elders, women, youth and two adjacent communities. Their views were then sought at six village meetings in Maa and Kiswahili that October and November (538 attending, 247 of them women). Members voted to go ahead on 25th January 2024."
  - requirement: "REQ-022"
    kind: "defect"
    what: "does not say whether an assessment was made"
    answers:
      eia:
      - "Environmental impact assessments in Kenya are overseen by the national environment authority and must be prepared by a registered expert. NET takes its environmental responsibilities seriously."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "ESIA and its conclusion"
    answers:
      eia:
      - "Done. The ESIA by Tumaini Plains Consultants (Nov 2023) concluded that the intervention is benign, with nothing of significance on the negative side. Its single recommendation, keeping herds off the river banks, has been taken up."
  - requirement: "REQ-023"
    kind: "defect"
    what: "a no with no reason"
    answers:
      public:
      - "No public consultation was held."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "wananchi invited to give views"
    answers:
      public:
      - "Wananchi at large were invited, over the radio and on the chief's notice board, to send in their views for thirty days from 4th December 2023. We captured all 19 submissions in a matrix and gave feedback on each at an open baraza. Traders' concerns led us to leave the market route open throughout the year."
