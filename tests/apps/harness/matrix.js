// Plays a matrix of widgets by library. A cell is right if its call succeeds with no alarm, and the server stores the value.

import { isDeepStrictEqual } from 'node:util';
import { progress, table } from '../../../bench/common/figures.js';
import { startAgent } from './agent.js';
import { transcribe } from './play.js';

const ALARM = /not what was entered/;

/** Returns what is wrong, if anything. */
async function playCell(site, agent, page, act, wanted) {
  site.forget();
  await agent.open(`/${page}`);
  const result = await act(agent);
  if (!wanted) return result ? undefined : 'it was not read';
  const isAlarmed = ALARM.test(agent.answers.at(-1).text);
  await agent.click('button "Save"');
  const stored = Object.fromEntries(Object.keys(wanted).map((key) => [key, site.saved()?.[key]]));
  if (isDeepStrictEqual(stored, wanted)) return isAlarmed ? 'false alarm' : undefined;
  return `${isAlarmed ? 'told' : 'SILENT'} miss: the server has ${JSON.stringify(stored).slice(0, 300)}`;
}

/** Resolves to the figures as a table, and whether all were right. */
export async function playMatrix(app, site, widgets, only, transcripts) {
  const [agent, rows] = [startAgent(site), []];
  for (const [page, cells] of Object.entries(widgets)) {
    const results = [];
    for (const [widget, act, wanted] of cells.filter(([widget]) => only.test(`${page} ${widget}`))) {
      agent.answers.length = 0;
      const fault = await playCell(site, agent, page, act, wanted).catch((error) => error.message);
      progress(`  ${fault ? 'WRONG' : 'right'}  ${page} ${widget}${fault ? `: ${fault}` : ''}`);
      if (transcripts) transcribe(transcripts, app, { name: `${page} ${widget}` }, agent.answers);
      results.push({ widget, fault });
    }
    const wrong = results.filter(({ fault }) => fault).map(({ widget }) => widget);
    const kinds = [...new Set(results.map(({ widget }) => widget.split(':')[0]))];
    if (results.length > 0) rows.push([page, kinds.join(', '), `${results.length - wrong.length} of ${results.length}`, wrong.join(', ')]);
  }
  await agent.close();
  return { figures: table(['Page', 'Widgets', 'Right', 'Wrong'], rows), isRight: rows.every((row) => !row[3]) };
}
