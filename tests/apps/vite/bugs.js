// Each planted bug, with the calls that look for it and what their text must say. The right lines come from the sources.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function bugs(site, { ending, isBuilt }) {
  const at = (file, code) => `src/${file}:${readFileSync(join(site.sources, file), 'utf8').split('\n').findIndex((line) => line.includes(code)) + 1}\\b`;
  // Vite writes no map for a style sheet.
  const rule = (file) => (isBuilt ? String.raw`/assets/\S+\.css:1` : `src/${file}`);
  const checked = (ask) => ask('check_page');
  const clicked = (ref) => (ask) => ask('click', { ref });
  const request = (ref, filter) => async (ask) => {
    await ask('click', { ref });
    return ask('network', { id: Number(/\(id (\d+)\)/.exec(await ask('network', { filter }))?.[1]) });
  };
  const onPhone = async (ask) => {
    await ask('emulate_device', { preset: 'iPhone 12' });
    return checked(ask);
  };
  return [
    { name: 'a request that the server refuses', look: clicked('Show sales'), says: ['GET /api/sales\\?range=30d → 400 "range must be 1d or 7d"'] },
    { name: 'an exception in a handler', look: clicked('Add up'), says: [`reading 'cents'.* at ${at(`App.${ending}`, 'item.price.cents')} in addUp`] },
    { name: 'a rejection with a cause', look: clicked('Restore draft'), says: [`not be restored" at ${at('api.js', 'throw new')} in restoreDraft, caused by "SyntaxError.* at ${at('api.js', 'JSON.parse')}`] },
    { name: 'a number sent as joined text', look: request('Remind me', 'post'), says: [String.raw`Request body: .*days\\":\\"31`] },
    { name: 'a member read by the wrong name', look: request('Show stock', '/api/stock'), says: ['Response body: .*packet_count'] },
    { name: 'a table too wide for a phone', look: onPhone, says: [String.raw`Overflow: .*\[e\d+\] <table.sowing> overflows the 390 px viewport by 338 px`] },
    { name: 'white text on a white button', look: checked, says: [String.raw`Low contrast: 1.00:1 .*button "Print list" \[e\d+\]`] },
    { name: 'an image that gets the fallback page', look: checked, says: [String.raw`Broken image: img "Our logo" \[e\d+\] .*logo.png got text/html`] },
    { name: 'a button with no name', look: checked, says: [String.raw`No name: button \[e\d+\]\n?$`] },
    { name: 'text cut off, and text over text', look: checked, says: ['Clipped text: .*"Purple sprouting', 'Overlapping text: .*"Rainbow chard".* overlaps .*"2.40 a packet"'] },
    {
      name: 'a clear layer over a button',
      look: (ask) => ask('inspect', { ref: 'Water' }),
      says: ['Covered by .*<div.veil>.*z-index: 5', `click: .*at ${isBuilt ? `src/Shelf.${ending}` : at(`Shelf.${ending}`, 'const water')}`, ...(isBuilt ? [] : [`Component: Shelf at \\S*src/Shelf.${ending}.*, inside App`])],
    },
    {
      name: 'a rule that another file overrides',
      look: (ask) => ask('inspect', { ref: 'Share' }),
      says: [`last-of-type" at \\S*${rule('theme.css')}: "padding: 0 !important"`, `".share" at \\S*${rule('shop.css')}: overridden "padding: 12px"`],
    },
  ];
}
