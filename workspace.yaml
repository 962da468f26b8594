load_from:
  - python_module:
      module_name: registry_pipeline.definitions
      location_name: registry_pipeline
