"""The log-in is kept in the session state, so a reload loses it."""

import hmac
import os
import secrets

import store
import streamlit as st


def log_in_form():
    with st.form("login"):
        username = st.text_input("Username")
        password = st.text_input("Password", type="password")
        if not st.form_submit_button("Log in"):
            return
    if hmac.compare_digest(password, os.environ["PASSWORD"]):
        st.session_state.token = secrets.token_hex()
        store.execute("INSERT INTO sessions VALUES (?, ?)", st.session_state.token, username)
        st.rerun()
    st.error("😕 User not known or password incorrect")


st.title("Approvals")
if not store.query("SELECT 1 FROM sessions WHERE token = ?", st.session_state.get("token")):
    log_in_form()
    st.stop()

if st.button("Log out"):
    store.execute("DELETE FROM sessions WHERE token = ?", st.session_state.pop("token"))
    st.rerun()

for expense in store.query("SELECT * FROM expenses WHERE NOT approved ORDER BY id DESC"):
    with st.container(horizontal=True):
        st.write(expense["description"])
        if st.button(f"Approve {expense['receipt']}"):
            store.execute("UPDATE expenses SET approved = 1 WHERE id = ?", expense["id"])
            st.rerun()
