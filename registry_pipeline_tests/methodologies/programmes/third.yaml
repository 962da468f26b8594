kiln-method.pdf:
  key: {version: "1.0", developer: [Skagit Char Trust], last_updated: "2022-12-15", buffer_pool_percentage: null, monitoring_period_years: [100, null], assessment_required: true, uncertainty_quantification: null, assessment_approach: null, verification_type: independent_third_party}
  text: |
    ! Methodology for Biochar Made in the Forest
    ~ Submitted by: Skagit Char Trust
    ~ Contributors: Lena Marsh (Northfork University), Hugo Bell
    ~ Draft v0.3 submitted 4 April 2022
    ~ Final v1.0 December 15, 2022
    ---
    # 1. Methodology Overview
    Slash piles release nearly 100% of their carbon when burned. Biochar keeps about 80% of its carbon for 100 years.
    # 2. Demonstrating Additionality
    Slash on these sites is normally piled and burned, and no market for it exists within hauling distance. A letter from the landowner confirms this.
    # 3. Leakage
    As the feedstock is waste, leakage is assumed to be zero.
    # 4. Calculations
    The volume of each batch is measured with a bucket. A margin of safety of 5% is taken off to be conservative. Biochar has a buffering capacity that can lift soil pH by 10%.
    # 5. Verification
    Someone who has no financial stake in the project, and is not its employee, reviews the photographs and signs the verification report.
water-class.pdf:
  key: {version: "1.1", developer: [Rillwater Inc, Rillwater], buffer_pool_percentage: 5, monitoring_period_years: null, assessment_required: true, verification_type: independent_third_party, uncertainty_quantification: null, assessment_approach: null}
  text: |
    ! Watershed Green Infrastructure Avoided Emissions
    ! Credit Class
    ~ Prepared for Regen Registry
    ~ by Rillwater Inc.
    ~ Version 1.1
    ---
    # 3. Project Eligibility
    The Project Proponent must hold a discharge permit. A treatment plant has a design life of 20 years.
    # 5. GHG Removal and Emission Reduction Requirements
    ## 5.1. Additionality
    The approved methodology compares each project with the plant upgrade that the utility would have built.
    Credits are issued only for reductions beyond that baseline.
    ## 5.2. Leakage
    Leakage does not have to be accounted for in this credit class.
    ## 5.3. Permanence Period
    Avoided emissions cannot be reversed, so the 25-year permanence period of the Program Guide does not apply.
    ## 5.4. Buffer Pool
    A buffer pool is required for this credit class. In place of the usual 20%, a contribution of 5% is taken from each credit issuance.
    ## 5.5. Verification
    Uncertainty and accuracy are among the things that the verifier reviews. Verifiers are third-party engineers.
umbrella.pdf:
  key: {version: "1.0", developer: [Cerrado Assets, CERRADO ASSETS], last_updated: "2024-01", buffer_pool_percentage: null, monitoring_period_years: null, assessment_required: false, monitoring_approach: [field_surveys, hybrid], monitoring_frequency: annual, verification_type: independent_third_party, uncertainty_quantification: null}
  text: |
    ! STEWARDSHIP TOKEN METHODOLOGY FOR UMBRELLA SPECIES
    ~ CERRADO ASSETS
    ~ Version 1.0 - January/2024
    ---
    # 1. INTRODUCTION
    Cerrado Assets has worked with landholders for 15 years. Presence of the species is confirmed by camera traps. Cerrado Assets will update this document as science advances. Under the Forest Code, 80% of a property must be kept as a Legal Reserve, and credits there are allowed.
    Unlike carbon credits, these tokens are not offsets, and there is no need to prove additionality.
    # 2. ELIGIBILITY
    The project lasts at least 5 years. A jaguar's home range covers at least 5,000 hectares.
    # 3. MONITORING
    Camera trap data are collected all year. Monitoring reports are submitted to the registry on an annual basis. Cerrado Assets provides a template.
    # 4. VERIFICATION
    An external auditor checks each report.
soil-enrichment.pdf:
  key: {version: "1.1", last_updated: "2022-05-31", developer: [Meridian Carbon Registry], buffer_pool_percentage: null, monitoring_period_years: 100, assessment_required: true, uncertainty_quantification: true, monitoring_approach: hybrid, verification_type: independent_third_party}
  text: |
    ! Cropland Enrichment Protocol
    ~ Reducing emissions and enhancing soil carbon on agricultural lands
    ~ Version 1.1
    ~ May 31, 2022
    ---
    Meridian Carbon Registry
    Released September 30, 2020
    # Acknowledgements
    The development of this protocol was funded by Violet Ag, Inc.
    # 1 Introduction
    The Meridian Carbon Registry (Registry) Cropland Enrichment Protocol gives guidance on accounting. Soil carbon is measured directly by soil sampling at the start, and biogeochemical models estimate the change between measurements.
    # 3 Eligibility
    ## 3.4 Additionality
    ## 3.4.1 The Performance Standard Test
    A field passes if it adopts a practice that is used on less than 50% of the county's cropland.
    ## 3.5 Permanence
    A reversible reduction is "permanent" if the quantity of carbon associated with it is stored for at least 100 years. Under tonne-year accounting, 1% of the credits is issued for each year. The agreement may be extended by 10 years at a time.
    # 5 Quantification
    ## 5.2 Uncertainty Deduction
    If the margin of error is too wide, fewer credits are issued, as in Equation 5.1.
    ## 5.3 Buffer Pool Contribution
    Contributions range from 5% to 16.8% of reversible credits. The default unavoidable risk is 7.5% for projects in one region.
    # 8 Verification
    Verification bodies must be accredited.
removal-standard.html:
  key: {version: "1.3", last_updated: "2021-03-10", developer: [Kelpie, Kelpie Inc], buffer_pool_percentage: null, monitoring_period_years: 10, assessment_required: true, monitoring_approach: modeling, verification_type: independent_third_party}
  text: |
    ! Kelpie Croplands Methodology
    ~ Version 1.3 (last updated on March 10, 2021)
    ~ Copyright Kelpie Inc. 2021
    # 1 Overview
    Kelpie uses a process-based model to estimate soil carbon from farm records.
    # 2 How additionality is defined
    Kelpie only issues tonnes for carbon that is gained over a dynamic baseline.
    # 3 Length of project and carbon retention
    By signing the contract, suppliers undertake to make best efforts to retain the carbon for at least 10 years after their last sale. Kelpie charges buyers a 15% fee and keeps an insurance reserve of tokens.
    # 4 Verification
    Verifiers accredited to ISO 14065 check the records every three years.
mangrove.docx:
  key: {version: "02.0", last_updated: "2013-10-04", developer: null, buffer_pool_percentage: null, monitoring_period_years: null, assessment_required: true, uncertainty_quantification: [true, null], minimum_project_size_hectares: null}
  text: |
    ~ AR-AM0099
    ! A/R Large-scale Methodology: Planting of degraded mangrove habitats
    ~ Version 02.0
    ~ Sectoral scope(s): 14
    # 1. Introduction
    Soil disturbance does not cover more than 10 per cent of the area. Small-scale projects cover no more than 1,000 ha.
    # 2. Entry into force
    The date of entry into force of this version is 4 October 2013.
    # 5. Identification of the baseline scenario and demonstration of additionality
    Project participants shall identify the baseline and demonstrate that the project activity is additional by applying the combined tool.
    # 6. Precision requirements
    The precision required is that of the tool for trees and shrubs. Dead wood decays over 20 years.
    # Document information
    | Version | Date | Description
    | 02.0 | 4 October 2013 | Revision to allow shrubs
    | 01.0 | 3 June 2011 | Initial adoption
hedge-class.docx:
  key: {version: "2.1", last_updated: "2025-03-18", developer: [Quickthorn CIC, Quickthorn], buffer_pool_percentage: 25, monitoring_period_years: 20, assessment_required: true, verification_type: independent_third_party, uncertainty_quantification: true, minimum_project_size_hectares: 2}
  text: |
    ! Hedgerow Carbon Credit Class
    | Organisation | Quickthorn CIC
    | Lead author | Bryn Tallis
    | Revision | 2.1
    | Date | 18/03/2025
    # Summary of parameters
    | Parameter | Value
    | Crediting term | 30 years
    | Permanence (after crediting) | 20 years
    | Buffer contribution (share of gross credits) | 25%
    | Smallest eligible project | 2 ha
    | Additionality | Legal and financial tests
    | Verification | Third party, every 5 years
    # Quantification
    We credit the lower bound of the 95% confidence interval around the mean.
