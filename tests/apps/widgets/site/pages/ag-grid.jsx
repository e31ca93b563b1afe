import { AllCommunityModule, ModuleRegistry, createGrid } from 'ag-grid-community';
import { add, keep, numbered } from '../form.jsx';

ModuleRegistry.registerModules([AllCommunityModule]);
createGrid(add('<div style="height: 400px; width: 700px"></div>'), {
  rowData: numbered('Bolt', 500).map((part, index) => ({ part, stock: 1000 + index, finish: index === 2 ? 'brass' : 'zinc' })),
  columnDefs: [
    { field: 'part', pinned: 'left' },
    { field: 'stock', editable: true },
    { field: 'finish', editable: true, cellEditor: 'agSelectCellEditor', cellEditorParams: { values: ['zinc', 'brass', 'chrome'] } },
  ],
  onCellValueChanged: ({ data, newValue }) => keep('cell')([data.part, newValue]),
});
