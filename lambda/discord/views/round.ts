import type { APIEmbed } from 'discord.js';
import { Card, type CardCode } from '../../../core/cards/card.ts';
import type { Flip, Outcome } from '../../../core/games/snap-events.ts';
import type { SnapOptions } from '../../../core/games/snap-options.ts';
import type { Round } from '../../referee/replays.ts';
import { BLANK, COLOUR, cardFace, type Look, small } from './message.ts';
import { fitLine } from './names.ts';

const MATCH_MARK = '🔶';

interface Verdict {
  title: string;
  detail: string;
  color: number;
}

/** An open round. Nothing here may depend on whether there is a match. `news` is from the round before. */
export function flipEmbed(
  look: Look,
  options: SnapOptions,
  flip: Flip,
  sittingOut: number[],
  news: Outcome[],
): APIEmbed {
  const { title, hint } = look.lines.round;
  const rows = tableRows(look, { flip, after: flip, outcomes: [], sittingOut }, () => false);
  return {
    title: title(flip.round, options.rounds),
    description: describe(look, rows, options.mode === 'watch' ? BLANK : hint, news),
    color: COLOUR.table,
  };
}

/** A settled round. It has as many lines as an open one, so that the button stays put. */
export function resultEmbed(look: Look, options: SnapOptions, round: Round): APIEmbed {
  const verdict = verdictOf(look, options, round.outcomes);
  if (!verdict) return flipEmbed(look, options, round.flip, round.sittingOut, round.outcomes);
  const ranks = [...round.flip.tops, round.flip.poolTop].map(rankOf);
  const isMatched = (card: CardCode | null): boolean =>
    card !== null && ranks.filter((rank) => rank === rankOf(card)).length > 1;
  const description = describe(look, tableRows(look, round, isMatched), verdict.detail, round.outcomes);
  return { title: verdict.title, description, color: verdict.color };
}

function verdictOf({ lines, names }: Look, { mode }: SnapOptions, outcomes: Outcome[]): Verdict | null {
  const { round } = lines;
  const [first] = outcomes;
  const nothing = { detail: round.nothingMoves, color: COLOUR.quiet };
  if (first?.type === 'missed') return { ...nothing, title: round.missed };
  if (first?.type === 'clash') return { ...nothing, title: mode === 'race' ? round.deadHeat : round.clash };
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

function tableRows(look: Look, round: Round, isMatched: (card: CardCode | null) => boolean): string[] {
  const { flip, after } = round;
  const face = (card: CardCode | null): string =>
    `${cardFace(look.emojis, card)}${isMatched(card) ? ` ${MATCH_MARK}` : ''}`;
  const seats = flip.tops.map((top, seat) => {
    const held = top === null ? look.lines.round.out : after.counts[seat];
    const remark = remarkOn(look, round, seat);
    return fitLine(
      look.names[seat] ?? '',
      (name) => `${face(top)} **${name}** · ${held}${remark && ` ${remark}`}`,
    );
  });
  return [...seats, `${face(flip.poolTop)} ${look.lines.round.pool} · ${after.pool}`];
}

function remarkOn({ lines }: Look, { outcomes, sittingOut, after }: Round, seat: number): string {
  for (const outcome of outcomes) {
    if (outcome.type === 'wrongShout' && outcome.seat === seat)
      return `❌ −${outcome.pooled + outcome.fined}`;
    const shout = 'shouts' in outcome ? outcome.shouts.find((made) => made.seat === seat) : undefined;
    if (shout) return shout.ms === null ? '📣' : `📣${lines.seconds(shout.ms)}`;
  }
  return sittingOut.includes(seat) && after.counts[seat] ? `💤 ${lines.round.sitsOut}` : '';
}

function describe(look: Look, rows: string[], status: string, news: Outcome[]): string {
  const notes = newsLines(look, news);
  return [...rows, '', status, small(notes[0] ?? BLANK), small(notes[1] ?? BLANK)].join('\n');
}

/** At most two lines: who went out, and who reshuffled. */
export function newsLines({ lines, names }: Look, news: Outcome[]): string[] {
  const tellers = [
    ['out', lines.round.wentOut],
    ['reshuffle', lines.round.reshuffled],
  ] as const;
  return tellers.flatMap(([type, tell]) => {
    const who = news.flatMap((outcome) => (outcome.type === type ? [names[outcome.seat] ?? ''] : []));
    if (who.length > 1) return [tell(lines.round.players(who.length), who.length)];
    return who.map((name) => fitLine(name, (fitted) => tell(fitted, 1)));
  });
}

function rankOf(card: CardCode | null): number | null {
  return card === null ? null : Card.fromCode(card).value;
}
