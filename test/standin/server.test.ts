import { expect, test } from 'vitest';
import { deliverTo } from '../../standin/server.ts';
import { serve } from '../support/temporary.ts';

test('carries a request and its answer over HTTP', async () => {
  const url = await serve(async (request) => {
    const heard = [new URL(request.url).search, request.headers.get('x-word'), await request.text()];
    return new Response(heard.join(' '), { status: 202 });
  });
  const reply = await deliverTo(`${url}/?a`)({ headers: { 'x-word': 'b' }, body: '♥' });
  expect(reply).toEqual({ status: 202, body: '?a b ♥' });
});

test.each([
  [204, async () => new Response(null, { status: 204 })],
  [500, () => Promise.reject(new Error('broken'))],
])('answers %i', async (status, handler) => {
  expect((await fetch(await serve(handler))).status).toBe(status);
});
