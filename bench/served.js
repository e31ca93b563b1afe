// Only the part of `./dev bench` that times Playwright through `browser serve`: ./dev bench served [--rounds N]

import { parseArgs } from 'node:util';
import { outside } from '../tests/support/outside.js';
import { count } from './common/figures.js';
import { compareServed } from './speed/served.js';
import { startPages } from './speed/site.js';

const { values: flags } = parseArgs({ options: { rounds: { type: 'string', default: '3' } } });
const pages = await startPages({ todos: outside('todomvc'), dashboard: '', huge: '' });
console.log(await compareServed(pages, count('rounds', flags.rounds)));
await pages.close();
