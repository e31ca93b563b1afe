import '@material/web/button/filled-button.js';
import '@material/web/list/list-item.js';
import '@material/web/list/list.js';
import '@material/web/select/outlined-select.js';
import '@material/web/select/select-option.js';
import '@material/web/textfield/outlined-text-field.js';
import { useState } from 'react';
import { api, useList, valuesOf } from '../api.js';

export default function Inspections() {
  const [inspections, reload] = useList('/inspections');
  const [hasFailed, setFailed] = useState(false);

  async function record(event) {
    event.preventDefault();
    const form = event.currentTarget;
    setFailed(false);
    try {
      await api('POST', '/inspections', valuesOf(form));
      form.reset();
      reload();
    } catch {
      setFailed(true);
    }
  }

  return (
    <>
      <h1>Inspections</h1>
      <form onSubmit={record}>
        <md-outlined-text-field name="equipment" label="Equipment" />
        <md-outlined-select name="status" label="Result">
          <md-select-option value="passed">
            <div slot="headline">Passed</div>
          </md-select-option>
          <md-select-option value="failed">
            <div slot="headline">Failed</div>
          </md-select-option>
        </md-outlined-select>
        <md-outlined-text-field name="message" label="Remarks" />
        <md-filled-button>Record</md-filled-button>
        {hasFailed && <p style={{ color: 'crimson' }}>Something went wrong.</p>}
      </form>
      <md-list>
        {inspections.map(({ id, equipment, status, message }) => (
          <md-list-item key={id}>
            <div slot="headline">{`${equipment}: ${status}`}</div>
            <div slot="supporting-text">{message}</div>
          </md-list-item>
        ))}
      </md-list>
    </>
  );
}
