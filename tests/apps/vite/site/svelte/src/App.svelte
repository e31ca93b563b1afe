<script>
  import { get, remind, restoreDraft } from './api.js';
  import Shelf from './Shelf.svelte';

  const basket = [{ name: 'Chard', price: { cents: 240 } }, { name: 'Leek' }];
  let note = $state('');
  let days = $state('3');

  function addUp() {
    let cents = 0;
    for (const item of basket) cents += item.price.cents;
    note = `${cents} cents`;
  }
</script>

<main>
  <h1>Seed shop</h1>
  <img src="/logo.png" alt="Our logo" width="40" height="40" />
  <p role="status">{note}</p>
  <p class="packet">Purple sprouting broccoli</p>
  <table class="sowing"><tbody><tr><td>Sow in March</td></tr></tbody></table>
  <Shelf />
  <label>Days <input bind:value={days} /></label>
  <button onclick={() => remind(days)}>Remind me</button>
  <button onclick={async () => (note = `Sold: ${(await get('/api/sales?range=30d')).sold ?? 0}`)}>Show sales</button>
  <button onclick={async () => (note = `In stock: ${(await get('/api/stock')).packetCount ?? 0}`)}>Show stock</button>
  <button onclick={addUp}>Add up</button>
  <button onclick={() => void restoreDraft()}>Restore draft</button>
  <button class="ghost">Print list</button>
  <button><svg width="12" height="12"><circle cx="6" cy="6" r="5" /></svg></button>
  <button class="share">Share</button>
</main>
