import type { Random } from '../core/cards/random.ts';
import type { Person } from '../standin/discord.ts';
import type { Morning } from './audit/daily.ts';
import { confirm, MANAGER } from './erasures.ts';
import { pick } from './evening.ts';
import { hostile } from './weather.ts';
import { snap } from './whims.ts';

/** They lie up to 25 hours apart, and their clocks change on different days, by an hour, by half or never. */
const ZONES = [
  'UTC',
  'America/Los_Angeles',
  'Europe/Berlin',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];

export async function changeZone({ world, almanac, place, witness }: Morning, random: Random): Promise<void> {
  const timezone = pick(random, ZONES);
  almanac.move(timezone, world.clock.now());
  const { message } = await world.discord.command(
    MANAGER,
    place,
    snap('settings', { timezone: timezone.toLowerCase() }),
  );
  witness.expect(JSON.stringify(message).includes(`timezone:${timezone}`), 'a zone was not set');
  const midnight = `<t:${almanac.nextMidnight(world.clock.now()) / 1000}:R>`;
  witness.expect(
    JSON.stringify(message).includes(midnight),
    'after a change of zone, the day ends at another time',
  );
}

/** In hostile weather, an admin clears something or keeps someone off, or someone asks to be forgotten. */
export async function clearSomething(morning: Morning, random: Random): Promise<void> {
  const { world, ledger, people, witness, place } = morning;
  const club = { world, witness, guild: place.guild ?? '' };
  const user: Person = pick(random, people);
  const what = ledger.keptOff.has(user.id)
    ? 'let back'
    : pick(random, ['forget', 'keep off', 'reset', 'reset']);
  world.weather = hostile(random, world.clock);
  if (what === 'forget') {
    await confirm(club, user, snap('forget'));
    ledger.forget(user.id, world.clock.now());
  } else if (what === 'reset') {
    const [list, isForAll] = [pick(random, [undefined, 'daily', 'snap', 'titles']), random() < 0.3];
    await confirm(club, MANAGER, snap('reset', { ...(list && { list }), ...(!isForAll && { user }) }));
    const whom = isForAll ? 'everyone' : user.id;
    if (list === 'titles') ledger.removeTitles(whom);
    else if (list !== 'snap') ledger.reset(whom, world.clock.now());
  } else if (what === 'keep off') {
    await confirm(club, MANAGER, snap('reset', { user }), 'bar');
    ledger.reset(user.id, world.clock.now());
    ledger.keptOff.add(user.id);
  } else {
    await confirm(club, MANAGER, snap('reset', { user }), 'unbar');
    ledger.keptOff.delete(user.id);
  }
}
