"""Serving the notebooks: as a stand-alone app, and inside a Jupyter server."""

import sys

# jsonschema would spend two seconds of every start building this parser, for a format that no notebook has.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
