"""The use cases that the routes, the command and the library share.

They are plain synchronous functions. The server calls the slow ones on the threads of its queues.
"""
