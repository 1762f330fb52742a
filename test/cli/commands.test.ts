import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { afterAll, describe, expect, test } from 'vitest';
import { addGameCommands } from '../../cli/game-commands.ts';
import { playSnap, playTactics, playWar } from '../../core/index.ts';
import { transcript } from '../../core/text/transcript.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { deckStarting, fixture } from '../core/helpers.ts';

const DECK = deckStarting('2C JH 9C AC KS JS 6S 6D 2H 3H 2D 3D 2S 3S 4S 6H 9H 10D');
const RECORD = `${fixture('snap-record.json')}`;
const ENCODINGS = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
];
const OTHER_ENCODINGS = [
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16LE with no mark', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
];

const folder = mkdtempSync(join(tmpdir(), 'snapwar-terminal-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs a command line, whose last argument may be a `path`. `input` is text, or chunks of bytes. */
async function run(line, { path, input = '', isTTY = false } = {}) {
  const chunks = typeof input === 'string' ? [Buffer.from(input)] : input;
  const [stdout, stderr] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
  const output = Promise.all([text(stdout), text(stderr)]);
  const program = new Command().exitOverride();
  addGameCommands(program, { stdin: Object.assign(Readable.from(chunks), { isTTY }), stdout, stderr });
  const args = [...line.split(' '), ...(path ? [path] : [])];
  const error = await program.parseAsync(args, { from: 'user' }).then(
    () => null,
    (error) => error,
  );
  stdout.end();
  stderr.end();
  const [out, err] = await output;
  return { out, err, error };
}

async function* endless() {
  for (;;) yield await new Promise((resolve) => setImmediate(resolve, Buffer.alloc(65_536, 'x')));
}

test.each([
  ['snap', 'snap 4 200 --seed 7'],
  ['war', 'war --names BOB,SUE --seed 7'],
  ['simulate-snap', 'simulate snap --games 200 --players 3 --seed 7'],
  ['simulate-war', 'simulate war --games 200 --seed 7'],
])('prints golden/%s.txt for %s', async (name, line) => {
  const { out, ...rest } = await run(line);
  expect(rest).toEqual({ err: '', error: null });
  await expect(out).toMatchFileSnapshot(`golden/${name}.txt`);
});

test.each([
  [
    'snap 5 90 --until last-standing',
    playSnap({ players: 5, rounds: 90, until: 'last-standing', seed: 's' }),
  ],
  ['war', playWar({ seed: 's' })],
])("%s --json prints the library's events and nothing else", async (line, events) => {
  const { out } = await run(`${line} --seed s --json`);
  expect(
    out
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([...events]);
});

test('simulate snap --until plays the games that snap does, and names the option only if given', async () => {
  const options = { players: 5, rounds: 900, until: 'last-standing' };
  const line = 'simulate snap --games 1 --players 5 --rounds 900 --seed s';
  const { rounds } = [...playSnap({ ...options, seed: 's-1' })].at(-1);
  expect(JSON.parse((await run(`${line} --until last-standing --json`)).out)).toMatchObject({
    ...options,
    mean: { rounds },
  });
  expect((await run(`${line} --until last-standing`)).out).toContain('rounds 900, until last-standing\n');
  const plain = JSON.parse((await run(`${line} --json`)).out);
  expect(plain).not.toHaveProperty('until');
  expect(plain.mean.rounds).toBeLessThan(rounds);
});

test.each(['snap 4 20', 'war --names A,B', 'simulate war --games 3'])(
  '%s prints a seed that repeats it',
  async (line) => {
    const { out } = await run(line);
    expect((await run(`${line} --seed ${out.match(/^Seed: (.+)$/m)[1]}`)).out).toBe(out);
  },
);

test.each(
  [
    [
      'snap 200 4',
      /players must be .* 2 to 7, not "200"; the arguments look swapped: try snapwar snap 4 200/,
    ],
    ['snap 8 200', /players must be a whole number from 2 to 7, not "8"$/],
    ['snap 2.5 4', /not "2.5"$/],
    ['snap -3 10', /not "-3"$/],
    ['snap four 10', /not "four"$/],
    ['snap 4 0', /rounds must be a whole number from 1 to 1000/],
    ['snap 4 0x10', /rounds must be/],
    ['war --names BOB', /--names takes two names/],
    ['war --names A,B,C', /--names takes two names/],
    ['war --names A,', /--names takes two names/],
    ['war --deck -', /give the players with --names/],
    ['war --bots hard', /--bots is for tactics: add --mode tactics/],
    ['war --mode tactics --json', /--deck and --json are for --mode auto/],
    ['war --mode tactics --deck -', /--deck and --json are for --mode auto/],
    ['simulate snap --games 0', /--games must be a whole number/],
    ['simulate snap --games 5 --players 9', /--players must be/],
    ['simulate war --games 5 --rounds 9', /are for Snap/],
    ['simulate war --games 5 --until first-out', /are for Snap/],
    ['war --deck', /missing.txt: no such file or directory/, join(folder, 'missing.txt')],
    ['war --deck', /is a directory/, folder],
    ['war --deck', /big.txt: too big: the limit is 64 KB/, file('big.txt', '#'.repeat(65_537))],
    ['war --deck', /stray.txt: line 2: "joker" is not a card/, file('stray.txt', '2C\njoker')],
    ['replay', /too big: the limit is 8 MB/, file('big.json', RECORD.padEnd(2 ** 23 + 1))],
    ['replay', /the record is empty/, file('empty.json', '')],
    ['replay', /impossible shout/, file('late.json', RECORD.replace(/\d+(?=\s*}\s*]\s*}\s*$)/, '9000'))],
  ].map(([line, message, path]) => ({ line, message, path })),
)('$line says $message, and prints nothing', async ({ line, message, path }) => {
  const { out, error } = await run(line, { path });
  expect(error).toBeInstanceOf(UsageError);
  expect([out, error.message]).toEqual(['', expect.stringMatching(message)]);
});

test.each([
  ['war --json --deck -', 'standard input: too big: the limit is 64 KB'],
  ['replay /dev/stdin', 'standard input: too big: the limit is 8 MB'],
  ['war', 'an answer must be at most 1000 characters'],
])('%s refuses input that never ends', async (line, message) => {
  expect((await run(line, { input: endless() })).error.message).toBe(message);
});

describe('war', () => {
  test("prints the rows of the assignment's sample", async () => {
    const { out } = await run('war --deck', {
      path: file('sample.txt', DECK.join('\n')),
      input: 'BOB\nSUE\nn\n',
    });
    const lines = out.split('\n').map((line) => line.replace(/ +/g, ' ').replace(/\*+/g, '*'));
    expect(lines.slice(0, 13)).toEqual([
      "Welcome to WAR! Let's Play!",
      "Enter the first player's name: BOB",
      "Enter the second player's name: SUE",
      expect.stringMatching(/^Seed: /),
      'BOB #Cards SUE #Cards Winner',
      '2 Clubs 26 Jack Hearts 26 SUE',
      '9 Clubs 25 Ace Clubs 27 SUE',
      'King Spades 24 Jack Spades 28 BOB',
      '6 Spades 25 6 Diamonds 27 WAR',
      '*WAR*',
      '4 Spades 25 6 Hearts 27 SUE',
      '*END WAR*',
      '9 Hearts 20 10 Diamonds 32 SUE',
    ]);
    expect(out).toMatch(/\n(BOB|SUE) Wins! Congratulations\nPlay again \(y\/n\)\? n\n$/);
  });

  test('plays again between the same two, with a seed that follows from the first', async () => {
    const { out } = await run('war --seed s', {
      input: '\ufeffBOB\r\nS\x07UE\r\nmaybe\r\nYES\r\nN\r\ny\r\n',
    });
    const [first, second] = await Promise.all(
      ['s', 's-2'].map((seed) => run(`war --names BOB,SUE --seed ${seed}`)),
    );
    const again = 'Play again (y/n)? ';
    expect(out.split('name: SUE\n')[1]).toBe(
      `${first.out}${again}maybe\n${again}YES\n${second.out}${again}N\n`,
    );
  });

  test.each([
    ['', false, "first player's name: \n"],
    ['BOB', false, "second player's name: \n"],
    ['BOB\nSUE\n', false, 'Play again (y/n)? \n'],
    ['BOB\r\x03', true, "second player's name: \n"],
  ])('ends cleanly after %j (on a terminal: %s)', async (input, isTTY, ending) => {
    const { out, error } = await run('war', { input, isTTY });
    expect([out.slice(-ending.length), error]).toEqual([ending, null]);
  });

  test.each(ENCODINGS)('reads a deck in %s', async (_, encode) => {
    const input = [encode(`# Zoë's deck\r\n${DECK.join('\r\n')}`)];
    const { out } = await run('war --json --seed s --deck -', { input });
    expect(JSON.parse(out.trimEnd().split('\n').at(-1))).toEqual(
      [...playWar({ seed: 's', deck: DECK })].at(-1),
    );
  });
});

describe('war --mode tactics', () => {
  test("plays the library's game, and asks again for a card that is not held", async () => {
    const input = '10\n10\nten\n 9 \r\n8\n7\n6\n5\n4\n3\n2\n';
    const { out, error } = await run('war --mode tactics --bots hard --seed 7 --names Ann,Rex', { input });
    const { scores } = [...playTactics({ seed: 7, players: [({ hand }) => hand.at(-1), 'hard'] })].at(-1);
    expect([error, out]).toEqual([null, expect.stringContaining(`Rex wins, ${scores[1]} to ${scores[0]}!`)]);
    await expect(out).toMatchFileSnapshot('golden/tactics.txt');
  });

  test.each([
    ['', 'it was stopped.\nThe game does not count.\nSeed: s\n'],
    ['Resign\nn\n', 'Player resigned.\nComputer wins!\nSeed: s\nPlay again (y/n)? n\n'],
    ['resign\ny\n', 'The game does not count.\nSeed: s-2\n'],
  ])('ends cleanly after %j', async (input, ending) => {
    const { out, error } = await run('war --mode tactics --seed s', { input });
    expect([out.slice(-ending.length), error]).toEqual([ending, null]);
  });
});

test.each(OTHER_ENCODINGS)('a file in %s is refused, with the cause', async (_, encode) => {
  const { error } = await run('war --deck', {
    path: file('deck.txt', encode(`# Zoë's deck\n${DECK.join('\n')}`)),
  });
  expect(error.message).toMatch(/deck\.txt: is not UTF-8 text: save it again as UTF-8$/);
});

test.each(ENCODINGS)('replay prints the transcript of a record in %s', async (_, encode) => {
  const { out } = await run('replay', { path: file('record.json', encode(RECORD)) });
  expect(out).toContain(`${transcript(JSON.parse(RECORD))}\nThe seed fits`);
});

test.each([
  ['snap', ['rounds', 'matches', 'snaps', 'wrongShouts', 'reshuffles']],
  ['war', ['battles', 'wars']],
])('simulate %s --json prints one object, with the progress bar on stderr', async (game, measures) => {
  const { out, err } = await run(`simulate ${game} --games 10 --json`, { isTTY: true });
  const { games, mean } = JSON.parse(out);
  expect([games, Object.keys(mean)]).toEqual([10, measures]);
  expect(err).toContain('0/10');
});
