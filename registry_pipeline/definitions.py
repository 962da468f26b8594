"""The Dagster code location."""

import dagster as dg

from registry_pipeline.defs.jobs import REVIEW
from registry_pipeline.defs.launchpad import register_and_review

defs = dg.Definitions.merge(REVIEW, dg.Definitions(jobs=[register_and_review]))
