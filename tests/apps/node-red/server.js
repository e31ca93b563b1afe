// What happens away from the browser: Node-RED's files, and a colleague who uses its admin API.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

export function serverOf(site) {
  const path = (name) => join(site.data, name);
  const text = (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : '');

  async function post(address, body, headers) {
    const options = { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers }, body: JSON.stringify(body) };
    const response = await fetch(site.url(address), options);
    if (!response.ok) throw new Error(`POST ${address}: ${response.status} ${await response.text()}`);
    return response;
  }

  async function asColleague(address, body) {
    const account = { client_id: 'node-red-admin', grant_type: 'password', scope: '*', username: 'colleague', password: PASSWORD };
    const { access_token: token } = await (await post('/auth/token', account)).json();
    await post(address, body, { Authorization: `Bearer ${token}` });
  }

  const sessionsOf = (name) => Object.values(JSON.parse(text('.sessions.json') || '{}')).filter(({ user }) => user === name);

  return {
    path,
    text,
    has: (name) => existsSync(path(name)),
    isLoggedIn: (name) => sessionsOf(name).length > 0,
    deploy: (flows) => asColleague('/flows', flows),
    startFlows: () => asColleague('/flows/state', { state: 'start' }),
    async endSessions(name) {
      for (const { accessToken } of sessionsOf(name)) await asColleague('/auth/revoke', { token: accessToken });
    },
  };
}
