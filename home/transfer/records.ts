import type { Item } from '../../lambda/store/table.ts';

/** What outlasts a game, by its keys. Nothing else is exported. */
const KINDS = {
  replay: { pk: /^replay#/, sk: /^replay$/ },
  stats: { pk: /^player#/, sk: /^stats#/ },
  list: { pk: /^player#/, sk: /^list#/ },
  forgotten: { pk: /^player#/, sk: /^forgotten$/ },
  season: { pk: /^server#/, sk: /^season$/ },
};

type Kind = keyof typeof KINDS;

export function kindOf({ pk, sk }: Item): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].pk.test(pk) && KINDS[kind].sk.test(sk));
}
