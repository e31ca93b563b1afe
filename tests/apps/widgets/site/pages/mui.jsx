import { Autocomplete, Button, FormControlLabel, Menu, MenuItem, Rating, Slider, Stack, Switch, TextField } from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { DatePicker, LocalizationProvider } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { useState } from 'react';
import { keep, numbered, render } from '../form.jsx';

const rows = numbered('Bolt', 90).map((name, id) => ({ id, name, stock: 1000 + id }));
const columns = [{ field: 'name', headerName: 'Part' }, { field: 'stock', headerName: 'Stock', editable: true }];
const items = (names, onClick) => names.map((name) => <MenuItem key={name} value={name} onClick={() => onClick?.(name)}>{name}</MenuItem>);
const second = (name) => (_, value) => keep(name)(value);

function Actions() {
  const [anchor, setAnchor] = useState(null);
  return (
    <>
      <Button aria-haspopup="true" onClick={(event) => setAnchor(event.currentTarget)}>Actions</Button>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(null)}>
        {items(['Archive', 'Duplicate'], (name) => (keep('menu')(name), setAnchor(null)))}
      </Menu>
    </>
  );
}

render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <Stack spacing={2} sx={{ width: 500, mt: 2 }}>
      <TextField select label="Role" defaultValue="Viewer" onChange={(event) => keep('role')(event.target.value)}>{items(['Viewer', 'Editor'])}</TextField>
      <TextField select label="Days" defaultValue={['Monday']} slotProps={{ select: { multiple: true } }} onChange={(event) => keep('days')(event.target.value)}>
        {items(['Monday', 'Tuesday', 'Friday'])}
      </TextField>
      <Autocomplete options={['cat', 'dog', 'dogfish']} defaultValue="cat" onChange={second('pet')} renderInput={(props) => <TextField {...props} label="Pet" />} />
      <Autocomplete multiple options={['Chile', 'China', 'Peru']} onChange={second('lands')} renderInput={(props) => <TextField {...props} label="Countries" />} />
      <DatePicker label="Start" onChange={(day) => keep('start')(day?.format('YYYY-MM-DD'))} />
      <Slider aria-label="Quota" defaultValue={10} onChange={second('quota')} />
      <FormControlLabel control={<Switch onChange={second('active')} />} label="Active" />
      <Rating onChange={second('stars')} />
      <Actions />
      <div style={{ height: 300 }}>
        <DataGrid rows={rows} columns={columns} processRowUpdate={(row) => (keep('cell')([row.name, row.stock]), row)} />
      </div>
    </Stack>
  </LocalizationProvider>,
);
