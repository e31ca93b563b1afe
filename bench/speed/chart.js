// The times as an SVG: one panel for each piece of work, each on a scale of its own.

import { figure, median, quartiles } from '../common/figures.js';
import { timedRows, valuesOf } from './report.js';

const [PANEL_WIDTH, LABEL_WIDTH, LONGEST_BAR, ROW, MARGIN] = [440, 140, 210, 20, 16];
const COLOURS = { ours: '#0969da', peer: '#8c959f', floor: '#d0d7de' };
const CAPTION = 'Bars are median times, and shorter is better. Lines run from the first quartile to the third.';

/** @type {(columns: import('./report.js').Column[]) => string} */
export function chart(columns) {
  const panelHeight = (columns.length + 2) * ROW;
  const panels = timedRows(columns).map(({ row, title }, panel) => {
    const longest = Math.max(...columns.map((column) => quartiles(valuesOf(column, row))[1]));
    const length = (/** @type {number} */ ms) => Math.max(1, Math.round((ms / longest) * LONGEST_BAR));
    const bars = columns.map((column, at) => {
      const [y, times] = [(at + 1) * ROW, valuesOf(column, row)];
      const [from, to] = quartiles(times).map((ms) => LABEL_WIDTH + length(ms));
      return (
        `<text y="${y}">${column.name}</text>` +
        `<rect x="${LABEL_WIDTH}" y="${y - 11}" width="${length(median(times))}" height="14" fill="${COLOURS[column.role]}"/>` +
        `<path d="M${from} ${y - 4}H${to}" stroke="#1f2328"/>` +
        `<text x="${to + 6}" y="${y}">${figure(median(times), ' ms')}</text>`
      );
    });
    const place = `${MARGIN + (panel % 2) * PANEL_WIDTH} ${2 * MARGIN + (panel >> 1) * panelHeight}`;
    return [`<g transform="translate(${place})"><text font-weight="bold">${title}</text>`, ...bars, '</g>'].join('\n');
  });
  const [width, height] = [2 * PANEL_WIDTH + MARGIN, Math.ceil(panels.length / 2) * panelHeight + 3 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    `<title>${CAPTION}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels,
    `<text x="${MARGIN}" y="${height - MARGIN}">${CAPTION}</text>`,
    '</svg>\n',
  ].join('\n');
}
