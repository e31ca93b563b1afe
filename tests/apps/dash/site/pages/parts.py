import sqlite3
import time

import accounts
import dash
import dash_bootstrap_components as dbc
import store
from dash import ALL, Input, Output, State, callback, ctx, dcc, html, no_update, set_props
from dash.exceptions import PreventUpdate

dash.register_page(__name__, path="/")


def field(label, name, *more, **props):
    return dbc.Col([dbc.Label(label, html_for=name), dbc.Input(id=name, **props), *more])


layout = html.Div(
    [
        html.H1("Parts"),
        dbc.Row(
            [
                field("Code", "code"),
                field("Name", "name"),
                field(
                    "Quantity",
                    "quantity",
                    dbc.FormFeedback("A quantity cannot be negative.", type="invalid"),
                    type="number",
                    value=10,
                ),
                dbc.Col(dbc.Button("Add part", id="add"), align="end"),
            ]
        ),
        html.Div(id="add-message", className="my-2"),
        dcc.Input(id="search", placeholder="Search", debounce=True),
        dcc.Loading(html.Div(id="parts")),
        dbc.Modal(
            [
                dbc.ModalHeader(dbc.ModalTitle("Rename part")),
                dbc.ModalBody(
                    [field("New name", "new-name"), html.P(id="rename-message", className="text-danger")]
                ),
                dbc.ModalFooter(dbc.Button("Save", id="save")),
            ],
            id="rename-dialog",
        ),
        dcc.ConfirmDialog(id="confirm", message="Delete this part?"),
        dbc.Toast(id="toast", header="Stockroom", is_open=False, duration=4000, className="fixed-top m-3"),
        dcc.Store(id="chosen"),
        dcc.Store(id="changed"),
    ]
)


def reload_list():
    set_props("changed", {"data": time.time()})


def table_row(part):
    buttons = [
        dbc.Button(action, id={"action": action, "code": part["code"]}, size="sm", color="light")
        for action in ["Rename", "Delete"]
    ]
    return html.Tr([html.Td(cell) for cell in [part["code"], part["name"], part["quantity"], buttons]])


@callback(Output("parts", "children"), Input("search", "value"), Input("changed", "data"))
def list_parts(search, _):
    time.sleep(1)  # Stands for a slow query.
    parts = store.query("SELECT * FROM parts WHERE name LIKE ? ORDER BY rowid DESC", f"%{search or ''}%")
    return [dbc.Table(html.Tbody([table_row(part) for part in parts])), html.P(f"{len(parts)} parts listed")]


@callback(
    Output("add-message", "children"),
    Output("quantity", "invalid"),
    Input("add", "n_clicks"),
    State("code", "value"),
    State("name", "value"),
    State("quantity", "value"),
    running=[(Output("add", "disabled"), True, False)],
    prevent_initial_call=True,
)
def add_part(_, code, name, quantity):
    if not accounts.current_user():
        set_props("url", {"href": "/login"})
        return no_update, no_update
    if quantity < 0:
        return no_update, True
    time.sleep(1)  # Stands for a remote database.
    try:
        store.execute("INSERT INTO parts (code, name, quantity) VALUES (?, ?, ?)", code, name, quantity)
    except sqlite3.IntegrityError:
        return dbc.Alert(f"The code {code} is in use.", color="danger"), False
    reload_list()
    if quantity < 5:
        return dbc.Alert(f"{name} is below the reorder level.", color="warning"), False
    return dbc.Alert(f"Added {name}.", color="success"), False


@callback(
    Output("chosen", "data"), Input({"action": ALL, "code": ALL}, "n_clicks"), prevent_initial_call=True
)
def choose_part(clicks):
    if not any(clicks) or not ctx.triggered[0]["value"]:
        raise PreventUpdate
    [part] = store.query("SELECT * FROM parts WHERE code = ?", ctx.triggered_id["code"])
    if ctx.triggered_id["action"] == "Delete":
        set_props("confirm", {"displayed": True})
    else:
        set_props("new-name", {"value": part["name"]})
        set_props("rename-dialog", {"is_open": True})
    return part


@callback(
    Output("rename-dialog", "is_open"),
    Output("rename-message", "children"),
    Input("save", "n_clicks"),
    State("chosen", "data"),
    State("new-name", "value"),
    prevent_initial_call=True,
)
def rename_part(_, part, name):
    if not store.execute(
        "UPDATE parts SET name = ?, version = version + 1 WHERE code = ? AND version = ?",
        name,
        part["code"],
        part["version"],
    ):
        return True, "Someone else has changed this part in the meantime."
    reload_list()
    return False, ""


@callback(
    Output("toast", "is_open"),
    Output("toast", "children"),
    Output("toast", "icon"),
    Input("confirm", "submit_n_clicks"),
    State("chosen", "data"),
    prevent_initial_call=True,
)
def delete_part(_, part):
    if accounts.current_user() in (None, "trainee"):
        return True, "Only a storekeeper may delete parts.", "danger"
    store.execute("DELETE FROM parts WHERE code = ?", part["code"])
    reload_list()
    return True, "Part deleted.", "success"
