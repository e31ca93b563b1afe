<script>
  const water = () => console.log('watered');
</script>

<section>
  <p class="shelf"><span class="price">2.40 a packet</span> <span>Rainbow chard</span></p>
  <div class="shelf"><button onclick={water}>Water</button><div class="veil"></div></div>
</section>
