import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { callDiscord } from '../../../lambda/discord/api.ts';
import { respondByCallback } from '../../../lambda/discord/callback.ts';
import { lightFetch } from '../../../lambda/discord/light-fetch.ts';
import { systemClock as clock } from '../../../lambda/referee/clock.ts';
import { closeServer, listen } from '../../../machine/http.ts';
import { serve } from '../../support/temporary.ts';

const { signal } = new AbortController();
const GET = { method: 'GET', path: '/', signal };

async function rawApi(handler) {
  const server = createServer(handler);
  onTestFinished(() => closeServer(server));
  return { url: await listen(server, 0), fetch: lightFetch };
}

test('sends JSON with its length, and reads an answer that is split inside a character', async () => {
  let seen = [];
  const api = await rawApi(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    seen = [request.method, request.url, request.headers['content-type'], request.headers['content-length']];
    response.writeHead(429, { 'Retry-After': '3' }).write(body.subarray(0, 11));
    setTimeout(() => response.end(body.subarray(11)), 10);
  });
  const answer = await callDiscord(api, {
    method: 'PATCH',
    path: '/@original',
    body: { name: '🃏' },
    signal,
  });
  expect(seen).toEqual(['PATCH', '/@original', 'application/json', '15']);
  expect(answer).toMatchObject({ status: 429, json: { name: '🃏' } });
  expect([answer.headers.get('Retry-After'), answer.headers.get('absent')]).toEqual(['3', null]);
});

test('gives the status of an answer that is not JSON', async () => {
  const api = await rawApi((_, response) => response.writeHead(502).end('<html>'));
  expect(await callDiscord(api, GET)).toMatchObject({ status: 502, json: undefined });
});

test.each([
  ['before the answer', () => {}],
  ['in the middle of the answer', (response) => response.write('{')],
])('fails as fetch does when a call is given up or cut off %s', async (_, begin) => {
  const controller = new AbortController();
  const reason = new DOMException('too slow', 'TimeoutError');
  const stalling = await rawApi((_, response) => {
    begin(response);
    setTimeout(() => controller.abort(reason), 10);
  });
  await expect(callDiscord(stalling, { ...GET, signal: controller.signal })).rejects.toBe(reason);

  const cutting = await rawApi((_, response) => {
    begin(response);
    setTimeout(() => response.destroy(), 10);
  });
  await expect(callDiscord(cutting, GET)).rejects.toMatchObject({ cause: { code: 'ECONNRESET' } });
});

test('sends files as a form', async () => {
  let text = '';
  const url = await serve(async (request) => {
    text = await (await request.formData()).get('files[0]').text();
    return new Response(null, { status: 204 });
  });
  const reply = { type: 4, data: {}, files: [{ name: 'game.txt', text: 'Snap! 🃏\r\n--' }] };
  await respondByCallback({ api: { url, fetch: lightFetch }, clock, signal }, { id: '1', token: 't' }, reply);
  expect(text).toBe('Snap! 🃏\r\n--');
});
