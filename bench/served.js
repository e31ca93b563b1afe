// Only the part of `./dev bench` that compares the hosts of the component: ./dev bench hosts [--rounds N]
// It needs TABWARDEN_PYTHON, which `./dev` sets.

import { parseArgs } from 'node:util';
import { outside } from '../tests/support/outside.js';
import { count } from './common/figures.js';
import { compareServed } from './speed/served.js';
import { startPages } from './speed/site.js';

const { values: flags } = parseArgs({ options: { rounds: { type: 'string', default: '3' } } });
const pages = await startPages({ todos: outside('todomvc'), dashboard: '', huge: '' });
console.log(await compareServed(pages, count('rounds', flags.rounds)));
await pages.close();
