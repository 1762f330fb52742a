import { expect, test } from 'vitest';
import { fingerprint } from '../../../core/cards/random.ts';
import { buttonId } from '../../../simulation/screen.ts';
import { BOB, HERE, labelsOf, openTable, privateText, SUE, ZED } from '../../support/table.ts';

test('a lobby seats its host and shows the settings and the fingerprint', async () => {
  const table = await openTable();
  const { message } = await table.type(BOB, 'snap start', { players: 5 });
  expect(labelsOf(message)).toEqual(['Join', 'Leave', 'Start', 'Cancel']);
  expect(table.text()).toMatch(
    /Bob\*\* · host[\s\S]*40 rounds\n`mode:race` `pace:normal` `until:last-standing`/,
  );
  expect(message.embeds[0].footer.text).toBe(
    `Fingerprint ${fingerprint((await table.game()).seed).slice(0, 20)}`,
  );
});

test('each join renews the 45 s countdown, and computers take the empty seats', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap start');
  await table.clock.run(40_000);
  await table.press(SUE, 'Join');
  await table.clock.run(44_000);
  expect(table.title()).toMatch('who’s in');
  await table.until('Get ready', 3000);
  expect(table.text()).toMatch(/Bob.*\n.*Sue.*\n.*🤖.*\n.*🤖/);
  await table.until('Round 1/40', 4000);
});

test('six people joining at once all get a seat, and a full table starts', async () => {
  const table = await openTable();
  const { message } = await table.type(BOB, 'snap start', { players: 7 });
  const joins = [1, 2, 3, 4, 5, 6, 7].map((n) =>
    table.discord.press({ id: `${n}`, name: `P${n}` }, message.id, buttonId(message, 'Join')),
  );
  const answers = await table.clock.finish(Promise.all(joins));
  expect(answers.map(({ type }) => type).sort()).toEqual([4, 7, 7, 7, 7, 7, 7]);
  await table.until('Round 1/');
  expect((await table.game()).people).toHaveLength(7);
});

test('a host who leaves hands the lobby on, and the last to leave closes it', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap start');
  await table.press(SUE, 'Join');
  await table.press(BOB, 'Leave');
  expect(table.text()).toMatch('**Sue** · host');
  await table.press(SUE, 'Leave');
  expect([table.title(), labelsOf(table.board())]).toEqual(['Game cancelled', []]);
  await table.untilQuiet();
});

test.each([
  [BOB, 'Join', 'already have a seat'],
  [ZED, 'Leave', 'no seat'],
  [SUE, 'Start', 'Only the host'],
  [SUE, 'Cancel', 'Only the host'],
])('%j may not press %s', async (person, label, hint) => {
  const table = await openTable();
  await table.type(BOB, 'snap start');
  await table.press(SUE, 'Join');
  const before = await table.game();
  expect(privateText(await table.press(person, label))).toMatch(hint);
  expect((await table.game()).rev).toBe(before.rev);
});

test('a second game is refused with a link to the first, even in its first second', async () => {
  const table = await openTable();
  const { message } = await table.type(BOB, 'snap start');
  const link = `https://discord.com/channels/${HERE.guild}/${HERE.channel}/${message.id}`;
  expect(privateText(await table.type(SUE, 'snap start'))).toContain(link);
});

test('of five starts at once, one opens a lobby', async () => {
  const table = await openTable();
  const starts = [1, 2, 3, 4, 5].map((n) =>
    table.discord.command({ id: `${n}`, name: `P${n}` }, HERE, { name: 'snap', subcommand: 'start' }),
  );
  const answers = await table.clock.finish(Promise.all(starts));
  expect(answers.filter(({ message }) => !message.privateTo)).toHaveLength(1);
  await table.clock.run(10_000);
  expect([...table.witness.games.values()].filter(({ isFinished }) => !isFinished)).toHaveLength(1);
});

test('a host may replace their own lobby until someone joins it', async () => {
  const table = await openTable();
  const first = await table.type(BOB, 'snap start');
  await table.type(BOB, 'snap start', { rounds: 9 });
  await table.press(SUE, 'Join');
  expect(privateText(await table.type(BOB, 'snap start'))).toMatch('A lobby is open');
  await table.clock.run(5000);
  expect(table.current(first.message).embeds[0].title).toBe('Game cancelled');
  expect(table.text()).toMatch('9 rounds');
});

test('watch has no lobby, no button and no reaction times', async () => {
  const table = await openTable();
  const { id } = await table.type(BOB, 'snap start', { mode: 'watch', bots: 'hard' });
  expect([table.title(), labelsOf(table.board())]).toEqual(['Get ready', []]);
  expect((await table.world.stores.games.load(id)).state.play.options.bots).toBe('normal');
  await table.until('snaps!');
  expect(table.text()).not.toMatch(/\d\.\d\ds/);
  await table.until('Game over');
});

test('a game plays in a DM, in the language of its host', async () => {
  const table = await openTable({ place: { channel: '5' } });
  await table.type({ ...BOB, locale: 'fr' }, 'snap start', { rounds: 2 });
  expect(privateText(await table.type(SUE, 'snap start'))).toContain('/channels/@me/5/');
  await table.until('Partie terminée');
});

test('boards follow the server, and private replies the person', async () => {
  const table = await openTable({ place: { ...HERE, locale: 'de' } });
  await table.type({ ...BOB, locale: 'fr' }, 'snap start');
  expect(table.title()).toMatch('Wer spielt mit');
  expect(privateText(await table.press({ ...SUE, locale: 'es-419' }, 'Starten'))).toMatch('quien organiza');
});

test.each([
  ['snap start', {}],
  ['war', { opponent: SUE }],
])('/%s says why where its board would be private', async (line, given) => {
  const table = await openTable({ place: { ...HERE, userInstall: true } });
  expect(privateText(await table.type({ ...BOB, permissions: 0n }, line, given))).toMatch(
    'Use External Apps',
  );
  expect(table.witness.games.size).toBe(0);
  expect((await table.type(BOB, line, given)).message.privateTo).toBeUndefined();
});

test('a start that is delivered late does not replace a newer lobby', async () => {
  const table = await openTable();
  const delays = [1500, 0];
  table.world.weather.deliveries = (kind) => [kind === 'interaction' ? delays.shift() : 0];
  const late = table.discord.command(BOB, HERE, {
    name: 'snap',
    subcommand: 'start',
    options: { rounds: 5 },
  });
  await table.clock.run(100);
  await table.type(BOB, 'snap start', { rounds: 9 });
  expect(privateText(await table.clock.finish(late))).toMatch('A lobby is open');
  expect(table.text()).toMatch('9 rounds');
});
