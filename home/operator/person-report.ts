// What is held on a person, in words that can be sent to them. It tells nothing of anyone else, or of a live game's cards.
import { plainText } from '../../core/text/plain-text.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item, Table } from '../../lambda/store/table.ts';
import { nameIn } from '../records/ids.ts';
import { faultOf, forgottenBy, ownersOf, stateOf } from '../records/kinds.ts';
import { isStats, statsFields, statsIn } from '../records/stats.ts';
import { when } from './words.ts';

/** The stats of each server, and then a section for each other kind of item. */
export async function describeItems(table: Table, items: Item[], user: string): Promise<string[][]> {
  const stats: string[][] = [];
  const others = new Map<string, string[]>();
  for (const item of items) {
    if (isStats(item) && !faultOf(item)) {
      stats.push(await describeStats(table, item));
      continue;
    }
    const title = recognize(item)?.kind.title ?? 'A record of no known kind';
    others.set(title, [...(others.get(title) ?? []), `  - ${describeItem(item, user)}`]);
  }
  return [...stats, ...[...others].map(([title, lines]) => [title, ...lines])];
}

async function describeStats(table: Table, item: Item): Promise<string[]> {
  const stats = await statsIn(item);
  const { scope, name, since, recent, resetAt, forgottenAt } = stats;
  const facts = [
    name === null ? 'No name and no games' : `Name: ${name}`,
    since && `First game: ${when(since)}`,
    recent.length > 0 && `Latest games: ${recent.map((id) => when(timeOf(id))).join(', ')}`,
    resetAt && `Taken off the leaderboards: ${when(resetAt)}`,
    forgottenAt && `Earlier stats erased: ${when(forgottenAt)}`,
  ];
  const fields = name === null ? [] : await statsFields(table, stats);
  return [
    `Stats in ${stats.isDirect ? 'conversation' : 'server'} ${scope} (${keptUntil(item)})`,
    ...facts.flatMap((fact) => (fact ? `  ${plainText(fact)}` : [])),
    ...fields.flatMap(({ name, value }) => [
      `  ${withoutMarkup(name)}`,
      ...value.split('\n').map((line) => `    ${withoutMarkup(line)}`),
    ]),
  ];
}

function describeItem(item: Item, user: string): string {
  const { server, game } = ownersOf(item);
  const state = stateOf(item);
  const played = state?.game ?? state?.kind;
  const name = nameIn(item, user);
  const presses = Array.isArray(item.presses) ? item.presses : Object(item.presses)[user];
  const erasedAt = forgottenBy(item)?.at;
  const facts = [
    faultOf(item) && 'it cannot be read',
    typeof played === 'string' && played,
    game && /^\d+$/.test(game) && `begun ${when(timeOf(game))}`,
    server && `in ${state?.isDirect ? 'conversation' : 'server'} ${server}`,
    name && `with the name ${name}`,
    presses?.length > 0 &&
      `pressed at ${presses.map((at: number) => new Date(at).toISOString()).join(' and ')}`,
    erasedAt && `made ${when(erasedAt)}`,
    keptUntil(item),
  ];
  return plainText(facts.filter(Boolean).join(', '));
}

function keptUntil({ expires }: Item): string {
  return `kept until ${typeof expires === 'number' ? when(expires * 1000) : 'erased'}`;
}

function withoutMarkup(text: string): string {
  return plainText(
    text.replace(/\*\*|`/g, '').replace(/<t:(\d+)(:\w)?>/g, (_, seconds) => when(seconds * 1000)),
  );
}
