"""Log-ins, as rows that Flask's session cookie points to."""

import hmac
import os
import secrets

import store
from flask import session


def current_user():
    rows = store.query("SELECT username FROM sessions WHERE token = ?", session.get("token"))
    return rows[0]["username"] if rows else None


def log_in(username, password):
    if not hmac.compare_digest(password or "", os.environ["PASSWORD"]):
        return False
    session["token"] = secrets.token_hex()
    store.execute("INSERT INTO sessions VALUES (?, ?)", session["token"], username)
    return True


def log_out():
    store.execute("DELETE FROM sessions WHERE token = ?", session.pop("token", None))
