"""Serving the notebooks: as a stand-alone app, and inside a Jupyter server."""
