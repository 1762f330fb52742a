import { expect, test } from 'vitest';
import { showing } from '../../../core/games/snap.ts';
import { calm } from '../../../simulation/weather.ts';
import { BOB, HERE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const ANN = { id: '700000000000000004', name: 'Ann' };

async function tableOfFour(options) {
  const table = await openTable(options);
  await table.startSnap([BOB, SUE, ZED, ANN], { players: 4 });
  return table;
}

test('a result marks who was late or early', async () => {
  const table = await tableOfFour();
  await table.untilFlip(true);
  await table.race([
    [BOB, 3300],
    [SUE, 100],
  ]);
  expect([table.title(), table.text()]).toEqual([
    'Match missed',
    expect.stringMatching(/Bob.*\(too late\)\n.*Sue.*\(too soon\)\n.*Zed\*\* · \d+\n/),
  ]);
});

test('while a flip is open, the reply to a typed shout is the same whether or not it was in time', async () => {
  const table = await tableOfFour();
  await table.untilFlip(true);
  await table.clock.run(2000);
  const inTime = privateText(await table.type(SUE, 'snap shout'));
  await table.clock.run(1060);
  expect([inTime, privateText(await table.type(BOB, 'snap shout'))]).toEqual(
    Array(2).fill('Sent. If it counts, the board will show it.'),
  );
  await table.nextFrame();
  expect([table.title(), table.text()]).toEqual(['Sue snaps!', expect.stringMatching(/Bob.*too late/)]);
});

test('a fine says that the player sits out, and the next match says why their press did nothing', async () => {
  const table = await tableOfFour();
  await table.untilFlip(false);
  await table.race([[BOB, 500]]);
  expect(table.text()).toMatch('Bob sits out a match');
  await table.untilFlip(true);
  await table.race([[BOB, 500]]);
  expect([table.title(), table.text()]).toEqual(['Match missed', expect.stringMatching(/Bob.*\(sat out\)/)]);
});

test('a dead heat marks those who tied', async () => {
  const table = await tableOfFour();
  await table.untilFlip(true);
  await table.race([
    [BOB, 620],
    [SUE, 650],
    [ZED, 900],
  ]);
  expect(table.text()).toMatch(/🤝 A tie.*\n.*\n.*Bob.*0\.62s\) 🤝\n.*Sue.*0\.65s\) 🤝\n.*Zed.*0\.90s\)\n/);
});

test('16 presses on the old frame during a slow edit do not crowd out the first press on the new', async () => {
  const table = await tableOfFour();
  const sent = [];
  table.world.weather.fate = (service) => {
    if (service !== 'discord') return calm().fate(service);
    sent.push(table.clock.now());
    return { thereMs: 2300, backMs: 50 };
  };
  async function isMatchSaved() {
    const { frame, play } = (await table.game()).state;
    return frame.kind === 'flip' && showing(play).match;
  }
  do {
    const edits = sent.length;
    await table.until(() => sent.length > edits);
  } while (!(await isMatchSaved()));
  for (let press = 0; press < 16; press++) await table.press(BOB, 'Snap!');
  await table.nextFrame();
  await table.race([
    [BOB, 400],
    [SUE, 900],
    [BOB, 1200],
  ]);
  expect([table.title(), table.text()]).toEqual(['Bob snaps!', expect.stringMatching(/Bob.*0\.40s/)]);
});

test('the final frame accounts for all 52 cards, and is the last page of the replay', async () => {
  const table = await tableOfFour();
  await table.untilFlip(false);
  await table.race([[BOB, 500]]);
  await table.type(BOB, 'snap stop');
  await table.untilQuiet();
  const counts = Array.from(table.text().matchAll(/ · (\d+) cards?$/gm), ([, cards]) => Number(cards));
  expect([counts.length, counts.reduce((sum, cards) => sum + cards)]).toEqual([5, 52]);
  const { message } = await table.press(BOB, '⏭', (await table.press(BOB, 'Replay')).message);
  expect(message.embeds[0]).toMatchObject({ title: 'Game over', description: table.text() });
});

test("a server that cannot choose a language gets its host's, with the countdown after a label", async () => {
  const table = await openTable();
  await table.type({ ...BOB, locale: 'fr' }, 'snap start');
  expect(table.text()).toMatch(/\nDébut : <t:\d+:R>$/);
  await table.type({ ...BOB, locale: 'de' }, 'war', { opponent: SUE });
  expect(table.text()).toMatch(/\nFrist: <t:\d+:R>$/);
});

test('the first frame and the help tell people who see no embeds why, and later frames do not', async () => {
  const table = await openTable();
  for (const [line, given] of [
    ['snap help'],
    ['war', { opponent: SUE }],
    ['snap start', { mode: 'watch' }],
    ['snap start'],
  ]) {
    const { message } = await table.type(BOB, line, given, {
      ...HERE,
      channel: String(line.length + (given ? 20 : 0)),
    });
    expect(message.content).toMatch(/^-# .*link previews/m);
  }
  await table.startSnap([ZED]);
  await table.until('Round');
  expect(table.board().content).toBe('');
});

test('names that read as one are told apart in the lobby', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap start', { players: 7 });
  for (const [id, name] of ['Bob\u00ad', 'Bo\u200bb', 'Zo\u00eb', 'Zoe\u0308'].entries())
    await table.press({ id: `${id + 1}`, name }, 'Join');
  expect(
    table
      .text()
      .normalize()
      .match(/\*\*.+\*\*/g),
  ).toEqual(['(1) Bob', '(2) Bob', '(3) Bob', '(4) Zoë', '(5) Zoë'].map((name) => `**${name}**`));
});

test('a seat that is taken twice is told so without the name of any button', async () => {
  const table = await openTable({ place: { ...HERE, locale: 'de' } });
  await table.type(BOB, 'snap start');
  expect(privateText(await table.press(BOB, 'Mitspielen'))).toBe('You already have a seat.');
  expect(privateText(await table.press(SUE, 'Starten'))).not.toMatch('**');
});
