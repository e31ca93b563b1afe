import base64
import csv
import time

import dash
import dash_ag_grid as dag
import dash_bootstrap_components as dbc
import store
from dash import Input, Output, callback, dcc, html
from dash.exceptions import PreventUpdate

dash.register_page(__name__)


def layout(**_):
    return html.Div(
        [
            html.H1("Counts"),
            dcc.Upload(dbc.Button("Choose a delivery note", color="secondary"), id="delivery"),
            html.Div(id="delivery-message"),
            dbc.Button("Run stocktake", id="stocktake", className="my-2"),
            dbc.Progress(id="progress", value=0, max=6),
            html.P(f"Stocktakes so far: {len(store.query('SELECT 1 FROM stocktakes'))}", id="stocktakes"),
            dag.AgGrid(
                id="grid",
                rowData=store.query("SELECT * FROM parts ORDER BY rowid DESC"),
                columnDefs=[{"field": "code"}, {"field": "name"}, {"field": "quantity", "editable": True}],
                getRowId="params.data.code",
            ),
        ]
    )


@callback(Input("grid", "cellValueChanged"), prevent_initial_call=True)
def save_counts(changes):
    for change in changes:
        if not store.execute(
            "UPDATE parts SET quantity = ? WHERE code = ?", change["value"], change["rowId"]
        ):
            raise PreventUpdate


@callback(Output("delivery-message", "children"), Input("delivery", "contents"), prevent_initial_call=True)
def import_delivery(contents):
    try:
        rows = list(csv.DictReader(base64.b64decode(contents.split(",")[1]).decode().splitlines()))
        with store.transaction() as db:
            db.executemany("INSERT INTO parts (code, name) VALUES (:code, :name)", rows)
    except Exception as error:
        print(error)
        return html.Div(["There was an error processing this file."])
    return html.Div([f"Rows imported: {len(rows)}. Errors: 0."])


@callback(
    Output("stocktakes", "children"),
    Input("stocktake", "n_clicks"),
    background=True,
    progress=Output("progress", "value"),
    running=[(Output("stocktake", "disabled"), True, False)],
    prevent_initial_call=True,
)
def run_stocktake(set_progress, _):
    for aisle in range(1, 7):
        time.sleep(1)
        set_progress(aisle)
    store.execute("INSERT INTO stocktakes (units) SELECT sum(quantity) FROM parts")
    return f"Stocktakes so far: {len(store.query('SELECT 1 FROM stocktakes'))}"
