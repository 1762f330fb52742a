import type { CardCode } from '../../../core/cards/card.ts';
import {
  dealTactics,
  endTactics,
  holds,
  TACTICS_CARDS,
  TACTICS_ROUNDS,
  type Tactics,
  type TacticsRound,
  type TacticsSeat,
  tacticsView,
  WINNING_POINTS,
} from '../../../core/games/tactics.ts';
import {
  type Button,
  button,
  COLOUR,
  cardFace,
  code,
  firstFrame,
  fitLine,
  fitName,
  inRows,
  type Look,
  type Message,
  message,
  STYLE,
  small,
  type Views,
  withComputers,
} from '../../door/index.ts';
import { verdictLine } from '../../kit/drawing/endings.ts';
import { showdown } from '../../kit/drawing/showdown.ts';
import { transcriptOf } from '../../kit/drawing/transcript.ts';
import { challengeView } from '../../kit/seating/challenge-view.ts';
import type { TacticsLines } from './lines/en.ts';
import { BID, CONCEDE, PLAY_ON, RESIGN } from './moves.ts';
import type { StoredScript, TacticsGame, TacticsState } from './state.ts';

type TacticsLook = Look<TacticsLines>;

const SEATS = [0, 1] as const;
const HANDS = [
  { suit: '♠', style: STYLE.primary },
  { suit: '♥', style: STYLE.danger },
] as const;
const BUTTONS_A_ROW = 5;

export const views: Views<TacticsState, StoredScript, TacticsLines> = {
  board(people, game) {
    const { frame, bids, bots } = game.state;
    const look = seated(people, game.state);
    if (frame.kind === 'waiting') {
      const view = challengeView(look, game, frame.deadline);
      const embeds = view.embeds.map((embed) => ({
        ...embed,
        description: `${embed.description}\n\n${look.lines.lobby.rules}`,
      }));
      return { ...view, embeds };
    }
    const view = roundView(look, game);
    // Against the computer there is no challenge to show the fingerprint.
    return bots && bids.length === 0 ? firstFrame(look, game.seed, view) : view;
  },

  final(people, replay) {
    const { script } = replay;
    const look = seated(people, script);
    const { lines, names } = look;
    const table = dealTactics(script.seed, script.bids);
    const { reason, winner, scores } = endTactics(table, script);
    const last = table.rounds.at(-1);
    const loser = fitName(names[winner === 0 ? 1 : 0] ?? '');
    return {
      rows: [
        verdictLine(look, winner === null ? [0, 1] : [winner]),
        '',
        ...scoreRows(look, scores),
        ...(reason === 'points' && last
          ? ['', small(lines.round.title(last.round, TACTICS_ROUNDS)), ...story(look, last)]
          : [lines.final[reason === 'claimed' ? 'claimed' : 'gaveUp'](loser)]),
        ...ratingRows(look, script),
      ],
    };
  },

  pages(people, script) {
    const look = seated(people, script);
    return dealTactics(script.seed, script.bids).rounds.map((round) => {
      const title = look.lines.round.title(round.round, TACTICS_ROUNDS);
      const rows = () => [
        prizeRow(look, round.prize),
        ...story(look, round),
        '',
        ...scoreRows(look, round.scores),
      ];
      return {
        embed: () => ({ title, description: rows().join('\n'), color: COLOUR.table }),
        caption: title,
        isHighlight: round.clubs !== null,
      };
    });
  },

  nextHighlight: ({ buttons }) => buttons.nextWar,

  transcript: (names, { ratings, unrated, ...script }) =>
    transcriptOf({ names: withComputers(names, 2, [computerName(script)]), game: 'tactics', ...script }),

  note: ({ tactics }, { state: { hidden } }, seat) =>
    hidden?.seat === seat ? tactics.youChose(hidden.card) : undefined,

  help: ({ help }) => ({ ...help.tactics, command: '/war mode:tactics' }),
};

/** It always has the same number of lines, so that the cards stay put. It never reads the hidden card. */
function roundView(look: TacticsLook, game: TacticsGame): Message {
  const { lines } = look;
  const { tactics } = lines;
  const table = dealTactics(game.seed, game.state.bids);
  const { prize, prizesLeft, score, otherScore } = tacticsView(table, 0);
  const last = table.rounds.at(-1);
  const description = [
    prizeRow(look, prize),
    ...scoreRows(look, [score, otherScore]),
    remark(look, game.state),
    small(prizesLeft.length > 0 ? tactics.toCome(prizesLeft.join(' ')) : tactics.lastPrize),
    ...(last ? [tactics.previous, ...story(look, last)] : tactics.rules(prize)),
    status(look, game.state),
  ].join('\n');
  const title = lines.round.title(table.rounds.length + 1, TACTICS_ROUNDS);
  return message(
    { title, description, color: COLOUR.table },
    ...SEATS.flatMap((seat) => handRows(game, table, seat)),
    lastRow(look, game),
  );
}

/** An open question about resigning, or that the game is unrated as it starts, or else the goal. */
function remark(
  { lines: { tactics }, names }: TacticsLook,
  { resigning = [], unrated, bids }: TacticsState,
): string {
  const [first, second] = resigning;
  if (second) return `🏳️ ${tactics.bothResigning}`;
  if (first) return fitLine(names[first.seat] ?? '', (name) => `🏳️ ${tactics.resigning(`**${name}**`)}`);
  return small(unrated && bids.length === 0 ? tactics.unrated : tactics.goal(WINNING_POINTS));
}

/** A hand is named by its suit and colour, which stay true however a narrow screen wraps the rows. */
function status({ lines: { tactics }, names }: TacticsLook, { hidden }: TacticsState): string {
  if (!hidden) return small(fitLine(names[0] ?? '', tactics.blueHand));
  return fitLine(names[hidden.seat] ?? '', (name) => `✅ ${tactics.hasChosen(`**${name}**`)}`);
}

/** Nine cards leave one place in two rows, where the suit says whose they are. */
function handRows({ id }: TacticsGame, table: Tactics, seat: TacticsSeat): Button[][] {
  const { suit, style } = HANDS[seat];
  const idOf = (card: number): string => BID.id(id, { round: table.rounds.length + 1, card, row: seat });
  const buttons = [{ ...button(suit, idOf(0)), disabled: true }];
  for (let card: number = TACTICS_CARDS.min; card <= TACTICS_CARDS.max; card++) {
    const isHeld = holds(table, seat, card);
    buttons.push({
      ...button(String(card), idOf(card), isHeld ? style : STYLE.secondary),
      disabled: !isHeld,
    });
  }
  return inRows(buttons, BUTTONS_A_ROW);
}

function lastRow({ lines: { buttons } }: TacticsLook, { id, state }: TacticsGame): Button[] {
  const answers = [
    button(buttons.playOn, PLAY_ON.id(id)),
    button(buttons.concede, CONCEDE.id(id), STYLE.danger),
  ];
  return [button(buttons.resign, RESIGN.id(id)), ...(state.resigning?.length ? answers : [])];
}

function prizeRow({ lines, emojis }: TacticsLook, prize: number): string {
  return `## ${lines.tactics.prize} ${cardFace(emojis, `${prize}D` as CardCode)}`;
}

function scoreRows({ lines, names }: TacticsLook, scores: number[]): string[] {
  return SEATS.map((seat) =>
    fitLine(
      names[seat] ?? '',
      (name) => `${code(HANDS[seat].suit)} **${name}** · ${lines.tactics.points(scores[seat] ?? 0)}`,
    ),
  );
}

function story(
  { lines, names, emojis }: TacticsLook,
  { bids, clubs, winner, prize }: TacticsRound,
): string[] {
  const cards = [`${bids[0]}S`, `${bids[1]}H`] as [CardCode, CardCode];
  return [
    showdown(emojis, { cards, wars: clubs ? [clubs] : [], winner }),
    fitLine(names[winner] ?? '', (name) => lines.tactics[clubs ? 'winsWar' : 'takes'](`**${name}**`, prize)),
  ];
}

function ratingRows({ lines, names }: TacticsLook, { ratings = [], unrated }: StoredScript): string[] {
  if (unrated) return ['', small(lines.final[unrated])];
  const rows = ratings.flatMap((rating, seat) => {
    if (!rating) return [];
    const { before, change } = rating;
    const signed = `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
    return fitLine(names[seat] ?? '', (name) => `**${name}** ${before + change} (${signed})`);
  });
  return rows.length > 0 ? ['', small(lines.stats.ratings), ...rows] : [];
}

function seated(look: TacticsLook, played: Pick<StoredScript, 'bots'>): TacticsLook {
  return { ...look, names: withComputers(look.names, 2, [computerName(played)]) };
}

function computerName({ bots = 'normal' }: Pick<StoredScript, 'bots'>): string {
  return { easy: 'Rookie', normal: 'Snapwar', hard: 'Shark' }[bots];
}
