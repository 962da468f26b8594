"""The farm-by-requirement matrix."""

from starlette.requests import Request
from starlette.responses import Response

from registry_pipeline.reports.portfolio import matrix_workbook
from registry_pipeline.web.pages import show
from registry_pipeline.workflow.portfolio import current_matrices


def matrix(request: Request) -> Response:
    return show(request, "portfolio", matrices=current_matrices(), link="/projects/{key}/")


def workbook(_: Request) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="matrix.xlsx"'}
    content = matrix_workbook(current_matrices())
    return Response(content, headers=headers, media_type="application/octet-stream")
