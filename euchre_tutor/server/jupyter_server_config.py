"""The Jupyter configuration file for `euchre-tutor lab`, Binder and JupyterHub."""

from traitlets.config import get_config

from euchre_tutor.server.jupyter import configure

c = get_config()
configure(c)
