import dayjs from 'dayjs';
import { AutoComplete } from 'primereact/autocomplete';
import { Calendar } from 'primereact/calendar';
import { Dropdown } from 'primereact/dropdown';
import { InputMask } from 'primereact/inputmask';
import { InputNumber } from 'primereact/inputnumber';
import { InputSwitch } from 'primereact/inputswitch';
import { MultiSelect } from 'primereact/multiselect';
import 'primereact/resources/themes/lara-light-blue/theme.css';
import { Slider } from 'primereact/slider';
import { useState } from 'react';
import { keep, numbered, render } from '../form.jsx';

const PETS = ['cat', 'dogfish', 'dog'];

function Form() {
  const [values, setValues] = useState({ city: 'City 1', pet: 'cat', volume: 10, notify: false });
  const [pets, setPets] = useState([]);
  const bound = (name, write = (value) => value) => ({
    value: values[name],
    onChange: ({ value }) => (setValues((old) => ({ ...old, [name]: value })), keep(name)(write(value))),
  });
  return (
    <div style={{ display: 'grid', gap: 16, width: 400, margin: 16 }}>
      <Dropdown aria-label="City" options={numbered('City', 300)} virtualScrollerOptions={{ itemSize: 38 }} {...bound('city')} />
      <Dropdown aria-label="Owner" filter options={['Ada', 'Bob', 'Bo']} {...bound('owner')} />
      <AutoComplete aria-label="Pet" forceSelection suggestions={pets} completeMethod={({ query }) => setPets(PETS.filter((pet) => pet.includes(query)))} {...bound('pet')} />
      <MultiSelect aria-label="Colours" options={['Red', 'Green', 'Blue']} {...bound('colours')} />
      <Calendar ariaLabel="Due" dateFormat="yy-mm-dd" {...bound('due', (day) => dayjs(day).format('YYYY-MM-DD'))} />
      <InputNumber aria-label="Price" mode="currency" currency="USD" locale="en-US" {...bound('price')} />
      <InputMask aria-label="Phone" mask="(999) 999-9999" {...bound('phone')} />
      <Slider aria-label="Volume" {...bound('volume')} />
      <InputSwitch aria-label="Notify" {...bound('notify')} checked={values.notify} />
    </div>
  );
}

render(<Form />);
