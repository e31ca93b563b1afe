import { accountCases } from './account-cases.js';
import { issueCases } from './issue-cases.js';
import { repositoryCases } from './repository-cases.js';

export const cases = (site) => [...accountCases(site), ...issueCases(site), ...repositoryCases(site)];
