import { expect, test } from 'vitest';
import { discordError } from '../../../simulation/weather.ts';
import { ADA, jan, openClub } from '../../support/posts.ts';
import { BOB, HERE, openTable, privateText } from '../../support/table.ts';

const ELSEWHERE = { ...HERE, channel: '800000000000000002' };
const THREAD = { ...ELSEWHERE, isThread: true };
const at = (time) => `<t:${time / 1000}:f>`;

test('posts are off until an admin asks, and then one is made at once, which is that day’s', async () => {
  const club = await openClub();
  expect(await club.set()).toMatch(/^Posts are off\n.*hour:9/);
  expect(await club.sweepAt(jan(1, 7))).toBe(0);

  const reply = await club.set({ hour: 9 });
  expect(club.titles()).toEqual(['Friday, January 1']);
  expect(reply).toContain(`Posts are on\n**Morning post:** 09:00, in <#${HERE.channel}>`);
  expect(reply).toContain(`Next post: ${at(jan(2, 9))}`);
  expect(await club.set()).toBe(reply);
  expect(await club.sweepAt(jan(1, 9), jan(2, 8, 59))).toBe(1);
  expect(await club.sweepAt(jan(2, 9))).toBe(2);
});

test('a new hour makes no second post, a new channel takes the posts over, and turn:off ends them', async () => {
  const club = await openClub();
  await club.set({ hour: 9 });
  expect(await club.set({ hour: 11 })).toContain(at(jan(2, 11)));
  expect(await club.sweepAt(jan(1, 11), jan(2, 10))).toBe(1);

  await club.set({ hour: 11 }, ELSEWHERE);
  expect(await club.sweepAt(jan(2, 11), jan(3, 11))).toBe(1);
  expect(club.titles(ELSEWHERE)).toEqual(['Saturday, January 2', 'Sunday, January 3']);

  expect(await club.set({ turn: 'off' })).toMatch(/^Posts are off/);
  await club.sweepAt(jan(4, 11));
  expect(club.posts(ELSEWHERE)).toHaveLength(2);
});

test('a new hour brings today’s post at once, even after a day on which Discord took none', async () => {
  const club = await openClub();
  await club.set({ hour: 23 });
  club.answerWith(discordError(500, 0));
  await club.sweepAt(jan(2, 23));
  await club.goTo(jan(3, 8));
  await club.set({ hour: 22 });
  expect(club.titles()).toEqual(['Friday, January 1', 'Sunday, January 3']);
});

test('a command that Discord sends twice posts once, and one that comes late undoes nothing', async () => {
  const club = await openClub();
  club.world.weather.deliveries = () => [0, 10, 30_000];
  await club.set({ hour: 9 });
  club.world.weather.deliveries = () => [0];
  await club.set({ turn: 'off' });
  expect(await club.sweepAt(jan(1, 1), jan(2, 9))).toBe(1);
  expect(await club.set()).toMatch(/^Posts are off/);
});

test.each([
  [HERE, ['SendMessages'], 'Send Messages'],
  [HERE, ['ViewChannel', 'EmbedLinks'], 'View Channel, Embed Links'],
  [THREAD, ['SendMessagesInThreads'], 'Send Messages in Threads'],
])(
  'in %j without %j, the admin is told which is missing, and nothing changes',
  async (place, denied, names) => {
    const club = await openClub();
    const working = { ...HERE, channel: '800000000000000003' };
    const before = await club.set({ hour: 8 }, working);
    club.discord.channels.deny(place.channel, ...denied);
    expect(await club.set({ hour: 9 }, place)).toContain(`I need: **${names}**.`);
    expect(await club.set({}, place)).toBe(before);
    expect(club.calls).toHaveLength(1);
  },
);

test('a refusal that no interaction foretells replaces the reply, even one that Discord is slow to know', async () => {
  const club = await openClub();
  club.discord.channels.lockThread(THREAD.channel);
  const notYet = [discordError(404, 10015)];
  club.world.weather.interfere = ({ token }) => (token ? notYet.shift() : undefined);
  expect(await club.set({ hour: 9 }, THREAD)).toMatch(/^Posts have stopped\n.*The thread is locked/s);
});

test('a first post that fails is said to be waiting, and a sweep makes it', async () => {
  const club = await openClub();
  club.answerWith(discordError(500, 0));
  expect(await club.set({ hour: 9 })).toContain('Discord has not taken today’s post yet');
  expect(await club.sweepAt(jan(1, 0, 1))).toBe(1);
});

test('if the poster cannot be asked, the next sweep makes the first post', async () => {
  const club = await openClub();
  club.spoil('queue', 1, 'refused');
  expect(await club.set({ hour: 9 })).toContain('Today’s post is on its way');
  expect(await club.sweepAt(jan(1, 0, 1))).toBe(1);
});

test.each([
  ['a member', BOB, HERE, { hour: 9 }, 'Manage Server'],
  ['a member who only looks', BOB, HERE, {}, 'Manage Server'],
  ['a DM', ADA, { channel: '5' }, { hour: 9 }, 'Manage Server'],
  ['a user install', ADA, { ...HERE, userInstall: true }, { hour: 9 }, /Add me to this server.*scope=.*bot/],
  ['a user install that only looks', ADA, { ...HERE, userInstall: true }, {}, 'Add me to this server'],
  ['an hour that there is not', ADA, HERE, { hour: 24 }, '0 to 23'],
  ['a party with no posts', ADA, HERE, { party: 'friday', 'party-hour': 20 }, 'Give `hour` too'],
  ['a party with no hour', ADA, HERE, { hour: 9, party: 'friday' }, 'party’s hour'],
  ['a party with no day', ADA, HERE, { hour: 9, 'party-hour': 0 }, 'party’s weekday'],
  ['both on and off', ADA, HERE, { hour: 9, turn: 'off' }, 'no other option'],
])('%s is refused, and told what is needed', async (_, person, place, given, advice) => {
  const club = await openClub();
  expect(privateText(await club.type(person, 'snap posts', given, place))).toMatch(advice);
  expect(await club.sweepAt(jan(1, 9))).toBe(0);
  expect(await club.set()).toMatch(/^Posts are off/);
});

test('with no token the command says what is needed, and no game touches the posts', async () => {
  const table = await openTable();
  const keys = [];
  table.world.on('storage', ({ key }) => keys.push(key?.sk));
  expect(privateText(await table.type(ADA, 'snap posts', { hour: 9 }))).toContain('DISCORD_BOT_TOKEN');
  await table.type(BOB, 'snap start');
  expect(keys).toContain('game');
  expect(keys).not.toContain('posts');
});

test.each([
  ['de', 'Beiträge sind an', 'Freitag, 1. Januar'],
  ['es-ES', 'Publicaciones activadas', 'Viernes, 1 de enero'],
  ['fr', 'Publications activées', 'Vendredi 1 janvier'],
  ['pt-BR', 'Publicações ativadas', 'Sexta-feira, 1 de janeiro'],
])(
  'an admin in %s is answered in it, and posts follow unless the server has a language',
  async (locale, on, title) => {
    const club = await openClub();
    expect(
      await club.set({ hour: 9, party: 'friday', 'party-hour': 20 }, HERE, { ...ADA, locale }),
    ).toContain(on);
    await club.type(ADA, 'snap settings', { language: 'en-US' });
    await club.sweepAt(jan(2, 9));
    expect(club.titles()).toEqual([title, 'Saturday, January 2']);
  },
);
