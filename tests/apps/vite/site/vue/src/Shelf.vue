<script setup>
const water = () => console.log('watered');
</script>

<template>
  <section>
    <p class="shelf"><span class="price">2.40 a packet</span> <span>Rainbow chard</span></p>
    <div class="shelf"><button @click="water">Water</button><div class="veil"></div></div>
  </section>
</template>
