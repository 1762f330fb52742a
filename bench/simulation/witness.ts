import type * as v from 'valibot';
import type { Game } from '../../lambda/referee/game.ts';
import { gameState } from '../../lambda/store/game-state.ts';
import { unpack } from '../../lambda/store/items.ts';
import { gameOf, roundOf, titleOf } from './screen.ts';
import type { BoardCall, StorageCall, World } from './world.ts';

const EDIT_GAP_MS = 2000;

type State = v.InferOutput<typeof gameState>;

/** When Discord took a flip, and when the bot heard that it had. */
export interface Showing {
  landedAt: number;
  answeredAt: number;
}

export interface History {
  state: State;
  isFinished: boolean;
  flips: Map<number, Showing>;
  /** The result frames that were sent, by round. */
  results: Map<number, Set<string>>;
}

/** Watches a world from outside, checks what must hold after every step, and keeps what the audit needs. */
export class Witness {
  readonly broken: string[] = [];
  readonly games = new Map<string, History>();
  /** When each shout's write landed, by interaction. */
  readonly storedAt = new Map<string, number>();
  private readonly secrets = new Set<string>();
  private readonly lastEdit = new Map<string, number>();

  constructor(private readonly world: World) {
    world.on('storage', (call) => this.onStorage(call));
    world.on('discord', (call) => this.onDiscord(call));
    world.on('answered', ({ view, message }) => {
      const showing = view && message && this.games.get(gameOf(view) ?? '')?.flips.get(roundOf(view) ?? 0);
      if (showing) showing.answeredAt = world.clock.now();
    });
    world.on('log', (line) =>
      this.expect(![...this.secrets].some((secret) => line.includes(secret)), 'a secret was logged'),
    );
    world.discord.onSend((kind) => this.expect(kind !== 'followUp', 'a follow-up was sent'));
    world.discord.onChange((message) => {
      const isChallenge = titleOf(message).startsWith('War: ');
      this.expect(message.mentions.length <= (isChallenge ? 1 : 0), 'someone was pinged');
      const seed = this.games.get(gameOf(message) ?? '')?.state.seed;
      const isRevealed = seed !== undefined && JSON.stringify(message).includes(seed);
      this.expect(
        !isRevealed || /"rematch:/.test(JSON.stringify(message.components)),
        'a live board showed its seed',
      );
    });
  }

  expect(holds: boolean, problem: string): void {
    if (!holds)
      this.broken.push(`${problem} (at ${new Date(this.world.clock.now()).toISOString().slice(11)})`);
  }

  private onStorage({ by, command, input, output }: StorageCall): void {
    const { pk, sk } = input.Key ?? input.Item ?? {};
    if (!output || sk?.S !== 'game' || command === 'GetItemCommand') return;
    const history = this.games.get(pk?.S?.split('#')[1] ?? '');
    const packed = input.Item?.state ?? input.ExpressionAttributeValues?.[':state'];
    if (packed) this.onSave(unpack(gameState, { state: packed }), history);
    else if (input.Item && history) history.isFinished = true;
    else if (by.interaction && !this.storedAt.has(by.interaction))
      this.storedAt.set(by.interaction, this.world.clock.now());
  }

  private onSave(state: State, history: History | undefined): void {
    const { kind, play } = state;
    const piles =
      kind === 'war'
        ? [...play.hands, ...play.laid]
        : [play.pool, ...play.seats.flatMap((seat) => [seat.faceDown, seat.faceUp])];
    const cards = piles.flatMap((pile) => Array.from(pile, String));
    this.expect(cards.length === 52 && new Set(cards).size === 52, 'a card was lost');
    for (const secret of [state.seed, ...state.tokens.map(({ value }) => value)]) this.secrets.add(secret);
    if (history) {
      this.expect(!history.isFinished && progress(state) >= progress(history.state), 'a game went backwards');
      history.state = state;
    } else {
      this.games.set(state.id, { state, isFinished: false, flips: new Map(), results: new Map() });
    }
  }

  private onDiscord({ view, message, sentAt }: BoardCall): void {
    if (!view || !message) return;
    const gapMs = sentAt - (this.lastEdit.get(message) ?? 0);
    this.expect(gapMs >= EDIT_GAP_MS, `a board was edited twice in ${gapMs} ms`);
    this.lastEdit.set(message, sentAt);

    const history = this.games.get(gameOf(view) ?? '');
    const frame: Game['frame'] | undefined = history?.state.frame;
    const round = roundOf(view);
    const now = this.world.clock.now();
    if (round !== undefined) history?.flips.set(round, { landedAt: now, answeredAt: now });
    else if (history && frame?.kind === 'result') {
      const told = history.results.get(frame.flip.round) ?? new Set();
      history.results.set(frame.flip.round, told.add(JSON.stringify(view.embeds[0])));
    }
  }
}

function progress(state: State): number {
  return state.kind === 'war' ? state.play.battles : state.play.played;
}
