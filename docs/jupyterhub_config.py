"""Euchre Tutor under JupyterHub. Add an authenticator and a spawner; see sharing.md."""

c = get_config()  # noqa: F821 (JupyterHub provides it)

# Each user's server starts with their own copy of the lessons, and opens on the app's home page.
# `python3` is that of the users' environment, which has both the tutor and jupyterhub installed.
c.Spawner.cmd = ["python3", "-m", "euchre_tutor.server.hub"]
c.Spawner.default_url = "/voila/render/euchre-lessons/home.ipynb"

# Compiled code that suits any processor, so that one warm cache serves every machine.
c.Spawner.environment = {"NUMBA_CPU_NAME": "generic"}

# Without a warm cache, a user's first start compiles.
c.Spawner.http_timeout = 300

# Room for a few open pages each. Only container spawners enforce it.
c.Spawner.mem_limit = "1G"

# A user's server stops after half an hour with no page open.
c.Spawner.args = ["--ServerApp.shutdown_no_activity_timeout=1800"]
