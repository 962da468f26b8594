"""The job that reviews a project."""

from functools import cache

import dagster as dg

from registry_pipeline.defs.assets import ASSETS
from registry_pipeline.defs.io_manager import project_store
from registry_pipeline.defs.project_asset import STORE

review_project = dg.define_asset_job(
    "review_project",
    selection=ASSETS,
    description="Review a registered project. Whatever is unchanged is reused.",
)

REVIEW = dg.Definitions(
    assets=ASSETS,
    jobs=[review_project],
    resources={STORE: project_store},
    # A process for each step would spend ten times as long importing as working.
    executor=dg.in_process_executor,
)


@cache
def review_job() -> dg.JobDefinition:
    """The job as the code location has it, without the cost of loading all the others."""
    return REVIEW.resolve_job_def(review_project.name)
