import { describe, expect, onTestFinished, test } from 'vitest';
import { runStatus } from '../../../home/operator/status.ts';
import { allItems } from '../../../home/storage/dynamo-store.ts';
import { UsageError } from '../../../machine/usage-error.ts';
import { loginWaitMs } from '../../../setup/token.ts';
import { serveDynalite } from '../../../simulation/dynalite-server.ts';
import { buttonId, roundOf, showsMatch } from '../../../simulation/screen.ts';
import { rateLimited } from '../../support/discord-application.ts';
import { newFolder } from '../../support/temporary.ts';
import { attempt } from '../operate.ts';
import { BOB, HERE, household, SUE, soon } from './household.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A bot whose connection has lasted long enough to be opened again at once. */
async function settled(prepare = () => {}) {
  const home = await household();
  await prepare(home);
  home.running = await home.start();
  await home.clock.advance(10_000);
  return home;
}

const isMatch = (board) => roundOf(board) && showsMatch(board);
const watchAGame = (home) => home.type(BOB, 'snap start', { mode: 'watch', rounds: 2 });
const answers = async (home) => expect((await home.type(BOB, 'snap help')).ok).toBe(true);

describe('through drops and resumes', () => {
  /** Breaks the connection in another way each time, and acts while it is down, so that the act is replayed. */
  function troubled({ gateway }) {
    const troubles = [() => gateway.drop(), () => gateway.askToReconnect(), () => gateway.drop(4000)];
    return async (act) => {
      troubles[gateway.counts.resumes % troubles.length]();
      const outcome = await act();
      expect(outcome.ok).toBe(true);
      return outcome.message;
    };
  }

  test('Snap is played to its end, and its transcript fetched', async () => {
    const home = await settled();
    const whileDown = troubled(home);
    await whileDown(() => home.type(BOB, 'snap start', { players: 2, rounds: 60 }));
    await home.clock.advance(10_000);
    await whileDown(() => home.press(SUE, 'Join'));
    await home.clock.advance(10_000);
    await home.playUntil((board) => !isMatch(board));
    await home.playUntil(isMatch);
    await home.clock.advance(400);
    await whileDown(() => home.press(SUE, 'Snap!'));
    await home.playUntil(/Sue/);
    await home.playUntil(/^Game over/);
    await home.clock.advance(10_000);
    expect((await whileDown(() => home.press(BOB, 'Transcript'))).attachments).not.toEqual([]);
    expect(home.gateway.counts).toMatchObject({ logins: 1, resumes: 4 });
    expect(home.warnings).toEqual([]);
  });

  test('War is played to its end', async () => {
    const home = await settled();
    const whileDown = troubled(home);
    await whileDown(() => home.type(BOB, 'war', { opponent: SUE }));
    await home.clock.advance(10_000);
    await whileDown(() => home.press(SUE, 'Accept'));
    await home.playUntil((board) => buttonId(board, 'Rematch'));
    expect(home.gateway.counts).toMatchObject({ logins: 1, resumes: 2 });
    expect(home.warnings).toEqual([]);
  });

  test('a party scores each replayed shout once, and not one that came too late', async () => {
    const home = await settled();
    const whileDown = troubled(home);
    await whileDown(() => home.type(BOB, 'snap party', { rounds: 12 }));
    await home.playUntil(isMatch);
    home.mayBeLate = true;
    home.gateway.freeze();
    const late = home.press(BOB, 'Snap!');
    await home.clock.advance(3001);
    home.gateway.drop();
    expect((await late).ok).toBe(false);
    await soon(() => expect(home.warnings).toEqual([expect.stringContaining('too late')]));

    await home.clock.advance(10_000);
    await home.playUntil((board) => !isMatch(board));
    await home.playUntil(isMatch);
    await home.clock.advance(400);
    const guests = Array.from({ length: 10 }, (_, n) => ({ id: `${1000 + n}`, name: `Guest ${n}` }));
    home.gateway.drop();
    const shouts = await Promise.all([...guests, SUE].map((guest) => home.press(guest, 'Snap!')));
    expect(shouts.filter(({ ok }) => ok)).toHaveLength(11);
    home.gateway.repeat();

    await home.playUntil(/^Game over/);
    await home.clock.advance(10_000);
    const scoreOf = async (person) => (await home.press(person, 'My score')).message.content;
    expect(await scoreOf(SUE)).toMatch(/\*\*100\*\*.*of 11/);
    expect(await scoreOf(BOB)).toContain('no score');
    expect(home.gateway.counts).toMatchObject({ logins: 1, resumes: 3 });
  });

  test('an event that comes twice opens one game', async () => {
    const home = await settled();
    await watchAGame(home);
    home.gateway.repeat();
    await answers(home);
    await home.playUntil(/^Game over/);
    expect(home.chat.messages(HERE.channel).filter(({ privateTo }) => !privateTo)).toHaveLength(1);
    expect(home.warnings).toEqual([]);
  });
});

describe('an interaction that is past its 3 s changes nothing', () => {
  async function withLobby(aheadMs) {
    const database = await serveDynalite();
    onTestFinished(database.close);
    const home = await settled(({ environment, host }) => {
      environment.DYNAMODB_ENDPOINT = database.endpoint;
      host.aheadMs = aheadMs;
    });
    await home.type(BOB, 'snap start', { players: 2 });
    await home.clock.advance(10_000);
    home.mayBeLate = true;
    const stored = () => allItems(database);
    return { home, stored, before: await stored() };
  }

  const lateOnes = ({ warnings }) => warnings.filter((line) => line.includes('too late'));

  test.each([
    ['is right', 0, 0],
    ['is five minutes slow', -5 * MINUTE, 0],
    ['is five minutes fast', 5 * MINUTE, 0],
    ['was set back meanwhile', 0, -2000],
    ['was put right meanwhile', 4 * MINUTE, -4 * MINUTE],
  ])('when it is replayed, and the clock %s', async (_, aheadMs, stepMs) => {
    const { home, stored, before } = await withLobby(aheadMs);
    home.gateway.freeze();
    const late = [home.press(SUE, 'Join'), home.type(SUE, 'war', { opponent: home.chat.bot })];
    await home.clock.advance(3001);
    expect(await Promise.all(late)).toMatchObject([{ ok: false }, { ok: false }]);
    const inTime = home.type(BOB, 'snap help');
    await home.clock.advance(1000);
    home.host.aheadMs += stepMs;
    home.gateway.drop();

    await soon(() => expect(lateOnes(home)).toHaveLength(2));
    expect((await inTime).ok).toBe(true);
    expect(await stored()).toEqual(before);
  });
});

test.each([0, 250, 500, 750])(
  'a live event whose id is 2.4 s old is answered, after a resume %i ms into a second',
  async (phaseMs) => {
    const home = await settled();
    await home.clock.advance(1 + phaseMs);
    home.gateway.drop();
    await answers(home);
    const [outcome] = await Promise.all([home.type(BOB, 'snap help'), home.clock.jump(2400)]);
    expect([outcome.ok, outcome.tookMs, home.warnings]).toEqual([true, 2400, []]);
  },
);

test.each([4 * MINUTE, -4 * MINUTE, 4000])(
  'a clock that is set by %i ms while connected loses no command',
  async (ms) => {
    const home = await settled();
    home.host.aheadMs += ms;
    await answers(home);
  },
);

test.each([
  [-6 * MINUTE, '6 minutes slow'],
  [40 * DAY, '40 days fast'],
])('a clock that is %i ms out is named, and the bot plays', async (aheadMs, error) => {
  const home = await settled(({ host }) => Object.assign(host, { aheadMs }));
  await watchAGame(home);
  await home.playUntil(/^Game over/);
  expect(home.warnings).toEqual([expect.stringContaining(`clock is ${error}`)]);
});

describe('it connects again', () => {
  test('after heartbeats go unanswered', async () => {
    const home = await settled(({ gateway }) => Object.assign(gateway, { heartbeatMs: 100 }));
    await soon(() => expect(home.gateway.counts.heartbeats).toBeGreaterThan(1));
    home.gateway.heartbeatMs = 41_250;
    home.gateway.freeze();
    await home.untilConnected();
    await answers(home);
    expect(home.gateway.counts.logins).toBe(1);
  });

  test('at once after a sleep, with a new login if Discord has forgotten it, and a game goes on', async () => {
    const home = await settled();
    await watchAGame(home);
    home.gateway.freeze();
    home.gateway.endSession();
    home.clock.jump(5 * MINUTE);
    await home.untilConnected();
    await answers(home);
    await home.playUntil(/^Game over/);
    expect(home.gateway.counts).toMatchObject({ sockets: 3, logins: 2 });
  });

  test.each([
    ['ends the session', (gateway) => gateway.endSession()],
    ['closes with 1000', (gateway) => gateway.drop(1000)],
    ['closes with 4007', (gateway) => gateway.drop(4007)],
  ])('with one login when Discord %s', async (_, trouble) => {
    const home = await settled();
    trouble(home.gateway);
    await home.untilConnected();
    await answers(home);
    expect(home.gateway.counts).toMatchObject({ sockets: 2, logins: 2 });
  });

  test('after an outage, which gets one line and ever fewer tries', async () => {
    const home = await settled();
    let tries = 0;
    home.discord.intercept = ({ url }) => {
      if (url.endsWith('/gateway/bot')) tries++;
    };
    home.gateway.refusesWith = 502;
    home.gateway.drop();
    const start = home.clock.now();
    await soon(async () => {
      await home.clock.advance(2000);
      expect(tries).toBeGreaterThan(2);
    });
    expect(home.clock.now() - start).toBeGreaterThan(MINUTE);
    home.gateway.refusesWith = undefined;
    await home.untilConnected();
    await answers(home);
    expect(home.output().match(/^\w+ +Gateway.*/gm)).toEqual([
      expect.stringMatching(/is not connected.*502/),
      expect.stringContaining('is connected again'),
    ]);
  });

  test('after a restart, and a game goes on', async () => {
    const home = await household();
    const running = await home.start({ data: home.folder });
    await watchAGame(home);
    await running.close();
    await soon(() => expect(home.gateway.isConnected).toBe(false));
    await home.start({ data: home.folder });
    await home.playUntil(/^Game over/);
  });
});

test.each([
  [4004, 'refused the bot token'],
  [4011, 'deploy it to AWS'],
  [4014, 'DisallowedIntents'],
])('it gives up at a close with %i', async (code, cause) => {
  const { gateway, running } = await settled();
  gateway.drop(code);
  await expect(running.ended).rejects.toThrow(cause);
  await expect(running.ended).rejects.toBeInstanceOf(UsageError);
  expect(gateway.counts.sockets).toBe(1);
});

describe("the day's logins", () => {
  test.each([1, 5000, MINUTE])('outlast a crash every %i ms, for days', (lifeMs) => {
    let [now, dayEndsAt, remaining, fewest] = [0, DAY, 1000, 1000];
    function pass(ms) {
      now += ms;
      if (now >= dayEndsAt) [dayEndsAt, remaining] = [now + DAY, 1000];
    }
    while (now < 3 * DAY) {
      pass(loginWaitMs({ total: 1000, remaining, reset_after: dayEndsAt - now }));
      fewest = Math.min(fewest, --remaining);
      pass(lifeMs);
    }
    expect(fewest).toBeGreaterThanOrEqual(100);
  });

  test.each([
    [500, 3 * MINUTE],
    [1, DAY - MINUTE],
  ])('with %i left make a new process wait, and say why', async (loginsLeft, leastMs) => {
    const home = await household();
    home.gateway.loginsLeft = loginsLeft;
    await home.launch();
    await soon(() => expect(home.output()).toMatch(/^wait +Gateway.*logins are used.*keeps restarting/m));
    home.clock.jump(leastMs);
    await home.clock.advance(0);
    await home.doctor();
    expect(home.gateway.counts.sockets).toBe(0);
    await home.clock.advance(MINUTE);
    await soon(() => expect(home.gateway.counts.logins).toBe(1));
  });
});

test.each([
  ['is lost once', [new Response('', { status: 502 })], true, []],
  [
    'is refused',
    [
      Response.json(
        { code: 50035, errors: { data: { content: { _errors: [{ code: 'TOO_LONG' }] } } } },
        { status: 400 },
      ),
    ],
    false,
    [expect.stringMatching(/^(?!.*aW50ZXJhY3Rpb2).*400.*50035.*data\.content/)],
  ],
])('an answer that %s', async (_, answers, ok, warnings) => {
  const home = await settled();
  home.mayBeLate = !ok;
  home.discord.intercept = ({ url }) => url.endsWith('/callback') && answers.pop();
  const outcome = home.type(BOB, 'snap help');
  await soon(() => expect(home.warnings).toEqual(warnings));
  if (!ok) await home.clock.advance(3000);
  expect((await outcome).ok).toBe(ok);
});

describe('an answer that could still be given', () => {
  const cloudflare = () => new Response('<html>', { status: 429 });
  const badGateway = () => new Response('', { status: 502 });

  test.each([
    ['a 429 of 0.2 s', [rateLimited(0.2)], 200],
    ['two 429s', [rateLimited(0.2), rateLimited(0.5)], 700],
    ['a 429 that names no time', [cloudflare()], 200],
    ['three 502s', [badGateway(), badGateway(), badGateway()], 600],
  ])('is given after %s', async (_, refusals, waitMs) => {
    const home = await settled();
    home.discord.intercept = ({ url }) => url.endsWith('/callback') && refusals.shift();
    const outcome = await home.throughPauses(home.type(BOB, 'snap help'));
    expect([outcome.ok, outcome.tookMs, home.warnings]).toEqual([true, waitMs, []]);
  });

  test('is given up at a 429 that outlasts its 3 s', async () => {
    const home = await settled();
    home.mayBeLate = true;
    home.discord.intercept = ({ url }) => url.endsWith('/callback') && rateLimited(30);
    home.type(BOB, 'snap help');
    await soon(() => expect(home.warnings).toEqual([expect.stringContaining('"status":429')]));
  });

  test("that landed, though a 502 came back, is not taken for another copy's", async () => {
    const home = await settled();
    let tries = 0;
    home.discord.intercept = (request) =>
      request.url.endsWith('/callback') && tries++ === 0 && home.chat.rest(request).then(badGateway);
    watchAGame(home);
    await soon(() => expect(tries).toBe(2));
    await answers(home);
    await home.playUntil(/^Game over/);
    expect(home.warnings).toEqual([]);
  });
});

describe('two copies with one token', () => {
  const rivalLines = ({ warnings }) => warnings.filter((line) => line.includes('another program'));
  const editsOf = ({ chat }) => {
    const edits = [];
    chat.onSend((kind, payload) => kind === 'edit' && edits.push(payload));
    return edits;
  };

  test('deal a game as one copy would, and the refused one names the cause', async () => {
    const home = await household();
    const folders = [newFolder(), newFolder()];
    const copies = [await home.start({ data: folders[0] }), await home.start({ data: folders[1] })];
    const edits = editsOf(home);
    await watchAGame(home);
    await soon(() => expect(rivalLines(home)).toEqual([expect.stringMatching(/40060.*snapwar connect/)]));
    // A restart must not bring the dropped game back.
    for (const copy of copies) await copy.close();
    for (const data of folders) await home.start({ data });
    await home.playUntil(/^Game over/);
    await home.clock.advance(MINUTE);

    const games = [];
    for (const copy of home.started.splice(0)) await copy.close();
    for (const data of folders) {
      const copy = await home.start({ data });
      games.push((await home.throughPauses(home.press(BOB, 'Transcript'))).message.attachments.length > 0);
      await copy.close();
    }
    expect(games.toSorted()).toEqual([false, true]);
    expect(edits.filter(({ embeds }) => embeds?.[0]?.title.startsWith('Game over'))).toHaveLength(1);
  });

  test('leave the presses on a game to the copy that holds it', async () => {
    const home = await settled();
    await home.type(BOB, 'snap start', { players: 2, rounds: 2 });
    await home.start();
    const callbacks = [];
    home.discord.intercept = ({ url }) => void callbacks.push(url);
    const answersTo = ({ id }) => callbacks.filter((url) => url.includes(`/interactions/${id}/`)).length;
    const join = await home.press(SUE, 'Join');
    // Both copies answer a command, so by then both have had time for the press.
    const stats = await home.type(BOB, 'snap stats');
    await soon(() => expect(answersTo(stats)).toBe(2));
    expect(answersTo(join)).toBe(1);
    await home.throughPauses(soon(() => expect(answersTo(join)).toBe(2)));
    await home.playUntil(/^Game over/);
    expect(buttonId(home.board(), 'Rematch')).toBeDefined();
  });
});

describe('a lone copy that Discord tells "already answered" (40060)', () => {
  const ALREADY = () =>
    Response.json({ code: 40060, message: 'Interaction has already been acknowledged.' }, { status: 400 });

  test('after a redraw of its own whose reply was slow, keeps the game and blames nobody', async () => {
    const home = await settled();
    await home.type(BOB, 'snap start', { players: 3 });
    await home.clock.advance(10_000);
    // Discord loses the frame that shows Sue, so the next press redraws the board by a call of the bot's own.
    const stale = structuredClone(home.board());
    await home.press(SUE, 'Join');
    await home.clock.advance(10_000);
    home.board().embeds = stale.embeds;
    let calls = 0;
    home.discord.intercept = (request) => {
      if (!request.url.includes('/callback') || ++calls > 1) return undefined;
      return home.chat.rest(request).then(async (response) => {
        await home.clock.advance(2200);
        return response;
      });
    };
    home.mayBeLate = true;
    home.press(SUE, 'Join');
    await soon(() => expect(calls).toBe(2));
    await home.press(BOB, 'Start');
    await home.playUntil(roundOf);
    expect(home.warnings).toEqual([]);
  });

  test('for a press, keeps the game', async () => {
    const home = await settled();
    await home.type(BOB, 'snap start', { players: 3 });
    home.mayBeLate = true;
    home.discord.intercept = ALREADY;
    home.press(SUE, 'Join');
    await soon(() => expect(home.warnings).toEqual([expect.stringContaining('40060')]));
    home.discord.intercept = () => undefined;
    await home.press(BOB, 'Start');
    await home.playUntil(roundOf);
  });
});

test('status fails while the gateway is down, and says since when', async () => {
  const [home, data] = [await household(), newFolder()];
  await home.start({ data });
  const status = () => attempt(runStatus, { data });
  const isWell = async () =>
    expect(await status()).toMatchObject({
      error: undefined,
      stdout: expect.stringMatching(/yes\nCommands +up to date/),
    });
  await soon(isWell);
  // After one drop it connects again at once. After a second it waits.
  home.gateway.drop();
  await soon(() => expect(home.gateway.isConnected).toBe(true));
  home.gateway.drop();
  await soon(async () =>
    expect((await status()).error?.message).toMatch('not been connected to Discord since 2027-03-01'),
  );
  expect((await status()).stdout).toMatch('yes, but it is not connected');
  await home.untilConnected();
  await soon(isWell);
});
