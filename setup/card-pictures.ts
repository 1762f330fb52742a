import { readFile } from 'node:fs/promises';
import { Card, type CardCode } from '../core/cards/card.ts';
import { builtFile } from '../machine/built-file.ts';

/** The card's picture: a PNG, 128 pixels square. */
export async function cardPicture(code: CardCode): Promise<Buffer> {
  return readFile(builtFile(`cards/${Card.fromCode(code).code}.png`));
}
