import secrets

import accounts
import dash
import dash_bootstrap_components as dbc
import diskcache
import store
from dash import Dash, DiskcacheManager, Input, Output, callback, dcc, html

app = Dash(
    __name__,
    use_pages=True,
    suppress_callback_exceptions=True,
    shared_storage=dash.LocalSharedStorage,
    background_callback_manager=DiskcacheManager(diskcache.Cache("jobs")),
)
app.server.secret_key = secrets.token_hex()

links = [dbc.NavLink(page["name"], href=page["path"]) for page in dash.page_registry.values()]
app.layout = dbc.Container(
    [
        dcc.Location(id="url", refresh="callback-nav"),
        dbc.NavbarSimple([*links, dbc.Button("Log out", id="log-out", color="link")], brand="Stockroom"),
        dash.page_container,
        html.Footer(id="units"),
        dcc.Interval(id="tick", interval=3000),
    ]
)


@callback(Output("units", "children"), Input("tick", "n_intervals"))
def show_units(_):
    [row] = store.query("SELECT sum(quantity) AS units FROM parts")
    return f"{row['units']} units in stock"


@callback(Output("url", "href"), Input("log-out", "n_clicks"), prevent_initial_call=True)
def log_out(_):
    accounts.log_out()
    return "/login"


if __name__ == "__main__":
    app.run(host="127.0.0.1", debug=False)
