// The shop's API, as a Vite plugin.

const ANSWERS = {
  'GET /api/sales': (query) => (['1d', '7d'].includes(query.get('range')) ? [200, { sold: 14 }] : [400, { detail: 'range must be 1d or 7d' }]),
  'GET /api/stock': () => [200, { packet_count: 31 }],
  'POST /api/reminders': () => [201, { id: 1 }],
};

function serve({ middlewares }) {
  middlewares.use((request, response, next) => {
    const url = new URL(request.url, 'http://shop');
    const [status, body] = ANSWERS[`${request.method} ${url.pathname}`]?.(url.searchParams) ?? [];
    if (!status) return next();
    response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(JSON.stringify(body));
  });
}

export const backend = { name: 'backend', configureServer: serve, configurePreviewServer: serve };
