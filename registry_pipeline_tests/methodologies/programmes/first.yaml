biochar-class.pdf:
  key: {version: "1.1", last_updated: "2024-02-12", developer: Cinderwell Carbon LLC, buffer_pool_percentage: 5, monitoring_period_years: 100, assessment_required: true, barrier_analysis: [null, none], verification_type: independent_third_party, uncertainty_quantification: null, sdg_alignment: null, documented_benefits: [[soil_health_improvement]]}
  text: |
    ! Distributed Biochar Carbon Removal
    ! Credit Class
    ~ Authors: Maren Oduya, Tobias Fenk
    ~ Cinderwell Carbon LLC
    ~ www.cinderwell.example
    ~ Document ID: CC-0012 V1.1
    ~ Last updated: February 12th, 2024
    ---
    # Disclaimer
    This document has been prepared for informational and procedural purposes only. Its contents are not intended to constitute legal advice. Cinderwell Carbon LLC (Cinderwell) maintains the right to amend or depart from any procedure referred to here. Regen Network Development, PBC operates the registry.
    # Definitions
    Buffer Pool - An account of credits that cannot be sold, kept against losses.
    Verifier - A third party that is contracted to carry out the verification requirements of a credit class.
    # 1. Introduction
    This Credit Class follows the Regen Registry Program Guide v1.0. Programs that credit forests commonly hold back 20% of credits in a buffer pool and ask for 40 years of monitoring.
    # 2. Credit Class Overview
    ## 2.1. Co-Benefits
    The approved co-benefit under this class is soil health.
    # 3. Project Rules
    ## 3.1. Crediting Term
    The crediting term is 5 years, and can be renewed twice.
    # 4. GHG Removal and Emission Reduction Requirements
    ## 4.1. Additionality
    Biomass is eligible only where it would otherwise have been burned or left to rot. The Project Proponent signs a statement that the biochar would not have been made without credit revenue.
    ## 4.2. Permanence Period
    Only the fraction of carbon that remains after 100 years is credited. The permanence period for this Credit Class is therefore 100 years.
    ## 4.3. Buffer Pool
    Because the risk of reversal is low, the Program Guide's default contribution of 20% is reduced to 5% for this Credit Class.
    # 5. Verification
    The Verifier visits at least 10% of kiln sites before each issuance.
watershed.pdf:
  key: {version: "0.9", last_updated: "2023-06", developer: Tarn Basin Alliance, buffer_pool_percentage: null, monitoring_period_years: null, assessment_required: null, monitoring_approach: [field_surveys, null], monitoring_frequency: quarterly, uncertainty_quantification: null, assessment_approach: null}
  text: |
    ! Methodology for Nutrient Removal in Restored Wetlands
    ~ Tarn Basin Alliance
    ~ Version 0.9 | June 2023
    ~ Submitted to Regen Registry
    ---
    # 1. Methodology Overview
    ## 1.1. Scope
    This methodology measures nitrogen and phosphorus that a restored wetland keeps out of a river. Rules on additionality, leakage and permanence are set out in the Credit Class and are outside the scope of this document. Farmers face great uncertainty about future rainfall.
    # 2. Project Boundary
    A 30 m buffer must be drawn around each watercourse. Riparian buffers can take up 60% of the nitrate in runoff. At least 15% of the project area shall be kept as a vegetated buffer. The smallest sampling unit is 0.5 ha. Leakage from pipes and liners must be repaired within a month.
    # 3. Data Collection
    Field surveys of vegetation and water grab samples shall be carried out every three months. Ten years of historical flow records are required for the baseline. Annual rainfall is taken from the nearest station. Laboratory analysis costs about $35 per sample.
    # 4. Data Storage
    Raw data must be retained for at least 7 years.
biodiversity.docx:
  key: {version: "2.0", last_updated: "2024-11-03", developer: Fundación Ceiba Viva, buffer_pool_percentage: 10, monitoring_period_years: 30, assessment_required: true, verification_type: independent_third_party, monitoring_approach: hybrid, monitoring_frequency: annual, minimum_project_size_hectares: 50, estimated_cost_per_credit: [25, null], sdg_alignment: [[SDG13, SDG15]]}
  text: |
    ! Cloud Forest Biodiversity Unit Protocol
    | Protocol developer | Fundación Ceiba Viva
    | Version number | 2.0
    | Date of publication | 3rd November 2024
    | Supersedes | Version 1.3 (8 May 2022)
    # Introduction
    The protocol advances Sustainable Development Goals 13 (Climate Action) and 15 (Life on Land). Projects are monitored with camera traps and transects on the ground, together with satellite images of forest cover.
    # Eligibility
    Sites smaller than 50 hectares are not eligible. The pilot covered 3,400 hectares.
    # Principles
    ## Additionality
    Units are issued only for gains that would not have happened without the project. The holder completes the checklist in Annex 2 to prove this.
    ## Durability
    Landholders commit to conserve the site for no less than thirty (30) years. Units are released over the first 10 years.
    ## Reserve
    Of the units a project generates, 90% may be sold and the remaining 10% are held in the reserve against losses.
    # Monitoring, Reporting and Verification
    A monitoring report is due once a year. Every fifth year the reports are audited by an accredited body that has no ties to the project.
verra.pdf:
  key: {version: "1.1", last_updated: "2023-09-04", developer: [Greywater Partners, Verra], buffer_pool_percentage: null, monitoring_period_years: null, assessment_required: true, barrier_analysis: [described, comprehensive], uncertainty_quantification: true, monitoring_approach: hybrid, monitoring_frequency: every_5_years}
  text: |
    ~ VCS Methodology
    ~ VM0991
    ! RESTORATION OF DEGRADED SHRUBLAND
    ~ Version 1.1
    ~ 4 September 2023
    ~ Sectoral Scope 14
    ---
    Version 1.0 of this methodology was developed by Greywater Partners and approved on 2 March 2020. Version 1.1 was prepared by Verra.
    # 1 SUMMARY DESCRIPTION OF THE METHODOLOGY
    | Additionality | Project Method
    | Crediting Baseline | Project Method
    Carbon stocks are estimated from remote sensing combined with plot-based field measurements.
    # 4 APPLICABILITY CONDITIONS
    The land must not have been cleared of native ecosystems within the 10 years before the start date. Forest is land of at least 0.5 hectares with a canopy above 10%.
    # 7 ADDITIONALITY
    Project proponents must apply the following steps. Step 1: Regulatory surplus. Step 2: Identify investment, institutional or technological barriers that would prevent the activity. Step 3: Common practice.
    # 8 QUANTIFICATION
    ## 8.4 Uncertainty
    Uncertainty is expressed as the half-width of the 90 percent confidence interval. Where it exceeds 10 percent a deduction is applied.
    ## 8.5 Verified Carbon Units
    Buffer credits are calculated by multiplying the change in stocks by the risk rating from the AFOLU Non-Permanence Risk Tool. For a project with a rating of 15%, 150 of 1,000 credits go to the buffer. The long-term average is computed over 100 years.
    # 9 MONITORING
    | Data / Parameter | Area burned
    | Frequency of monitoring/recording | Annually
    Monitoring must be conducted at least every five years, or before each verification if that is sooner. All data must be archived for at least two years after the end of the crediting period.
reserve.pdf:
  key: {version: "2.1", last_updated: "2020-02-13", developer: Prairie Action Reserve, buffer_pool_percentage: null, monitoring_period_years: 100, assessment_required: true, barrier_analysis: [null, none], verification_type: independent_third_party, minimum_project_size_hectares: null}
  text: |
    ! Sagebrush Protocol
    ~ Version 2.1 | February 13, 2020
    ---
    Prairie Action Reserve
    818 Larkspur Street, Suite 710
    © 2020 Prairie Action Reserve. All rights reserved.
    # Acknowledgements
    Technical support was provided by Dunmore Analytics, Inc.
    # 3 Eligibility Rules
    There is no minimum project size, though projects under 500 acres may wish to join a cooperative.
    ## 3.3 Additionality
    The Reserve registers only projects that yield surplus reductions. Projects must satisfy the performance standard test and the legal requirement test. The Reserve does not use a project-by-project barriers analysis.
    ## 3.4 Project Crediting Period
    The crediting period is 50 years.
    ## 3.5 Requirements for Permanence
    The Reserve requires that credited carbon stay out of the atmosphere for 100 years. Project Owners must monitor and verify the project for a period of 100 years following the issuance of any credit. A reversal must be reported within 6 months and made good within 2 years.
    # 5 Quantification
    ## 5.4 Contributing to the Buffer Pool
    Each project's contribution is determined by its own risk rating, from Equation 5.18. The risk of financial failure is 10% for projects with no easement and 0% otherwise. A further 5% is added to the buffer contribution where no site visit has been made.
    # 8 Verification Guidance
    Only ISO-accredited verification bodies trained by the Reserve may verify projects.
standard.pdf:
  key: {version: "1.0", last_updated: "2020-01-28", developer: [The Amber Standard Foundation, Amber Standard Foundation, Lindqvist Agronomy AG], buffer_pool_percentage: 20, monitoring_period_years: null, assessment_required: true, uncertainty_quantification: true, verification_type: independent_third_party, sdg_alignment: [[SDG13]]}
  text: |
    ~ METHODOLOGY
    ! SOIL CARBON FRAMEWORK FOR SMALL FARMS
    ~ SDG 13
    ~ PUBLICATION DATE 28.01.2020
    ~ VERSION v.1.0
    ~ NEXT PLANNED UPDATE 28.01.2023
    ~ RELATED DOCUMENTS - Land Use Activity Requirements v2.3
    ~ CONTACT DETAILS
    ~ The Amber Standard Foundation
    ---
    # 3| APPLICABILITY
    3.1.1 The crediting period shall be between 5 and 20 years. The land shall have been farmed for at least 5 years.
    # 9| UNCERTAINTY
    9.1.1 The project owner shall use a precision of 20% of the mean at the 90% confidence level. Beyond that, the deductions in Table 3 apply.
    # 12| ADDITIONALITY
    12.1.1 All projects shall demonstrate that they would not have been implemented without the benefits of carbon certification.
    # 13| PERMANENCE
    13.1.1 A fixed percentage (currently 20%) of the validated and verified reductions shall be transferred into the Compliance Buffer.
    # 14| MONITORING
    14.1.1 The VVB shall assess the monitoring report at each performance certification.
community.html:
  key: {version: "5.1", developer: [Vivero Foundation, The Vivero Foundation], last_updated: "2023-08-01", buffer_pool_percentage: 20, monitoring_period_years: [50, null], assessment_required: true, barrier_analysis: [described, comprehensive], uncertainty_quantification: true, verification_type: independent_third_party}
  text: |
    ! PM009 Village Agroforestry Carbon Benefit Methodology
    ~ V5.1
    ~ Active from: 1 Aug 2023
    ~ Developed by:
    ~ The Vivero Foundation
    # 6 Baseline Scenario and Additionality
    The baseline scenario and additionality must be described with a barrier analysis, and reassessed every 10 years.
    # 10 Carbon Benefits
    At least 60% of the income from certificates must go to the participants. Future certificates are subject to a 10% achievement reserve. A Risk Buffer of 20% of all certificates remains unsold.
    Sources of uncertainty must be estimated at a 90% confidence level, and an adjustment applied where they exceed 50%.
    # 11 Assurance
    Projects are verified at least every five years by an approved Validation and Verification Body or an Independent Expert.
national.docx:
  key: {version: null, developer: [Department of Land and Climate, null], buffer_pool_percentage: 5, monitoring_period_years: [25, 100, null], assessment_required: [true, null], monitoring_approach: soil_sampling_laboratory_analysis, monitoring_frequency: every_5_years, verification_type: independent_third_party, uncertainty_quantification: [true, null]}
  text: |
    ! Carbon Farming (Measurement of Soil Carbon in Agricultural Systems) Methodology Determination 2021
    ~ made under subsection 106(1) of the Carbon Farming Act 2011
    ~ Prepared by the Department of Land and Climate
    # Part 3 Project requirements
    The proponent must nominate a permanence period of either 25 or 100 years. The baseline period is the 5 years before the application. The Supplement (version 3.2) applies.
    # Part 4 Net abatement amount
    Soil cores must be taken to a depth of at least 30 cm and analysed by an accredited laboratory. Sampling rounds must be no less than 1 year and no more than 5 years apart.
    A risk of reversal buffer of 5% applies to all projects. A further discount of 20% applies to projects with a 25-year permanence period.
    # Part 5 Audit
    A registered greenhouse and energy auditor must prepare at least three audit reports.
