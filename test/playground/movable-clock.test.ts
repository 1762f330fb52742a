import { expect, test } from 'vitest';
import { withDeadline } from '../../lambda/referee/clock.ts';
import { MovableClock } from '../../playground/movable-clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { newFolder } from '../support/temporary.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const START = Date.UTC(2027, 0, 1);

function openClock(data = newFolder()) {
  const host = new ManualClock(START);
  return { host, clock: new MovableClock(host, data) };
}

const realPause = () => new Promise((resolve) => setTimeout(resolve, 5));

test('a chore of every minute runs on time for an hour, and then on each hour', async () => {
  const { clock } = openClock();
  const minutes = [];
  function chore() {
    minutes.push((clock.now() - START) / MINUTE);
    clock.after(MINUTE, chore);
  }
  clock.after(MINUTE, chore);
  await clock.moveOn(48 * HOUR);
  const counted = (length, minute) => Array.from({ length }, (_, place) => minute(place + 1));
  expect(minutes).toEqual([...counted(60, (n) => n), ...counted(47, (n) => 60 + 60 * n)]);
});

test('a timer that a move does not reach comes that much sooner, and a cancelled one never', async () => {
  const { host, clock } = openClock();
  const ranAt = [];
  clock.after(HOUR + MINUTE, () => ranAt.push(clock.now() - START));
  clock.after(MINUTE, () => ranAt.push('cancelled'))();
  await clock.moveOn(HOUR);
  await host.advance(2 * HOUR);
  expect(ranAt).toEqual([HOUR + MINUTE]);
});

test('work under way, or begun by a timer, does not miss its deadline through a move', async () => {
  const { clock } = openClock();
  const missed = [];
  const work = () =>
    withDeadline(clock, 3000, (signal) => realPause().then(() => missed.push(signal.aborted)));
  clock.after(MINUTE, work);
  await Promise.all([clock.waitFor(work()), clock.moveOn(HOUR)]);
  expect(missed).toEqual([false, false]);
});

test('two moves at once add up, and a stop in mid-move starts again at their end', async () => {
  const data = newFolder();
  const { clock } = openClock(data);
  await Promise.all([clock.moveOn(HOUR), clock.moveOn(HOUR)]);
  expect(clock.now()).toBe(START + 2 * HOUR);
  clock.after(MINUTE, () => void clock.close());
  await clock.moveOn(HOUR);
  expect([clock.now(), openClock(data).clock.now()]).toEqual([START + 2 * HOUR + MINUTE, START + 3 * HOUR]);
});
