"""The Dagster code location."""

import dagster as dg

from registry_pipeline.defs.jobs import REVIEW
from registry_pipeline.defs.launchpad import register_and_review
from registry_pipeline.defs.methodologies.assets import METHODOLOGY
from registry_pipeline.defs.portfolio import PORTFOLIO
from registry_pipeline.defs.sensors import SENSORS

defs = dg.Definitions.merge(
    REVIEW, METHODOLOGY, PORTFOLIO, dg.Definitions(jobs=[register_and_review], sensors=SENSORS)
)
