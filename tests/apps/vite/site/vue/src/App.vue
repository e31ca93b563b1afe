<script setup>
import { ref } from 'vue';
import { get, remind, restoreDraft } from './api.js';
import Shelf from './Shelf.vue';

const basket = [{ name: 'Chard', price: { cents: 240 } }, { name: 'Leek' }];
const note = ref('');
const days = ref('3');

function addUp() {
  let cents = 0;
  for (const item of basket) cents += item.price.cents;
  note.value = `${cents} cents`;
}

const showSales = async () => (note.value = `Sold: ${(await get('/api/sales?range=30d')).sold ?? 0}`);
const showStock = async () => (note.value = `In stock: ${(await get('/api/stock')).packetCount ?? 0}`);
</script>

<template>
  <main>
    <h1>Seed shop</h1>
    <img :src="'/logo.png'" alt="Our logo" width="40" height="40" />
    <p role="status">{{ note }}</p>
    <p class="packet">Purple sprouting broccoli</p>
    <table class="sowing"><tbody><tr><td>Sow in March</td></tr></tbody></table>
    <Shelf />
    <label>Days <input v-model="days" /></label>
    <button @click="remind(days)">Remind me</button>
    <button @click="showSales">Show sales</button>
    <button @click="showStock">Show stock</button>
    <button @click="addUp">Add up</button>
    <button @click="restoreDraft">Restore draft</button>
    <button class="ghost">Print list</button>
    <button><svg width="12" height="12"><circle cx="6" cy="6" r="5" /></svg></button>
    <button class="share">Share</button>
  </main>
</template>
