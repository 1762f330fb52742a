import { ALL_CARDS, Card, type CardCode } from '../../core/cards/card.ts';

/** The id of each card's application emoji. Where there is none, boards show text. */
export type CardEmojis = ReadonlyMap<CardCode, string>;

/** The pictures to draw with, which is none where the server has chosen text. */
export function emojisFor(emojis: CardEmojis, { cards }: { cards?: 'pictures' | 'text' }): CardEmojis {
  return cards === 'text' ? new Map() : emojis;
}

/** Such as `Seven_of_Hearts`: a screen reader speaks an emoji's name. */
export function emojiName(code: CardCode): string {
  const { rank, suit } = Card.fromCode(code);
  return `${rank}_of_${suit}`;
}

/** The card that an emoji shows. Earlier releases uploaded and posted names such as `card7H`. */
export function cardOfEmoji(name: string): Card | undefined {
  return ALL_CARDS.find(({ code }) => name === emojiName(code) || name === `card${code}`);
}

/** Reads the `CARD_EMOJIS` setting: 52 ids in the order of a new deck, separated by commas. */
export function parseCardEmojis(setting: string | undefined): CardEmojis {
  if (!setting?.trim()) return new Map();
  const ids = setting.split(',').map((id) => id.trim());
  if (ids.length !== ALL_CARDS.length || !ids.every((id) => /^\d{1,20}$/.test(id))) {
    throw new Error('CARD_EMOJIS must be 52 emoji ids separated by commas: run "snapwar setup" to write it');
  }
  return new Map(ALL_CARDS.map((card, place) => [card.code, ids[place] as string]));
}
