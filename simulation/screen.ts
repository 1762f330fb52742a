import { buttonIds, isMatchOn } from '../playground/board-reading.ts';
import type { Message } from '../standin/discord.ts';
import { labelOf } from '../standin/shapes.ts';

/** What a person can read off an English board, or off an edit on its way there. */
export interface Screen {
  embeds: { title?: string | null; description?: string | null }[];
  components: { components: { custom_id?: string | null }[] }[];
}

export interface Standing {
  name: string;
  /** Cards, or points. */
  score: number;
}

const VERDICTS = [
  ['snap', / snaps!$/],
  ['clash', /^(Dead heat|Too many shouts)/],
  ['missed', /^Match missed/],
  ['wrongShout', /(no match!| wrong shouts)$/i],
] as const;

export function titleOf(screen: Screen): string {
  return screen.embeds[0]?.title ?? '';
}

/** The round that is open, on a flip frame. */
export function roundOf(screen: Screen): number | undefined {
  const round = /^Round (\d+)\//.exec(titleOf(screen))?.[1];
  return round === undefined ? undefined : Number(round);
}

/** Each card's rank, in the order of the heading. */
export function ranksOf(screen: Screen): string[] {
  return ranksIn(headingOf(screen));
}

function headingOf(screen: Screen): string {
  return /^#+ .*/m.exec(textOf(screen))?.[0] ?? '';
}

function ranksIn(text: string): string[] {
  return Array.from(text.matchAll(/(\d+|[JQKA])[♠♣♦♥]/g), ([, rank]) => rank as string);
}

/** The ranks of the cards that a result puts in brackets. */
export function markedRanksOf(screen: Screen): string[] {
  return ranksIn(String(headingOf(screen).match(/[[{‹«].*?[\]}›»]/g) ?? ''));
}

/** The rows of a race's result whose piles were taken. The pool's is the last. */
export function takenRowsOf(screen: Screen): number[] {
  const [_cards, _status, _note, ...rows] = textOf(screen).split('\n');
  return rows.flatMap((row, place) => (/^(`[^`]+` )?🔶/.test(row) ? [place] : []));
}

export function showsMatch(screen: Screen): boolean {
  return isMatchOn(textOf(screen));
}

/** How a round of Snap went, on its result frame. */
export function verdictOf(screen: Screen): (typeof VERDICTS)[number][0] | undefined {
  return VERDICTS.find(([, title]) => title.test(titleOf(screen)))?.[0];
}

export function isGameOver(screen: Screen): boolean {
  return titleOf(screen) === 'Game over';
}

/** Whom the final frame calls the winner. A tie and a stopped game have none. */
export function winnerOf(screen: Screen): string | undefined {
  return /\*\*(.+) wins!\*\*/.exec(textOf(screen))?.[1];
}

/** The final frame's rows. */
export function standingsOf(screen: Screen): Standing[] {
  const rows = textOf(screen).matchAll(/^`\s?\d+` \*\*(.+)\*\* · ([-−]?[\d,]+)/gm);
  return Array.from(rows, ([, name = '', score = '']) => ({
    name,
    score: Number(score.replace('−', '-').replaceAll(',', '')),
  }));
}

/** How many played, on a party's final frame. */
export function headcountOf(screen: Screen): number {
  return Number(/^(\d+) people played/m.exec(textOf(screen))?.[1] ?? 0);
}

/** The id of the button with this label, if the message has one. */
export function buttonId(message: Message, label: string): string | undefined {
  const buttons = message.components.flatMap((row) => row.components);
  return buttons.find((button) => labelOf(button) === label)?.custom_id ?? undefined;
}

/** The ids of the cards that a seat still holds, on a board of tactics. */
export function handOf({ components }: Message, seat: number): string[] {
  const buttons = components.slice(2 * seat, 2 * seat + 2).flatMap((row) => row.components);
  return buttons.flatMap(({ custom_id: id, disabled }) => (id?.startsWith('bid:') && !disabled ? id : []));
}

/** The game that a board's buttons belong to. */
export function gameOf(screen: Screen): string | undefined {
  return /^[a-z]+:(\d+)/.exec(buttonIds(screen)[0] ?? '')?.[1];
}

/** Whether it has the buttons of a game that is not over. */
export function looksAlive(screen: Screen): boolean {
  return (
    gameOf(screen) !== undefined && !buttonIds(screen).some((id) => /^(rematch|page|reset|stop):/.test(id))
  );
}

export function textOf(screen: Screen): string {
  return screen.embeds[0]?.description ?? '';
}
