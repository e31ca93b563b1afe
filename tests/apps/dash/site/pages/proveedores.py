import dash
import store
from dash import Input, Output, State, callback, dcc, html

dash.register_page(__name__)


def layout(**_):
    return html.Div(
        [
            html.H1("Proveedores"),
            html.Ul([html.Li(row["name"]) for row in store.query("SELECT name FROM suppliers")]),
            dcc.Input(id="supplier", placeholder="Nombre"),
            html.Button("Guardar", id="save-supplier"),
            html.Div(id="supplier-message"),
        ]
    )


@callback(
    Output("supplier-message", "children"),
    Input("save-supplier", "n_clicks"),
    State("supplier", "value"),
    prevent_initial_call=True,
)
def add_supplier(_, name):
    if store.execute("INSERT OR IGNORE INTO suppliers VALUES (?)", name):
        return html.Span("Proveedor guardado.", style={"color": "green"})
    return html.Span("Ya existe un proveedor con ese nombre.", style={"color": "red"})
