import type { Pile } from '../core/cards/pile.ts';
import { deserialize } from '../core/cards/serializer.ts';
import type { Message } from '../standin/discord.ts';
import { EPHEMERAL, SUPPRESS_EMBEDS } from '../standin/shapes.ts';
import { gameOf, looksAlive, roundOf } from './screen.ts';
import { stateIn } from './stored.ts';
import type { BoardCall, StorageCall, World } from './world.ts';

const EDIT_GAP_MS = 2000;
/** How every interaction's token begins. */
const TOKEN_START = Buffer.from('interaction:').toString('base64url');

/** The little of a stored game that no screen shows. */
interface State {
  id: string;
  seed: string;
  state: { play?: { piles?: string; played?: number; battles?: number } };
}

/** When Discord took a flip, and when the bot heard that it had. */
export interface Showing {
  landedAt: number;
  answeredAt: number;
  /** Discord never showed it, and so gave no time for it. */
  isUnseen?: boolean;
  /** The last time that the same flip was shown, as it is again after an interruption. */
  earlier?: Showing;
}

interface History {
  state: State;
  isFinished: boolean;
  flips: Map<number, Showing>;
}

/** Watches a world from outside, and checks what must hold after every step. */
export class Witness {
  readonly broken: string[] = [];
  readonly games = new Map<string, History>();
  /** When each shout's write landed, by interaction. */
  readonly storedAt = new Map<string, number>();
  private readonly lastEdit = new Map<string, number>();

  constructor(private readonly world: World) {
    world.on('storage', (call) => this.onStorage(call));
    world.on('discord', (call) => this.onDiscord(call));
    world.on('answered', ({ view, message }) => {
      const showing = view && message && this.games.get(gameOf(view) ?? '')?.flips.get(roundOf(view) ?? 0);
      if (showing) showing.answeredAt = world.clock.now();
    });
    world.on('log', (line) => {
      const hasSeed = [...this.games.values()].some(({ state }) => line.includes(state.seed));
      this.expect(!hasSeed && !line.includes(TOKEN_START), 'a secret was logged');
    });
    world.discord.onSend((kind, payload) => {
      const { flags, allowed_mentions: mentions } = Object(payload);
      const isAllowed = kind !== 'followUp' || flags === EPHEMERAL || mentions.users?.length > 0;
      this.expect(isAllowed, 'a follow-up was sent that was neither private nor a notice');
    });
    world.discord.onChange((message) => this.onScreen(message));
  }

  expect(holds: boolean, problem: string): void {
    if (!holds)
      this.broken.push(`${problem} (at ${new Date(this.world.clock.now()).toISOString().slice(11)})`);
  }

  private onStorage({ by, method, key, written, isStored }: StorageCall): void {
    if (!isStored || !key) return;
    const isGame = key.sk === 'game';
    const history = this.games.get(key.pk.split('#')[1] ?? '');
    if (isGame && written?.state) this.onSave(stateIn(written), history);
    else if (isGame && method === 'put' && history) history.isFinished = true;
    else if (method === 'update' && by.interaction && !this.storedAt.has(by.interaction))
      this.storedAt.set(by.interaction, this.world.clock.now());
  }

  private onSave(state: State, history: History | undefined): void {
    const packed = state.state.play?.piles;
    if (packed && packed !== history?.state.state.play?.piles) {
      const piles = [...deserialize(Buffer.from(packed, 'base64'))] as Pile[];
      const cards = piles.flatMap((pile) => [...pile].map(({ code }) => code));
      this.expect(cards.length === 52 && new Set(cards).size === 52, 'a card was lost');
    }
    if (history) {
      this.expect(!history.isFinished && progress(state) >= progress(history.state), 'a game went backwards');
      history.state = state;
    } else {
      this.games.set(state.id, { state, isFinished: false, flips: new Map() });
    }
  }

  private onDiscord({ view, message, sentAt, isUnseen, flags = 0 }: BoardCall): void {
    if (!view || !message || flags & EPHEMERAL) return;
    const gapMs = sentAt - (this.lastEdit.get(message) ?? 0);
    this.expect(gapMs >= EDIT_GAP_MS, `a board was edited twice in ${gapMs} ms`);
    this.lastEdit.set(message, sentAt);

    const round = roundOf(view);
    if (round === undefined || flags & SUPPRESS_EMBEDS) return;
    const now = this.world.clock.now();
    const flips = this.games.get(gameOf(view) ?? '')?.flips;
    flips?.set(round, { landedAt: now, answeredAt: now, isUnseen, earlier: flips.get(round) });
  }

  private onScreen(message: Message): void {
    const isChallenge = /^<@\d+>(\n|$)/.test(message.content) && !message.edited_timestamp;
    const isNotice = message.interaction_metadata?.original_response_message_id !== undefined;
    this.expect(isNotice || message.mentions.length <= Number(isChallenge), 'someone was pinged');
    const shown = JSON.stringify(message);
    // A name is an object until `fitName` has made it text, and a template string takes either.
    this.expect(!shown.includes('[object Object]'), 'an object was shown as text');
    const seed = this.games.get(gameOf(message) ?? '')?.state.seed;
    if (seed === undefined || message.privateTo || !looksAlive(message)) return;
    this.expect(!shown.includes(seed), 'a live board showed its seed');
  }
}

function progress({ state: { play } }: State): number {
  return play?.played ?? play?.battles ?? 0;
}
