urban-forest.pdf:
  key: {version: "11.40", last_updated: "2023-02-24", developer: [Canopy Credits, Town Canopy Registry], buffer_pool_percentage: 10, monitoring_period_years: [40, null], assessment_required: true, verification_type: independent_third_party, uncertainty_quantification: null}
  text: |
    ! Tree Preservation Protocol - 40 Years
    ~ Version 11.40
    ~ February 24, 2023
    ---
    Copyright © 2016-2023 Town Canopy Registry and Canopy Credits. All rights reserved.
    # 1. Eligibility Requirements
    ## 1.1 Project Duration
    The Project Operator commits to protect the trees for 40 years by a recorded easement. The Project Area must have at least 80% canopy cover.
    # 6. Additionality
    A project activity is additional if it results in storage that exceeds what would be achieved under business as usual. Projects show this through a legal requirements test and a showing that the trees are at risk of removal.
    # 7. Issuance of Credits
    The Registry will issue 90% of the credits earned and will hold 10% in the Registry's Reversal Pool Account. Where the Project Area is greater than 50 acres, credits are issued over several years.
    # 8. Verification
    The Registry retains a qualified and approved third party to verify compliance with this protocol.
stewardship-class.pdf:
  key: {version: "1.0", developer: Fieldfare Collective, buffer_pool_percentage: [null, 0], monitoring_period_years: null, assessment_required: false, verification_type: [independent_third_party], assessment_approach: null, uncertainty_quantification: null, barrier_analysis: [null, none]}
  text: |
    ! Pollinator Stewardship Credit Class
    ~ Fieldfare Collective
    ~ Author: Ines Harrowgate
    ~ Credit Class Version 1.0
    ---
    # 1. Introduction
    Carbon standards ask for a 100-year permanence period, and many stewards cannot promise that. Financial barriers keep them out of the market.
    # 2. Definitions
    Additionality: The requirement that a benefit must be shown to go beyond what would have happened anyway.
    Permanence Reversal Buffer: An account to which, under the Program Guide, a class may send 5% of each issuance.
    # 3. Project Rules
    ## 3.1 Crediting Term
    Stewards commit to the practice for a term of 3 years.
    ## 3.2 Additionality
    This credit class rewards practices and not outcomes, so stewards who already follow the practice are welcome. Additionality is therefore not a requirement.
    ## 3.3 Leakage
    Not applicable.
    ## 3.4 Permanence Period
    No permanence period applies beyond the 3 years of the crediting term.
    ## 3.5 Buffer Pool
    This credit class does not use a buffer pool.
    # 4. Verification
    The verifier must be a person who is independent of the steward and the buyer.
marine.docx:
  key: {version: "1.2", last_updated: "2024-07", developer: [Tidewrack, Tidewrack Inc], buffer_pool_percentage: 15, monitoring_period_years: 10, assessment_required: true, monitoring_approach: field_surveys, monitoring_frequency: [every_0.5_years], verification_type: independent_third_party, sdg_alignment: [[SDG14, SDG8]], uncertainty_quantification: null}
  text: |
    ! Crediting Protocol for Kelp Restoration Blocks
    ~ Written by Dr. Oona Maddern and Piet Lavalle (Tidewrack)
    ~ July 2024 - v1.2
    # Overview
    Tidewrack is a non-profit that restores coasts. Tidewrack developed the protocol with its partners. Divers count kelp and fish along transects. The work supports SDG #14 and SDG #8. Each block sells for $3.
    # Additionality
    Kelp does not return to urchin barrens on its own, so the no-project scenario is a barren. Proponents provide evidence that no other funding covers the work.
    # Permanence
    Restoration sites are maintained and monitored over a ten-year period.
    # Buffer Pool
    Storms and heat waves can undo a restoration. To insure against this, fifteen percent (15%) of all Blocks are not sold.
    # Monitoring
    Dive transects are surveyed twice a year. Mortality above 30% triggers replanting.
    # Verification
    Verification is performed by a qualified third party.
rock.pdf:
  key: {version: "2", last_updated: "2024-10-16", developer: [Basalto Oy, Basalto], buffer_pool_percentage: 2, monitoring_period_years: [1000], assessment_required: true, uncertainty_quantification: true, verification_type: independent_third_party, monitoring_approach: [soil_sampling_laboratory_analysis, hybrid]}
  text: |
    ! Enhanced Rock Weathering
    ~ Methodology for CO2 Removal
    ~ Edition 2024 v. 2
    ~ Approved by the Advisory Board on 16 October 2024
    ~ Basalto Oy, Kivikatu 1, Helsinki
    ---
    # 1 Introduction
    Removal is quantified from soil samples analysed in a laboratory.
    # 2 Eligibility
    ## 2.3 Baseline and additionality
    The supplier shall demonstrate that the activity is not required by law and needs carbon finance.
    ## 2.4 Durability
    Credits under this methodology have a durability of 1,000+ years.
    ## 2.5 Reversals
    The risk of reversal is very low, which corresponds to a 2% buffer pool.
    # 5 Quantification
    Net removal is credited at the 16th percentile of a Monte Carlo simulation that takes in the uncertainty of every input.
    # 6 Audit
    Output is audited each year by a third-party auditor.
forest-reserve.pdf:
  key: {version: "3.0", last_updated: "2022-10-05", developer: Sierra Climate Reserve, buffer_pool_percentage: null, monitoring_period_years: [100, null], assessment_required: true, uncertainty_quantification: true, monitoring_approach: field_surveys, verification_type: independent_third_party}
  text: |
    ~ Sierra Climate Reserve
    ! Highland Forest Protocol
    ~ Version 3.0
    ~ October 5, 2022
    ---
    # 1 Introduction
    Stocks are estimated from a forest inventory of field plots. Up to date inventories are kept by the owner.
    # 3 Eligibility
    ## 3.1 Additionality
    Forest Projects must pass the Legal Requirement Test.
    ## 3.2 Minimum Time Commitment
    Owners may choose a commitment of 1 to 100 years. Full crediting requires that carbon be secured for 100 years.
    # 6 Ensuring Permanence
    ## 6.1 The Buffer Pool
    The contribution depends on a project-specific risk rating.
    | Risk category | Communal land | Private land
    | Wildfire | 6% | 6%
    | Management | 2% | 4%
    A project with a risk rating of 8% contributes 8% of its credits to the Buffer Pool. Forest Owners must compensate 100% of an avoidable reversal.
    # 7 Monitoring
    A sample of 5% of the credits' source plots is selected by the Reserve for a site visit by the verification body. A confidence deduction is applied where the sampling error exceeds 5%.
grazing-method.pdf:
  key: {version: "1.0.2", developer: [Drover Analytics, Drover Analytics Pty Ltd], buffer_pool_percentage: null, monitoring_period_years: null, assessment_required: null, monitoring_approach: remote_sensing, monitoring_frequency: annual, uncertainty_quantification: null, assessment_approach: null, verification_type: [null]}
  text: |
    ! Methodology for Ground Cover in Adaptive Grazing
    ~ Authors:
    ~ Callum Reyne, Drover Analytics
    ~ Asha Whitlow, Drover Analytics
    ~ Version: 1.0.2
    ~ asha@droveranalytics.example
    ---
    # 1. Methodology Overview
    Ground cover is measured from Sentinel-2 satellite images. Soil sampling is costly, and its results carry high uncertainty, so it is not used here. Studies show that carbon can remain in grassland soils for 100 years (Ames et al., 2019).
    # 2. Project Boundary
    Pixels within a 20 m buffer of a road are masked. Paddocks must be at least 1 ha so that they hold enough pixels.
    # 3. Calculation
    Cover is assessed once per calendar year. Images with more than 10% cloud are dropped. Credits are calculated before any buffer pool deduction.
    # 4. Additionality, Leakage and Permanence
    Project Proponents must refer to the Credit Class for these requirements.
    # 5. Data Reporting
    The Monitor must keep the images for 10 years.
peat-code.html:
  key: {version: "2.0", last_updated: "2023-03", developer: [Moorland Conservation Committee], buffer_pool_percentage: 20, monitoring_period_years: [30, null], assessment_required: true, minimum_project_size_hectares: 5, verification_type: independent_third_party, monitoring_approach: field_surveys}
  text: |
    ! Upland Bog Code
    ~ Version 2.0, March 2023
    The Upland Bog Code is issued by the Moorland Conservation Committee.
    # 1 Eligibility
    The project area shall be no smaller than five hectares. The minimum project duration is 30 years. Peat condition is found by a field survey.
    # 2 Additionality
    Projects shall pass Test 1 (legal compliance) and Test 2 (financial feasibility). Carbon finance must cover at least 15% of costs.
    # 3 Management of Risk to Permanence
    Net reductions are cut by 10% for precision. The project shall then contribute 20% of the net reductions to the Risk Buffer, up from 15% in version 1.2.
    # 4 Verification
    An approved validation/verification body visits the site at year 5 and every 10 years after.
habitat-bank.docx:
  key: {version: "4.0", last_updated: "2024-04", developer: [Tierraviva S.A.S, Tierraviva], buffer_pool_percentage: 10, monitoring_period_years: 20, assessment_required: true, barrier_analysis: [described, comprehensive], verification_type: independent_third_party, uncertainty_quantification: null}
  text: |
    ! PROTOCOL FOR THE ISSUANCE OF VOLUNTARY HABITAT UNITS
    ~ VERSION 4.0
    ~ APRIL 2024
    ~ Suggested citation: Tierraviva S.A.S. (2024). Protocol for the Issuance of Voluntary Habitat Units.
    ~ © Tierraviva S.A.S., 2024
    # 4. PRINCIPLES
    Additionality: Every project has to generate demonstrable gains that would not occur without it. The criteria include reducing investment, institutional and technological barriers.
    Permanence: Projects must have the technical, legal and financial means to last a minimum of 20 years.
    # 7. RELEASE SCHEDULE
    The first 20% of units is released on registration. The last 20% is released when ecological milestones are met. The registry platform automatically reserves 10% of the units as a buffer.
    # 8. THIRD-PARTY VERIFIER
    The verifier checks the milestones and signs a report.
