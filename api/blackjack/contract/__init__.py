"""The API's replies as types. The server writes them, the SDK reads them, and the description is made from them."""
