import { adminCases } from './admin-cases.js';
import { dashboardCases } from './dashboard-cases.js';
import { shopCases } from './shop-cases.js';

export const cases = (site) => [...adminCases(site), ...shopCases(site), ...dashboardCases(site)];
