// Holds every ping in a game of tactics, and every claim, against what the players had done by then.
import type { Message } from '../../standin/discord.ts';
import { timeOf } from '../../standin/ids.ts';
import { gameOf } from '../screen.ts';
import { stateIn } from '../stored.ts';
import type { Witness } from '../witness.ts';
import type { World } from '../world.ts';

const MINUTE_MS = 60_000;
const AWAY_MS = 3 * MINUTE_MS;
const PATIENCE_MS = 12 * 60 * MINUTE_MS;
/** A dealer lives this long, so a notice can land this long after the game was read. */
const IN_FLIGHT_MS = 12_000;
/** An outage is noticed by a look every quarter of an hour, so this much of each may be missed. */
const UNNOTICED_MS = 20 * MINUTE_MS;
/** All that a notice may say. It has no room for a card. */
const NOTICE =
  /^<@(\d+)> (Your move|Last call) in Tactics: https:\/\/discord\.com\/channels\/\d+\/(\d+)\/(\d+)\n(?:\D+<t:\d+:R>\.\n)?-# \D+$/;

/** A game as one save left it. It is read from the game's own state, and not from the referee's notes. */
interface Position {
  at: number;
  users: string[];
  round: number;
  /** Who has chosen in this round. */
  chosen?: string;
  claimedBy?: string;
}

interface Saved {
  id: string;
  people: { id: string }[];
  state: { frame: { kind: string }; bids: unknown[]; hidden?: { seat: number }; claimed?: number };
}

interface Call {
  game: string;
  user: string;
  round: number;
  at: number;
}

export class NoticeAudit {
  readonly notices: Call[] = [];
  readonly lastCalls: Call[] = [];
  claims = 0;
  /** Times in which Discord could not be reached at all. */
  readonly outages: { from: number; to: number }[] = [];
  private readonly positions = new Map<string, Position[]>();
  private readonly boards = new Map<string, string>();
  private readonly presses: { user: string; action: string; game: string; at: number }[] = [];
  private readonly mutes = new Map<string, { isMuted: boolean; at: number }>();

  constructor(
    private readonly world: World,
    private readonly witness: Witness,
  ) {
    world.on('sent', (body) => {
      const { id, data, member } = JSON.parse(body);
      const [action, game] = data.custom_id?.split(':') ?? [];
      this.presses.push({ user: member.user.id, action, game, at: timeOf(id) });
    });
    world.on('storage', ({ key, written, isStored }) => {
      if (!isStored || !key || !written) return;
      if (key.sk === 'game' && written.state) this.onSave(stateIn(written));
      if (key.sk === 'muted') this.mutes.set(key.pk, { isMuted: !written.expires, at: world.clock.now() });
    });
    world.discord.onChange((message) =>
      this.boards.set(message.id, gameOf(message) ?? this.boards.get(message.id) ?? ''),
    );
    world.discord.onPing((user, message) => this.onPing(user, message));
  }

  private onSave({ id, people, state }: Saved): void {
    const users = people.map((person) => person.id);
    const history = this.positions.get(id) ?? [];
    const last = history.at(-1);
    const position = {
      at: this.world.clock.now(),
      users,
      round: state.frame.kind === 'waiting' ? 0 : state.bids.length + 1,
      chosen: users[state.hidden?.seat ?? -1],
      claimedBy: users[state.claimed ?? -1],
    };
    if (position.claimedBy && !last?.claimedBy) this.onClaim(id, position);
    const isNew = position.round !== last?.round || position.chosen !== last.chosen || position.claimedBy;
    if (isNew) this.positions.set(id, [...history, position]);
  }

  private onPing(user: string, message: Message): void {
    const { witness } = this;
    const at = this.world.clock.now();
    const mute = this.mutes.get(`player#${user}`);
    const isMuted = mute?.isMuted === true && mute.at < at - IN_FLIGHT_MS;
    const [, named, kind, channel, board = ''] = NOTICE.exec(message.content) ?? [];
    if (message.embeds.length > 0) {
      const challenged = this.positions.get(gameOf(message) ?? '')?.[0]?.users[1];
      witness.expect(
        user === challenged && !isMuted,
        'a challenge pinged the wrong person, or one who had muted',
      );
      return;
    }
    witness.expect(
      named === user && channel === message.channel_id,
      'a notice said more than it should, or linked elsewhere',
    );

    const game = this.boards.get(board) ?? '';
    const history = this.positions.get(game) ?? [];
    // The position that the dealer read is one of those that held at some moment while it ran.
    const recent = history.filter((_, index) => (history[index + 1]?.at ?? at) >= at - IN_FLIGHT_MS);
    const position = recent.find(({ round, chosen, users }) =>
      round === 0 ? users[1] === user : chosen !== user && users.includes(user),
    );
    witness.expect(position !== undefined, 'someone was pinged whom the game did not wait for');
    if (!position) return;
    const call = { game, user, round: position.round, at };

    if (kind === 'Last call') {
      const isAsked = this.presses.some(
        (press) =>
          press.action === 'claim' &&
          press.game === game &&
          press.user === position.chosen &&
          press.at >= position.at + PATIENCE_MS - IN_FLIGHT_MS,
      );
      this.lastCalls.push(call);
      witness.expect(isAsked, 'a last call came unasked, or too soon');
      return;
    }
    const chose = history.findLast(({ chosen, round }) => chosen === user && round < position.round);
    witness.expect(!isMuted, 'a notice pinged someone who had muted');
    witness.expect(at - (chose?.at ?? 0) >= AWAY_MS - IN_FLIGHT_MS, 'a notice pinged someone who was there');
    witness.expect(!this.notices.some((sent) => isSameWait(sent, call)), 'one wait had two notices');
    this.notices.push(call);
  }

  private onClaim(game: string, { at, users, round, claimedBy }: Position): void {
    const loser = { game, round, user: users.find((user) => user !== claimedBy) ?? '' };
    const hadTime = this.lastCalls.some((call) => {
      const lostMs = this.outages.map(({ from, to }) =>
        Math.max(0, Math.min(to, at) - Math.max(from, call.at) - UNNOTICED_MS),
      );
      return isSameWait(call, loser) && at - call.at - lostMs.reduce((sum, ms) => sum + ms, 0) >= PATIENCE_MS;
    });
    this.witness.expect(hadTime, 'a win was claimed without a last call and its twelve hours');
    this.claims++;
  }
}

function isSameWait(one: Omit<Call, 'at'>, other: Omit<Call, 'at'>): boolean {
  return one.game === other.game && one.user === other.user && one.round === other.round;
}
