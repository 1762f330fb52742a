import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIEmbed,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { Card, type CardCode } from '../../core/cards/card.ts';
import type { Numbers } from '../languages/numbers.ts';
import { type CardEmojis, emojiName } from './card-emojis.ts';
import type { Name } from './names.ts';

const COMPONENT = {
  row: 1 satisfies ComponentType.ActionRow,
  button: 2 satisfies ComponentType.Button,
} as const;

export const STYLE = {
  primary: 1 satisfies ButtonStyle.Primary,
  secondary: 2 satisfies ButtonStyle.Secondary,
  success: 3 satisfies ButtonStyle.Success,
  danger: 4 satisfies ButtonStyle.Danger,
} as const;

export const COLOUR = {
  table: 0x5865f2,
  won: 0x2ecc71,
  wrong: 0xed4245,
  quiet: 0x95a5a6,
  gold: 0xf1c40f,
} as const;
/** Discord drops an empty line, and the buttons would jump. */
export const BLANK = '\u200b';

const MOST_IN_A_ROW = 5;
const SUIT_SYMBOLS = { Spades: '♠', Clubs: '♣', Diamonds: '♦', Hearts: '♥' } as const;

export type Button = APIButtonComponentWithCustomId;

/** Every field is always sent, so that an edit leaves nothing behind and pings nobody. */
export interface Message {
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<Button>[];
  allowed_mentions: { parse: []; users?: string[] };
  flags?: number;
}

/** What a game is drawn with. */
export interface Look<Lines = unknown> {
  lines: Lines;
  /** In the reader's own locale, which may differ from that of the lines. */
  numbers: Numbers;
  emojis: CardEmojis;
  /** One for each seat. Show it with `fitName` or `fitLine`. */
  names: Name[];
}

export function message(embed: APIEmbed, ...rows: Button[][]): Message {
  return { ...notice('', ...rows), embeds: [embed] };
}

export function notice(content: string, ...rows: Button[][]): Message {
  const components = rows
    .filter((row) => row.length > 0)
    .map((row) => ({ type: COMPONENT.row, components: row }));
  return { content, embeds: [], components, allowed_mentions: { parse: [] } };
}

export function inRows(buttons: Button[], length: number): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / length) }, (_, row) =>
    buttons.slice(row * length, (row + 1) * length),
  );
}

/** Adds a button to the last row, or to a new one if that is full. */
export function withButton(view: Message, added: Button): Message {
  const rows = view.components.map((row) => row.components);
  const last = rows.pop() ?? [];
  return { ...view, components: notice('', ...rows, ...inRows([...last, added], MOST_IN_A_ROW)).components };
}

/** Whether an embed that Discord holds is this view's. Discord trims the texts that it is sent. */
export function isSameFrame(
  shown: { title?: string | null; description?: string | null } | undefined,
  { embeds: [embed] }: Message,
): boolean {
  return (['title', 'description'] as const).every(
    (part) => (shown?.[part] ?? '').trim() === (embed?.[part] ?? '').trim(),
  );
}

export function button(label: string, customId: string, style: Button['style'] = STYLE.secondary): Button {
  return { type: COMPONENT.button, style, label, custom_id: customId };
}

export function code(text: string | number): string {
  return `\`${text}\``;
}

export function small(text: string): string {
  return `-# ${text}`;
}

/** Text cards go in code, where suits keep the text's colour. As emoji, the black suits vanish on dark. */
export function cardFace(emojis: CardEmojis, card: CardCode | null): string {
  if (card === null) return emojis.size > 0 ? '🟩' : code('\u00a0–\u00a0');
  const id = emojis.get(card);
  if (id) return `<:${emojiName(card)}:${id}>`;
  return code(`${card.slice(0, -1)}${SUIT_SYMBOLS[Card.fromCode(card).suit]}`.padStart(3, '\u00a0'));
}

/** Pads with no-break spaces, which Discord keeps at the edge of code. */
export function column(value: string | number, width: number): string {
  return code(String(value).padStart(width, '\u00a0'));
}

export function countdown(deadline: number): string {
  return `<t:${Math.ceil(deadline / 1000)}:R>`;
}
