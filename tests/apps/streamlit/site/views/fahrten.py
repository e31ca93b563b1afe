import store
import streamlit as st

st.title("Fahrtenbuch")
destinations = [trip["destination"] for trip in store.query("SELECT destination FROM trips")]
destination = st.radio("Fahrt", destinations)
if st.button("Fahrt löschen"):
    if store.execute("DELETE FROM trips WHERE destination = ? AND NOT settled", destination):
        st.write("Die Fahrt wurde gelöscht.")
    else:
        st.write("Diese Fahrt ist schon abgerechnet und kann nicht gelöscht werden.")
