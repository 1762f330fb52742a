import type { APIEmbed } from 'discord.js';
import type { CardCode } from '../../../core/cards/card.ts';
import { matchingCards } from '../../../core/games/match-rules.ts';
import { holdings, mostFlipped, type Snap } from '../../../core/games/snap.ts';
import type { Flip, Outcome } from '../../../core/games/snap-events.ts';
import { PLAYERS, type SnapOptions } from '../../../core/games/snap-options.ts';
import { BLANK, COLOUR, cardFace, fitLine, type Look, small } from '../../door/index.ts';
import { cardHeading } from '../../kit/drawing/cards.ts';
import type { SnapLines } from './lines/en.ts';
import type { Round } from './results.ts';

const TAKEN = '🔶';
const TIED = '🤝';
/** Up to this many seats, the heading's cards are easily read off against the rows below. */
const MOST_SEATS_IN_ORDER = 4;

interface Telling {
  title: string;
  detail: string;
  color: number;
}

/** The table with no card showing, laid out like a round so that the button is already in its place. */
export function readyEmbed(look: Look<SnapLines>, play: Snap): APIEmbed {
  const { ready, round } = look.lines;
  const { counts, pool } = holdings(play);
  const empty = cardBeside(look, counts.length, null);
  const seats = look.names.map((name, seat) =>
    fitLine(name, (fitted) => `${empty}**${fitted}** · ${counts[seat]}`),
  );
  const description = describe(
    heading(look, play.options, Array(mostFlipped(play.options)).fill(null)),
    ready[play.options.mode],
    [...seats, `${empty}${round.pool} · ${pool}`],
    isBrisk(play.options) ? [ready.brisk] : [],
  );
  return { title: ready.title, description, color: COLOUR.table };
}

/** An open round. Nothing here may depend on whether there is a match. `news` is from the round before. */
export function flipEmbed(
  look: Look<SnapLines>,
  options: SnapOptions,
  flip: Flip,
  sittingOut: number[],
  news: Outcome[],
): APIEmbed {
  const { title, skipped } = look.lines.round;
  const { hint } = look.lines.rules.pair;
  return {
    title: title(flip.round, options.rounds),
    description: describe(
      heading(look, options, cardsOf(flip)),
      flip.skipped ? skipped : options.mode === 'watch' ? BLANK : hint,
      tableRows(look, { flip, after: flip, outcomes: [], sittingOut }, []),
      newsLines(look, news),
    ),
    color: COLOUR.table,
  };
}

/** A settled round. It has as many lines as an open one, so that the button stays put. */
export function resultEmbed(look: Look<SnapLines>, options: SnapOptions, round: Round): APIEmbed {
  const told = tellingOf(look, options, round.outcomes);
  if (!told) return flipEmbed(look, options, round.flip, round.sittingOut, round.outcomes);
  const cards = cardsOf(round.flip);
  const matched = matchingCards(cards);
  // Whoever snaps also takes the pool, whether or not its card matched.
  const taken = round.outcomes[0]?.type === 'snap' ? [...matched, round.flip.poolTop] : [];
  const description = describe(
    heading(look, options, cards, matched),
    told.detail,
    tableRows(look, round, taken),
    newsLines(look, round.outcomes, round.sittingOut),
  );
  return { title: told.title, description, color: told.color };
}

/** In seat order, and the pool's last. */
function cardsOf({ tops, poolTop }: Flip): CardCode[] {
  return [...tops, poolTop].filter((card) => card !== null);
}

function heading(look: Look, options: SnapOptions, cards: (CardCode | null)[], marked?: CardCode[]): string {
  return cardHeading(look, cards, { marked, most: mostFlipped(options) + 1 });
}

function tellingOf(
  { lines, names }: Look<SnapLines>,
  { mode }: SnapOptions,
  outcomes: Outcome[],
): Telling | null {
  const { round } = lines;
  const [first] = outcomes;
  const nothing = { detail: round.nothingMoves, color: COLOUR.quiet };
  if (first?.type === 'missed') return { ...nothing, title: round.missed };
  if (first?.type === 'clash')
    return {
      ...nothing,
      ...(mode === 'race'
        ? { title: round.deadHeat, detail: `${TIED} ${round.tied}` }
        : { title: round.clash }),
    };
  if (first?.type === 'snap') {
    return {
      title: fitLine(names[first.seat] ?? '', round.snaps),
      detail: `${TAKEN} ${round.won(first.cards)}`,
      color: COLOUR.won,
    };
  }
  if (first?.type !== 'wrongShout') return null;
  const wrong = outcomes.filter((outcome) => outcome.type === 'wrongShout');
  const pooled = wrong.reduce((sum, shout) => sum + shout.pooled, 0);
  const fined = wrong.reduce((sum, shout) => sum + shout.fined, 0);
  return {
    title:
      wrong.length > 1 ? round.wrongShouts(wrong.length) : fitLine(names[first.seat] ?? '', round.wrongShout),
    detail: mode === 'race' ? round.pooledAndFined(pooled, fined) : round.pooled(pooled),
    color: COLOUR.wrong,
  };
}

/** `taken` has the top card of each pile that was won. */
function tableRows(look: Look<SnapLines>, round: Round, taken: (CardCode | null)[]): string[] {
  const { flip, after } = round;
  const mark = (top: CardCode | null): string =>
    cardBeside(look, flip.tops.length, top) + (top && taken.includes(top) ? `${TAKEN} ` : '');
  const seats = flip.tops.map((top, seat) => {
    const held = flip.counts[seat] === 0 ? look.lines.round.out : after.counts[seat];
    const remark = remarkOn(look, round, seat);
    return fitLine(
      look.names[seat] ?? '',
      (name) => `${mark(top)}**${name}** · ${held}${remark && ` ${remark}`}`,
    );
  });
  return [...seats, `${mark(flip.poolTop)}${look.lines.round.pool} · ${after.pool}`];
}

/** At a large table, each row starts with its own card, or with an empty place if it shows none in this round. */
function cardBeside({ emojis }: Look, seats: number, top: CardCode | null): string {
  return seats > MOST_SEATS_IN_ORDER ? `${cardFace(emojis, top)} ` : '';
}

function remarkOn(
  { lines }: Look<SnapLines>,
  { outcomes, sittingOut, after, unheard }: Round,
  seat: number,
): string {
  const ignored = unheard?.find((press) => press.seat === seat);
  if (ignored && after.counts[seat]) return `(${lines.round[ignored.why]})`;
  for (const outcome of outcomes) {
    if (outcome.type === 'wrongShout' && outcome.seat === seat)
      return `❌ (−${outcome.pooled + outcome.fined})`;
    const shout = 'shouts' in outcome ? outcome.shouts.find((made) => made.seat === seat) : undefined;
    if (!shout) continue;
    if (shout.ms === null) return '📣';
    const isTied = outcome.type === 'clash' && outcome.seats.includes(seat);
    return `(${lines.seconds(shout.ms)})${isTied ? ` ${TIED}` : ''}`;
  }
  return sittingOut.includes(seat) && after.counts[seat] ? `(${lines.round.sitsOut})` : '';
}

export function isBrisk({ rules, players }: SnapOptions): boolean {
  return rules !== undefined && players < PLAYERS.default;
}

/** The one note's line is usually blank, and so sets the seats apart. Seven seats leave room for no other. */
function describe(cards: string, status: string, rows: string[], [note = BLANK]: string[]): string {
  return [cards, status, small(note), ...rows].join('\n');
}

/** A line each, the most important first: who went out, who must now sit out, and who reshuffled. */
function newsLines({ lines, names }: Look<SnapLines>, news: Outcome[], sittingOut: number[] = []): string[] {
  const seatsOf = (type: 'out' | 'wrongShout' | 'reshuffle'): number[] => [
    ...new Set(news.flatMap((outcome) => (outcome.type === type ? [outcome.seat] : []))),
  ];
  const tellers = [
    ['out', lines.round.wentOut],
    ['wrongShout', lines.round.benched],
    ['reshuffle', lines.round.reshuffled],
  ] as const;
  return tellers.flatMap(([type, tell]) => {
    const who = seatsOf(type)
      .filter(
        (seat) => type !== 'wrongShout' || (sittingOut.includes(seat) && !seatsOf('out').includes(seat)),
      )
      .map((seat) => names[seat] ?? '');
    if (who.length > 1) return [tell(lines.round.players(who.length), who.length)];
    return who.map((name) => fitLine(name, (fitted) => tell(fitted, 1)));
  });
}
