"""A chat whose answer streams, and which is stored once the answer is complete."""

import time

import gradio as gr
import store

REPLY = "Thank you. The vet reads these notes every morning and will answer here."


def history():
    return store.query("SELECT role, content FROM messages")


def answer(message, _history):
    words = REPLY.split()
    for length in range(1, len(words) + 1):
        time.sleep(0.2)
        yield " ".join(words[:length])
    store.execute("INSERT INTO messages (role, content) VALUES ('user', ?), ('assistant', ?)", message, REPLY)


with gr.Blocks() as page:
    chat = gr.ChatInterface(answer, title="Ask the vet")
    page.load(history, outputs=chat.chatbot_value)
