import '@radix-ui/themes/styles.css';
import { Button, Callout, Checkbox, Dialog, Flex, Heading, Switch, Table, Text, TextField, Theme } from '@radix-ui/themes';
import { useEffect, useState } from 'react';
import { valuesOf } from '../api.js';
import { trpc } from '../trpc.js';

function EditNote({ note, onSaved }) {
  const [isOpen, setOpen] = useState(false);
  const [error, setError] = useState();

  function save(event) {
    event.preventDefault();
    const { text } = valuesOf(event.currentTarget);
    trpc.note.edit.mutate({ id: note.id, text }).then(() => toggle(false), setError).then(onSaved);
  }

  function toggle(open) {
    setOpen(open);
    setError();
  }

  return (
    <Dialog.Root open={isOpen} onOpenChange={toggle}>
      <Dialog.Trigger>
        <Button variant="soft">Edit</Button>
      </Dialog.Trigger>
      <Dialog.Content>
        <Dialog.Title>Edit note</Dialog.Title>
        <Dialog.Description>The whole team sees this note.</Dialog.Description>
        <form onSubmit={save}>
          <TextField.Root name="text" aria-label="Text" defaultValue={note.text} my="3" />
          {error && <Text as="p" color="red">{error.message}</Text>}
          <Button type="submit">Save</Button>
        </form>
      </Dialog.Content>
    </Dialog.Root>
  );
}

export default function Notes() {
  const [notes, setNotes] = useState([]);
  const [ids, setIds] = useState([]);
  const [error, setError] = useState();
  const reload = () => trpc.note.list.query().then(setNotes);
  const settle = (work) => work.then(() => setError(), setError).then(reload);
  useEffect(() => {
    reload();
  }, []);

  function add(event) {
    event.preventDefault();
    const form = event.currentTarget;
    settle(trpc.note.add.mutate(valuesOf(form)).then(() => form.reset()));
  }

  function archive() {
    settle(Promise.all([trpc.activity.touch.mutate(), ...ids.map((id) => trpc.note.archive.mutate({ id }))]));
    setIds([]);
  }

  const select = (id, isOn) => setIds(isOn ? [...ids, id] : ids.filter((other) => other !== id));

  return (
    <Theme>
      <Heading>Notes</Heading>
      {error && (
        <Callout.Root color="red">
          <Callout.Text>{error.message}</Callout.Text>
        </Callout.Root>
      )}
      <Flex asChild gap="3" my="3">
        <form onSubmit={add}>
          <TextField.Root name="text" placeholder="New note" />
          <Button type="submit">Add</Button>
          <Button type="button" variant="outline" disabled={!ids.length} onClick={archive}>
            Archive selected
          </Button>
        </form>
      </Flex>
      <Table.Root>
        <Table.Body>
          {notes.map(({ id, text, locked }) => (
            <Table.Row key={id}>
              <Table.Cell>
                <Checkbox aria-label={`Select ${text}`} checked={ids.includes(id)} onCheckedChange={(isOn) => select(id, isOn)} />
              </Table.Cell>
              <Table.RowHeaderCell>{text}</Table.RowHeaderCell>
              <Table.Cell>
                <Switch
                  aria-label={`Lock ${text}`}
                  checked={locked}
                  onCheckedChange={(isOn) => settle(trpc.note.setLocked.mutate({ id, locked: isOn }))}
                />
              </Table.Cell>
              <Table.Cell>
                <EditNote note={{ id, text }} onSaved={reload} />
              </Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
    </Theme>
  );
}
