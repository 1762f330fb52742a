import { plainText } from '../../core/text/plain-text.ts';
import { counted } from '../../core/text/wording.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import type { StoreFlags } from '../database.ts';
import { keyName, stillIs } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { takeCensus } from './census.ts';
import { withStore } from './command.ts';

export async function runDamaged(
  flags: StoreFlags & { erase?: boolean },
  terminal: Terminal = process,
): Promise<void> {
  const damaged = await withStore(
    flags,
    flags.erase ? 'write' : 'look',
    terminal,
    async (store, scanning) => {
      // A row whose key is damaged can be found by it only once the indexes agree with the table.
      if (flags.erase && (await store.indexes?.areSound('keys')) === false) await store.indexes?.rebuild();
      const { damaged } = await takeCensus(store, scanning);
      for (const item of flags.erase ? damaged : []) {
        // Listings that outlived their stats would not give way to the next ones.
        const listings = isStats(item)
          ? await store.query(item.pk, `${item.sk.replace('stats', 'list')}#`)
          : [];
        for (const listing of listings) await store.remove(listing);
        await store.remove(item, stillIs(item));
      }
      return damaged;
    },
  );
  const summary = `${flags.erase ? 'Erased' : 'Found'} ${counted(damaged.length, 'damaged row')}.`;
  await printLines(terminal, [...damaged.map((item) => plainText(keyName(item))), summary]);
}
