import { accountCases } from './account-cases.js';
import { mediaCases } from './media-cases.js';
import { postCases } from './post-cases.js';
import { settingsCases } from './settings-cases.js';
import { tagCases } from './tag-cases.js';

export const cases = (site) => [accountCases, postCases, tagCases, settingsCases, mediaCases].flatMap((group) => group(site));
