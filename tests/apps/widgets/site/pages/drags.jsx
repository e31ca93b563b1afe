import { DndContext } from '@dnd-kit/core';
import { SortableContext, arrayMove, useSortable } from '@dnd-kit/sortable';
import { DragDropContext, Draggable, Droppable } from '@hello-pangea/dnd';
import { Sortable as ShopifySortable } from '@shopify/draggable';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { useDropzone } from 'react-dropzone';
import Sortable from 'sortablejs';
import { add, keep, main } from '../form.jsx';

const CARD = { height: 40, width: 180, border: '1px solid' };
main.style.cssText = 'display: flex; gap: 20px';

function plainList(names) {
  const list = add(`<div>${names.map((name) => `<div class="card" style="height: 40px; width: 180px; border: 1px solid">${name}</div>`).join('')}</div>`);
  return [list, () => [...list.children].map((card) => card.textContent).join(' ')];
}

const [birds, birdOrder] = plainList(['Wren', 'Lark', 'Rook']);
new Sortable(birds, { animation: 150, onEnd: () => keep('birds')(birdOrder()) });
const [trees, treeOrder] = plainList(['Elm', 'Fir', 'Oak']);
new ShopifySortable(trees, { draggable: '.card' }).on('drag:stopped', () => keep('trees')(treeOrder()));

function useOrder(name, start) {
  const [order, setOrder] = useState(start);
  keep(name)(order.join(' '));
  return [order, (from, to) => setOrder(arrayMove(order, from, to))];
}

function Fish({ id }) {
  const { attributes, listeners, setNodeRef, transform } = useSortable({ id });
  return <div ref={setNodeRef} {...attributes} {...listeners} style={{ ...CARD, translate: `0 ${transform?.y ?? 0}px` }}>{id}</div>;
}

function Pond() {
  const [order, move] = useOrder('fish', ['Cod', 'Eel', 'Pike']);
  return (
    <DndContext onDragEnd={({ active, over }) => over && move(order.indexOf(active.id), order.indexOf(over.id))}>
      <SortableContext items={order}>{order.map((id) => <Fish key={id} id={id} />)}</SortableContext>
    </DndContext>
  );
}

function Herbs() {
  const [order, move] = useOrder('herbs', ['Dill', 'Mint', 'Sage']);
  const card = (id, index) => (
    <Draggable key={id} draggableId={id} index={index}>
      {({ innerRef, draggableProps, dragHandleProps }) => (
        <div ref={innerRef} {...draggableProps} {...dragHandleProps} style={{ ...CARD, ...draggableProps.style }}>{id}</div>
      )}
    </Draggable>
  );
  return (
    <DragDropContext onDragEnd={({ source, destination }) => destination && move(source.index, destination.index)}>
      <Droppable droppableId="herbs">
        {({ innerRef, droppableProps, placeholder }) => <div ref={innerRef} {...droppableProps}>{order.map(card)}{placeholder}</div>}
      </Droppable>
    </DragDropContext>
  );
}

function Zone({ name, hasInput }) {
  const { getRootProps, getInputProps } = useDropzone({ noClick: !hasInput, onDrop: ([file]) => file.text().then(keep(name)) });
  return <div {...getRootProps()} style={CARD}>{hasInput && <input {...getInputProps()} />}Drop the {name} here</div>;
}

for (const tree of [<Pond />, <Herbs />, <><Zone name="report" hasInput /><Zone name="photo" /></>]) createRoot(add('<div></div>')).render(tree);
