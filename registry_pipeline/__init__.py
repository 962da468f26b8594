"""A cited first-pass review of carbon project submissions, as a Dagster pipeline.

The public Python surface is `registry_pipeline.definitions.defs`. Everything else is internal.
"""
