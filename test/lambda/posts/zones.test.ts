import { expect, test } from 'vitest';
import { ADA, jan, openClub } from '../../support/posts.ts';
import { MINUTE } from '../../support/table.ts';

test('a post is made once, at the new hour after a change of zone, in either direction', async () => {
  const club = await openClub();
  await club.set({ hour: 9 });
  const moveTo = (timezone) => club.type(ADA, 'snap settings', { timezone });
  await club.goTo(jan(1, 12));
  await moveTo('Asia/Tokyo');
  expect([await club.sweepAt(jan(1, 23, 59)), await club.sweepAt(jan(2, 0))]).toEqual([1, 2]);
  await moveTo('America/Los_Angeles');
  expect([await club.sweepAt(jan(2, 17), jan(3, 16, 59)), await club.sweepAt(jan(3, 17))]).toEqual([2, 3]);
  expect(club.titles()).toEqual(['Friday, January 1', 'Saturday, January 2', 'Sunday, January 3']);
});

test.each([
  ['skip its hour', 'America/New_York', 2, '2027-03-13T17:00Z', ['03-14T07', '03-15T06']],
  ['show its hour twice', 'America/New_York', 1, '2027-11-06T17:00Z', ['11-07T05', '11-08T06']],
  ['skip the day’s last hour', 'America/Nuuk', 23, '2027-03-26T14:00Z', ['03-28T00']],
])('a day has one post when the clocks %s', async (_, timezone, hour, from, times) => {
  const club = await openClub();
  await club.goTo(Date.parse(from));
  await club.type(ADA, 'snap settings', { timezone });
  await club.set({ hour });
  await club.sweepAt(
    ...Array.from({ length: 44 }, (_, hours) => Date.parse(from) + (hours + 1) * 60 * MINUTE),
  );
  expect(
    club
      .posts()
      .map(({ timestamp }) => timestamp.slice(5, 13))
      .slice(1),
  ).toEqual(times);
});
