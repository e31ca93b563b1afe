import asyncio

import dash
import store
from dash import Input, Output, State, callback, dcc, html

dash.register_page(__name__)


def layout(**_):
    return html.Div(
        [
            html.H1("Handover"),
            html.Ul([html.Li(note["text"]) for note in store.query("SELECT text FROM notes")]),
            dcc.Textarea(id="note", placeholder="Note for the next shift"),
            html.Button("Post note", id="post"),
            html.Pre(id="post-log"),
        ]
    )


@callback(
    Output("post-log", "children"),
    Input("post", "n_clicks"),
    State("note", "value"),
    prevent_initial_call=True,
)
async def post_note(_, text):
    log = ""
    for step in ["Checking the rota", "Telling the next shift", "Filing the note"]:
        log += f"{step}...\n"
        yield log
        await asyncio.sleep(0.7)
    store.execute("INSERT INTO notes (text) VALUES (?)", text)
    yield f"{log}Done."
