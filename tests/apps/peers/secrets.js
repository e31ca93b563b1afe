// The peers have no placeholders for secrets, so they type the values.

import { PASSWORD, WRONG_PASSWORD } from '../harness/serve.js';

export const revealed = (text) => text.replace('{{secret:PASSWORD}}', PASSWORD).replace('{{secret:WRONG}}', WRONG_PASSWORD);
