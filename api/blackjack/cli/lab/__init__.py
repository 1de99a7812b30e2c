"""The lab's commands. They run the same use cases as the API, with no server."""
