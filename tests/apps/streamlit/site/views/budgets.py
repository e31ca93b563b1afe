import time

import pandas as pd
import store
import streamlit as st


def save_reminders():
    store.execute("UPDATE settings SET value = ? WHERE name = 'reminders'", st.session_state.reminders)


@st.fragment(run_every=3)
def spending():
    [row] = store.query("SELECT sum(amount) AS total FROM expenses")
    st.metric("Spent so far", f"{row['total']:.2f}")


st.title("Budgets")
for category in store.overspent_categories():
    st.error(f"{category} is over budget.")
spending()

[reminders] = store.query("SELECT value FROM settings WHERE name = 'reminders'")
st.toggle("Weekly reminders", bool(reminders["value"]), key="reminders", on_change=save_reminders)

budgets = st.data_editor(pd.DataFrame(store.query("SELECT * FROM budgets")), disabled=["category"])
if st.button("Save budgets"):
    for budget in budgets.itertuples():
        store.execute("UPDATE budgets SET amount = ? WHERE category = ?", budget.amount, budget.category)
    st.toast("Budgets saved")

if st.button("File report"):
    with st.status("Filing the report...") as status:
        for step in ["Adding up expenses", "Matching receipts", "Writing the report"]:
            st.write(step)
            time.sleep(2.5)
        store.execute("INSERT INTO reports (total) SELECT sum(amount) FROM expenses")
        status.update(label="Report filed", state="complete")
st.caption(f"Reports on file: {len(store.query('SELECT id FROM reports'))}")
