"""One router for each kind of thing. A docstring here is the OpenAPI description."""
