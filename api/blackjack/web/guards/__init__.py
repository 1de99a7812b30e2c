"""Access checks and resource limits, which protect clients from each other."""
