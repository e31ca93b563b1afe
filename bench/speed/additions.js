// What the benchmark adds to other people's pages, and how to find it again in an answer.

export const TICK_MS = 16;
const QUIET_MS = 500;

/** Notes in storage, so that it adds no request to what is timed. A `hashchange` can come after the quickest tool has left. */
export const WITNESS = `<script>
  addEventListener('click', (event) => { if (event.isTrusted) localStorage.clicks = Number(localStorage.clicks ?? 0) + 1; }, true);
  navigation.addEventListener('currententrychange', () => { localStorage.filter = location.hash; });
</script>`;

/** Visible text in the page's flow, so that each tick costs a layout and a paint as a real clock's does. */
export const CLOCK = `<p id="clock">Open for 0.000 seconds</p><script>
  setInterval(() => {
    document.getElementById('clock').textContent = 'Open for ' + (performance.now() / 1000).toFixed(3) + ' seconds';
  }, ${TICK_MS});
</script>`;

/** The latest time in a text, since a diff may show the old one too. -Infinity if there is none. @type {(text: string) => number} */
export const clockIn = (text) => Math.max(...Array.from(text.matchAll(/Open for (\d+\.\d{3}) seconds/g), ([, seconds]) => Number(seconds)));

export const VOTE_BUTTON = 'Vote for this page';
/** @type {(votes: number) => string} */
export const votesText = (votes) => `Votes so far: ${votes} in all`;

export const VOTING = `<p><button id="vote" type="button">${VOTE_BUTTON}</button></p><p id="votes">${votesText(0)}</p><script>
  document.getElementById('vote').addEventListener('click', () => {
    const votes = document.getElementById('votes');
    votes.textContent = votes.textContent.replace(/\\d+/, (count) => Number(count) + 1);
  });
</script>`;

/** The second frame after `load` begins only once the first has been painted. */
export const SAYS_WHEN_PAINTED = `<script>
  addEventListener('load', () => requestAnimationFrame(() => requestAnimationFrame(() => fetch('/ready'))));
</script>`;

/** Opening animations are over when nothing but the clock has changed for a while. */
export const SAYS_WHEN_SETTLED = `<script>
  addEventListener('load', () => {
    let changed = performance.now();
    const observer = new MutationObserver((records) => {
      if (records.some(({ target }) => target.id !== 'clock')) changed = performance.now();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    const timer = setInterval(() => {
      if (performance.now() - changed < ${QUIET_MS}) return;
      clearInterval(timer);
      observer.disconnect();
      fetch('/ready');
    }, 100);
  });
</script>`;
