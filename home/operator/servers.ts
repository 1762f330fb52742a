import { counted } from '../../core/text/wording.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import type { StoreFlags } from '../database.ts';
import { itemsOfServers, removeAll } from '../records/erase.ts';
import { ownersOf } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { logErasures } from '../storage/erasure-log.ts';
import { type Place, takeCensus } from './census.ts';
import { withStore } from './command.ts';
import { when } from './words.ts';

export async function runServers(
  flags: StoreFlags & { erase?: string },
  terminal: Terminal = process,
): Promise<void> {
  if (flags.erase) return printLines(terminal, [await erase(flags.erase, flags, terminal)]);
  const { places } = await withStore(flags, 'look', terminal, takeCensus);
  const lines = places.toSorted((one, other) => other.playedAt - one.playedAt).map(describe);
  await printLines(terminal, lines.length > 0 ? lines : ['Nobody has played yet.']);
}

function describe({ id, isDirect, people, playedAt }: Place): string {
  const played = playedAt ? `, last played ${when(playedAt)}` : '';
  return `${id.padEnd(21)}${(isDirect ? 'conversation' : 'server').padEnd(14)}${counted(people, 'player')}${played}`;
}

async function erase(id: string, flags: StoreFlags, terminal: Terminal): Promise<string> {
  const items = await withStore(flags, 'look', terminal, (store, scanning) =>
    itemsOfServers(store, [id], scanning),
  );
  // A person's id is also in the names of slots, so those alone do not show that this is a server.
  if (!items.some((item) => ownersOf(item).server === id))
    throw new Error(`nothing is held on the server ${id}, so nothing was erased: check the id`);
  await withStore(flags, 'write', terminal, async (store) => {
    if (!flags.table) await logErasures(flags.data, [{ what: 'server', id, at: systemClock.now() }]);
    await removeAll(store, items);
  });
  return `Erased the server ${id}: ${counted(items.length, 'row')}, with the stats of ${counted(items.filter(isStats).length, 'player')}.`;
}
