import type { APIEmbed } from 'discord.js';
import { matchingCards, ruleExample } from '../../../core/games/match-rules.ts';
import { type PartyFlip, type PartyOptions, pointsFor } from '../../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS } from '../../../core/games/ranking.ts';
import { type Standing, standingsOf } from '../../../core/games/standings.ts';
import { BLANK, COLOUR, countdown, fitLine, type Look, small } from '../../door/index.ts';
import { cardHeading } from '../../kit/drawing/cards.ts';
import { standingRows } from '../../kit/drawing/endings.ts';
import { hintOf } from '../../kit/match-rules/hint.ts';
import type { Told } from './frames.ts';
import type { PartyLines } from './lines/en.ts';
import { hasRankedOptions, showPoints } from './results.ts';

const LEADERS = 5;

export function leadersOf(totals: number[]): Standing[] {
  return standingsOf(totals).slice(0, LEADERS);
}

/** Once there are scores, as after a pause, they take the place of the rule. */
export function readyEmbed(
  look: Look<PartyLines>,
  options: PartyOptions,
  totals: number[],
  startsAt?: number,
): APIEmbed {
  const { ready, party, invitation, rules } = look.lines;
  const { rule = 'pair' } = options;
  const unranked = hasRankedOptions(options) ? [] : [small(party.unranked(LEAST_RANKED_PARTY_ROUNDS))];
  const body = totals.some(Boolean)
    ? standingRows(look, leadersOf(totals), showPoints)
    : [party.rule(rules[rule].match), ...unranked];
  return {
    title: ready.title,
    description: [
      cardHeading(
        look,
        ruleExample(rule).match.map(() => null),
      ),
      ...(startsAt ? [`**${invitation.starts(countdown(startsAt))}**`] : []),
      ...body,
    ].join('\n'),
    color: COLOUR.table,
  };
}

/** An open round, or with `told` a settled one. Both have as many lines, so that the button stays put. */
export function roundEmbed(
  look: Look<PartyLines>,
  options: PartyOptions,
  flip: PartyFlip,
  totals: number[],
  told?: Told,
): APIEmbed {
  const { round, party } = look.lines;
  const open = {
    title: round.title(flip.round, options.rounds),
    detail: hintOf(look, options.rule ?? 'pair', flip),
    color: COLOUR.table,
  };
  const { title, detail, color } = (told && tellingOf(look, options, flip, told)) ?? open;
  const aside =
    (told?.late && party.late(told.late)) || (told?.early && party.early(told.early)) || party.open;
  const leaders = standingRows(look, leadersOf(totals), showPoints);
  const description = [
    cardHeading(look, flip.cards, {
      marked: told && matchingCards(flip.cards, options.rule, flip.before),
      rule: options.rule,
    }),
    detail,
    '',
    ...Array.from({ length: LEADERS }, (_, row) => leaders[row] ?? BLANK),
    small([party.playing(totals.length), aside].join(' · ')),
  ];
  return { title, description: description.join('\n'), color };
}

function tellingOf(
  { lines, names }: Look<PartyLines>,
  { pace }: PartyOptions,
  { match }: PartyFlip,
  { shouts, fastest }: Told,
): { title: string; detail: string; color: number } | undefined {
  const { round, party } = lines;
  if (!fastest) return match ? { title: round.missed, detail: party.nobody, color: COLOUR.quiet } : undefined;
  if (match)
    return {
      title: fitLine(names[fastest.seat] ?? '', round.snaps),
      detail: party.right(shouts, lines.seconds(fastest.ms)),
      color: COLOUR.won,
    };
  return {
    title: party.noMatch,
    detail: party.wrong(shouts, showPoints(pointsFor(false, fastest.ms, pace))),
    color: COLOUR.wrong,
  };
}
