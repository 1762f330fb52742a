import { fingerprint } from '../../../core/cards/random.ts';
import { type GameRecord, recordFormat } from '../../../core/games/record.ts';
import { STYLE } from '../../discord/constants.ts';
import { firstFrame, verdictLine } from '../../discord/views/final.ts';
import {
  button,
  COLOUR,
  code,
  countdown,
  type Look,
  type Message,
  message,
  small,
} from '../../drawing/message.ts';
import { fitName } from '../../drawing/names.ts';
import { RESUME } from '../../games/parts/pauses.ts';
import { lazy } from '../../lazy.ts';
import type { Game } from '../../referee/game.ts';
import type { PartLines } from '../lines/en.ts';
import { fastestOf, listsOf, type Race, rankingOf } from '../scoring/races.ts';
import { ACCEPT, DECLINE } from '../seating/challenge.ts';

const transcriptText = lazy(() => import('../../../core/text/transcript.ts'));

type Unsealed<Record> = Record extends GameRecord ? Omit<Record, 'format' | 'fingerprint'> : never;

export function pausedView({ lines: { notices, buttons } }: Look<PartLines>, { id }: Game): Message {
  return message({ title: notices.pausedTitle, description: notices.paused, color: COLOUR.quiet }, [
    button(buttons.resume, RESUME.id(id), STYLE.success),
  ]);
}

export function challengeView(look: Look<PartLines>, { id, seed }: Game, deadline: number): Message {
  const { lobby, buttons } = look.lines;
  const [first = '', second = ''] = look.names.map((name) => `**${fitName(name)}**`);
  const description = `${lobby.challenge(first, second)}\n${lobby.lapses(countdown(deadline))}`;
  const view = message({ title: lobby.challengeTitle, description, color: COLOUR.table }, [
    button(buttons.accept, ACCEPT.id(id), STYLE.success),
    button(buttons.decline, DECLINE.id(id)),
  ]);
  return firstFrame(look, seed, view);
}

export function resignedLine(
  { lines, names }: Look<PartLines>,
  { resigned, played }: { resigned?: number; played: number },
): string | undefined {
  return resigned === undefined ? undefined : lines.final.resigned(fitName(names[resigned] ?? ''), played);
}

/** Whoever plays a party alone has no such line. */
export function verdictLines(look: Look, { verdict: { kind, leaders } }: Race): string[] {
  return leaders.length > 0 ? [verdictLine(look, leaders, kind === 'void'), ''] : [];
}

export function rankingLines({ final }: PartLines, race: Race): string[] {
  if (race.people === 0) return [];
  const ranking = rankingOf(race);
  const isForSpeedAlone =
    ranking !== 'ranked' && listsOf(race).speed && race.wasReset !== undefined && race.shouts.length > 0;
  const speed = isForSpeedAlone ? [small(final.speedAlone)] : [];
  // A void game's own line says that it does not count.
  if (ranking === 'void') return speed;
  const options = race.unrankedOptions.map(code).join(', ');
  return [small(ranking === 'unrankedOptions' ? final[ranking](options) : final[ranking]), ...speed];
}

export function fastestLines({ lines, names }: Look<PartLines>, race: Race): string[] {
  const fastest = fastestOf(race);
  return fastest
    ? [`⚡ ${lines.final.fastest(fitName(names[fastest.seat] ?? ''), lines.seconds(fastest.ms))}`]
    : [];
}

/** The terminal's text of a game, and the record that `snapwar replay` reads. No frame needs that code. */
export async function transcriptOf(
  played: Unsealed<GameRecord>,
): Promise<{ text: string; record: GameRecord }> {
  const { transcript } = await transcriptText();
  const record: GameRecord = {
    format: recordFormat(played),
    fingerprint: fingerprint(played.seed),
    ...played,
  };
  return { text: transcript(record), record };
}
