"""The API's response types. The server writes them, the SDK reads them, and the OpenAPI schemas come from them."""
