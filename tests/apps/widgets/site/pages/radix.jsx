import { Checkbox, ContextMenu, DropdownMenu, Select, Slider, unstable_OneTimePasswordField as Code } from 'radix-ui';
import { keep, numbered, render } from '../form.jsx';

const sheet = { background: 'white', border: '1px solid', padding: 4 };
const choice = (name, values, label) => (
  <Select.Root defaultValue={values[0]} onValueChange={keep(name)}>
    <Select.Trigger aria-label={label}><Select.Value /></Select.Trigger>
    <Select.Portal>
      <Select.Content style={sheet}>
        <Select.Viewport>{values.map((value) => <Select.Item key={value} value={value}><Select.ItemText>{value}</Select.ItemText></Select.Item>)}</Select.Viewport>
      </Select.Content>
    </Select.Portal>
  </Select.Root>
);
const entries = (Menu, name) => (
  <Menu.Portal>
    <Menu.Content style={sheet}>{['Archive', 'Duplicate'].map((entry) => <Menu.Item key={entry} onSelect={() => keep(name)(entry)}>{entry}</Menu.Item>)}</Menu.Content>
  </Menu.Portal>
);

render(
  <div style={{ display: 'grid', gap: 24, width: 300, margin: 60 }}>
    {choice('fruit', ['Apple', 'Pear'], 'Fruit')}
    {choice('floor', numbered('Floor', 80), 'Floor')}
    <Slider.Root defaultValue={[10]} step={5} onValueCommit={([value]) => keep('volume')(value)} style={{ position: 'relative', display: 'flex', height: 20 }}>
      <Slider.Track style={{ flexGrow: 1, background: 'grey' }} />
      <Slider.Thumb aria-label="Volume" style={{ display: 'block', width: 20, height: 20, background: 'black' }} />
    </Slider.Root>
    <Checkbox.Root aria-label="Pinned" onCheckedChange={keep('pinned')} style={{ width: 20, height: 20 }} />
    <Code.Root onValueChange={keep('code')} style={{ display: 'flex' }}>
      {numbered('', 6).map((key) => <Code.Input key={key} style={{ width: 30 }} />)}
    </Code.Root>
    <DropdownMenu.Root><DropdownMenu.Trigger>Actions</DropdownMenu.Trigger>{entries(DropdownMenu, 'menu')}</DropdownMenu.Root>
    <ContextMenu.Root><ContextMenu.Trigger>Quarterly report</ContextMenu.Trigger>{entries(ContextMenu, 'context')}</ContextMenu.Root>
  </div>,
);
