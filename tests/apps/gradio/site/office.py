"""Settings, imports and the census, with a head count that polls."""

import csv
import time

import gradio as gr
import store


def count(table):
    return len(store.query(f"SELECT 1 FROM {table}"))


def figures():
    return f"Residents: {count('animals')}. Censuses taken: {count('censuses')}."


def is_open():
    return bool(store.query("SELECT 1 FROM settings WHERE name = 'visitors' AND value"))


def set_open(value, request: gr.Request):
    if request.username == "volunteer":
        raise gr.Error("Only keepers may change the opening times.")
    store.execute("UPDATE settings SET value = ? WHERE name = 'visitors'", value)


def rations():
    return [list(row.values()) for row in store.query("SELECT * FROM rations")]


def save_rations(rows):
    for kind, grams in rows:
        store.execute("UPDATE rations SET grams = ? WHERE kind = ?", grams, kind)
    gr.Success("Rations saved")


def import_transfers(path):
    with open(path, newline="") as file:
        rows = list(csv.DictReader(file))
    if not rows or not {"chip", "name"} <= rows[0].keys():
        return "❌ The file needs the columns chip and name."
    with store.transaction() as db:
        db.executemany("INSERT INTO animals (chip, name) VALUES (:chip, :name)", rows)
    return f"✅ {len(rows)} imported, 0 failed."


def take_census(progress=gr.Progress()):  # noqa: B008 - Gradio looks for this default.
    for _ in progress.tqdm(range(8), desc="Counting pens"):
        time.sleep(1)
    store.execute("INSERT INTO censuses (animals) SELECT count(*) FROM animals")
    return "The census is done."


with gr.Blocks() as page:
    gr.Markdown("# Office")
    gr.on([page.load, gr.Timer(3).tick], figures, outputs=gr.Markdown())
    visitors = gr.Checkbox(is_open, label="Open to visitors")
    visitors.input(set_open, visitors, queue=False)
    with gr.Row():
        with gr.Column():
            table = gr.Dataframe(
                rations, headers=["Kind", "Grams"], datatype=["str", "number"], type="array", interactive=True
            )
            gr.Button("Save rations").click(save_rations, table)
        with gr.Column():
            transfers = gr.File(label="Transfers", file_types=[".csv"])
            transfers.upload(import_transfers, transfers, gr.Markdown())
        with gr.Column():
            gr.Button("Take census").click(take_census, outputs=gr.Textbox(label="Census"))
