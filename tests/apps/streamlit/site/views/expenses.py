import sqlite3
import time

import store
import streamlit as st


def save(receipt, description, category, amount):
    if amount <= 0:
        st.warning("Please enter an amount above zero.")
        return
    try:
        with st.spinner("Saving..."):
            time.sleep(1)  # Stands for a remote database.
            store.execute(
                "INSERT INTO expenses (receipt, description, category, amount) VALUES (?, ?, ?, ?)",
                receipt,
                description,
                category,
                amount,
            )
    except sqlite3.IntegrityError:
        st.error(f"Receipt {receipt} has already been claimed.")
        return
    if category in store.overspent_categories():
        st.warning(f"This takes {category} over its budget. A manager will have to approve it.")
    else:
        st.success("Expense saved.")


@st.dialog("Edit expense")
def edit(expense):
    with st.form("edit", border=False):
        description = st.text_input("New description", expense["description"])
        if not st.form_submit_button("Update"):
            return
    if store.execute(
        "UPDATE expenses SET description = ?, version = version + 1 WHERE id = ? AND version = ?",
        description,
        expense["id"],
        expense["version"],
    ):
        st.rerun()
    st.error("Someone else changed this expense while you were editing it.")


def delete(expense):
    if store.execute("DELETE FROM expenses WHERE id = ? AND NOT approved", expense["id"]):
        st.toast("Expense deleted")
    else:
        st.toast("Approved expenses stay in the ledger", icon="🔒")


def load_ledger(search):
    time.sleep(1)  # Stands for a slow query.
    return store.query("SELECT * FROM expenses WHERE description LIKE ? ORDER BY id DESC", f"%{search}%")


st.title("Expenses")

with st.form("new"):
    left, right = st.columns(2)
    receipt = left.text_input("Receipt number")
    description = right.text_input("Description")
    category = left.selectbox("Category", ["Travel", "Meals", "Hardware"])
    amount = right.number_input("Amount", value=20.0, step=1.0)
    if st.form_submit_button("Save expense", type="primary"):
        save(receipt, description, category, amount)

st.subheader("Ledger")
ledger = load_ledger(st.text_input("Search"))
for expense in ledger:
    with st.container(horizontal=True, key=f"row-{expense['receipt']}"):
        st.write(f"{expense['receipt']}: {expense['description']} ({expense['amount']:.2f})")
        if st.button("Edit", key=f"edit-{expense['id']}"):
            edit(expense)
        st.button("Delete", key=f"delete-{expense['id']}", on_click=delete, args=[expense])
st.caption(f"{len(ledger)} expenses shown")
