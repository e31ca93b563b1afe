import { Button, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItem, ListItemText, Snackbar, TextField } from '@mui/material';
import { useState } from 'react';
import { api, useList, valuesOf } from '../api.js';

function NewSupplier({ onSaved, onClose }) {
  const [errors, setErrors] = useState({});

  function save(event) {
    event.preventDefault();
    api('POST', '/suppliers', valuesOf(event.currentTarget)).then(onSaved, (error) => setErrors(error.body?.errors ?? {}));
  }

  return (
    <Dialog open onClose={onClose} PaperProps={{ component: 'form', onSubmit: save }}>
      <DialogTitle>New supplier</DialogTitle>
      <DialogContent>
        <TextField name="name" label="Company" margin="dense" fullWidth />
        <TextField name="email" label="Email" margin="dense" fullWidth error={Boolean(errors.email)} helperText={errors.email} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit">Save</Button>
      </DialogActions>
    </Dialog>
  );
}

function RemoveSupplier({ supplier, onRemoved, onClose }) {
  return (
    <Dialog open onClose={onClose}>
      <DialogTitle>Remove {supplier.name}?</DialogTitle>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button color="error" onClick={() => api('DELETE', `/suppliers/${supplier.id}`).then(onRemoved)}>
          Yes, remove
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export default function Suppliers() {
  const [suppliers, reload] = useList('/suppliers');
  const [isAdding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState();
  const [notice, setNotice] = useState('');

  function close() {
    setAdding(false);
    setLeaving();
  }

  function finish(text) {
    close();
    setNotice(text);
    reload();
  }

  return (
    <>
      <h1>Suppliers</h1>
      <Button onClick={() => setAdding(true)}>New supplier</Button>
      <List>
        {suppliers.map((supplier) => (
          <ListItem key={supplier.id} secondaryAction={<Button onClick={() => setLeaving(supplier)}>Remove</Button>}>
            <ListItemText primary={supplier.name} secondary={supplier.email} />
          </ListItem>
        ))}
      </List>
      {isAdding && <NewSupplier onSaved={() => finish('Supplier saved')} onClose={close} />}
      {leaving && <RemoveSupplier supplier={leaving} onRemoved={() => finish('Supplier removed')} onClose={close} />}
      <Snackbar open={Boolean(notice)} message={notice} autoHideDuration={4000} onClose={() => setNotice('')} />
    </>
  );
}
