import { describe, expect, test } from 'vitest';
import { scheduleAll, watchPosts } from '../../../bench/post-rush.ts';
import { scheduleKey } from '../../../lambda/posts/store.ts';
import { calm, discordError } from '../../../simulation/weather.ts';
import { jan, openClub } from '../../support/posts.ts';
import { BOB, HERE, MINUTE } from '../../support/table.ts';

const placeOf = (number) => ({ guild: `91${number}`, channel: `81${number}` });
const OTHER = placeOf(1);
const limited = (retry_after, global) => Response.json({ retry_after, global }, { status: 429 });

/** Posts have been on at 09:00 since the 1st, in this server and then in the others. */
async function posting(others = [], options = {}) {
  const club = await openClub(options);
  for (const place of [HERE, ...others]) await club.set({ hour: 9 }, place);
  club.calls.length = 0;
  return club;
}

describe('one post for a day', () => {
  test('from two copies at once', async () => {
    const club = await posting();
    await club.goTo(jan(2, 9));
    await club.clock.finish(Promise.all([club.sweeps.sweep(), club.sweeps.sweep()]));
    expect([club.posts().length, club.calls.length]).toEqual([2, 1]);
  });

  test('from an index that still lists the server as due', async () => {
    const club = await posting();
    club.world.indexLagMs = 5 * MINUTE;
    expect(await club.sweepAt(jan(2, 9), jan(2, 9, 1), jan(2, 9, 3))).toBe(2);
    expect(club.calls).toHaveLength(1);
  });

  test.each(['crash before', 'crash after', 'reply lost'])(
    'with a %s at the claim, the post or the last save, and hours before the next sweep',
    async (fault) => {
      const club = await posting();
      const methods = [];
      club.world.on('storage', ({ method }) => methods.push(method));
      await club.sweepAt(jan(2, 9));
      const calls = methods.flatMap((method, index) => (method === 'update' ? [['storage', index + 1]] : []));
      expect(calls).toHaveLength(2);
      for (const [index, [service, number]] of [['discord', 1], ...calls].entries()) {
        const day = index + 3;
        await club.goTo(jan(day, 9));
        club.spoil(service, number, fault);
        await club.sweepAt(jan(day, 9));
        club.world.weather = calm();
        expect(await club.sweepAt(jan(day, 15), jan(day, 16)), `${service} ${number}`).toBe(day);
      }
    },
  );

  test('by the nonce alone, where the bot may not read the channel’s history', async () => {
    const club = await posting();
    club.discord.channels.deny(HERE.channel, 'ReadMessageHistory');
    club.spoil('discord', 1, 'crash after');
    expect(await club.sweepAt(jan(2, 9), jan(2, 9, 1), jan(2, 10))).toBe(2);
    expect(club.calls.map(({ method }) => method)).toEqual(['POST', 'GET', 'POST']);
  });

  test('late on the same day, and never after', async () => {
    const club = await posting();
    await club.sweepAt(jan(2, 23, 58), jan(5, 8), jan(5, 9));
    expect(club.titles()).toEqual(['Friday, January 1', 'Saturday, January 2', 'Tuesday, January 5']);
  });
});

describe('when Discord refuses', () => {
  test.each([
    [(discord) => discord.channels.deny(HERE.channel, 'ViewChannel'), 'I can’t see the channel'],
    [(discord) => discord.channels.deny(HERE.channel, 'EmbedLinks'), 'I lack Send Messages or Embed Links'],
    [(discord) => discord.deleteChannel(HERE.channel), 'The channel was deleted'],
  ])('a 403 or 404 stops that server after one try, until it is turned on again (%#)', async (spoil, why) => {
    const club = await posting([OTHER]);
    const next = { ...HERE, channel: '800000000000000002' };
    spoil(club.discord);
    await club.sweepAt(jan(2, 9), jan(2, 10), jan(3, 9));
    expect(club.calls.filter(({ status }) => status !== 200)).toHaveLength(1);
    expect([club.posts(OTHER).length, club.sweeps.failedPosts]).toEqual([3, 1]);
    expect(await club.set({}, next)).toMatch(new RegExp(`^Posts have stopped.*${why}`, 's'));

    await club.set({ hour: 9 }, next);
    await club.sweepAt(jan(4, 9));
    expect(club.posts(next)).toHaveLength(2);
  });

  test('a 429 is waited out, and holds up no other server', async () => {
    const club = await posting([OTHER]);
    club.answerWith(limited(600, false));
    await club.sweepAt(jan(2, 9), jan(2, 9, 9));
    expect([club.posts().length + club.posts(OTHER).length, club.calls.length]).toEqual([3, 2]);
    await club.sweepAt(jan(2, 9, 11));
    expect([club.posts().length, club.posts(OTHER).length, club.sweeps.failedPosts]).toEqual([2, 2, 0]);
  });

  test('a 5xx is tried less and less often, raises the alarm, and is given up with its day', async () => {
    const club = await openClub();
    await club.set({ hour: 23 });
    club.answerWith(...Array.from({ length: 60 }, () => discordError(503, 0)));
    await club.goTo(jan(2, 22, 59));
    const stop = club.sweeps.start();
    await club.goTo(jan(3, 0, 30));
    stop();
    const minutes = club.calls.slice(1).map(({ sentAt }) => Math.floor((sentAt - jan(2, 23)) / MINUTE));
    expect(minutes).toEqual([0, 1, 3, 6, 11, 20, 36, 52]);
    expect(club.sweeps.failedPosts).toBe(6);
    club.answerWith();
    await club.sweepAt(jan(3, 23));
    expect(club.titles()).toEqual(['Friday, January 1', 'Sunday, January 3']);
  });

  test('a 401 stops all posting, is logged once, and ends with a new token', async () => {
    const others = [1, 2, 3].map(placeOf);
    const club = await posting(others);
    club.discord.channels.botToken = 'reset';
    await club.sweepAt(jan(2, 9));
    const tries = club.calls.length;
    expect(await club.sweepAt(jan(2, 9, 1), jan(2, 12), jan(3, 9))).toBe(1);
    expect(club.calls).toHaveLength(tries);
    expect(club.logs).toEqual([['error', expect.stringContaining('DISCORD_BOT_TOKEN'), { status: 401 }]]);
    expect(club.sweeps.failedPosts).toBe(4);
    expect(await club.set()).toMatch(/^Posts have stopped.*refuses this bot’s token/s);

    club.sweeps.token = 'reset';
    expect(await club.sweepAt(jan(3, 10))).toBe(2);
    expect(others.map((place) => club.posts(place).length)).toEqual([2, 2, 2]);
    expect(await club.set()).toMatch(/^Posts are on/);
  });

  test('a 401 that was Discord’s mistake ends when an admin’s first post works', async () => {
    const club = await posting();
    club.answerWith(discordError(401, 0));
    expect(await club.sweepAt(jan(2, 9), jan(2, 10))).toBe(1);
    expect(await club.set({ hour: 9 }, OTHER)).toMatch(/^Posts are on/);
    expect(await club.sweepAt(jan(2, 11))).toBe(2);
  });

  test.each([
    ['a global 429', () => limited(290, true)],
    ['Cloudflare’s 429', () => new Response('error code: 1015', { status: 429 })],
    ['a firewall’s 403', () => new Response('<html>Forbidden</html>', { status: 403 })],
    ['a 404 from a wrong address', () => discordError(404, 0)],
  ])('%s makes every server wait, and stops none', async (_, answer) => {
    const club = await posting();
    await club.set({ hour: 9 }, OTHER);
    club.answerWith(answer(), answer());
    expect(await club.sweepAt(jan(2, 9))).toBe(1);
    const tries = club.calls.length;
    await club.sweepAt(jan(2, 9, 4));
    expect(club.calls).toHaveLength(tries);
    expect([await club.sweepAt(jan(2, 9, 6)), club.posts(OTHER).length]).toEqual([2, 2]);
  });

  test('a sign-in page that answers 200 is not taken for a post', async () => {
    const club = await posting();
    club.answerWith(Response.json({ signIn: true }));
    expect([await club.sweepAt(jan(2, 9)), await club.sweepAt(jan(2, 9, 1))]).toEqual([1, 2]);
  });
});

describe('a sweep', () => {
  test('at rest makes one call, and reads no row that is not due', async () => {
    const club = await posting();
    await club.set({ hour: 10 }, OTHER);
    const read = [];
    club.world.on('storage', ({ method, key }) => read.push(key?.pk ?? method));
    await club.sweepAt(jan(2, 8));
    expect(read).toEqual(['rank']);
    await club.sweepAt(jan(2, 9));
    expect(read).toContain(`server#${HERE.guild}`);
    expect(read).not.toContain(`server#${OTHER.guild}`);
  });

  test('keeps under the global limit beside a second copy, and one server that hangs delays no other', async () => {
    const club = await openClub({ sqlite: true });
    await scheduleAll(club.world.database, club.clock, 71, jan(2, 9));
    watchPosts(club.discord, 71);
    const quick = { thereMs: 1, backMs: 1 };
    const hangs = [{ thereMs: 1, backMs: 60_000 }];
    club.world.weather.fate = (service) => (service === 'discord' && hangs.pop()) || quick;
    await club.goTo(jan(2, 9));
    await club.clock.finish(Promise.all([club.sweeps.sweep(), club.sweeps.sweep()]));
    expect(club.calls.map(({ status }) => status)).toEqual(Array(71).fill(200));
    expect(club.calls.at(-1).sentAt - jan(2, 9)).toBeLessThan(3500);
  });

  test('passes over a damaged schedule for a day, and leaves it as it is', async () => {
    const club = await posting([OTHER]);
    const key = scheduleKey(OTHER.guild);
    await club.world.database.update(key, { set: { state: new Uint8Array([1]) } });
    expect(await club.sweepAt(jan(2, 9), jan(2, 9, 1))).toBe(2);
    expect(club.logs).toEqual([
      ['error', 'posting failed', { server: OTHER.guild, cause: expect.stringContaining('damaged') }],
    ]);
    expect([...(await club.world.database.get(key)).state]).toEqual([1]);
  });

  test('makes no post in a server that the operator no longer allows', async () => {
    const allowedServers = [HERE.guild, OTHER.guild];
    const club = await posting([OTHER], { allowedServers });
    allowedServers.pop();
    expect([await club.sweepAt(jan(2, 9)), club.posts(OTHER).length]).toEqual([2, 1]);
  });
});

test('after a week in which nobody played, posts rest until the morning after someone does', async () => {
  const club = await openClub();
  await club.set({ hour: 9, party: 'sunday', 'party-hour': 9 });
  const mornings = (from, to) => Array.from({ length: to - from + 1 }, (_, days) => jan(from + days, 9));
  expect(await club.sweepAt(...mornings(2, 11))).toBe(9);
  expect(club.titles().at(-1)).toBe('Friday, January 8');
  expect(await club.set()).toContain('posts are resting');

  await club.type(BOB, 'snap start');
  expect(await club.set()).toContain('Next post');
  expect([await club.sweepAt(jan(11, 10)), await club.sweepAt(jan(12, 9))]).toEqual([9, 10]);
});
