import type { Message } from '../../local/standin/discord.ts';

/** What a person can read off an English board, or off an edit on its way there. */
type Screen = { embeds: { title?: string | null; description?: string | null }[]; components: unknown[] };

export function titleOf(screen: Screen): string {
  return screen.embeds[0]?.title ?? '';
}

/** The round that is open, on a flip frame. */
export function roundOf(screen: Screen): number | undefined {
  const round = /^Round (\d+)\//.exec(titleOf(screen))?.[1];
  return round === undefined ? undefined : Number(round);
}

export function showsMatch(screen: Screen): boolean {
  const cards = screen.embeds[0]?.description?.matchAll(/(\d+|[JQKA])[♠♣♦♥]/g) ?? [];
  const ranks = Array.from(cards, ([, rank]) => rank);
  return new Set(ranks).size < ranks.length;
}

/** The id of the button with this label, if the message has one. */
export function buttonId(message: Message, label: string): string | undefined {
  const buttons = message.components.flatMap((row) => row.components);
  return buttons.find((button) => 'label' in button && button.label === label)?.custom_id ?? undefined;
}

/** The game that a board's buttons belong to. */
export function gameOf(screen: Screen): string | undefined {
  return /"custom_id":"[a-z]+:(\d+)"/.exec(JSON.stringify(screen.components))?.[1];
}
