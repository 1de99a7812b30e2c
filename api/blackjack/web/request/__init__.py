"""Reading a request: its body, headers, query and caller."""
