# What a kind of buyer cares about. The criteria left out share the remaining weight equally.
balanced: {}
high_integrity: {mrv: 0.25, additionality: 0.25, accuracy: 0.15}
eu_risk_sensitive: {leakage: 0.30, traceability: 0.30, additionality: 0.15}
net_zero: {co_benefits: 0.30, cost_efficiency: 0.20, permanence: 0.20}
