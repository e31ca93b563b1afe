import time

import store
import streamlit as st

REPLY = "Thank you. Your question has gone to the finance team, who answer within a day."


def reply_words():
    for word in REPLY.split():
        time.sleep(0.2)
        yield f"{word} "


st.title("Help desk")
for message in store.query("SELECT * FROM messages"):
    st.chat_message(message["role"]).write(message["content"])

if question := st.chat_input("Ask the finance team"):
    st.chat_message("user").write(question)
    reply = st.chat_message("assistant").write_stream(reply_words)
    store.execute(
        "INSERT INTO messages (role, content) VALUES ('user', ?), ('assistant', ?)", question, reply
    )
