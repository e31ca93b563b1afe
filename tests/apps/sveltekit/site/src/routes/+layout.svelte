<script>
  let { data, children } = $props();
</script>

<nav>
  <a href="/">Books</a>
  <a href="/meetings">Meetings</a>
  <a href="/import">Import</a>
  {#if data.user}<span>Reading as {data.user}</span>{:else}<a href="/login">Members</a>{/if}
</nav>
<main>{@render children()}</main>

<style>
  :global(.error) {
    color: firebrick;
  }
  :global(label) {
    display: block;
    margin: 0.5em 0;
  }
</style>
