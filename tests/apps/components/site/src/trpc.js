import { createTRPCClient, httpBatchLink, httpBatchStreamLink, httpLink } from '@trpc/client';

const LINKS = { plain: httpLink, batch: httpBatchLink, stream: httpBatchStreamLink };

// An application picks one link for good. The address picks it here, so that one page serves for all three.
const link = LINKS[new URLSearchParams(location.search).get('link') ?? 'batch'];

export const trpc = createTRPCClient({ links: [link({ url: '/trpc' })] });
