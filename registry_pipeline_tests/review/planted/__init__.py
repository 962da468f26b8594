"""Invented plans in several layouts and voices, with planted defects and harmless rewordings.

Each batch was written by a model that saw the requirements and none of the checklist's cues.
`python -m registry_pipeline_tests.review.planted FILE...` scores a batch and lists its misses.
"""
