<script>
  import { enhance } from '$app/forms';

  let { form } = $props();
</script>

<h1>Import a reading list</h1>
<form method="POST" enctype="multipart/form-data" use:enhance>
  <label>One title a line <input name="list" type="file" required /></label>
  <button>Upload</button>
</form>
{#if form}<p class:error={!form.success}>{form.message}</p>{/if}
