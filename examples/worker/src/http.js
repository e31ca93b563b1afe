// What is checked of a request before any session hears of it: its token and its size.

import { ProtocolErrorCode, readRequestBody } from '@modelcontextprotocol/server';
import { problem } from './problems.js';

// No tool takes more. Parsed JSON can be dozens of times its size, in memory that other requests share.
const MOST_MIB = 1;

/** @param {string} text */
const digest = (text) => crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));

/** @type {(request: Request, token: string) => Promise<boolean>} */
export async function hasToken(request, token) {
  const given = /^Bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
  return crypto.subtle.timingSafeEqual(await digest(given), await digest(token));
}

/**
 * The body's JSON, or the response that turns it down. Nothing past the limit is read.
 * @type {(request: Request) => Promise<unknown>}
 */
export async function readMessage(request) {
  try {
    const body = await readRequestBody(request, MOST_MIB * 2 ** 20);
    return body.tooLarge ? problem(413, `The request is over ${MOST_MIB} MiB. Send less at a time.`) : JSON.parse(body.text);
  } catch {
    return problem(400, 'The body must be a JSON-RPC message.', { code: ProtocolErrorCode.ParseError });
  }
}
