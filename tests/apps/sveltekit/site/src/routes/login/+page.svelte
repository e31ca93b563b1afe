<script>
  import { enhance } from '$app/forms';

  let { form } = $props();
</script>

<h1>Members</h1>
<form method="POST" use:enhance>
  {#if form?.mismatch}<p class="error">We do not know that name and password.</p>{/if}
  <label>Name <input name="username" value={form?.username ?? ''} /></label>
  <label>Password <input name="password" type="password" /></label>
  <button>Log in</button>
</form>
