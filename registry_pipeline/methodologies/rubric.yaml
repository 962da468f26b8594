# How each criterion is scored, from 0 to 3. A rule earns its points if the field has one of the
# values in `is`, or a number (or a list's length) within `at_least` and `at_most`, or, with none
# of these, any value. A criterion is unstated when all the fields named for it are.
mrv:
  - {field: monitoring_approach, points: 1}
  - {field: verification_type, is: [independent_third_party], points: 1}
  - {field: monitoring_frequency, points: 0.5}
  - {field: sampling_requirements, points: 0.5}
additionality:
  - {field: assessment_required, is: [true], points: 1}
  - {field: tests, at_least: 1, points: 0.5}
  - {field: tests, at_least: 2, points: 0.5}
  - {field: barrier_analysis, is: [described, comprehensive], points: 0.5}
  - {field: baseline_methodology, is: [quantified], points: 0.5}
leakage:
  - {field: accounting_required, is: [true], points: 1}
  - {field: assessment_approach, points: 0.5}
  - {field: assessment_approach, is: [landscape, regional], points: 1}
  - {field: boundary_definition, points: 0.5}
  - {field: risk_level, is: [low], points: 0.5}
traceability:
  - {field: record_keeping, points: 0.5}
  - {field: record_keeping, is: [blockchain_native, registry_records], points: 0.5}
  - {field: tracking_mechanism, points: 1}
  - {field: transparency_level, is: [moderate, high], points: 0.5}
  - {field: transparency_level, is: [high], points: 0.5}
cost_efficiency:
  - {field: estimated_cost_per_credit, at_most: 50, points: 1}
  - {field: estimated_cost_per_credit, at_most: 15, points: 1}
  - {field: methodology_complexity, is: [simple, moderate], points: 0.5}
  - {field: methodology_complexity, is: [simple], points: 0.5}
permanence:
  - {field: monitoring_period_years, at_least: 10, points: 0.5}
  - {field: monitoring_period_years, at_least: 25, points: 0.5}
  - {field: monitoring_period_years, at_least: 40, points: 0.5}
  - {field: buffer_pool_percentage, at_least: 10, points: 0.5}
  - {field: buffer_pool_percentage, at_least: 20, points: 0.5}
  - {field: reversal_risk_management, points: 0.5}
co_benefits:
  - {field: documented_benefits, at_least: 1, points: 1}
  - {field: documented_benefits, at_least: 3, points: 0.5}
  - {field: quantification_approach, is: [qualitative_with_some_metrics, quantitative], points: 0.5}
  - {field: quantification_approach, is: [quantitative], points: 0.5}
  - {field: sdg_alignment, at_least: 1, points: 0.5}
accuracy:
  - {field: uncertainty_quantification, is: [true], points: 1.5}
  - {field: measurement_protocols, at_least: 2, points: 0.5}
  - {field: peer_review_status, is: [published], points: 0.5}
  - {field: standards_compliance, at_least: 1, points: 0.5}
precision:
  - {field: consistency_measures, points: 1}
  - {field: replication_protocols, is: [true], points: 1}
  - {field: statistical_validation, points: 0.5}
  - {field: statistical_validation, is: [required], points: 0.5}
