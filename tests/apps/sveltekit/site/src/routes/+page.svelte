<script>
  import { enhance } from '$app/forms';

  let { data, form } = $props();
</script>

<h1>Books</h1>
<ul>
  {#each data.books as book (book.id)}
    <li>
      <a href="/books/{book.id}">{book.title}</a>
      <form method="POST" action="?/remove" use:enhance>
        <button name="id" value={book.id}>Remove</button>
      </form>
    </li>
  {/each}
</ul>

<form method="POST" action="?/add" use:enhance>
  <label>Title <input name="title" value={form?.title ?? ''} required /></label>
  {#if form?.taken}<p class="error">That book is on the list already.</p>{/if}
  {#if form?.added}<p>Thank you for the suggestion.</p>{/if}
  <button>Suggest</button>
</form>

<form method="POST" action="?/search" use:enhance>
  <label>Words in a title <input name="words" /></label>
  <button>Search</button>
  {#if form?.matches}<p>Found: {form.matches.map(({ title }) => title).join(', ') || 'nothing'}</p>{/if}
</form>
