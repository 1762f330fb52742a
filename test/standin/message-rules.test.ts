import { expect, test } from 'vitest';
import { button, row, say, scriptedBot } from './scripted-bot.ts';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const embed = (fields) => ({ embeds: [fields] });
const rows = (...components) => ({ components });

async function send(fields) {
  const { call, start } = scriptedBot();
  return call('POST', (await start()).hook, say('hello', fields));
}

test.each([
  ['content', 2000, (n) => ({ content: ` ${x(n)} ` })],
  ['embeds', 10, (n) => ({ embeds: times(n, (title) => ({ title })) })],
  ['title', 256, (n) => embed({ title: x(n) })],
  ['description', 4096, (n) => embed({ description: x(n) })],
  ['fields', 25, (n) => embed({ fields: times(n, (name) => ({ name, value: name })) })],
  ['field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'x' }] })],
  ['field value', 1024, (n) => embed({ fields: [{ name: 'x', value: x(n) }] })],
  ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
  ['author', 256, (n) => embed({ author: { name: x(n) } })],
  [
    'all embed text',
    6000,
    (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
  ],
  ['rows', 5, (n) => rows(...times(n, (id) => row(button(id))))],
  ['buttons', 5, (n) => rows(row(...times(n, button)))],
  ['label', 80, (n) => rows(row(button('a', { label: x(n) })))],
  ['custom_id', 100, (n) => rows(row(button(x(n))))],
  ['pings', 100, (n) => ({ allowed_mentions: { users: times(n, String) } })],
])('%s: at most %i', async (_, limit, make) => {
  expect((await send(make(limit))).status).toBe(200);
  expect(await send(make(limit + 1))).toMatchObject({ status: 400, body: { code: 50035 } });
});

test.each([
  ['a repeated custom_id', rows(row(button('a')), row(button('a', { disabled: true })))],
  ['an empty row', rows(row())],
  ['a button with no custom_id', rows(row(button(undefined)))],
  ['a button with nothing on it', rows(row(button('a', { label: undefined })))],
  ['a link with a custom_id', rows(row(button('a', { style: 5, url: 'http://localhost' })))],
  ['a select beside a button', rows(row(button('a'), { type: 5, custom_id: 'b' }))],
  ['a blank field', embed({ fields: [{ name: 'x', value: ' ' }] })],
  ['an empty embed', embed({ color: 1 })],
  ['a colour in text', embed({ title: 'x', color: '#fff' })],
  ['a misspelt key', embed({ title: 'x', colour: 1 })],
  ['content with Components V2', { flags: 32768 }],
  ["a flag of Discord's own", { flags: 128 }],
  ['users both parsed and listed', { allowed_mentions: { parse: ['users'], users: ['1'] } }],
  ['an attachment with no file', { attachments: [{ id: 0, filename: 'a.txt' }] }],
])('refuses %s', async (_, fields) => {
  expect(await send(fields)).toMatchObject({ status: 400, body: { code: 50035 } });
});

test('the errors mirror the payload', async () => {
  const { body } = await send(embed({ title: x(257) }));
  expect(body.errors.embeds[0].title._errors[0].message).toContain('256');
});
