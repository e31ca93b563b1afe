"""Anyone may read the register; changing a sample takes a log-in. Each form reports in a way of its own."""

import asyncio
import csv
import hmac
import os
import secrets
import sqlite3

import pandas as pd
import store
from shiny import App, reactive, render, req, ui
from shiny.types import SafeException

COLUMNS = ["Code", "Source", "Volume"]

page = ui.page_sidebar(
    ui.sidebar(
        ui.input_text("username", "User name"),
        ui.input_password("password", "Password"),
        ui.input_action_button("log_in", "Log in"),
        ui.output_ui("greeting"),
    ),
    ui.layout_columns(
        ui.card(
            ui.card_header("New sample"),
            ui.input_text("code", "Code"),
            ui.input_text("source", "Source"),
            ui.input_numeric("volume", "Volume in ml", 10),
            ui.input_action_button("add", "Add sample"),
        ),
        ui.card(
            ui.card_header("Change a sample"),
            ui.input_select("chosen", "Sample", []),
            ui.input_action_button("edit", "Edit"),
            ui.input_action_button("discard", "Discard"),
            ui.input_file("batch", "Field sheet"),
            ui.output_text("imported"),
        ),
        ui.card(
            ui.card_header("Bench notes"),
            ui.input_text_area("note", "Note"),
            ui.input_task_button("post", "Post note"),
            ui.output_ui("notes"),
        ),
    ),
    ui.input_text("search", "Filter by source"),
    ui.output_text("count"),
    ui.output_data_frame("grid"),
    title="Water samples",
)


def server(input, output, session):
    token = secrets.token_hex()
    changes = reactive.value(0)
    has_mistyped = reactive.value(False)
    version_in_editor = reactive.value(None)

    def refresh():
        with reactive.isolate():
            changes.set(changes() + 1)

    def current_user():
        rows = store.query("SELECT username FROM sessions WHERE token = ?", token)
        return rows[0][0] if rows else None

    def require_user():
        user = current_user()
        if not user:
            ui.notification_show("Please log in first.", type="warning")
        return req(user)

    @reactive.effect
    @reactive.event(input.log_in)
    def log_in():
        is_right = hmac.compare_digest(input.password(), os.environ["PASSWORD"])
        has_mistyped.set(not is_right)
        if is_right:
            store.execute("REPLACE INTO sessions VALUES (?, ?)", token, input.username())
            refresh()

    @render.ui
    def greeting():
        changes()
        if has_mistyped():
            return ui.p("Wrong user name or password.", class_="text-danger")
        user = current_user()
        return ui.p(f"Working as {user}" if user else "Browsing as a guest")

    @reactive.calc
    def samples():
        changes()
        statement = "SELECT code, source, volume FROM samples WHERE instr(source, ?) ORDER BY rowid DESC"
        return pd.DataFrame(store.query(statement, input.search()), columns=COLUMNS)

    @render.text
    def count():
        return f"{len(samples())} samples listed"

    @render.data_frame
    def grid():
        return render.DataGrid(samples(), editable=True)

    @grid.set_patch_fn
    def change_volume(*, patch):
        require_user()
        if COLUMNS[patch["column_index"]] != "Volume":
            raise SafeException("Only the volume can be changed here.")
        if not str(patch["value"]).isdigit():
            raise SafeException("The volume must be a whole number.")
        code, volume = samples()["Code"][patch["row_index"]], int(patch["value"])
        store.execute("UPDATE samples SET volume = ? WHERE code = ?", volume, code)
        return volume

    @reactive.effect
    def list_choices():
        ui.update_select("chosen", choices=list(samples()["Code"]))

    @reactive.effect
    @reactive.event(input.add)
    def add():
        require_user()
        values = input.code(), input.source(), input.volume()
        try:
            store.execute("INSERT INTO samples (code, source, volume) VALUES (?, ?, ?)", *values)
        except sqlite3.IntegrityError:
            ui.notification_show(f"The code {input.code()} is already taken.", type="error")
            return
        ui.notification_show(f"Added {input.code()}.", type="message")
        ui.update_text("code", value="")
        ui.update_text("source", value="")
        refresh()

    @reactive.effect
    @reactive.event(input.edit)
    def open_editor():
        [(source, version)] = store.query(
            "SELECT source, version FROM samples WHERE code = ?", input.chosen()
        )
        version_in_editor.set(version)
        field = ui.input_text("new_source", "Corrected source", source)
        footer = [ui.modal_button("Cancel"), ui.input_action_button("save", "Save")]
        ui.modal_show(ui.modal(field, title=input.chosen(), footer=ui.TagList(*footer)))

    @reactive.effect
    @reactive.event(input.save)
    def save():
        require_user()
        statement = "UPDATE samples SET source = ?, version = version + 1 WHERE code = ? AND version = ?"
        if store.execute(statement, input.new_source(), input.chosen(), version_in_editor()):
            ui.modal_remove()
        else:
            advice = "Someone changed this sample while you had it open. Open it again."
            ui.modal_show(ui.modal(advice, title="Not saved"))
        refresh()

    @reactive.effect
    @reactive.event(input.discard)
    def discard():
        if require_user() == "student":
            ui.show_toast(ui.toast("Only staff may discard samples.", type="danger"))
            return
        store.execute("DELETE FROM samples WHERE code = ?", input.chosen())
        ui.show_toast(ui.toast(f"{input.chosen()} was discarded.", type="success"))
        refresh()

    @render.text
    @reactive.event(input.batch)
    def imported():
        require_user()
        with open(input.batch()[0]["datapath"], newline="") as file:
            sheet = csv.DictReader(file)
            if sheet.fieldnames != ["code", "source"]:
                raise SafeException("A field sheet needs the columns code and source.")
            rows = list(sheet)
        for row in rows:
            store.execute("INSERT INTO samples (code, source) VALUES (?, ?)", row["code"], row["source"])
        refresh()
        return f"Rows imported: {len(rows)}"

    @ui.bind_task_button(button_id="post")
    @reactive.extended_task
    async def post_note(text):
        # Stands in for slow work, which is what a task button is for.
        await asyncio.sleep(1.5)
        store.execute("INSERT INTO notes VALUES (?)", text)

    @reactive.effect
    @reactive.event(input.post)
    def start_posting():
        post_note(input.note())

    @render.ui
    def notes():
        if post_note.status() != "initial":
            post_note.result()
        return ui.tags.ul([ui.tags.li(text) for (text,) in store.query("SELECT text FROM notes")])


app = App(page, server)
