import accounts
import dash
import dash_bootstrap_components as dbc
from dash import Input, Output, State, callback, dcc, html, no_update
from dash.exceptions import PreventUpdate

dash.register_page(__name__, name="Account")

layout = html.Div(
    [
        html.H1("Please log in"),
        dcc.Input(id="username", placeholder="Username"),
        dcc.Input(id="password", placeholder="Password", type="password"),
        dbc.Button("Log in", id="log-in"),
        html.Div(id="login-message"),
    ]
)


@callback(
    Output("url", "href", allow_duplicate=True),
    Output("login-message", "children"),
    Input("log-in", "n_clicks"),
    State("username", "value"),
    State("password", "value"),
    prevent_initial_call=True,
)
def log_in(clicks, username, password):
    # With an output outside this page, Dash calls this on arrival despite prevent_initial_call.
    if not clicks:
        raise PreventUpdate
    if accounts.log_in(username, password):
        return "/", ""
    return no_update, "Incorrect username or password"
