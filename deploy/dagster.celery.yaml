# Reviews on many machines. Copy this to dagster/dagster.yaml in the shared data directory.
# docs/portfolio.md has the steps.

storage:
  postgres:
    # It must begin with postgresql+psycopg2://
    postgres_url:
      env: REGISTRY_POSTGRES_URL

run_launcher:
  module: dagster_celery.launcher
  class: CeleryRunLauncher
  config:
    # The workers read the same two variables.
    broker:
      env: CELERY_BROKER_URL
    backend:
      env: CELERY_RESULT_BACKEND
    default_queue: dagster

compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

concurrency:
  runs:
    # Make this the sum of the workers' --concurrency.
    max_concurrent_runs: 2
    tag_concurrency_limits:
      - key: dagster/partition
        value:
          applyLimitPerUniqueValue: true
        limit: 1

# Dagster does not notice or retry a killed run unless both of these are on.
run_monitoring:
  enabled: true
  poll_interval_seconds: 5
  max_runtime_seconds: 7200

run_retries:
  enabled: true
  max_retries: 2
  retry_on_asset_or_op_failure: false

telemetry:
  enabled: false

nux:
  enabled: false
