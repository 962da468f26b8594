# Model-written plans with model-labelled defects and rewordings. All names are invented.
plans:
- name: "thurlaby-cliff"
  layout: "numbered"
  title: "Project Plan: Thurlaby Cliff Farm"
  sections:
  - id: "c1"
    heading: "1 The project"
    answer: []
  - id: "summary"
    heading: "1.1 Summary"
    prompt: "Give a short, non-technical outline of the project."
    answer:
    - "Thurlaby Cliff is a combinable crops and sugar beet farm on the heath north of Sleaford, Lincolnshire. Organic matter on the lighter fields has been sliding for years, and the project sets out to rebuild it by moving less soil and keeping it covered over winter."
  - id: "contacts"
    heading: "1.2 Contacts"
    prompt: "List the proponent and anyone who helped to complete this form."
    answer:
    - table:
      - - "Role"
        - "Name"
        - "Email"
      - - "Proponent"
        - "R. & J. Maltwick Ltd (Ruth Maltwick, director)"
        - "ruth@maltwick.example"
      - - "Form completed by"
        - "Colin Brackenby, Slea Reach Agronomy"
        - "colin@sleareach.example"
  - id: "versions"
    heading: "1.3 Credit class and methodology"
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
  - id: "activities"
    heading: "1.4 Changes in practice"
    prompt: "Describe what is being done differently."
    answer:
    - "Cereals and beans are direct drilled, and the beet is strip-tilled. An oat, vetch and phacelia cover goes in ahead of every spring crop. Straw is chopped rather than baled."
  - id: "start"
    heading: "1.5 Start date"
    prompt: "State the project start date and explain why it is eligible."
    answer:
    - "The project started on 22 August 2023, the day the first cover crop was drilled in Long Acre. The date is eligible because it is the first use of any project practice on the farm, it follows the baseline soil sampling of 8 August 2023, and it is shown in the drill log."
  - id: "crediting"
    heading: "1.6 Crediting period"
    prompt: "State the length and dates of the crediting period."
    answer:
    - "Ten years, from 22 August 2023 to 21 August 2033. It is renewable at the end of that term."
  - id: "c2"
    heading: "2 The land"
    answer: []
  - id: "area"
    heading: "2.1 Location and mapped area"
    prompt: "Define the geographic boundaries and separate eligible from ineligible land."
    answer:
    - "The holding is one block centred on 53.06 N, 0.45 W. Every field boundary is in the attached Thurlaby_fields.shp, where each polygon is flagged eligible or ineligible."
    - table:
      - - "Land"
        - "Hectares"
        - "Status"
      - - "Arable fields (21)"
        - "386"
        - "Eligible"
      - - "Spinneys and hedges"
        - "17"
        - "Ineligible"
      - - "Yard, tracks and reservoir"
        - "9"
        - "Ineligible"
      - - "Whole holding"
        - "412"
        - "Mapped"
  - id: "tenure"
    heading: "2.2 Land tenure"
    prompt: "Show legal tenure and control for the crediting period. For let land, give the owner's consent."
    answer:
    - "R. & J. Maltwick Ltd owns the freehold of 318 ha (title register attached). The other 94 ha are held on a Farm Business Tenancy from the Aubrell Estate until 10 October 2038, and the tenancy and the Estate's signed consent to the project are attached. The company therefore has management control of all the land for the whole crediting period."
  - id: "ecosystem"
    heading: "2.3 Ecosystem type"
    prompt: "Give the ecosystem class and describe its vegetation, soils and climate."
    answer:
    - "The land is classed as temperate managed cropland. It grows winter wheat, spring barley, beans and sugar beet between hawthorn hedges. Soils are shallow, brashy calcareous loams over Jurassic limestone, pH 7.8 to 8.2. The climate is temperate oceanic, with about 600 mm of rain a year and a mean temperature of 10 °C."
  - id: "conversion"
    heading: "2.4 Conversion of natural ecosystems"
    prompt: "Confirm that no natural ecosystem was converted in the 10 years before the start date, and cite the evidence."
    answer:
    - "No woodland, wetland, natural grassland or other natural ecosystem was converted in the ten years before the start date. The attached aerial photographs, dated June 2012, May 2018 and July 2023, show the same field pattern."
  - id: "history"
    heading: "2.5 Recent land use"
    prompt: "Confirm that the ecosystem type did not change in the 5 years before the start date."
    answer:
    - "All 21 fields were in arable rotation in every season from 2018 to 2023, so there was no change of ecosystem type in the five years before the start. My field-by-field cropping records are attached."
  - id: "c3"
    heading: "3 Carbon accounting"
    answer: []
  - id: "ghg"
    heading: "3.1 Project boundary"
    prompt: "List the greenhouse gas sources, sinks and reservoirs in scope."
    answer:
    - table:
      - - "Source, sink or reservoir"
        - "Gas"
        - "In scope"
        - "Reason"
      - - "Soil organic carbon, 0-30 cm (sink and reservoir)"
        - "CO2"
        - "Yes"
        - "The pool being credited"
      - - "Nitrogen fertiliser (source)"
        - "N2O"
        - "Yes"
        - "Rates may change"
      - - "Field diesel (source)"
        - "CO2"
        - "Yes"
        - "Fewer passes"
      - - "Crop and hedge biomass"
        - "CO2"
        - "No"
        - "Left out conservatively"
      - - "Livestock"
        - "CH4"
        - "No"
        - "None kept"
  - id: "additionality"
    heading: "3.2 Additionality"
    prompt: "Describe the test applied and its result."
    answer:
    - "I applied the credit class additionality test, comparing the project with the farm's previous five seasons. In those seasons every field was ploughed and no cover crops were grown. None of the new practices is required by law or paid for by a scheme, and fewer than one in ten heath farms use them together. The test is met."
  - id: "leakage"
    heading: "3.3 Leakage"
    prompt: "Assess whether yield has fallen, or will fall, more than 10% below the baseline."
    answer:
    - "The five-year baseline yield is 8.5 t/ha in wheat equivalent, and the 2024 harvest gave 8.2 t/ha, which is 3.5% less. That is inside the 10% threshold, so no leakage arises. Weighbridge yield records are attached, and I will repeat the comparison after each harvest."
  - id: "permanence"
    heading: "3.4 Permanence"
    prompt: "State the permanence period that the proponent commits to."
    answer:
    - "The company commits to a permanence period of 10 years after the crediting period ends. It will keep the practices going and report any reversal throughout that time."
  - id: "buffer"
    heading: "3.5 Buffer pool"
    prompt: "State the share of each issuance that goes to the buffer pool."
    answer:
    - "20% of the credits in each issuance will go to the registry's buffer pool to cover reversals."
  - id: "monitoring"
    heading: "3.6 Monitoring plan"
    prompt: "Set out indicators, methods, schedule and responsibilities."
    answer:
    - table:
      - - "Indicator"
        - "Method"
        - "When"
        - "Who"
      - - "Soil organic carbon"
        - "72 stratified GPS cores to 30 cm, dry combustion after carbonate removal"
        - "August 2023, 2026, 2029 and 2033"
        - "Colin Brackenby, with Kestwold Laboratories"
      - - "Bulk density"
        - "Intact rings, oven dried"
        - "With each carbon round"
        - "Colin Brackenby"
      - - "Yield, fertiliser and diesel"
        - "Weighbridge tickets and invoices"
        - "Every November"
        - "Ruth Maltwick"
  - id: "c4"
    heading: "4 Legal and registry matters"
    answer: []
  - id: "ownership"
    heading: "4.1 Ownership of credits"
    prompt: "Say who owns the credits and how they are shared."
    answer:
    - "R. & J. Maltwick Ltd owns all credits issued to the project. Under a signed agreement it passes 15% of the net proceeds from the tenanted fields to the Aubrell Estate and keeps the rest. Slea Reach Agronomy is paid a fee and has no share."
  - id: "laws"
    heading: "4.2 Regulatory compliance"
    prompt: "Name the relevant laws and attest to compliance."
    answer:
    - "The relevant laws are the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water (2018), the Hedgerows Regulations 1997, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974. The directors attest that the project complies with all of them."
  - id: "registries"
    heading: "4.3 Other registries"
    prompt: "Has the project applied to, been listed on or been issued credits by another registry, or does it plan to? Tick one."
    answer:
    - options:
      - "[ ] Yes (give details)"
      - "[x] No, there is no application, listing, issuance or plan elsewhere"
  - id: "deviations"
    heading: "4.4 Deviations"
    prompt: "List any deviation from the credit class or methodology and show that it is conservative."
    answer:
    - "There are no deviations from the credit class or the methodology."
  - id: "c5"
    heading: "5 Safeguards"
    answer: []
  - id: "impacts"
    heading: "5.1 Environmental and social impacts"
    prompt: "Identify the impacts and say how they were addressed with stakeholders."
    answer:
    - "The environmental impacts are less wind blow, less nitrate reaching the aquifer and more winter feed for birds. The social impacts are fewer autumn hours for the two tractor drivers and covers crowding the public footpath. We went through these with the staff and the parish council, and agreed to make up the hours with hedge work and to mow a two-metre path."
  - id: "harm"
    heading: "5.2 No net harm"
    prompt: "Describe possible harms, their mitigation and the grievance procedure."
    answer:
    - "The possible harms are more glyphosate to destroy covers and more slug pellets. We limit these by rolling covers on a frost where we can, leaving six-metre unsprayed margins, and using ferric phosphate only when trap counts justify it. With these measures the project does no net harm."
    - "Anyone with a grievance can ring or write to Ruth Maltwick, who logs it and replies within 14 days. Unsettled complaints go to an independent mediator."
  - id: "stakeholders"
    heading: "5.3 Local stakeholders"
    prompt: "Explain how local stakeholders were identified and consulted before the project began."
    answer:
    - "We identified stakeholders from the adjoining titles, the payroll and the rights of way map: four neighbours, the landlord, two employees and the parish council. All were written to in April 2023 and met in the grain store on 17 May 2023, before the project began. Their points were minuted and each had a written reply."
  - id: "eia"
    heading: "5.4 Environmental impact assessment"
    prompt: "Was an assessment made? If so, summarise the findings."
    answer:
    - "No environmental impact assessment was made. None is required, because the EIA (Agriculture) Regulations 2006 cover uncultivated land and large restructuring works, and the project involves neither."
  - id: "public"
    heading: "5.5 Public consultation"
    prompt: "Was the project open to public comment? Say how comments were handled, or why it was not."
    answer:
    - "Yes. The draft was on the parish website and noticeboard from 1 to 30 June 2023. Three comments came in, two about mud on the lane and one about skylarks. I answered each in writing, and we added road sweeping at beet lifting and eight skylark plots."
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
          - "1.1"
  - requirement: "REQ-001"
    kind: "rewording"
    what: "prose, with v prefixes"
    answers:
      versions:
      - "I have worked to v1.2.2 of Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, which sits under v1.5.1 of the GHG Benefits in Managed Crop and Grassland Systems credit class."
  - requirement: "REQ-002"
    kind: "defect"
    what: "tenancy ends halfway through the crediting period"
    answers:
      tenure:
      - "R. & J. Maltwick Ltd owns the freehold of 318 ha (title register attached). The other 94 ha are held on a Farm Business Tenancy from the Aubrell Estate until 10 October 2028, and the tenancy and the Estate's signed consent to the project are attached. The company therefore has management control of all the land for the whole crediting period."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "farming idiom, owner-occupied and rented"
    answers:
      tenure:
      - "The Maltwicks' company is owner-occupier of 318 ha and rents 94 ha more from the Aubrell Estate, on an FBT that does not fall in until October 2038, five years after crediting finishes. It makes every farming decision on both, and the landlord has agreed to the project in writing. Office copies of the title, the FBT and that letter are enclosed."
  - requirement: "REQ-003"
    kind: "defect"
    what: "adverse disclosure: ancient wood grubbed out"
    answers:
      conversion:
      - "No woodland, wetland, natural grassland or other natural ecosystem was converted in the ten years before the start date. The attached aerial photographs, dated June 2012, May 2018 and July 2023, show the same field pattern."
      - "The one difference is at the north end of Long Acre, where 5 ha of ancient ash wood were grubbed out in 2016 to square the field up. That ground is counted in the eligible area."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "long cultivation stated positively"
    answers:
      conversion:
      - "These fields have been under the plough since enclosure in the 1790s, and not a yard of wild habitat has been taken in since. Dated air photos for 2012, 2018 and 2023 are enclosed and bear this out for the decade that matters."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible and ineligible land not told apart"
    answers:
      area:
      - "The holding is one block of 412 ha centred on 53.06 N, 0.45 W. The attached Thurlaby_fields.shp gives the ring fence only. The yard, reservoir and spinneys lie inside it and I have not split them out from the cropped land."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "prose, in and out"
    answers:
      area:
      - "See Thurlaby_fields.shp (enclosed) for the outline of each parcel; the middle of the farm is at 53.06 N, 0.45 W. Of 412 ha, the 386 ha we crop qualify and are coded IN. The 26 ha of spinney, hedge, yard, track and reservoir do not qualify and are coded OUT."
  - requirement: "REQ-005"
    kind: "defect"
    what: "answer on another subject: physical boundary"
    answers:
      ghg:
      - "The farm is bounded by the old Roman road to the west, the Aubrell Estate's park wall to the north and Thurlaby Beck to the south and east. All the boundary hedges are ours to maintain."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "prose, gases in words"
    answers:
      ghg:
      - "The only store we count as a sink is the organic carbon in the top 30 cm of soil. Against it we set two sources: nitrous oxide from bagged nitrogen and carbon dioxide from tractor fuel. Carbon in crops and hedges is ignored, which errs on the safe side, and with no stock there is no methane to count."
  - requirement: "REQ-006"
    kind: "defect"
    what: "ownership still being negotiated"
    answers:
      ownership:
      - "The company and the Aubrell Estate's agent are still discussing whose credits these will be and what the split should be. I will send the terms on once they have shaken hands."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "table of entitlements"
    answers:
      ownership:
      - table:
        - - "Party"
          - "Entitlement under the signed agreement"
        - - "R. & J. Maltwick Ltd"
          - "Sole title to every credit, and all income except the landlord's cut"
        - - "Aubrell Estate"
          - "Fifteen per cent of net income from the rented fields"
        - - "Slea Reach Agronomy"
          - "Nil (fee only)"
  - requirement: "REQ-007"
    kind: "defect"
    what: "date given with no reason for eligibility"
    answers:
      start:
      - "22 August 2023."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "numeric dates, terse"
    answers:
      start:
      - "22/08/2023. Qualifies as the first day anything was done differently here: the first cover went into Long Acre that morning (see drill log), a fortnight after the baseline cores were pulled."
  - requirement: "REQ-008"
    kind: "defect"
    what: "soil and climate left out"
    answers:
      ecosystem:
      - "The land is classed as temperate managed cropland. It grows winter wheat, spring barley, beans and sugar beet between hawthorn hedges."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "agronomist's description"
    answers:
      ecosystem:
      - "This is ordinary lowland arable (managed cropland), carrying wheat, barley, beans and beet inside thorn hedges. It is typical heath ground: thin, stony, limey loam straight on to the limestone. Winters are cool and summers mild and on the dry side, with some 24 inches of rain in a year and an average of 10 degrees."
  - requirement: "REQ-009"
    kind: "defect"
    what: "exception: pasture ploughed out in 2021"
    answers:
      history:
      - "The fields were in arable rotation from 2018 to 2023, apart from Beck Close and Horse Pasture (31 ha), which were improved permanent grass until we ploughed them out for wheat in autumn 2021. My field-by-field cropping records are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "same use, by harvest years"
    answers:
      history:
      - "Arable then, arable now. The enclosed crop diaries for harvests 2018 to 2023 inclusive show a cereal, pulse or root crop in each field in each year."
  - requirement: "REQ-010"
    kind: "defect"
    what: "end date gives only seven years"
    answers:
      crediting:
      - "Ten years, from 22 August 2023 to 21 August 2030. It is renewable at the end of that term."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "a decade, option to go again"
    answers:
      crediting:
      - "Credits will be earned over one decade, 22nd Aug 2023 to 21st Aug 2033, with the option of signing up for a further term."
  - requirement: "REQ-011"
    kind: "defect"
    what: "adverse disclosure: practices already established and paid for"
    answers:
      additionality:
      - "I applied the credit class additionality test, comparing the project with the farm's previous five seasons. The test is met."
      - "In fairness, the whole farm has been direct drilled with winter covers since 2017, the covers are paid for under Countryside Stewardship, and the Maltwicks would carry on exactly the same without carbon money."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "plain argument with a pass"
    answers:
      additionality:
      - "Would this have happened anyway? I put that to the check in section 5.1 of the credit class, and it passes. The farm ploughed everything and left it bare over winter for the five years before, as nine in ten neighbours still do in some form, and no rule or grant pushes it to change."
  - requirement: "REQ-012"
    kind: "defect"
    what: "yield figures show a 19% fall, called 3.5%"
    answers:
      leakage:
      - "The five-year baseline yield is 8.5 t/ha in wheat equivalent, and the 2024 harvest gave 6.9 t/ha, which is 3.5% less. That is inside the 10% threshold, so no leakage arises. Weighbridge yield records are attached, and I will repeat the comparison after each harvest."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "a tenth, displaced production"
    answers:
      leakage:
      - "Output would have to drop by more than a tenth before production counted as pushed elsewhere. It has not: the enclosed weighbridge sheets put 2024 at 8.2 t/ha of wheat equivalent against a five-year average of 8.5. I shall do the same sum every autumn."
  - requirement: "REQ-013"
    kind: "defect"
    what: "rule quoted beside the project's shorter term"
    answers:
      permanence:
      - "The credit class asks for a permanence period of 10 years. The company will hold to the practices for five years after crediting ends, which takes it to the Maltwicks' retirement."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "further decade, with dates"
    answers:
      permanence:
      - "The Maltwicks undertake to keep the stored carbon in the ground for a further decade once crediting stops, that is until August 2043, and to tell the registry of any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "laws named but no attestation"
    answers:
      laws:
      - "The relevant laws are the Nitrate Pollution Prevention Regulations 2015, the Farming Rules for Water (2018), the Hedgerows Regulations 1997, the Wildlife and Countryside Act 1981 and the Health and Safety at Work etc. Act 1974."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "first-person declaration"
    answers:
      laws:
      - "The directors declare that the farm is, and will stay, on the right side of the Nitrate Pollution Prevention Regulations 2015 (we are in an NVZ), the 2018 Farming Rules for Water, the Hedgerows Regulations 1997, the Wildlife and Countryside Act 1981 and the 1974 Health and Safety at Work Act. Nothing else bears on the work."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no option ticked"
    answers:
      registries:
      - options:
        - "[ ] Yes (give details)"
        - "[ ] No, there is no application, listing, issuance or plan elsewhere"
  - requirement: "REQ-015"
    kind: "rewording"
    what: "prose in place of the tick"
    answers:
      registries:
      - "This is the only carbon scheme the farm has ever approached. It is not listed with anyone else, has had no certificates from anyone else, and does not mean to apply."
  - requirement: "REQ-016"
    kind: "defect"
    what: "exception: shallower cores, not shown conservative"
    answers:
      deviations:
      - "None, other than that on the brashiest fields the corer will not go past 15 cm, so I sample to that depth and double the result."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "nil return"
    answers:
      deviations:
      - "Nil. Both documents are followed to the letter."
  - requirement: "REQ-017"
    kind: "defect"
    what: "nobody responsible and no schedule"
    answers:
      monitoring:
      - table:
        - - "Indicator"
          - "Method"
        - - "Soil organic carbon"
          - "72 stratified GPS cores to 30 cm, dry combustion after carbonate removal"
        - - "Bulk density"
          - "Intact rings, oven dried"
        - - "Yield, fertiliser and diesel"
          - "Weighbridge tickets and invoices"
  - requirement: "REQ-017"
    kind: "rewording"
    what: "first-person prose"
    answers:
      monitoring:
      - "I (Colin Brackenby) will pull 72 stratified cores to 30 cm from the same GPS points in August of 2023, 2026, 2029 and 2033, taking rings for bulk density as I go. Kestwold Laboratories strip out the chalk and burn the samples for organic carbon. Each November Ruth Maltwick totals up tonnage, nitrogen and fuel from the tickets and invoices."
  - requirement: "REQ-018"
    kind: "defect"
    what: "buffer on the first issuance only"
    answers:
      buffer:
      - "20% of the credits in the first issuance will go to the registry's buffer pool. Later issuances will be paid to the company in full."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "one in five"
    answers:
      buffer:
      - "Every time credits are issued, one in five stays behind in the registry's pooled reserve against losses."
  - requirement: "REQ-019"
    kind: "defect"
    what: "placeholder"
    answers:
      impacts:
      - "[Colin to write up after speaking to Ruth]"
  - requirement: "REQ-019"
    kind: "rewording"
    what: "table of effects and agreed responses"
    answers:
      impacts:
      - table:
        - - "Effect"
          - "Talked over with"
          - "What was agreed"
        - - "Less soil blowing and less nitrate in the groundwater"
          - "Parish council"
          - "Welcomed; we report back yearly"
        - - "More winter bird feed"
          - "Parish council"
          - "Covers left standing into February"
        - - "Less autumn overtime"
          - "Both tractor drivers"
          - "Hedge work makes up the hours"
        - - "Covers crowding the footpath"
          - "Parish council"
          - "Two-metre strip kept mown"
  - requirement: "REQ-020"
    kind: "defect"
    what: "grievance procedure left out"
    answers:
      harm:
      - "The possible harms are more glyphosate to destroy covers and more slug pellets. We limit these by rolling covers on a frost where we can, leaving six-metre unsprayed margins, and using ferric phosphate only when trap counts justify it. With these measures the project does no net harm."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "what could go wrong, complaints book"
    answers:
      harm:
      - "Two things could go the wrong way: extra glyphosate and extra slug pellets. Frost rolling, 6 m no-spray margins and ferric phosphate on trap thresholds keep both in hand, so on balance neither people nor wildlife end up worse off. If anybody is unhappy they should tell Ruth Maltwick, who writes it in the complaints book and answers inside a fortnight, with an outside mediator to fall back on."
  - requirement: "REQ-021"
    kind: "defect"
    what: "consulted only after the start"
    answers:
      stakeholders:
      - "We identified stakeholders from the adjoining titles, the payroll and the rights of way map: four neighbours, the landlord, two employees and the parish council. They were first written to in April 2024 and met in the grain store on 17 May 2024. Their points were minuted and each had a written reply."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "informal account"
    answers:
      stakeholders:
      - "To work out who would be affected, Ruth and I went round the boundary on the map and down the wages book, which gave us four neighbours, the Estate, the two men and the parish council (for the footpath). They each had a letter that April and came to give their views on 17th May 2023, three months before we drilled anything. We took notes and wrote back to everyone."
  - requirement: "REQ-022"
    kind: "defect"
    what: "assessment made, findings not given"
    answers:
      eia:
      - "Yes. An environmental impact assessment was carried out by Fenmarch Ecology in July 2023."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no, terse"
    answers:
      eia:
      - "Not done and not needed. Changing how existing arable is drilled falls outside the 2006 agricultural EIA rules."
  - requirement: "REQ-023"
    kind: "defect"
    what: "comments received but not handled"
    answers:
      public:
      - "Yes. The draft was on the parish website and noticeboard from 1 to 30 June 2023. Eleven objections came in. With harvest coming on we never got round to reading or answering them."
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no"
    answers:
      public:
      - "We did not run an open comment period. The work is ordinary cropping on private land and needs no permit that would call for one, and everybody it touches had their say directly (see 5.3)."
- name: "campos-de-valdeorna"
  layout: "lettered"
  title: "Project Design Document: Campos de Valdeorna Regenerative Dryland Project"
  sections:
  - id: "a"
    heading: "Section A. Description of the project"
    answer: []
  - id: "overview"
    heading: "A.1 Purpose and general description"
    prompt: "Provide an executive summary of the project activity."
    answer:
    - "The Campos de Valdeorna project (the Project) introduces conservation agriculture on a rainfed cereal estate in the province of Cuenca, Castilla-La Mancha, Spain. Net removals are estimated ex ante at 1,150 tCO2e per annum. This document was prepared by Halvern Quist Climate Advisory (HQCA) on behalf of Agrícola Valdeorna S.L. (the Proponent)."
  - id: "parties"
    heading: "A.2 Project participants"
    prompt: "Identify each entity and its focal point."
    answer:
    - table:
      - - "Entity"
        - "Function"
        - "Focal point"
      - - "Agrícola Valdeorna S.L., Cuenca"
        - "Proponent"
        - "Inés Carrazón Belmar"
      - - "Halvern Quist Climate Advisory B.V., Utrecht"
        - "Technical consultant"
        - "Dr Maarten Okwendi"
  - id: "measures"
    heading: "A.3 Technologies and measures"
    prompt: "Describe the interventions."
    answer:
    - "The Project replaces mouldboard tillage with direct seeding (siembra directa), substitutes a vetch cover for bare fallow, and retains crop residues in the field."
  - id: "area"
    heading: "A.4 Geographic delineation"
    prompt: "Delineate the project area, distinguishing eligible from non-eligible land."
    answer:
    - "The estate covers 1,240 ha centred on 39.71 N, 2.48 W. The attached GeoPackage, valdeorna_limites.gpkg (ETRS89), delineates all 46 parcels. Its eligible layer holds 1,085 ha of arable land; a separate ineligible layer holds 155 ha of holm oak woodland, watercourses, roads and buildings."
  - id: "ecosystem"
    heading: "A.5 Biophysical setting"
    prompt: "Characterise the ecosystem: classification, vegetation, soil and climate."
    answer:
    - table:
      - - "Attribute"
        - "Description"
      - - "Ecosystem class"
        - "Managed cropland, non-irrigated arable"
      - - "Vegetation"
        - "Barley, wheat and sunflower, with thyme and holm oak on the margins"
      - - "Soil"
        - "Calcisols and Calcaric Cambisols of loam texture"
      - - "Climate"
        - "Continental Mediterranean (Csa), 440 mm per annum, mean 13.6 °C"
  - id: "tenure"
    heading: "A.6 Land rights"
    prompt: "Demonstrate legal tenure and control for the crediting period, including the owner's consent where land is leased."
    answer:
    - "The Proponent holds full freehold title (pleno dominio) to the entire estate under a deed of 14 March 1998, entered in the Registro de la Propiedad. No parcel is leased, and the Proponent will retain operational control throughout the crediting period. The deed and a current registry extract (nota simple) are attached."
  - id: "ownership"
    heading: "A.7 Title to credits and benefit sharing"
    prompt: "Specify the owner of the credits and any allocation among parties."
    answer:
    - "Legal title to all credits vests in the Proponent. Under the Carbon Services Agreement of 5 May 2022, the Proponent retains 88% of saleable credits and transfers 12% to HQCA."
  - id: "b"
    heading: "Section B. Eligibility and duration"
    answer: []
  - id: "versions"
    heading: "B.1 Standards applied"
    prompt: "Reference the credit class and methodology, with version numbers."
    answer:
    - "The Project applies the credit class GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1, and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "deviations"
    heading: "B.2 Deviations"
    prompt: "Indicate whether deviations are sought. Justify the conservativeness of each."
    answer:
    - options:
      - "[x] No deviations from the credit class or methodology are sought"
      - "[ ] Deviations are sought, as described below"
  - id: "history"
    heading: "B.3 Historical land use"
    prompt: "Demonstrate (i) no conversion of natural ecosystems in the 10 years, and (ii) no change of ecosystem type in the 5 years, before the start date."
    answer:
    - "(i) No natural ecosystem was converted within the project area in the ten years before the start date. The attached orthophotos, dated 2012, 2015, 2018 and 2022, show the extent of woodland and scrub to be unchanged."
    - "(ii) The ecosystem type did not change in the five years before the start date. The attached farm management logbooks (cuadernos de explotación) for 2017 to 2022 record rainfed arable cropping on every eligible parcel."
  - id: "start"
    heading: "B.4 Start date"
    prompt: "State the start date and justify its eligibility."
    answer:
    - "The start date is 7 November 2022. It is eligible under section 8.6 of the Program Guide as the date on which project activities were first implemented, namely the first direct seeding of barley. The contractor's work order confirms the date, and baseline sampling had been completed the previous month."
  - id: "crediting"
    heading: "B.5 Crediting period"
    prompt: "State the duration, dates and renewability."
    answer:
    - table:
      - - "Parameter"
        - "Value"
      - - "Duration"
        - "10 years"
      - - "First day"
        - "7 November 2022"
      - - "Last day"
        - "6 November 2032"
      - - "Type"
        - "Renewable"
  - id: "registries"
    heading: "B.6 Participation in other GHG programmes"
    prompt: "Disclose any application, listing, issuance or intended registration under another programme."
    answer:
    - "The Project has not applied to, been listed on or received credits from any other registry or GHG programme, voluntary or national. The Proponent has no plan to seek such registration."
  - id: "laws"
    heading: "B.7 Legal and regulatory framework"
    prompt: "Identify applicable legislation and confirm compliance."
    answer:
    - "The applicable instruments are Law 42/2007 on Natural Heritage and Biodiversity, Royal Decree 1311/2012 on the sustainable use of plant protection products, Royal Decree 47/2022 on nitrate pollution, and Law 31/1995 on occupational risk prevention. The Proponent attests that the Project is in full compliance with each."
  - id: "c"
    heading: "Section C. Quantification and monitoring"
    answer: []
  - id: "ghg"
    heading: "C.1 Sources, sinks and reservoirs"
    prompt: "Define the GHG assessment boundary."
    answer:
    - "The boundary includes the soil organic carbon reservoir to 30 cm, which is the Project's sink. The included sources are N2O from fertiliser and legume residues and CO2 from machinery fuel. Woody biomass and soil inorganic carbon are excluded because the Project does not affect them; there are no livestock."
  - id: "additionality"
    heading: "C.2 Demonstration of additionality"
    prompt: "Report the test performed and the conclusion."
    answer:
    - "HQCA performed the additionality test in section 5.1 of the credit class. The Project passes each step and is therefore additional."
    - table:
      - - "Step"
        - "Finding"
        - "Result"
      - - "Change of practice"
        - "None of the measures was used on the estate in the five baseline years"
        - "Passed"
      - - "Regulatory surplus"
        - "No measure is legally mandated"
        - "Passed"
      - - "Common practice"
        - "Combined adoption in the district is about 6%"
        - "Passed"
  - id: "leakage"
    heading: "C.3 Leakage"
    prompt: "Assess leakage, defined as yield more than 10% below the baseline."
    answer:
    - "Baseline cereal yield (2018 to 2022) averaged 2.60 t/ha, and the first two project harvests averaged 2.52 t/ha, a reduction of 3.1%. As this does not exceed the 10% threshold, leakage is assessed as zero. Cooperative delivery records are attached, and the assessment will be repeated at each verification."
  - id: "permanence"
    heading: "C.4 Permanence"
    prompt: "State the permanence commitment."
    answer:
    - "The Proponent has committed to a 10-year permanence period following the end of the crediting period. Soil carbon stocks will be maintained, and reversals reported, for its full duration."
  - id: "buffer"
    heading: "C.5 Reversal risk management"
    prompt: "State the contribution to the buffer pool."
    answer:
    - "The principal reversal risks are prolonged drought and a return to tillage. At each issuance, 20% of the credits will be deposited in the buffer pool."
  - id: "monitoring"
    heading: "C.6 Monitoring plan"
    prompt: "Specify parameters, methods, frequency and responsible parties."
    answer:
    - "Soil organic carbon and bulk density are measured at 130 stratified random points to 30 cm, by dry combustion and the core method respectively. Sampling takes place in October of 2022, 2025, 2028 and 2032. Yield, fertiliser and fuel are compiled annually from farm records by Inés Carrazón Belmar. Dr Maarten Okwendi of HQCA is responsible for sampling, quality control and reporting, with analysis by Laboratorios Arvensa (ISO 17025)."
  - id: "d"
    heading: "Section D. Safeguards and engagement"
    answer: []
  - id: "stakeholders"
    heading: "D.1 Local stakeholder consultation"
    prompt: "Describe how stakeholders were identified and consulted prior to implementation."
    answer:
    - "Stakeholders were identified through cadastral mapping and interviews at the town hall. They comprise estate workers, seven adjoining owners, the hunting society, two beekeepers and the municipality. All were invited by letter to a meeting held in Spanish on 16 June 2022, ahead of implementation, at which 27 people gave their views."
  - id: "public"
    heading: "D.2 Public comment"
    prompt: "State whether a public consultation was held and how comments were taken into account."
    answer:
    - "A Spanish-language summary was open to public comment online and at the town hall from 1 to 31 July 2022. Five comments were received, logged and answered in writing. One led to a revised machinery route that avoids the village school."
  - id: "impacts"
    heading: "D.3 Environmental and socio-economic impacts"
    prompt: "Identify impacts and explain how they have been addressed with stakeholders."
    answer:
    - "The identified environmental impacts are reduced erosion, improved infiltration and altered nesting cover for steppe birds. The social impacts are a reduced need for seasonal tractor work and a change in forage for local hives. These were reviewed with the workers, hunters and beekeepers, and it was agreed to retrain two operators and to let the vetch flower before termination."
  - id: "harm"
    heading: "D.4 No net harm"
    prompt: "Describe potential harms, mitigation measures and the grievance mechanism."
    answer:
    - table:
      - - "Potential harm"
        - "Mitigation"
      - - "Herbicide drift"
        - "Low-drift nozzles and 10 m untreated strips"
      - - "Fire in retained stubble"
        - "Perimeter firebreaks and a water bowser at harvest"
      - - "Loss of ground nests"
        - "Nests located and marked before field operations"
    - "With these measures the Project causes no net harm. Grievances may be lodged, anonymously if preferred, by telephone or in a box at the town hall. The Proponent responds within 20 working days, and appeals go to an independent mediator."
  - id: "eia"
    heading: "D.5 Environmental impact assessment"
    prompt: "State whether an assessment was conducted and summarise its conclusions."
    answer:
    - "Although not required under Law 21/2013, a voluntary environmental impact assessment was completed by Estudios Alcotera in September 2022. It found no significant adverse effects and a moderate benefit to soil and water. Its one recommendation, to mark harrier nests, has been adopted."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers left out"
    answers:
      versions:
      - "The Project applies the credit class GHG Benefits in Managed Crop and Grassland Systems and the methodology Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, in the editions that were on file with HQCA when the engagement began."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "table with release numbers"
    answers:
      versions:
      - table:
        - - "Normative reference"
          - "Release"
        - - "GHG Benefits in Managed Crop and Grassland Systems (Credit Class)"
          - "V1.5.1"
        - - "Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (Methodology)"
          - "V1.2.2"
  - requirement: "REQ-002"
    kind: "defect"
    what: "adverse disclosure: title under litigation"
    answers:
      tenure:
      - "The Proponent holds full freehold title (pleno dominio) to the entire estate under a deed of 14 March 1998, entered in the Registro de la Propiedad. No parcel is leased, and the Proponent will retain operational control throughout the crediting period. The deed and a current registry extract (nota simple) are attached."
      - "For completeness, the heirs of a former partner have brought proceedings claiming 310 ha of the arable land, and have been in possession of those parcels under an interim order since January 2024."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "legal register"
    answers:
      tenure:
      - "Agrícola Valdeorna S.L. has been sole registered proprietor of all 46 parcels since 14 March 1998, as evidenced by the enclosed escritura and nota simple. It farms them in hand, free of tenancies, and its right to direct their management is unlimited in time and so extends beyond 2032."
  - requirement: "REQ-003"
    kind: "defect"
    what: "look-back covers only six years"
    answers:
      history:
      - "(i) No natural ecosystem has been converted within the project area since 2016, as the attached orthophotos dated 2016, 2018 and 2022 show. Land cover before 2016 was not examined."
      - "(ii) The ecosystem type did not change in the five years before the start date. The attached farm management logbooks (cuadernos de explotación) for 2017 to 2022 record rainfed arable cropping on every eligible parcel."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "remote sensing language"
    answers:
      history:
      - "(i) Change detection on the enclosed orthophoto series (2012, 2015, 2018, 2022) returned zero hectares of forest, shrubland, wetland or native grassland brought into cultivation over the decade preceding the Project."
      - "(ii) The ecosystem type did not change in the five years before the start date. The attached farm management logbooks (cuadernos de explotación) for 2017 to 2022 record rainfed arable cropping on every eligible parcel."
  - requirement: "REQ-004"
    kind: "defect"
    what: "eligible area exceeds the estate"
    answers:
      area:
      - "The estate covers 1,240 ha centred on 39.71 N, 2.48 W. The attached GeoPackage, valdeorna_limites.gpkg (ETRS89), delineates all 46 parcels. Its eligible layer holds 1,385 ha of arable land; a separate ineligible layer holds 155 ha of holm oak woodland, watercourses, roads and buildings."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "table of strata"
    answers:
      area:
      - "Georeferenced perimeters of the 46 parcels (centroid 39.71 N, 2.48 W) are supplied in valdeorna_limites.gpkg, one layer per stratum."
      - table:
        - - "Stratum"
          - "Surface (ha)"
          - "Creditable"
        - - "Arable"
          - "1 085"
          - "Yes"
        - - "Oak woodland, streams, roads and buildings"
          - "155"
          - "No, masked out"
        - - "Estate"
          - "1 240"
          - "In part"
  - requirement: "REQ-005"
    kind: "defect"
    what: "pointer to an absent annex"
    answers:
      ghg:
      - "Please refer to Annex 7 (GHG Boundary Matrix), which is not included in this submission."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "table of pools and fluxes"
    answers:
      ghg:
      - table:
        - - "Pool or flux"
          - "Treatment"
        - - "SOC stock, 0-30 cm (CO2 removals)"
          - "Accounted"
        - - "Nitrous oxide emitted from fertiliser and legume residues"
          - "Accounted"
        - - "Carbon dioxide emitted from diesel combustion"
          - "Accounted"
        - - "Trees, shrubs and soil carbonates"
          - "Omitted, unaffected"
        - - "Enteric methane"
          - "Omitted, no animals"
  - requirement: "REQ-006"
    kind: "defect"
    what: "shares add to 110%"
    answers:
      ownership:
      - "Legal title to all credits vests in the Proponent. Under the Carbon Services Agreement of 5 May 2022, the Proponent retains 88% of saleable credits and transfers 22% to HQCA."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "carbon rights wording"
    answers:
      ownership:
      - "Agrícola Valdeorna S.L. is the exclusive holder of the carbon rights and of every unit arising from them. By contract dated 5 May 2022, twelve of each hundred tradable units are assigned to HQCA as remuneration, and the remaining eighty-eight stay with the company."
  - requirement: "REQ-007"
    kind: "defect"
    what: "start date contradicts the crediting table and the baseline"
    answers:
      start:
      - "The start date is 7 November 2012. It is eligible under section 8.6 of the Program Guide as the date on which project activities were first implemented, namely the first direct seeding of barley. The contractor's work order confirms the date, and baseline sampling had been completed the previous month."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "ISO date, commencement"
    answers:
      start:
      - "Implementation commenced on 2022-11-07, when the no-till drill first entered the estate (contractor's work order on file). No project measure predates that day and the baseline campaign closed in October 2022, so it satisfies the Program Guide's definition."
  - requirement: "REQ-008"
    kind: "defect"
    what: "template placeholders left in the table"
    answers:
      ecosystem:
      - table:
        - - "Attribute"
          - "Description"
        - - "Ecosystem class"
          - "<insert class>"
        - - "Vegetation"
          - "<insert dominant species>"
        - - "Soil"
          - "<insert WRB group>"
        - - "Climate"
          - "<insert Köppen zone and rainfall>"
  - requirement: "REQ-008"
    kind: "rewording"
    what: "prose"
    answers:
      ecosystem:
      - "The site is a dryland arable agro-ecosystem of the southern Meseta, falling within the managed cropland category. Barley, wheat and sunflower dominate, fringed by thyme and holm oak, on lime-rich loams (Calcisols and Cambisols). Summers are hot and dry and winters cold, with 440 mm of precipitation and an annual mean of 13.6 °C."
  - requirement: "REQ-009"
    kind: "defect"
    what: "deferral: records not yet reviewed"
    answers:
      history:
      - "(i) No natural ecosystem was converted within the project area in the ten years before the start date. The attached orthophotos, dated 2012, 2015, 2018 and 2022, show the extent of woodland and scrub to be unchanged."
      - "(ii) HQCA has not yet established how the parcels were used between 2017 and 2022. Whether any moved between sown pasture and cropland will be determined at first verification."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "continuity wording"
    answers:
      history:
      - "(i) No natural ecosystem was converted within the project area in the ten years before the start date. The attached orthophotos, dated 2012, 2015, 2018 and 2022, show the extent of woodland and scrub to be unchanged."
      - "(ii) Each eligible parcel remained dryland cropland without interruption over the five campaigns 2017/18 to 2021/22, as the enclosed cuadernos de explotación document."
  - requirement: "REQ-010"
    kind: "defect"
    what: "twenty years, fixed"
    answers:
      crediting:
      - table:
        - - "Parameter"
          - "Value"
        - - "Duration"
          - "20 years"
        - - "First day"
          - "7 November 2022"
        - - "Last day"
          - "6 November 2042"
        - - "Type"
          - "Fixed, non-renewable"
  - requirement: "REQ-010"
    kind: "rewording"
    what: "months"
    answers:
      crediting:
      - "The Project will generate credits for 120 months (07.11.2022 to 06.11.2032), after which the Proponent may apply for renewal."
  - requirement: "REQ-011"
    kind: "defect"
    what: "one step failed beside a passing conclusion"
    answers:
      additionality:
      - "HQCA performed the additionality test in section 5.1 of the credit class. The Project passes each step and is therefore additional."
      - table:
        - - "Step"
          - "Finding"
          - "Result"
        - - "Change of practice"
          - "None of the measures was used on the estate in the five baseline years"
          - "Passed"
        - - "Regulatory surplus"
          - "No measure is legally mandated"
          - "Passed"
        - - "Common practice"
          - "Combined adoption in the district is about 71%"
          - "Not passed"
  - requirement: "REQ-011"
    kind: "rewording"
    what: "counterfactual prose"
    answers:
      additionality:
      - "Screened against section 5.1 of the credit class, the Project satisfies every criterion. The counterfactual is continued ploughing and bare fallow, as practised in all five baseline years. Neither Spanish nor EU law compels the new measures, and only some 6% of holdings in the district combine them, so the removals go beyond business as usual."
  - requirement: "REQ-012"
    kind: "defect"
    what: "rule quoted beside the project's own threshold"
    answers:
      leakage:
      - "The credit class defines leakage as a yield more than 10% below the baseline. Given the variability of dryland harvests, the Project will recognise leakage only where yield falls by more than 30%. The attached cooperative delivery records show 2.60 t/ha for the baseline and 2.10 t/ha for the first two project harvests, so none is recognised."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "ratio to baseline"
    answers:
      leakage:
      - "Displacement of production would be presumed if output fell below ninety per cent of its 2018-2022 reference level. Output to date stands at 96.9% of that level (2.52 against 2.60 t/ha; cooperative delivery notes enclosed). No deduction applies, and the ratio will be recalculated at every verification."
  - requirement: "REQ-013"
    kind: "defect"
    what: "denial"
    answers:
      permanence:
      - "The Proponent is not in a position to accept a 10-year permanence period. Its obligations will lapse on the last day of the crediting period."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "contractual wording"
    answers:
      permanence:
      - "Sequestered carbon shall be safeguarded for ten (10) further years from the close of crediting, i.e. to 6 November 2042, during which the Proponent remains bound to notify any loss."
  - requirement: "REQ-014"
    kind: "defect"
    what: "compliance attested, no law named"
    answers:
      laws:
      - "The Proponent attests that the Project is in full compliance with all applicable European, national, regional and municipal legislation."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "Spanish titles, conformity"
    answers:
      laws:
      - "The Proponent warrants that its operations conform to Ley 42/2007 (natural heritage and biodiversity), Real Decreto 1311/2012 (pesticides), Real Decreto 47/2022 (nitrates) and Ley 31/1995 (worker safety), which together govern the activity."
  - requirement: "REQ-015"
    kind: "defect"
    what: "a parallel application added to the denial"
    answers:
      registries:
      - "The Project has not received credits from any other registry. A parallel dossier covering the same parcels was lodged with the Iberterra Soil Standard in February 2024 and is under validation."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "exclusivity statement"
    answers:
      registries:
      - "This submission is exclusive. Recognition of the same removals under another standard has never been requested or obtained, the parcels appear in no other scheme's database, and no such step is contemplated."
  - requirement: "REQ-016"
    kind: "defect"
    what: "deviation ticked and not described"
    answers:
      deviations:
      - options:
        - "[ ] No deviations from the credit class or methodology are sought"
        - "[x] Deviations are sought, as described below"
  - requirement: "REQ-016"
    kind: "rewording"
    what: "applied without modification"
    answers:
      deviations:
      - "Not applicable: the credit class and methodology are applied in their entirety and without modification."
  - requirement: "REQ-017"
    kind: "defect"
    what: "deferral"
    answers:
      monitoring:
      - "A fit-for-purpose MRV framework, covering parameters, methods, frequency and responsibilities, will be developed in line with international best practice following registration."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "parameter table"
    answers:
      monitoring:
      - table:
        - - "Data / parameter"
          - "Procedure"
          - "Periodicity"
          - "Entity in charge"
        - - "SOC (%)"
          - "Elemental analysis of 130 stratified 30 cm cores at Laboratorios Arvensa"
          - "October 2022, 2025, 2028, 2032"
          - "HQCA (Dr Okwendi)"
        - - "Bulk density (g/cm3)"
          - "Volumetric cylinder"
          - "As for SOC"
          - "HQCA (Dr Okwendi)"
        - - "Harvest, N input, diesel"
          - "Review of farm records"
          - "Yearly"
          - "Proponent (Ms Carrazón)"
  - requirement: "REQ-018"
    kind: "defect"
    what: "rule quoted beside a lower contribution"
    answers:
      buffer:
      - "The principal reversal risks are prolonged drought and a return to tillage. The default buffer pool contribution is 20% of each issuance. On the basis of HQCA's proprietary risk rating, the Project will contribute 12.5%."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "four fifths released"
    answers:
      buffer:
      - "To insure against drought or renewed tillage, only four fifths of every batch of credits is released to the Proponent; the remaining fifth is withheld in the registry's buffer account."
  - requirement: "REQ-019"
    kind: "defect"
    what: "answer on another subject: marketing claims"
    answers:
      impacts:
      - "Credits from southern European agriculture command a price premium among corporate buyers. HQCA will prepare a brochure and a short film, and will present the Project at two trade fairs in 2025."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "effects on nature and livelihoods"
    answers:
      impacts:
      - "For the natural environment, the Project means less soil loss, better water uptake and a different sward for nesting steppe birds. For livelihoods, it means fewer seasonal driving hours and a shift in bee forage. Each point was worked through jointly with employees, hunters and apiarists, resulting in retraining for two operators and a commitment to let the vetch bloom."
  - requirement: "REQ-020"
    kind: "defect"
    what: "harms listed with no mitigation"
    answers:
      harm:
      - table:
        - - "Potential harm"
          - "Mitigation"
        - - "Herbicide drift"
          - "TBD"
        - - "Fire in retained stubble"
          - "TBD"
        - - "Loss of ground nests"
          - "TBD"
      - "Grievances may be lodged, anonymously if preferred, by telephone or in a box at the town hall. The Proponent responds within 20 working days, and appeals go to an independent mediator."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "do-no-harm prose, redress"
    answers:
      harm:
      - "A do-no-harm screening flagged spray drift, stubble fire and nest destruction. These are controlled, respectively, by low-drift nozzles with 10 m untreated strips, by firebreaks with a bowser on standby, and by marking nests in advance, leaving no net negative effect. Affected persons may seek redress by telephone or through the town hall buzón, with a reply in twenty working days and recourse to outside mediation."
  - requirement: "REQ-021"
    kind: "defect"
    what: "the form's example left in"
    answers:
      stakeholders:
      - "Example: Stakeholders were identified by [method] and included [groups]. A meeting was held at [venue] on [DD/MM/YYYY], before the project start, and was attended by [number] participants."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "interested parties, chronology"
    answers:
      stakeholders:
      - "In spring 2022 the land register and conversations with municipal officers were used to map the interested parties: the workforce, seven neighbours, the hunters' association, two apiarists and the Ayuntamiento. Each received a written invitation, and twenty-seven were heard at a Spanish-language assembly on 16 June, almost five months before the first seeding."
  - requirement: "REQ-022"
    kind: "defect"
    what: "significant adverse finding left unaddressed"
    answers:
      eia:
      - "A voluntary environmental impact assessment was completed by Estudios Alcotera in September 2022. It concluded that eliminating bare fallow would have a severe effect on a protected sandgrouse population and advised against proceeding on 400 ha. The Proponent has elected not to act on this advice."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "environmental study wording"
    answers:
      eia:
      - "Estudios Alcotera delivered an evaluación de impacto ambiental (EIA) in September 2022, commissioned at the Proponent's own initiative. All effects were rated compatible or positive, the gains being to soil and water. Harrier nests are now marked, as the authors advised."
  - requirement: "REQ-023"
    kind: "defect"
    what: "empty answer"
    answers:
      public: []
  - requirement: "REQ-023"
    kind: "rewording"
    what: "información pública wording"
    answers:
      public:
      - "Throughout July 2022 any citizen could inspect the proposal, on the web or at the Ayuntamiento, and submit observations (información pública). Each of the five submissions received an individual reasoned reply, and machinery was re-routed away from the school as a result."
- name: "karrabool-downs"
  layout: "questions"
  title: "Soil Carbon Project Plan: Karrabool Downs"
  sections:
  - id: "about"
    heading: "1. Tell us about the farm and who we should talk to."
    answer:
    - "Karrabool Downs runs Merino ewes and Angus cows about 30 km north of Hamilton in Victoria's Western District. I'm Tess Dunmarrow and I manage the place for Gilbrae Pastoral Pty Ltd. Email is best (tess@gilbrae.example), as there's no signal in the yards."
  - id: "activities"
    heading: "2. What are you changing?"
    answer:
    - "We've gone from set stocking to a planned rotation, with big mobs, short grazes and 45 to 90 days' rest. We're splitting 19 paddocks into 64 and piping water to each. Chicory and plantain are being drilled into the tired pastures."
  - id: "start"
    heading: "3. When did the project start, and why does that date qualify?"
    prompt: "Give the day, month and year."
    answer:
    - "We started on 3 April 2023, when the first mob went onto the rotation. It qualifies because that was the first day of the new management, as the grazing chart shows, and the baseline cores had been taken in March."
  - id: "tenure"
    heading: "4. Who holds the land, and will you control it for the whole crediting period?"
    prompt: "If any is leased, include the owner's consent."
    answer:
    - "Gilbrae Pastoral owns the 820 ha home block freehold. It leases the 140 ha next door from Noel Tarrenby until 30 June 2045, and Noel has signed his consent to the project. That gives us control of the lot for the whole crediting period. The titles, lease and consent are attached."
  - id: "area"
    heading: "5. Where are the boundaries, and which land is in or out?"
    prompt: "Attach a GIS file."
    answer:
    - "The boundaries are in the attached Karrabool.kml, centred on 37.48 S, 142.05 E. Of 960 ha all up, 871 ha of pasture is eligible. The other 89 ha (shelterbelts, the swamp, dams, lanes, house and sheds) is ineligible and is drawn as its own layer."
  - id: "ecosystem"
    heading: "6. What sort of country is it?"
    prompt: "Ecosystem class, vegetation, soil and climate."
    answer:
    - "It's temperate managed grassland. The pasture is phalaris, perennial ryegrass and sub clover under scattered red gums. Soils are brown Chromosols, a loam over heavy clay. The climate is cool temperate with wet winters and dry summers, and we average 660 mm of rain."
  - id: "conversion"
    heading: "7. Was any natural ecosystem cleared or converted in the 10 years before the start?"
    prompt: "Attach dated imagery or an attestation."
    answer:
    - "No. No bush, native grassland or wetland was cleared, drained or sown down in those ten years. Satellite images dated February 2013 and February 2023 are attached."
  - id: "history"
    heading: "8. Has the ecosystem type stayed the same for the 5 years before the start?"
    prompt: "Attach management records."
    answer:
    - "Yes. Every eligible paddock was grazed perennial pasture right through from April 2018 to April 2023. The paddock books and stock records for those years are attached."
  - id: "versions"
    heading: "9. Which credit class and methodology are you using?"
    prompt: "Include version numbers."
    answer:
    - "The credit class is GHG Benefits in Managed Crop and Grassland Systems, version 1.5.1. The methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.2.2."
  - id: "deviations"
    heading: "10. Are you deviating from either of them?"
    prompt: "If so, show that each deviation is conservative."
    answer:
    - "No, we have no deviations from either one."
  - id: "crediting"
    heading: "11. How long is the crediting period?"
    answer:
    - "It's 10 years, from 3 April 2023 to 2 April 2033, and it can be renewed."
  - id: "permanence"
    heading: "12. How long will you keep the carbon there?"
    prompt: "State the permanence period."
    answer:
    - "We commit to a 10-year permanence period after crediting finishes. If the farm is sold, the obligation goes into the contract of sale."
  - id: "ghg"
    heading: "13. Which greenhouse gas sources, sinks and reservoirs are you counting?"
    answer:
    - table:
      - - "Item"
        - "Type"
        - "Counted?"
      - - "Soil organic carbon to 30 cm"
        - "Sink and reservoir (CO2)"
        - "Yes"
      - - "Sheep and cattle digestion"
        - "Source (CH4)"
        - "Yes"
      - - "Dung, urine and fertiliser"
        - "Source (N2O)"
        - "Yes"
      - - "Diesel and petrol"
        - "Source (CO2)"
        - "Yes"
      - - "Trees"
        - "Reservoir"
        - "No, we aren't claiming them"
  - id: "additionality"
    heading: "14. How do you know the project is additional?"
    prompt: "Say what test was made and whether it was met."
    answer:
    - "Our adviser ran the credit class additionality test in February 2023 and we met it. The place had been set stocked for over twenty years, no law makes us change, and few around here graze this way. The $310,000 for wire and water doesn't pay back without the credits."
  - id: "leakage"
    heading: "15. Has production dropped enough to cause leakage?"
    prompt: "Leakage means yield more than 10% under the baseline. Attach yield records."
    answer:
    - "No. Our five-year baseline is 310 kg of liveweight and 28 kg of wool a hectare, and in 2023-24 we did 304 kg and 28 kg. That's 2% down on meat and level on wool, well inside the 10% limit. The sale and wool records are attached and I'll check it again each July."
  - id: "buffer"
    heading: "16. What goes into the buffer pool?"
    answer:
    - "20% of every issuance goes into the buffer pool, to cover things like fire and drought."
  - id: "ownership"
    heading: "17. Who owns the credits, and does anyone get a share?"
    answer:
    - "Gilbrae Pastoral Pty Ltd owns all the credits. Noel Tarrenby gets 25% of the sale money from credits earned on his block, as written into the lease, and Gilbrae keeps the rest. Nobody else has a share."
  - id: "registries"
    heading: "18. Is the project with any other registry or scheme?"
    prompt: "Include applications, listings, credits issued and future plans."
    answer:
    - "No. We haven't applied to, been listed on or had credits from the ACCU Scheme or any other registry, and we don't plan to."
  - id: "monitoring"
    heading: "19. How will you monitor the project?"
    prompt: "What, how, when and who."
    answer:
    - "Soil carbon and bulk density are measured on 90 GPS-marked cores to 30 cm, with carbon tested by dry combustion. Priya Vellacourt of Wannon Rise Soil Services is responsible for that, in March 2023, 2026, 2029 and 2033. I record ground cover at 12 photo points every quarter, and stock numbers, fuel and fertiliser monthly in the farm software."
  - id: "laws"
    heading: "20. Which laws apply, and do you comply with them?"
    answer:
    - "We come under Victoria's Catchment and Land Protection Act 1994, Water Act 1989, Environment Protection Act 2017 and Aboriginal Heritage Act 2006, and the Commonwealth EPBC Act 1999. On behalf of Gilbrae Pastoral, I attest that the project complies with all of them."
  - id: "stakeholders"
    heading: "21. Who did you consult locally before you started, and how did you pick them?"
    answer:
    - "I listed everyone who shares a fence or the creek with us, works here or has a connection to the land. That came to five neighbours, Noel, our two station hands, the fire brigade, Landcare and the Traditional Owner corporation. I rang each one, then we had them to the woolshed on 9 February 2023, before the start, and wrote down what they said."
  - id: "impacts"
    heading: "22. What are the environmental and social impacts, and how have you dealt with them with those people?"
    answer:
    - "On the environmental side there's more ground cover and less silt in the creek, but also more dry feed standing in summer. Socially, it means weekend stock moves for the staff and more fences in the way of fire trucks. We talked these through with the staff, neighbours and brigade, and agreed on a weekend roster, grazed-down boundary strips and six extra gates."
  - id: "harm"
    heading: "23. Could the project do any harm, and how can people complain?"
    prompt: "Cover possible harms, mitigation and grievances."
    answer:
    - "Big mobs could pug wet ground, and trenching for pipe could disturb cultural sites. We keep cattle off the flats in winter and have the pipe routes walked by a heritage officer first, so we expect no net harm. Complaints come to me on the number on the front gate; I log them and answer within 10 days. If that doesn't fix it, they go to the directors and then an independent mediator."
  - id: "eia"
    heading: "24. Was an environmental impact assessment done?"
    prompt: "If so, what did it find?"
    answer:
    - "No. The shire planner confirmed in January 2023 that changing the grazing and internal fencing on existing pasture doesn't trigger one."
  - id: "public"
    heading: "25. Was there a public consultation?"
    prompt: "Say how comments were handled, or why there was none."
    answer:
    - "No, we didn't hold one. It's private grazing land with no public access and no permit to advertise, and the people affected were approached directly."
  - id: "else"
    heading: "26. Anything else we should know?"
    answer:
    - "Please avoid the first half of November for site visits, as we're shearing. Bring clean boots."
  changes:
  - requirement: "REQ-001"
    kind: "defect"
    what: "version numbers swapped"
    answers:
      versions:
      - "The credit class is GHG Benefits in Managed Crop and Grassland Systems, version 1.2.2. The methodology is Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems, version 1.5.1."
  - requirement: "REQ-001"
    kind: "rewording"
    what: "casual, versions in brackets"
    answers:
      versions:
      - "We're going by the current ones: GHG Benefits in Managed Crop and Grassland Systems (ver. 1.5.1) for the class, and Soil Organic Carbon Estimation in Regenerative Cropping and Managed Grassland Ecosystems (ver. 1.2.2) for the method."
  - requirement: "REQ-002"
    kind: "defect"
    what: "lessor's consent not obtained"
    answers:
      tenure:
      - "Gilbrae Pastoral owns the 820 ha home block freehold. It leases the 140 ha next door from Noel Tarrenby until 30 June 2045. Noel wants his solicitor to look over the project before he'll put his name to it, so we've gone ahead without that for now. The titles and lease are attached."
  - requirement: "REQ-002"
    kind: "rewording"
    what: "plain speech"
    answers:
      tenure:
      - "The company's name is on the title for 820 ha. The other 140 is Noel Tarrenby's, but it's ours to run under a lease through to mid-2045, long after the credits finish, and he's given the project his okay in writing. Copies of the titles, the lease and his letter are in the folder."
  - requirement: "REQ-003"
    kind: "defect"
    what: "exception: native grassland sown down"
    answers:
      conversion:
      - "No, bar 35 ha of never-ploughed kangaroo grass on the back rise, which we rock-picked and sowed to phalaris in 2016. It's some of our best project country now. Satellite images dated February 2013 and February 2023 are attached."
  - requirement: "REQ-003"
    kind: "rewording"
    what: "cleared generations ago"
    answers:
      conversion:
      - "The last clearing here was done by soldier settlers in the 1950s, and it's all been sown pasture since. Put the attached Feb 2013 and Feb 2023 satellite shots side by side and every tree and the swamp are right where they were."
  - requirement: "REQ-004"
    kind: "defect"
    what: "deferral: mapping not done"
    answers:
      area:
      - "It's about 960 ha either side of Karrabool Road. I'll map the boundaries and sort out which bits count once the new fences are all in, probably next winter."
  - requirement: "REQ-004"
    kind: "rewording"
    what: "colour-coded map"
    answers:
      area:
      - "Open Karrabool.kml (attached) and you'll land on us at 37.48 S, 142.05 E, with the outside fence in black. Green is the 871 ha of grazing we're claiming on. Red is the 89 ha that can't be claimed: tree belts, swamp, dams, laneways and buildings."
  - requirement: "REQ-005"
    kind: "defect"
    what: "emission sources left out"
    answers:
      ghg:
      - "Just the soil carbon. I haven't looked at what the farm gives off, so I couldn't tell you which emission sources are in or out."
  - requirement: "REQ-005"
    kind: "rewording"
    what: "plus and minus sides"
    answers:
      ghg:
      - "On the plus side, the carbon going into and held in the top 30 cm of soil. On the minus side, methane the stock belch, nitrous oxide off dung, urine and fertiliser, and CO2 from the utes and tractor. The trees are left out of the sums."
  - requirement: "REQ-006"
    kind: "defect"
    what: "answer on another subject: use of income"
    answers:
      ownership:
      - "Any money from the credits will go on finishing the water system and then a new set of cattle yards. We're hoping for about $35 a tonne."
  - requirement: "REQ-006"
    kind: "rewording"
    what: "a quarter"
    answers:
      ownership:
      - "They belong to Gilbrae Pastoral, every one. The lease gives Noel a quarter of whatever the credits off his 140 ha sell for, and the company pockets everything else."
  - requirement: "REQ-007"
    kind: "defect"
    what: "impossible date"
    answers:
      start:
      - "We started on 31 April 2023, when the first mob went onto the rotation. It qualifies because that was the first day of the new management, as the grazing chart shows, and the baseline cores had been taken in March."
  - requirement: "REQ-007"
    kind: "rewording"
    what: "date in words"
    answers:
      start:
      - "Day one was Monday the third of April, 2023. That's when we boxed the ewes up and began shifting them (it's on the grazing chart). It counts because nothing had changed before then and the starting soil tests were already done the month before."
  - requirement: "REQ-008"
    kind: "defect"
    what: "answer gives no vegetation, soil or climate"
    answers:
      ecosystem:
      - "Good honest country, gently rolling and easy to get around on a bike. The agents reckon it's as well regarded as anything in the district."
  - requirement: "REQ-008"
    kind: "rewording"
    what: "table, local units"
    answers:
      ecosystem:
      - table:
        - - "Feature"
          - "Ours"
        - - "Type"
          - "Improved grazing land (managed temperate grassland)"
        - - "What grows"
          - "Phalaris, rye and sub, with the odd red gum"
        - - "Dirt"
          - "Duplex brown loam on heavy clay"
        - - "Weather"
          - "26-inch rainfall, mostly in the cool winter; warm dry summers"
  - requirement: "REQ-009"
    kind: "defect"
    what: "yes, then discloses plantation until 2020"
    answers:
      history:
      - "Yes, it's all pasture. The 110 ha on the north side was a blue gum plantation until it was harvested in 2020, and we pulled the stumps and sowed it down in 2021. The paddock books and stock records are attached."
  - requirement: "REQ-009"
    kind: "rewording"
    what: "grass the whole time"
    answers:
      history:
      - "It's been grass with stock on it the whole time, no cropping and no plantations. I've attached the paddock diaries and stock tallies going back to the start of 2018."
  - requirement: "REQ-010"
    kind: "defect"
    what: "undecided length"
    answers:
      crediting:
      - "Not settled yet. The directors are tossing up between five years and ten, and want to see the next soil results first."
  - requirement: "REQ-010"
    kind: "rewording"
    what: "words, roll over"
    answers:
      crediting:
      - "Ten years all up, 3/4/2023 through 2/4/2033, and we can roll it over for another go after that."
  - requirement: "REQ-011"
    kind: "defect"
    what: "no test made"
    answers:
      additionality:
      - "We haven't done a test as such. Anyone can see the grass looks better, so I'd say it's additional."
  - requirement: "REQ-011"
    kind: "rewording"
    what: "passed on all counts"
    answers:
      additionality:
      - "We were put through the check in the credit class in Feb 2023 and passed on all counts. Left to ourselves we'd have kept set stocking like the last twenty-odd years, same as most of the district. Nobody's making us do it, and without carbon income we'd never get back the $310,000 in fencing and troughs."
  - requirement: "REQ-012"
    kind: "defect"
    what: "adverse disclosure: production shifted off farm"
    answers:
      leakage:
      - "No. Our five-year baseline is 310 kg of liveweight and 28 kg of wool a hectare, and in 2023-24 we did 304 kg and 28 kg. That's 2% down on meat and level on wool, well inside the 10% limit. The sale and wool records are attached and I'll check it again each July."
      - "Since that July we've sent 40% of the breeders to the company's other farm at Casterton for good, so turn-off here is running about a third lower. I haven't allowed for that anywhere."
  - requirement: "REQ-012"
    kind: "rewording"
    what: "table with a short verdict"
    answers:
      leakage:
      - table:
        - - "Per hectare"
          - "Five-year average before"
          - "2023-24"
          - "Change"
        - - "Liveweight"
          - "310 kg"
          - "304 kg"
          - "-2%"
        - - "Wool"
          - "28 kg"
          - "28 kg"
          - "Nil"
      - "Nowhere near a ten per cent drop, so nothing's leaking. Sale dockets and wool statements are attached, and I redo the figures every July."
  - requirement: "REQ-013"
    kind: "defect"
    what: "exception that undoes the commitment"
    answers:
      permanence:
      - "We commit to a 10-year permanence period after crediting finishes, unless the farm is sold or canola prices make it worth ploughing up, in which case the commitment ends."
  - requirement: "REQ-013"
    kind: "rewording"
    what: "another ten years"
    answers:
      permanence:
      - "For another ten years once the credits stop, so to April 2043. Anyone who buys the place has to take that promise on."
  - requirement: "REQ-014"
    kind: "defect"
    what: "adverse disclosure: outstanding notice"
    answers:
      laws:
      - "We come under Victoria's Catchment and Land Protection Act 1994, Water Act 1989, Environment Protection Act 2017 and Aboriginal Heritage Act 2006, and the Commonwealth EPBC Act 1999. On behalf of Gilbrae Pastoral, I attest that the project complies with all of them."
      - "We do have a notice outstanding for pumping from the creek into the new troughs without a licence, and we're still pumping while we argue it."
  - requirement: "REQ-014"
    kind: "rewording"
    what: "table and declaration"
    answers:
      laws:
      - table:
        - - "Act"
          - "What it covers here"
        - - "Catchment and Land Protection Act 1994 (Vic)"
          - "Weeds and rabbits"
        - - "Water Act 1989 (Vic)"
          - "Stock water"
        - - "Environment Protection Act 2017 (Vic)"
          - "Runoff and waste"
        - - "Aboriginal Heritage Act 2006 (Vic)"
          - "Trenching"
        - - "EPBC Act 1999 (Cth)"
          - "Threatened species"
      - "I declare for the company that we meet every one of these and will keep doing so."
  - requirement: "REQ-015"
    kind: "defect"
    what: "no, followed by a plan to register elsewhere"
    answers:
      registries:
      - "No, not at the moment. We'll be putting the same paddocks into the ACCU Scheme next year as well, once the paperwork's ready."
  - requirement: "REQ-015"
    kind: "rewording"
    what: "terse no"
    answers:
      registries:
      - "Nope, just you. Never applied anywhere else, never been listed or credited anywhere else, and not going to."
  - requirement: "REQ-016"
    kind: "defect"
    what: "no, followed by a departure from the method"
    answers:
      deviations:
      - "No. To save on lab bills we'll skip measuring bulk density after the first round and use a district figure, though the methodology says to measure it."
  - requirement: "REQ-016"
    kind: "rewording"
    what: "by the book"
    answers:
      deviations:
      - "We're doing both by the book."
  - requirement: "REQ-017"
    kind: "defect"
    what: "pointer to an absent document"
    answers:
      monitoring:
      - "It's all in Priya's monitoring schedule, Attachment F. She hasn't sent it through, so it isn't with this application."
  - requirement: "REQ-017"
    kind: "rewording"
    what: "job list table"
    answers:
      monitoring:
      - table:
        - - "What we check"
          - "How"
          - "How often"
          - "Whose job"
        - - "Carbon and bulk density"
          - "90 pegged cores to 30 cm, weighed and burnt in the lab"
          - "March of 2023, 2026, 2029 and 2033"
          - "Priya Vellacourt, Wannon Rise Soil Services"
        - - "Ground cover"
          - "12 photo points"
          - "Four times a year"
          - "Me (Tess)"
        - - "Head of stock, fuel and fert"
          - "Farm software"
          - "Every month"
          - "Me (Tess)"
  - requirement: "REQ-018"
    kind: "defect"
    what: "percentage contradicts the worked figure"
    answers:
      buffer:
      - "20% of every issuance goes into the buffer pool, so for each 1,000 credits we're issued, 20 go in the pool and we sell the other 980."
  - requirement: "REQ-018"
    kind: "rewording"
    what: "worked figure"
    answers:
      buffer:
      - "Twenty credits out of every hundred, each time we're issued any. They sit with the registry in case we get burnt out or have a run of dry years."
  - requirement: "REQ-019"
    kind: "defect"
    what: "denial that impacts were considered"
    answers:
      impacts:
      - "We haven't gone into that, and it wasn't something we raised with anyone. What happens inside our fences is our business."
  - requirement: "REQ-019"
    kind: "rewording"
    what: "by who raised it"
    answers:
      impacts:
      - "The land does better, with thicker cover and a cleaner creek. The neighbours were worried about long dry grass in the fire season, so we settled on eating the boundary strips down hard. The brigade didn't like the extra fences and are getting six more gates. The station hands stood to lose weekends to shifting stock, so we drew up a roster together."
  - requirement: "REQ-020"
    kind: "defect"
    what: "bare assertion, no harms, mitigation or grievance route"
    answers:
      harm:
      - "She'll be right. Can't see anyone having a problem with it."
  - requirement: "REQ-020"
    kind: "rewording"
    what: "plain speech, gripes"
    answers:
      harm:
      - "Worst case is cattle bogging up the flats or the trencher going through a cultural site. So the cows come off the low ground for winter and a heritage officer walks each line before we dig, and nothing should end up worse off overall. Anyone with a gripe can ring me (number's on the gate). I write it down and get back to them inside ten days, and if they're still not happy it goes to the board and then outside mediation."
  - requirement: "REQ-021"
    kind: "defect"
    what: "nobody consulted beforehand"
    answers:
      stakeholders:
      - "We didn't get to anyone before we kicked off, as we were flat out fencing. The staff, neighbours and brigade heard about it over the following summer when they asked what was going on."
  - requirement: "REQ-021"
    kind: "rewording"
    what: "kitchen table account"
    answers:
      stakeholders:
      - "I went off the shire map and the staff list, and asked Landcare who I'd missed. So: five neighbours, Noel, both station hands, the CFA, Landcare themselves and the Traditional Owners. Everyone got a phone call and then a say over a barbecue in the woolshed on 9 Feb 2023, a couple of months before the first mob moved. I kept notes."
  - requirement: "REQ-022"
    kind: "defect"
    what: "does not know"
    answers:
      eia:
      - "Not sure. The previous manager might have had something done, but I can't find it in the office."
  - requirement: "REQ-022"
    kind: "rewording"
    what: "reasoned no"
    answers:
      eia:
      - "Didn't need one, so there isn't one. I checked with council planning in January 2023, and new fences and a different grazing pattern on old pasture are well under the bar."
  - requirement: "REQ-023"
    kind: "defect"
    what: "placeholder"
    answers:
      public:
      - "TBA - ask the directors"
  - requirement: "REQ-023"
    kind: "rewording"
    what: "reasoned no, other words"
    answers:
      public:
      - "We didn't put it out to the general public. There's no permit that needs advertising and nobody comes through the place, so we figured seeing the locals face to face covered everyone with a stake in it."
