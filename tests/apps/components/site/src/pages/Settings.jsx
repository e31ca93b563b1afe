import SlAlert from '@shoelace-style/shoelace/dist/react/alert/index.js';
import SlButton from '@shoelace-style/shoelace/dist/react/button/index.js';
import SlInput from '@shoelace-style/shoelace/dist/react/input/index.js';
import SlOption from '@shoelace-style/shoelace/dist/react/option/index.js';
import SlSelect from '@shoelace-style/shoelace/dist/react/select/index.js';
import SlSwitch from '@shoelace-style/shoelace/dist/react/switch/index.js';
import '@shoelace-style/shoelace/dist/themes/light.css';
import { JSONRPCClient } from 'json-rpc-2.0';
import { useEffect, useState } from 'react';
import { api } from '../api.js';

const rpc = new JSONRPCClient((request) => api('POST', '/rpc', request).then((response) => rpc.receive(response)));

export default function Settings() {
  const [settings, setSettings] = useState();
  const [notice, setNotice] = useState();
  useEffect(() => {
    rpc.request('settings.get').then(setSettings);
  }, []);

  function save(event) {
    event.preventDefault();
    rpc.request('settings.update', settings).then(
      () => setNotice({ variant: 'success', text: 'Your changes have been saved' }),
      (error) => setNotice({ variant: 'danger', text: error.message }),
    );
  }

  const edit = (property) => ({ target }) => setSettings({ ...settings, [target.name]: target[property] });

  if (!settings) return null;
  return (
    <form onSubmit={save} style={{ display: 'grid', gap: 16, maxWidth: 400 }}>
      <h1>Settings</h1>
      <SlAlert open={Boolean(notice)} variant={notice?.variant}>
        {notice?.text}
      </SlAlert>
      <SlInput name="shopName" label="Shop name" value={settings.shopName} onSlInput={edit('value')} />
      <SlSelect name="currency" label="Currency" value={settings.currency} onSlChange={edit('value')}>
        <SlOption value="EUR">Euro</SlOption>
        <SlOption value="CHF">Swiss franc</SlOption>
      </SlSelect>
      <SlSwitch name="dailyDigest" checked={settings.dailyDigest} onSlChange={edit('checked')}>
        Daily digest
      </SlSwitch>
      <SlButton type="submit" variant="primary">
        Save
      </SlButton>
    </form>
  );
}
