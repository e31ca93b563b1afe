import streamlit as st

st.set_page_config(page_title="Expense book", layout="wide")
st.navigation(
    [
        st.Page("views/expenses.py", title="Expenses", default=True),
        st.Page("views/budgets.py", title="Budgets"),
        st.Page("views/statements.py", title="Statements"),
        st.Page("views/helpdesk.py", title="Help desk"),
        st.Page("views/approvals.py", title="Approvals"),
        st.Page("views/fahrten.py", title="Fahrtenbuch"),
    ]
).run()
