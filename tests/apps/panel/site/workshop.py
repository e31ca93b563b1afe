"""Panel runs this file once for each visit. Each form reports in a way of its own."""

import asyncio
import csv
import sqlite3

import pandas as pd
import panel as pn
import store

pn.extension("tabulator", notifications=True)

user = pn.state.user
store.change("REPLACE INTO shifts VALUES (?)", user)

search = pn.widgets.TextInput(label="Filter by name")
code = pn.widgets.TextInput(label="Code")
name = pn.widgets.TextInput(label="Part name")
add = pn.widgets.Button(label="Add part", color="primary")
sheet = pn.widgets.FileInput(accept=".csv")
sheet_result = pn.pane.Alert(visible=False)
job = pn.widgets.TextInput(label="Job")
log = pn.widgets.Button(label="Log job")
[(notice_text, notice_version)] = store.rows("SELECT text, version FROM notice")
board = pn.pane.Markdown(notice_text)
notice = pn.widgets.TextAreaInput(label="New notice")
pin = pn.widgets.Button(label="Pin notice")
notice_result = pn.pane.Markdown()


def read_parts():
    statement = "SELECT code, name, stock FROM parts WHERE instr(name, ?) ORDER BY rowid DESC"
    return pd.DataFrame(store.rows(statement, search.value), columns=["code", "name", "stock"])


def read_jobs():
    return "\n".join(f"- {text}" for (text,) in store.rows("SELECT text FROM jobs"))


jobs = pn.pane.Markdown(read_jobs())
table = pn.widgets.Tabulator(
    read_parts(), show_index=False, editors={"code": None}, buttons={"scrap": "Scrap"}, width=520
)


def refresh(_event=None):
    table.value = read_parts()


def add_part(_event):
    if not store.rows("SELECT 1 FROM shifts WHERE username = ?", user):
        pn.state.notifications.warning("Your shift has ended. Reload the page to start another.")
        return
    try:
        store.change("INSERT INTO parts (code, name) VALUES (?, ?)", code.value, name.value)
    except sqlite3.IntegrityError:
        pn.state.notifications.error(f"Another part has the code {code.value}.")
        return
    pn.state.notifications.success(f"{code.value} is in the book.")
    code.value = name.value = ""
    refresh()


def edit_part(event):
    part = table.value["code"].iloc[event.row]
    if event.column == "name":
        store.change("UPDATE parts SET name = ? WHERE code = ?", event.value, part)
    elif event.value < 0:
        table.patch({"stock": [(event.row, event.old)]})
        pn.state.notifications.error("Stock cannot go below zero.")
    else:
        store.change("UPDATE parts SET stock = ? WHERE code = ?", int(event.value), part)


def scrap_part(event):
    if user == "apprentice":
        page.open_modal()
        return
    part = table.value["code"].iloc[event.row]
    store.change("DELETE FROM parts WHERE code = ?", part)
    pn.state.notifications.info(f"{part} was scrapped.")
    refresh()


def import_sheet(event):
    lines = list(csv.reader(event.new.decode().splitlines()))
    if lines[:1] != [["code", "name"]]:
        text, kind = "A delivery sheet starts with the columns code and name.", "danger"
    else:
        with store.transaction() as db:
            db.executemany("INSERT INTO parts (code, name) VALUES (?, ?)", lines[1:])
        text, kind = f"Parts taken in: {len(lines) - 1}", "success"
        refresh()
    sheet_result.param.update(object=text, alert_type=kind, visible=True)


async def log_job(_event):
    with log.param.update(loading=True):
        # Stands in for slow work, such as printing a ticket.
        await asyncio.sleep(1.5)
        store.change("INSERT INTO jobs VALUES (?)", job.value)
    job.value = ""
    jobs.object = read_jobs()


def pin_notice(_event):
    global notice_version
    statement = "UPDATE notice SET text = ?, version = version + 1 WHERE version = ?"
    if store.change(statement, notice.value, notice_version):
        notice_version += 1
        board.object, notice_result.object = notice.value, "Saved."
    else:
        notice_result.object = "**Not saved:** someone pinned a newer notice."


search.param.watch(refresh, "value")
sheet.param.watch(import_sheet, "value")
add.on_click(add_part)
log.on_click(log_job)
pin.on_click(pin_notice)
table.on_edit(edit_part)
table.on_click(scrap_part, column="scrap")

page = pn.template.BootstrapTemplate(
    title="Bicycle workshop",
    sidebar=[f"On shift: {user}", code, name, add, "Delivery sheet", sheet, sheet_result],
    main=[pn.Row(pn.Column(search, table), pn.Column(board, notice, pin, notice_result, job, log, jobs))],
    modal=["Ask a mechanic: apprentices may not scrap parts."],
)
page.servable()
