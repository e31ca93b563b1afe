// The tables of the comparisons with the peers.

import { figure, median, table } from '../../../bench/common/figures.js';
import { LEARNT } from './refusals.js';

export const labelOf = ({ name, way }) => (way ? `${name}, ${way}` : name);

const distinct = (results, key) => [...new Set(results.map((result) => result[key]))];
const having = (results, key, value) => results.filter((result) => result[key] === value);
const medianOf = (results, key) => median(results.map((result) => result[key]));
const seconds = (ms) => (ms / 1000).toFixed(1);

/** Only the rounds that were done have figures. */
function jobCells(rounds) {
  const done = rounds.filter(({ fault }) => !fault);
  if (done.length === 0) return ['no', '–', '–', '–'];
  const times = done.map(({ ms }) => ms);
  const range = done.length > 1 ? ` (${seconds(Math.min(...times))}–${seconds(Math.max(...times))})` : '';
  const said = done.length === rounds.length ? 'yes' : `${done.length} of ${rounds.length}`;
  return [said, `${seconds(median(times))} s${range}`, figure(medianOf(done, 'count')), figure(medianOf(done, 'tokens'))];
}

export function jobTable(results) {
  const rows = distinct(results, 'app').flatMap((app) => {
    const played = having(results, 'app', app);
    return distinct(played, 'tool').map((tool, at) => [at === 0 ? `${app.title}: ${played[0].job}` : '', labelOf(tool), ...jobCells(having(played, 'tool', tool))]);
  });
  return table(['Job', 'Tool', 'Done', 'Time', 'Calls', 'Tokens'], rows);
}

/** A case that any tool could not play is left out for all. */
export function refusalTables(all) {
  const idOf = ({ app, name }) => `${app.name}: ${name}`;
  const broken = new Set(all.filter(({ fault }) => fault).map(idOf));
  const results = all.filter((result) => !broken.has(idOf(result)));
  const rows = distinct(results, 'tool').map((tool) => {
    const played = having(results, 'tool', tool);
    const counts = Object.values(LEARNT).map((learnt) => String(having(played, 'learnt', learnt).length));
    const informed = played.filter(({ learnt }) => learnt !== LEARNT.nothing);
    return [tool.name, String(played.length), ...counts, figure(medianOf(informed, 'tokens')), figure(Math.max(...informed.map(({ tokens }) => tokens)))];
  });
  const head = ['Tool', 'Refused writes', ...Object.values(LEARNT), 'Tokens to learn it, median', 'At most'];
  return table(head, rows) + (broken.size > 0 ? `\n\nLeft out, since a tool could not play them: ${broken.size}.` : '');
}
