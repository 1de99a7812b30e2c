"""The access log and Prometheus metrics."""
