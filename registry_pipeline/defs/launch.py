"""Brings a project's review up to date, by a Dagster run of whatever is stale."""

from collections.abc import Mapping, Sequence

from registry_pipeline.defs.graph import GRAPH, WHEN_LOCKED, stale_assets
from registry_pipeline.defs.progress import tell, telling_failure
from registry_pipeline.defs.registration import locked
from registry_pipeline.defs.sources import checklist_of, files_of, log_of
from registry_pipeline.model.project import Project, Provenance
from registry_pipeline.review.decisions import completion
from registry_pipeline.store.projects import load_project, project_dir, save_progress
from registry_pipeline.store.reports import report_path
from registry_pipeline.store.reviews import open_draft, published_provenance, run_lock


def bring_up_to_date(key: str, force: bool = False, rescan: bool = True) -> list[str]:
    """Return the assets that were run. Without `rescan`, only the decision log is looked at."""
    if not force and not _plan(load_project(key), published_provenance(key), rescan):
        save_progress(key, None)
        return []
    with run_lock(key), telling_failure(key, "start"):
        # Plan again: another run may have done the work while this one waited.
        project, is_complete = load_project(key), completion(log_of(key)) is not None
        if force and is_complete:
            raise locked(key, "it cannot be redone")
        stored, unpublished = published_provenance(key), []
        if not stored and any(project_dir(key).glob("*.duckdb")):
            with open_draft(key, resume=not is_complete) as draft:
                stored, unpublished = draft.provenance, ["reports"]
        stale = list(GRAPH) if force else _plan(project, stored, rescan) or unpublished
        if stale:
            tell(key, stale[0], detail="Starting Dagster")
            _run(key, stale, force)
        return stale


def _plan(project: Project, stored: Mapping[str, Provenance], rescan: bool) -> list[str]:
    log = log_of(project.key)
    sources: dict[str, object] = {"decisions": log}
    if rescan and stored:
        sources |= {"submission_files": files_of(project), "checklist": checklist_of(project)}
    is_complete = completion(log) is not None
    stale = stale_assets(stored, sources, project, log, any_code=is_complete or not rescan)
    if is_complete and stored and not set(stale) <= set(WHEN_LOCKED):
        raise locked(project.key, "it cannot take in the changes to its files or checklist")
    return stale or ([] if report_path(project.key).exists() else ["reports"])


def _run(key: str, assets: Sequence[str], force: bool) -> None:
    from registry_pipeline.defs.instance import run_here
    from registry_pipeline.defs.io_manager import FORCE_TAG
    from registry_pipeline.defs.jobs import review_job

    # Dagster builds a new job for a selection, which is wasted when all is selected.
    selection = None if len(assets) == len(GRAPH) else assets
    run_here(review_job(), key, selection, tags={FORCE_TAG: "true"} if force else None)
