// serve.js in a Durable Object.

import { createServer } from './serve.js';

export class Host {
  serve = createServer();

  async fetch(request) {
    return Response.json(await this.serve(await request.json()));
  }
}

export default { fetch: (request, env) => env.HOST.getByName('only').fetch(request) };
