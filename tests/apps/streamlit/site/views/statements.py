import pandas as pd
import store
import streamlit as st

st.title("Statements")
statement = st.file_uploader("Bank statement", type="csv")
if statement:
    try:
        rows = pd.read_csv(statement, usecols=["receipt", "description", "amount"])
    except ValueError as error:
        st.error(f"Could not read {statement.name}: {error}")
        st.stop()
    with store.transaction() as db:
        db.executemany(
            "INSERT OR IGNORE INTO expenses (receipt, description, amount)"
            " VALUES (:receipt, :description, :amount)",
            rows.to_dict("records"),
        )
    st.write(f"Imported {len(rows)} rows.")
    st.dataframe(rows)
