"""The Dagster assets, checks, jobs, schedules, sensors and resources."""
