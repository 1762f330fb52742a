import * as v from 'valibot';
import { buttonType, move, onButton } from '../../../lambda/discord/buttons.ts';
import { command } from '../../../lambda/discord/commands.ts';
import { explain, play } from '../../../lambda/discord/moves.ts';
import { openGame } from '../../../lambda/discord/open-game.ts';
import { type Reply, type Request, replaceWith, tell, whisper } from '../../../lambda/discord/request.ts';
import { finalFrame } from '../../../lambda/discord/views/final.ts';
import type { GameKind, Move, Scorebook } from '../../../lambda/door/index.ts';
import { button, message, notice } from '../../../lambda/drawing/message.ts';
import { fitName } from '../../../lambda/drawing/names.ts';
import { codec } from '../../../lambda/kit/piles.ts';
import { phrasesOf } from '../../../lambda/languages/catalogue.ts';
import { lines as base } from '../../../lambda/languages/en.ts';
import { type Person, scopeOf, seatOf } from '../../../lambda/referee/game.ts';
import { leadersOf } from '../../../lambda/referee/leaderboard.ts';
import { earning, totalsOf } from '../../../lambda/referee/stats.ts';
import { count, countFromZero } from '../../../lambda/store/items.ts';

// Odds: two people each pick 1 or 2 in secret, for three rounds. The host wins a round whose sum is odd.

const ROUNDS = 3;
const lines = { ...base, stranger: 'This is not your game.', picked: 'You have picked.' };
const english = async (): Promise<{ lines: typeof lines }> => ({ lines });
const LINES = { en: english, de: english, es: english, fr: english, pt: english };
const say = phrasesOf(LINES);

const PICK = buttonType('pick', 'round', 'number');
const ASK = buttonType('ask');
const PICK_IN_PRIVATE = buttonType('hush', 'round', 'number');

const script = v.object({ sums: v.array(count) });
const state = v.object({
  ...script.entries,
  picks: v.array(v.nullable(count)),
  /** With it, a round ends by itself after this long. */
  turnMs: v.nullable(count),
  roundBeganAt: v.number(),
});
type State = v.InferOutput<typeof state>;
type Script = v.InferOutput<typeof script>;

const BOOK: Scorebook<{ games: number }, { wins: number }> = {
  name: 'odds',
  totals: v.object({ games: countFromZero }),
  standing: v.object({ wins: countFromZero }),
  entries: ({ wins }) => ({ odds: { list: 'odds', most: wins } }),
  fields: async (_, stats) => [{ name: '/odds', value: `${totalsOf(BOOK, stats).games} played` }],
  async leaderboard(request) {
    const { records } = request.ports;
    const scope = scopeOf(request.caller.venue);
    const leaders = await leadersOf(
      records,
      BOOK,
      { scope, season: await records.season(scope), name: 'odds', by: 'most' },
      5,
    );
    return tell(
      request,
      say(() => `Odds: ${leaders.map(({ name, score }) => `${name} ${score}`).join()}`),
    );
  },
};

const pick: Move<State, { args: { round: number; number: number } }> = (game, { caller, now, args }) => {
  const { picks, sums } = game.state;
  const seat = seatOf(game, caller.person.id);
  if (seat < 0) return say(({ stranger }) => stranger);
  if (args.round !== sums.length || picks[seat] !== null) return say(({ picked }) => picked);
  picks[seat] = args.number;
  if (!picks.includes(null)) endRound(game, now);
};

export const odds: GameKind<State, Script, typeof lines> = {
  name: 'odds',
  audience: 'channel',
  stored: { state: codec(state), script: codec(script) },
  commands: [
    command(
      'odds',
      say(() => 'Play odds'),
      {
        rival: { allowed: 'user', description: say(() => 'Who to play'), required: true },
        minutes: { allowed: { min: 1, max: 60 }, description: say(() => 'How long a round lasts') },
      },
      (request, { rival, minutes }) => begin(request, rival, minutes ? minutes * 60_000 : null),
    ),
  ],
  moves: [move(PICK, pick)],
  buttons: [
    onButton(ASK, async (_, id) =>
      whisper(notice('Pick.', [button('2', PICK_IN_PRIVATE.id(id, { round: 0, number: 2 }))])),
    ),
    onButton(PICK_IN_PRIVATE, async (request, id, args) => {
      const result = await play(request, odds, id, 'elsewhere', (game, act) => pick(game, { ...act, args }));
      return 'refusal' in result
        ? explain(request, result)
        : replaceWith(
            request,
            say(({ picked }) => picked),
          );
    }),
  ],
  rematch: (request, { users }) =>
    begin(request, { id: users.find((id) => id !== request.caller.person.id) ?? '', name: 'Rival' }, null),

  due: ({ state: { turnMs, roundBeganAt } }) =>
    turnMs === null ? null : { deadline: roundBeganAt + turnMs },
  whenDue: (game, _, { clock }) => endRound(game, clock.now()),

  script: ({ state: { sums } }) => ({ sums }),
  scorebook: BOOK,
  earnings: ({ users, script }) =>
    users.map((_, seat) =>
      earning(BOOK, {
        totals: ({ games }) => ({ games: games + 1 }),
        standing: ({ wins }) => ({ wins: wins + Number(seat === winnerOf(script)) }),
      }),
    ),

  lines: LINES,
  views: async () => ({
    views: {
      board({ names }, { id, state: { sums, picks } }) {
        const picked = names.filter((_, seat) => picks[seat] !== null).map((name) => fitName(name));
        return message(
          { title: `Odds ${sums.length + 1}`, description: `Sums: ${sums}\nPicked: ${picked}` },
          [
            ...[1, 2].map((number) => button(String(number), PICK.id(id, { round: sums.length, number }))),
            button('In private', ASK.id(id)),
          ],
        );
      },
      final: (look, replay) =>
        finalFrame(look, replay, [`${fitName(look.names[winnerOf(replay.script)] ?? '')} wins!`]),
      pages: (_, { sums }) =>
        sums.map((sum) => ({
          embed: () => ({ title: `Sum ${sum}` }),
          caption: 'Odds',
          isHighlight: sum === 4,
        })),
      nextHighlight: () => 'Next 4',
      transcript: async (names, record) => ({ text: names.join(), record }),
      help: () => ({
        title: 'Odds',
        command: '/odds',
        pitch: 'Pick a number.',
        rules: ['The host wants an odd sum.'],
      }),
    },
  }),
};

function begin(request: Request, rival: Person, turnMs: number | null): Promise<Reply> {
  return openGame(request, odds, {
    begin: (_, now) => ({
      people: [request.caller.person, rival],
      state: { sums: [], picks: [null, null], turnMs, roundBeganAt: now },
    }),
  });
}

function endRound(game: Parameters<typeof pick>[0], now: number): void {
  const { state } = game;
  state.sums.push((state.picks[0] ?? 0) + (state.picks[1] ?? 0));
  state.picks = [null, null];
  state.roundBeganAt = now;
  if (state.sums.length === ROUNDS) game.ending = { kind: 'final' };
}

function winnerOf({ sums }: Script): number {
  return sums.filter((sum) => sum % 2 === 1).length > ROUNDS / 2 ? 0 : 1;
}
