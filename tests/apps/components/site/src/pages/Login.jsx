import { Alert, Button, Stack, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { api, valuesOf } from '../api.js';

export default function Login() {
  const [error, setError] = useState();

  function signIn(event) {
    event.preventDefault();
    api('POST', '/session', valuesOf(event.currentTarget)).then(() => location.assign('/'), setError);
  }

  return (
    <Stack component="form" onSubmit={signIn} spacing={2} sx={{ width: 320, m: 'auto' }}>
      <Typography variant="h4" component="h1">
        Stockroom
      </Typography>
      {error && <Alert severity="error">{error.message}</Alert>}
      <TextField name="username" label="Username" autoComplete="username" />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
      <Button type="submit" variant="contained">
        Sign in
      </Button>
    </Stack>
  );
}
