// A WebSocket for Node 20, which has none, and for headers, which the standard one cannot send.

export const HAS_MESSAGE_LIMIT = false;

/** @type {(address: string, headers: Record<string, string>) => Promise<import('../types/index.js').Socket>} */
export async function openSocket(address, headers) {
  const { WebSocket } = await import('ws');
  return new WebSocket(address, { headers, perMessageDeflate: false, maxPayload: 256 << 20 });
}
