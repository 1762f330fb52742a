import * as v from 'valibot';
import * as door from '../../../lambda/door/index.ts';

// Odds: two people each pick 1 or 2 in secret, for three rounds. The host wins a round whose sum is odd.

const ROUNDS = 3;
const lines = { stranger: 'This is not your game.', picked: 'You have picked.' };
const english = async (): Promise<{ lines: typeof lines }> => ({ lines });
const LINES = { en: english, de: english, es: english, fr: english, pt: english };
const say = door.phrasesOf(LINES);

const PICK = door.buttonType('pick', 'round', 'number');
const ASK = door.buttonType('ask');
const PICK_IN_PRIVATE = door.buttonType('hush', 'round', 'number');

const script = v.object({ sums: v.array(door.count) });
/** With `turnMs`, a round ends by itself after that long. */
const state = v.object({
  ...script.entries,
  picks: v.array(v.nullable(door.count)),
  turnMs: v.nullable(door.count),
});
type State = v.InferOutput<typeof state>;
type Script = v.InferOutput<typeof script>;

const BOOK: door.Scorebook<{ games: number }, { wins: number }> = {
  name: 'odds',
  totals: v.object({ games: door.countFromZero }),
  standing: v.object({ wins: door.countFromZero }),
  entries: ({ wins }) => ({ odds: { list: 'odds', most: wins } }),
  lines: LINES,
  played: ({ games }) => games,
  fields: async (_, { totals }) => [{ name: '/odds', value: `${totals.games} played` }],
  leaderboard: {
    name: 'odds',
    periods: ['all'],
    holds: () => 'Wins at odds',
    show: () => ({
      title: 'Odds',
      empty: 'Nobody',
      lists: [{ name: 'odds', by: 'most', title: 'Wins', length: 5, show: String }],
    }),
  },
};

const pick: door.Move<State, { args: { round: number; number: number } }> = (game, { seat, now, args }) => {
  const { picks, sums } = game.state;
  if (args.round !== sums.length || picks[seat] !== null) return door.refuse(say(({ picked }) => picked));
  picks[seat] = args.number;
  const waiting = game.people.filter((_, place) => picks[place] === null);
  if (waiting.length === 0) return endRound(game, now);
  return door.waitFor(waiting, { until: game.next.is === 'waiting' ? game.next.until : undefined });
};

export const odds: door.GameKind<State, Script, typeof lines> = {
  name: 'odds',
  audience: 'channel',
  stored: { state: door.codec(state), script: door.codec(script) },
  commands: [
    door.command(
      'odds',
      say(() => 'Play odds'),
      {
        rival: { allowed: 'user', description: say(() => 'Who to play'), required: true },
        minutes: { allowed: { min: 1, max: 60 }, description: say(() => 'How long a round lasts') },
      },
      ({ person }, { rival, minutes }) => begin([person, rival], minutes ? minutes * 60_000 : null),
    ),
  ],
  buttons: [
    door.move(PICK, pick),
    door.onButton(ASK, (_, id) =>
      door.show(
        'player',
        door.notice('Pick.', [door.button('2', PICK_IN_PRIVATE.id(id, { round: 0, number: 2 }))]),
      ),
    ),
    door.onButton(PICK_IN_PRIVATE, async (visit, id, args) => {
      const { refusal } = await visit.play(id, (game, act) => pick(game, { ...act, args }));
      return refusal ?? door.show('player', door.notice(lines.picked));
    }),
  ],
  rematch: (_, { users }) =>
    begin(
      users.map((id) => ({ id, name: 'Rival' })),
      null,
    ),
  stranger: say(({ stranger }) => stranger),
  whenDue: (game, { now }) => endRound(game, now),

  script: ({ state: { sums } }) => ({ sums }),
  scorebook: BOOK,
  earnings: ({ users, script }) =>
    users.map((_, seat) =>
      door.earning(BOOK, {
        totals: ({ games }) => ({ games: games + 1 }),
        standing: ({ wins }) => ({ wins: wins + Number(seat === winnerOf(script)) }),
      }),
    ),

  lines: LINES,
  views: async () => ({
    views: {
      board({ names }, { id, state: { sums, picks } }) {
        const picked = names.filter((_, seat) => picks[seat] !== null).map((name) => door.fitName(name));
        return door.message(
          { title: `Odds ${sums.length + 1}`, description: `Sums: ${sums}\nPicked: ${picked}` },
          [
            ...[1, 2].map((number) =>
              door.button(String(number), PICK.id(id, { round: sums.length, number })),
            ),
            door.button('In private', ASK.id(id)),
          ],
        );
      },
      final: ({ names }, { script }) => ({ rows: [`${door.fitName(names[winnerOf(script)] ?? '')} wins!`] }),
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

function begin(people: door.Person[], turnMs: number | null): door.Answer<State> {
  const state = { sums: [], picks: [null, null], turnMs };
  return door.open<State>(({ now }) => ({ people, state, next: newRound(people, turnMs, now) }));
}

function newRound(people: door.Person[], turnMs: number | null, now: number): door.Waiting {
  return door.waitFor(people, { until: turnMs === null ? undefined : now + turnMs });
}

function endRound({ state, people }: door.Game<State>, now: number): door.Progress {
  state.sums.push((state.picks[0] ?? 0) + (state.picks[1] ?? 0));
  state.picks = [null, null];
  return state.sums.length === ROUNDS ? door.OVER : newRound(people, state.turnMs, now);
}

function winnerOf({ sums }: Script): number {
  return sums.filter((sum) => sum % 2 === 1).length > ROUNDS / 2 ? 0 : 1;
}
