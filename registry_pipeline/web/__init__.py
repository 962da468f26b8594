"""The review page: server-rendered, over the use cases of `workflow`."""
