<script>
  let { data, form } = $props();
</script>

<h1>Meetings</h1>
<ul>
  {#each data.meetings as { place, seats }}<li>{place}, {seats} seats</li>{/each}
</ul>
<form method="POST">
  <label>Place <input name="place" value={form?.place ?? ''} required /></label>
  <label>Seats <input name="seats" value={form?.seats ?? ''} aria-invalid={Boolean(form?.problem)} /></label>
  {#if form?.problem}<small class="error">{form.problem}</small>{/if}
  <button>Add meeting</button>
</form>
