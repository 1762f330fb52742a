import { seededRandom } from '../core/cards/random.ts';
import { type Guest, guests, type Shouted, watchFlips } from '../simulation/audience.ts';
import { honest, type Player } from '../simulation/players.ts';
import { isGameOver } from '../simulation/screen.ts';
import { seatTable } from '../simulation/table.ts';
import type { World } from '../simulation/world.ts';
import type { CommandData } from '../standin/discord.ts';

export const PLACE = { channel: '1234567890123456789', guild: '987654321098765432' };
/** A stats row remembers its recent games, so how often people play counts towards the bill. */
const GAMES_A_DAY = 5;
const DAY_MS = 86_400_000;

/** The same people play game after game in one channel, each to its end and its stats. */
export class Club {
  readonly people: Guest[];
  readonly shouts: Shouted[];

  constructor(
    private readonly world: World,
    size: number,
    player: Player = honest(1300),
  ) {
    this.people = guests(Array(size).fill(player));
    this.shouts = watchFlips(world, () => this.people, seededRandom('shouts'));
  }

  playSnap(options: CommandData['options'] = { players: 4, rounds: 200 }): Promise<void> {
    return this.play(() => seatTable(this.world.discord, PLACE, this.people, options));
  }

  playParty(): Promise<void> {
    const party = { name: 'snap', subcommand: 'party' };
    return this.play(() => this.world.discord.command(this.people[0] as Guest, PLACE, party));
  }

  private async play(start: () => Promise<unknown>): Promise<void> {
    const { clock, discord } = this.world;
    for (const { id } of discord.messages(PLACE.channel)) discord.deleteMessage(id);
    await clock.run(DAY_MS / GAMES_A_DAY);
    await clock.finish(start());
    await clock.runUntil(() => clock.isIdle, DAY_MS);
    if (!discord.messages(PLACE.channel).some(isGameOver)) throw new Error('a game did not end');
  }
}
