import { expect, test } from 'vitest';
import { jan, openClub, wordsOf } from '../../support/posts.ts';
import { BOB, labelsOf, liveGames, MINUTE, privateText, SUE } from '../../support/table.ts';

const SATURDAYS = { hour: 9, party: 'saturday', 'party-hour': 20 };
const invitations = (club) => club.posts().filter((post) => labelsOf(post).includes('Join'));

test('the morning post announces the party, and an invitation that nobody answers costs no tick', async () => {
  const club = await openClub();
  const ticks = [];
  club.world.on('queued', (tick) => ticks.push(tick));
  expect(await club.set(SATURDAYS)).toContain('**Weekly party:** Saturday, 20:00');
  expect(await club.sweepAt(jan(2, 9), jan(2, 19, 59))).toBe(2);
  expect(await club.sweepAt(jan(2, 20), jan(2, 21), jan(3, 9), jan(3, 20))).toBe(4);

  const [friday, saturday, invitation, sunday] = club.posts().map(wordsOf);
  expect(friday).toContain(`Weekly party** · <t:${jan(2, 20) / 1000}:F>`);
  expect(saturday).toContain(`Weekly party** · <t:${jan(2, 20) / 1000}:t>`);
  expect(invitation).toMatch(/^Party time!\n.*3 minutes after/);
  expect(sunday).toContain(`<t:${jan(9, 20) / 1000}:F>`);
  expect(ticks).toEqual([]);
});

test('the first press opens one ordinary party, which waits three minutes for the others', async () => {
  const club = await openClub();
  await club.set(SATURDAYS);
  await club.sweepAt(jan(2, 20));
  const [invitation] = invitations(club);
  const pressedAt = club.clock.now();
  const presses = [BOB, SUE].map((person) => club.discord.press(person, invitation.id, 'gather:0'));
  const [first, second] = await club.clock.finish(Promise.all(presses));
  expect(privateText(second)).toContain('discord.com/channels/');
  expect(wordsOf(first.message)).toMatch(/^Get ready$.*Starts <t:\d+:R>/ms);
  const startsAt = 1000 * /<t:(\d+):R>/.exec(wordsOf(first.message))[1];

  await club.clock.run(2 * MINUTE);
  expect(liveGames(club)).toHaveLength(1);
  await club.press(SUE, 'Snap!');
  await club.until('Round 1/40');
  expect(club.clock.now() - pressedAt).toBeGreaterThanOrEqual(3 * MINUTE);
  expect(Math.abs(club.clock.now() - startsAt)).toBeLessThan(5000);
  await club.winMatch(SUE);
  expect(club.title()).toBe('Sue snaps!');
});

test('a party that is set for earlier today waits for next week, and one that is turned off is not held', async () => {
  const club = await openClub();
  await club.goTo(jan(1, 21));
  await club.set({ ...SATURDAYS, party: 'friday' });
  await club.sweepAt(jan(1, 22));
  expect(invitations(club)).toEqual([]);

  await club.set({ 'party-hour': 23 });
  await club.sweepAt(jan(1, 23));
  expect(invitations(club)).toHaveLength(1);

  expect(await club.set({ party: 'off' })).toContain('**Weekly party:** none');
  await club.sweepAt(jan(8, 23));
  expect([invitations(club).length, wordsOf(club.posts().at(-1))]).toEqual([
    1,
    expect.not.stringContaining('party'),
  ]);
});

test('an invitation opens no party after a day', async () => {
  const club = await openClub();
  await club.set({ hour: 9, party: 'friday', 'party-hour': 20 });
  await club.sweepAt(jan(1, 20));
  await club.goTo(jan(2, 21));
  expect(privateText(await club.press(BOB, 'Join', club.posts().at(-1)))).toMatch('has lapsed');
});
