"""The register, with tabs to admit an animal and to change its record."""

import sqlite3
import time

import gradio as gr
import store

CONFIRM = "(animal) => { if (!confirm('Remove this animal?')) throw new Error('Cancelled'); return animal; }"


def register(search=""):
    time.sleep(1)  # Stands for a slow query.
    rows = store.query("SELECT * FROM animals WHERE name LIKE ? ORDER BY rowid DESC", f"%{search}%")
    lines = [f"- {row['name']}, {row['kind']}, chip {row['chip']}. {row['notes']}" for row in rows]
    return "\n".join([*lines, f"\n{len(rows)} animals listed"])


def check_admission(name, chip, kind, notes):
    return [
        gr.validate(bool(name), "A name is required"),
        gr.validate(chip.isdigit(), "A chip number has only digits"),
        gr.validate(True, ""),
        gr.validate(True, ""),
    ]


def admit(name, chip, kind, notes):
    time.sleep(1)  # Stands for a remote database.
    try:
        store.execute(
            "INSERT INTO animals (chip, name, kind, notes) VALUES (?, ?, ?, ?)", chip, name, kind, notes
        )
    except sqlite3.IntegrityError:
        raise gr.Error(f"Chip {chip} is already in the register.") from None
    if kind == "rabbit":
        gr.Warning("The hutches are now full.")
    return f"Admitted {name}. {notes}"


def open_record(chip):
    rows = store.query("SELECT * FROM animals WHERE chip = ?", chip)
    if not rows:
        raise gr.Error(f"No animal has chip {chip}.")
    [animal] = rows
    return animal, f"### Record of {animal['name']}", animal["notes"], gr.Group(visible=True)


def save_notes(animal, notes):
    if not store.execute(
        "UPDATE animals SET notes = ?, version = version + 1 WHERE chip = ? AND version = ?",
        notes,
        animal["chip"],
        animal["version"],
    ):
        gr.Warning("Someone else has changed this record. Open it again.")
        return animal
    gr.Info("Notes saved")
    return {**animal, "version": animal["version"] + 1}


def remove(animal):
    store.execute("DELETE FROM animals WHERE chip = ?", animal["chip"])
    return gr.Group(visible=False)


with gr.Blocks() as page:
    gr.Markdown("# Animals")
    with gr.Row():
        with gr.Column(), gr.Tabs():
            with gr.Tab("Admission"):
                fields = [
                    gr.Textbox(label="Name"),
                    gr.Textbox(label="Chip number"),
                    gr.Dropdown(["cat", "dog", "rabbit"], label="Kind"),
                    gr.Textbox(label="Remarks"),
                ]
                admit_button = gr.Button("Admit", variant="primary")
                result = gr.Textbox(label="Result")
            with gr.Tab("Records"):
                animal = gr.State()
                chip = gr.Textbox(label="Chip to look up")
                with gr.Group(visible=False) as record:
                    heading = gr.Markdown()
                    notes = gr.Textbox(label="Notes", lines=2)
                    save_button = gr.Button("Save notes")
                    remove_button = gr.Button("Remove", variant="stop")
        with gr.Column():
            search = gr.Textbox(label="Search")
            listing = gr.Markdown()

    gr.on([page.load, search.submit], register, search, listing)
    admit_button.click(admit, fields, result, validator=check_admission).success(register, search, listing)
    chip.submit(open_record, chip, [animal, heading, notes, record])
    save_button.click(save_notes, [animal, notes], animal).then(register, search, listing)
    remove_button.click(remove, animal, record, js=CONFIRM).then(register, search, listing)
