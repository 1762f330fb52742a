import { expect, test } from 'vitest';
import {
  DEFAULT_CALENDAR,
  dateOf,
  dayAt,
  dayIn,
  endOf,
  firstDayOf,
  monthOf,
  movedTo,
  startOf,
  weekdayOf,
} from '../../lambda/calendar.ts';
import { suggestZones, zoneNamed } from '../../lambda/discord/zone-names.ts';

const dayOf = (date) => Date.parse(date) / 86_400_000;

test.each([
  [undefined, '2027-01-01T00:00Z', '2027-01-01'],
  ['America/Los_Angeles', '2027-01-01T07:59:59.999Z', '2026-12-31'],
  ['America/Los_Angeles', '2027-01-01T08:00Z', '2027-01-01'],
  ['Europe/London', '2027-01-01T23:30Z', '2027-01-01'],
  ['Europe/London', '2027-07-01T23:30Z', '2027-07-02'],
  ['Asia/Kathmandu', '2027-01-01T18:15Z', '2027-01-02'],
  ['Pacific/Kiritimati', '2027-01-01T10:00Z', '2027-01-02'],
])('in %s, %s is on %s', (zone, instant, date) => {
  expect(dayAt(Date.parse(instant), zone)).toBe(dayOf(date));
});

test.each([
  ['an ordinary day', undefined, '2027-03-14', 9, '2027-03-14T09:00Z'],
  ['a day whose clocks go forward', 'America/Los_Angeles', '2027-03-14', 0, '2027-03-14T08:00Z'],
  ['a skipped hour', 'America/Los_Angeles', '2027-03-14', 2, '2027-03-14T10:00Z'],
  ['an hour after the jump', 'America/Los_Angeles', '2027-03-14', 9, '2027-03-14T16:00Z'],
  ['a repeated hour', 'America/Los_Angeles', '2027-11-07', 1, '2027-11-07T08:00Z'],
  ['a day with no midnight', 'America/Havana', '2023-03-12', 0, '2023-03-12T05:00Z'],
  ['a day after a repeated last hour', 'America/Santiago', '2023-04-02', 0, '2023-04-02T04:00Z'],
  ['a day west of Greenwich by half hours', 'America/St_Johns', '2027-01-01', 0, '2027-01-01T03:30Z'],
])('%s starts when the clocks first reach it', (_, zone, date, hour, instant) => {
  expect(startOf(dayOf(date), zone, hour)).toBe(Date.parse(instant));
});

test.each(['America/Santiago', 'Australia/Lord_Howe', 'Africa/Cairo', 'Pacific/Auckland', 'Etc/GMT+12'])(
  'each day of a year in %s starts where the day before ends',
  (zone) => {
    for (let day = dayOf('2027-01-01'); day < dayOf('2028-01-01'); day++) {
      const start = startOf(day, zone);
      expect([dayAt(start - 1, zone), dayAt(start, zone)]).toEqual([day - 1, day]);
    }
  },
);

test('after a move west the day lasts longer, and the day before stays over', () => {
  const [now, today] = [Date.parse('2027-02-01T03:00Z'), dayOf('2027-02-01')];
  const moved = movedTo(DEFAULT_CALENDAR, 'America/Los_Angeles', now);
  expect([dayIn(moved, now), moved.shortDays]).toEqual([today, []]);
  expect([endOf(moved, today - 1), endOf(moved, today)]).toEqual(
    ['2027-02-01T00:00Z', '2027-02-02T08:00Z'].map(Date.parse),
  );
});

test('a move east can end the day at once, and the days that it shortens are noted', () => {
  const [now, today] = [Date.parse('2027-02-01T20:00Z'), dayOf('2027-02-01')];
  const moved = movedTo(DEFAULT_CALENDAR, 'Asia/Tokyo', now);
  expect([dayIn(moved, now - 1), dayIn(moved, now), endOf(moved, today)]).toEqual([today, today + 1, now]);
  expect(moved.shortDays).toEqual([today, today + 1]);
  expect(dayIn(movedTo(moved, 'UTC', now + 1), now + 2)).toBe(today + 1);
  expect(movedTo(DEFAULT_CALENDAR, 'Europe/Berlin', now).shortDays).toEqual([today]);
});

test('days have weekdays and months', () => {
  expect(['2027-01-04', '2027-01-10'].map((date) => weekdayOf(dayOf(date)))).toEqual([0, 6]);
  const february = monthOf(dayOf('2028-02-29'));
  expect(dateOf(firstDayOf(february))).toEqual(new Date('2028-02-01'));
  expect(firstDayOf(february + 1) - firstDayOf(february)).toBe(29);
  expect(monthOf(dayOf('2027-01-01')) - monthOf(dayOf('2026-12-31'))).toBe(1);
});

test.each([
  ['america/los_angeles', 'America/Los_Angeles'],
  [' AMERICA/NEW YORK ', 'America/New_York'],
  ['US/Pacific', 'America/Los_Angeles'],
  ['asia/kolkata', 'Asia/Kolkata'],
  ['Europe/Kiev', 'Europe/Kyiv'],
  ['etc/utc', 'UTC'],
  ['utc', 'UTC'],
  ['BST', null],
  ['+02:00', null],
  ['UTC-8', null],
  ['Mars/Olympus', null],
  ['constructor', null],
  ['', null],
])('the name %j stands for %s', (typed, zone) => {
  expect(zoneNamed(typed)).toBe(zone);
});

test.each([
  ['', 'UTC'],
  ['los a', 'America/Los_Angeles'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['kyiv', 'Europe/Kyiv'],
  ['us/eastern', 'America/New_York'],
  ['nowhere', undefined],
])('typing %j suggests %s first', (typed, zone) => {
  expect(suggestZones(typed)[0]).toBe(zone);
});

test('every suggestion is taken as it is', () => {
  expect(suggestZones('a').filter((zone) => zoneNamed(zone) !== zone)).toEqual([]);
});
