import { useState } from 'react';
import { get, remind, restoreDraft } from './api.js';
import Shelf from './Shelf.jsx';

const basket = [{ name: 'Chard', price: { cents: 240 } }, { name: 'Leek' }];

export default function App() {
  const [note, setNote] = useState('');
  const [days, setDays] = useState('3');

  function addUp() {
    let cents = 0;
    for (const item of basket) cents += item.price.cents;
    setNote(`${cents} cents`);
  }

  return (
    <main>
      <h1>Seed shop</h1>
      <img src="/logo.png" alt="Our logo" width="40" height="40" />
      <p role="status">{note}</p>
      <p className="packet">Purple sprouting broccoli</p>
      <table className="sowing"><tbody><tr><td>Sow in March</td></tr></tbody></table>
      <Shelf />
      <label>Days <input value={days} onChange={(event) => setDays(event.target.value)} /></label>
      <button onClick={() => remind(days)}>Remind me</button>
      <button onClick={async () => setNote(`Sold: ${(await get('/api/sales?range=30d')).sold ?? 0}`)}>Show sales</button>
      <button onClick={async () => setNote(`In stock: ${(await get('/api/stock')).packetCount ?? 0}`)}>Show stock</button>
      <button onClick={addUp}>Add up</button>
      <button onClick={() => void restoreDraft()}>Restore draft</button>
      <button className="ghost">Print list</button>
      <button><svg width="12" height="12"><circle cx="6" cy="6" r="5" /></svg></button>
      <button className="share">Share</button>
    </main>
  );
}
