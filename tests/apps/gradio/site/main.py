import hmac
import os

import animals
import gradio as gr
import office
import store
import vet
import visites


def authenticate(username, password):
    if not hmac.compare_digest(password, os.environ["PASSWORD"]):
        return False
    store.execute("INSERT INTO logins VALUES (?)", username)
    return True


with gr.Blocks(title="Shelter") as demo:
    animals.page.render()
with demo.route("Office"):
    office.page.render()
with demo.route("Vet"):
    vet.page.render()
with demo.route("Visites"):
    visites.page.render()

demo.launch(
    server_name="127.0.0.1",
    auth=authenticate,
    ssr_mode=False,
    theme=gr.themes.Default(font=["sans-serif"], font_mono=["monospace"]),
)
