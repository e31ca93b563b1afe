"""A plain Interface in French, which tells every outcome in its output box."""

import gradio as gr
import store


def book(visitor, slot):
    if store.execute("INSERT OR IGNORE INTO visits VALUES (?, ?)", slot, visitor):
        return f"Visite enregistrée pour {visitor}, {slot}."
    return f"Erreur : le créneau du {slot} est déjà pris."


def diary():
    return "\n".join(f"- {row['slot']} : {row['visitor']}" for row in store.query("SELECT * FROM visits"))


with gr.Blocks() as page:
    gr.Interface(
        book,
        [gr.Textbox(label="Visiteur"), gr.Radio(["samedi 10 h", "samedi 14 h"], label="Créneau")],
        gr.Textbox(label="Réponse"),
        title="Visites",
        submit_btn="Enregistrer",
        clear_btn="Effacer",
        flagging_mode="never",
    )
    gr.Markdown(diary)
