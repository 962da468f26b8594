"""A cited first-pass review of carbon project submissions, as a Dagster pipeline."""
