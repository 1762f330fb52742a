import type { APIEmbed } from 'discord.js';
import { Card, type CardCode } from '../../../core/cards/card.ts';
import { holdings, isWaiting, type Snap } from '../../../core/games/snap.ts';
import type { Flip, Outcome } from '../../../core/games/snap-events.ts';
import { PLAYERS, type SnapOptions } from '../../../core/games/snap-options.ts';
import { BLANK, COLOUR, cardFace, type Look, small } from '../../discord/views/message.ts';
import { fitLine } from '../../discord/views/names.ts';
import type { SnapLines } from './lines/en.ts';
import type { Round } from './results.ts';

/** One for each rank that matched. Eight tops make at most four pairs. */
const MATCH_MARKS = ['🔶', '🔵', '🔺', '🟪'];
const WAITING = '⏳';
const TIED = '🤝';

interface Verdict {
  title: string;
  detail: string;
  color: number;
}

/** The table with no card showing, laid out like a round so that the button is already in its place. */
export function readyEmbed(look: Look<SnapLines>, play: Snap): APIEmbed {
  const { ready, round } = look.lines;
  const { counts, pool } = holdings(play);
  const face = cardFace(look.emojis, null);
  const seats = look.names.map((name, seat) =>
    fitLine(name, (fitted) => `${face} **${fitted}** · ${counts[seat]}`),
  );
  const rows = [...seats, `${face} ${round.pool} · ${pool}`];
  const description = describe(rows, ready[play.options.mode], isBrisk(play.options) ? [ready.brisk] : []);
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
  const { title, skipped, anyone } = look.lines.round;
  const hint = flip.tops.some((_, seat) => isWaiting(flip, seat)) ? anyone : look.lines.round.hint;
  const rows = tableRows(look, { flip, after: flip, outcomes: [], sittingOut }, []);
  return {
    title: title(flip.round, options.rounds),
    description: describe(
      rows,
      flip.skipped ? skipped : options.mode === 'watch' ? BLANK : hint,
      newsLines(look, news),
    ),
    color: COLOUR.table,
  };
}

/** A settled round. It has as many lines as an open one, so that the button stays put. */
export function resultEmbed(look: Look<SnapLines>, options: SnapOptions, round: Round): APIEmbed {
  const verdict = verdictOf(look, options, round.outcomes);
  if (!verdict) return flipEmbed(look, options, round.flip, round.sittingOut, round.outcomes);
  const ranks = [...round.flip.tops, round.flip.poolTop].filter((card) => card !== null).map(rankOf);
  const matched = [...new Set(ranks.filter((rank, place) => ranks.indexOf(rank) < place))];
  const description = describe(
    tableRows(look, round, matched),
    verdict.detail,
    newsLines(look, round.outcomes, round.sittingOut),
  );
  return { title: verdict.title, description, color: verdict.color };
}

function verdictOf(
  { lines, names }: Look<SnapLines>,
  { mode }: SnapOptions,
  outcomes: Outcome[],
): Verdict | null {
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
      detail: round.won(first.cards),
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

function tableRows(look: Look<SnapLines>, round: Round, matchedRanks: number[]): string[] {
  const { flip, after } = round;
  function face(card: CardCode | null): string {
    const mark = card && MATCH_MARKS[matchedRanks.indexOf(rankOf(card))];
    return `${cardFace(look.emojis, card)}${mark ? ` ${mark}` : ''}`;
  }
  const seats = flip.tops.map((top, seat) => {
    const waits = isWaiting(flip, seat);
    const held = top === null && !waits ? look.lines.round.out : after.counts[seat];
    const remark = remarkOn(look, round, seat) || (waits ? `(${look.lines.round.waits})` : '');
    return fitLine(
      look.names[seat] ?? '',
      (name) => `${waits ? WAITING : face(top)} **${name}** · ${held}${remark && ` ${remark}`}`,
    );
  });
  return [...seats, `${face(flip.poolTop)} ${look.lines.round.pool} · ${after.pool}`];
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

function describe(rows: string[], status: string, notes: string[]): string {
  return [...rows, '', status, small(notes[0] ?? BLANK), small(notes[1] ?? BLANK)].join('\n');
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

function rankOf(card: CardCode): number {
  return Card.fromCode(card).value;
}
