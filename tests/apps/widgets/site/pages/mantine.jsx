import { Button, MantineProvider, Menu, MultiSelect, NumberInput, Rating, Select, Slider, Stack, Switch, TagsInput } from '@mantine/core';
import '@mantine/core/styles.css';
import { DateInput } from '@mantine/dates';
import '@mantine/dates/styles.css';
import dayjs from 'dayjs';
import { keep, numbered, render } from '../form.jsx';

render(
  <MantineProvider>
    <Stack w={400} m="md">
      <Select label="City" data={numbered('City', 80)} defaultValue="City 1" onChange={keep('city')} />
      <Select label="Pet" searchable data={['cat', 'dogfish', 'dog']} defaultValue="cat" onChange={keep('pet')} />
      <MultiSelect label="Colours" data={['Red', 'Green', 'Blue']} onChange={keep('colours')} />
      <TagsInput label="Tags" onChange={keep('tags')} />
      <DateInput label="Due" valueFormat="YYYY-MM-DD" onChange={(day) => keep('due')(dayjs(day).format('YYYY-MM-DD'))} />
      <NumberInput label="Price" prefix="$" thousandSeparator="," onChange={keep('price')} />
      <Slider thumbLabel="Volume" onChangeEnd={keep('volume')} />
      <Switch label="Notify" onChange={(event) => keep('notify')(event.currentTarget.checked)} />
      <Rating onChange={keep('stars')} getSymbolLabel={(count) => `${count} stars`} />
      <Menu>
        <Menu.Target><Button>Actions</Button></Menu.Target>
        <Menu.Dropdown>{['Archive', 'Duplicate'].map((name) => <Menu.Item key={name} onClick={() => keep('menu')(name)}>{name}</Menu.Item>)}</Menu.Dropdown>
      </Menu>
    </Stack>
  </MantineProvider>,
);
