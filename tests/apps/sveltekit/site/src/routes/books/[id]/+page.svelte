<script>
  import { enhance } from '$app/forms';

  let { data } = $props();
  let status = $state('');

  function saveSummary() {
    status = 'Saving…';
    return async ({ result, update }) => {
      await update({ reset: false });
      status = result.type === 'success' ? 'Summary saved.' : (result.data?.reason ?? '');
    };
  }
</script>

<h1>{data.book.title}</h1>
<p>{data.book.summary}</p>
<form method="POST" action="?/summarise" use:enhance={saveSummary}>
  <input type="hidden" name="version" value={data.book.version} />
  <label>New summary <textarea name="summary"></textarea></label>
  <button>Save</button>
  <p role="status">{status}</p>
</form>

<h2>Remarks</h2>
{#each data.remarks as { text }}<blockquote>{text}</blockquote>{/each}
<form method="POST" action="?/remark">
  <label>Your remark <input name="text" required /></label>
  <button>Add remark</button>
</form>
