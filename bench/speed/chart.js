// The median times as an SVG: one panel for each piece of work, each on a scale of its own.

import { figure } from '../common/figures.js';
import { TIMED } from './report.js';

const [PANEL_WIDTH, LABEL_WIDTH, LONGEST_BAR, ROW, MARGIN] = [420, 140, 200, 20, 16];

/** @type {(columns: import('./report.js').Columns) => string} */
export function chart({ ours, peers, floor }) {
  const columns = [ours, ...peers, floor];
  const panelHeight = (columns.length + 2) * ROW;
  const panels = TIMED.map(({ work, title }, panel) => {
    const times = columns.map((column) => column.result(work).value);
    const bars = columns.map((column, at) => {
      const [y, length] = [(at + 1) * ROW, Math.max(1, Math.round((times[at] / Math.max(...times)) * LONGEST_BAR))];
      const colour = column === ours ? '#0969da' : column === floor ? '#d0d7de' : '#8c959f';
      return (
        `<text y="${y}">${column.name}</text>` +
        `<rect x="${LABEL_WIDTH}" y="${y - 11}" width="${length}" height="14" fill="${colour}"/>` +
        `<text x="${LABEL_WIDTH + length + 6}" y="${y}">${figure(times[at], ' ms')}</text>`
      );
    });
    const place = `${MARGIN + (panel % 2) * PANEL_WIDTH} ${2 * MARGIN + (panel >> 1) * panelHeight}`;
    return [`<g transform="translate(${place})"><text font-weight="bold">${title}</text>`, ...bars, '</g>'].join('\n');
  });
  const [width, height] = [2 * PANEL_WIDTH + MARGIN, Math.ceil(TIMED.length / 2) * panelHeight + MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    '<title>Median times; shorter is better</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels,
    '</svg>\n',
  ].join('\n');
}
