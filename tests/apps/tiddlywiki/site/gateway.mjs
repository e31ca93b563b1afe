// TiddlyWiki has no log-in form and no size limit. It leaves both to a proxy, which names the user in a header.

import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { text } from 'node:stream/consumers';

const { PORT, WIKI_PORT, PASSWORD } = process.env;
const MAX_BODY_BYTES = 100_000;

const FORM = `<form method="post" action="/login">
<label>Name <input name="name"></label>
<label>Password <input name="password" type="password"></label>
<button>Log in</button>
</form>`;

function sendPage(response, status, heading, body = '') {
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' });
  response.end(`<!doctype html><title>${heading}</title><h1>${heading}</h1>${body}`);
}

async function logIn(request, response) {
  if (request.method !== 'POST') return sendPage(response, 200, 'Orchard wiki', FORM);
  const form = new URLSearchParams(await text(request));
  if (form.get('password') !== PASSWORD) return sendPage(response, 200, 'Orchard wiki', `<p>That name and password do not match.</p>${FORM}`);
  const token = randomUUID();
  writeFileSync(`sessions/${token}`, form.get('name'));
  response.writeHead(303, { location: '/', 'set-cookie': `session=${token}; Path=/; HttpOnly` }).end();
}

function userOf(request) {
  const token = request.headers.cookie?.match(/session=([\w-]+)/)?.[1];
  return token && existsSync(`sessions/${token}`) && readFileSync(`sessions/${token}`, 'utf8');
}

createServer((request, response) => {
  if (request.url === '/login') return logIn(request, response);
  const user = userOf(request);
  if (!user) return response.writeHead(303, { location: '/login' }).end();
  if (existsSync('maintenance')) return sendPage(response, 503, 'Down for maintenance');
  if (request.headers['content-length'] > MAX_BODY_BYTES) return sendPage(response, 413, 'Too large');
  const headers = { ...request.headers, 'x-user': user };
  const onward = forward({ host: '127.0.0.1', port: WIKI_PORT, path: request.url, method: request.method, headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.statusMessage, reply.headers));
  });
  request.pipe(onward.on('error', () => response.destroy()));
}).listen(PORT, '127.0.0.1');
