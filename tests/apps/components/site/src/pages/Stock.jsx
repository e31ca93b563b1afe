import { AllCommunityModule, ModuleRegistry } from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { api, useList } from '../api.js';

ModuleRegistry.registerModules([AllCommunityModule]);

const COLUMNS = [{ field: 'name' }, { field: 'quantity', editable: true }];
const rowId = ({ data }) => String(data.id);

export default function Stock() {
  const [products, reload] = useList('/products');

  function save({ data: { id, quantity, version } }) {
    api('PATCH', `/products/${id}`, { quantity, version }).catch(console.error).finally(reload);
  }

  return (
    <>
      <h1>Stock</h1>
      <div style={{ height: 320 }}>
        <AgGridReact rowData={products} columnDefs={COLUMNS} getRowId={rowId} onCellValueChanged={save} />
      </div>
    </>
  );
}
