import os

from jupyter_server.auth import passwd
from traitlets.config import get_config

c = get_config()

c.ServerApp.ip = "127.0.0.1"
c.ServerApp.port_retries = 0
c.ServerApp.allow_root = True
c.ServerApp.terminals_enabled = False
c.PasswordIdentityProvider.hashed_password = passwd(os.environ["LAB_PASSWORD"])
c.FileContentsManager.delete_to_trash = False

c.LabApp.open_browser = False
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
