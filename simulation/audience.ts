import type { Random } from '../core/cards/random.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Message, Person, StandIn } from '../standin/discord.ts';
import type { Player } from './players.ts';
import { buttonId, gameOf, roundOf, showsMatch, titleOf } from './screen.ts';

export interface Guest extends Person {
  plays: Player;
}

export interface Shouted {
  game: string;
  user: string;
  at: number;
  /** Known once Discord has the answer. */
  interaction?: string;
}

/** People with ids and names of a realistic length. */
export function guests(players: Player[], firstId = 700_000_000_000_000_000n): Guest[] {
  const names = ['Bob_plays', 'Sue Sparrow', 'annika92', 'Tomás', 'quickdraw_kim', 'Noor', 'Zed the Red'];
  return players.map((plays, seat) => ({
    id: String(firstId + BigInt(seat + 1) * 12_345_678_901_234_567n),
    name: names[seat] ?? `Guest ${seat + 1}`,
    plays,
  }));
}

/** Has people watch the boards and shout at flips. Returns a list that grows with each shout. */
export function watchFlips(
  { discord, clock }: { discord: StandIn; clock: Clock },
  peopleIn: (channel: string, board: Message) => Guest[],
  random: Random,
  typesShout: () => boolean = () => false,
): Shouted[] {
  const shouts: Shouted[] = [];
  const titles = new Map<string, string>();

  async function shout(person: Guest, board: Message, button: string): Promise<void> {
    const shouted: Shouted = { game: gameOf(board) ?? '', user: person.id, at: clock.now() };
    shouts.push(shouted);
    const { id } = await (typesShout()
      ? discord.command(person, { channel: board.channel_id }, { name: 'snap', subcommand: 'shout' })
      : discord.press(person, board.id, button));
    shouted.interaction = id;
  }

  discord.onChange((board, isDeleted) => {
    const button = buttonId(board, 'Snap!');
    const isNew = titles.get(board.id) !== titleOf(board);
    titles.set(board.id, titleOf(board));
    if (isDeleted || !isNew || !button || roundOf(board) === undefined) return;
    for (const person of peopleIn(board.channel_id, board)) {
      const ms = person.plays(showsMatch(board), random);
      if (ms !== null) clock.after(ms, () => shout(person, board, button));
    }
  });
  return shouts;
}
