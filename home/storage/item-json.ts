// An item as text is DynamoDB's own JSON, with bytes in base64. Exports and the SQLite file both hold it.
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import type { Item } from '../../lambda/store/table.ts';

/** That JSON, parsed and no more, which is far quicker than making an item of it. */
export type RawItem = Record<'pk' | 'sk', { S: string; N?: undefined }> &
  Record<string, { S?: string; N?: string } | undefined>;

export function itemToJson({ pk, sk, ...attributes }: Item): string {
  const raw = marshall({ pk, sk, ...attributes }, { removeUndefinedValues: true });
  return JSON.stringify(recode(raw, (bytes) => Buffer.from(bytes as Uint8Array).toString('base64')));
}

/** `undefined` if the text is not an item. */
export function itemFromJson(text: string): Item | undefined {
  const raw = parseItemJson(text);
  try {
    return (
      raw && (unmarshall(recode(raw, (base64) => Buffer.from(base64 as string, 'base64')) as never) as Item)
    );
  } catch {
    return undefined;
  }
}

/** `undefined` if the text is not JSON with an item's key. */
export function parseItemJson(text: string): RawItem | undefined {
  try {
    const raw = JSON.parse(text);
    return typeof raw.pk.S === 'string' && typeof raw.sk.S === 'string' ? raw : undefined;
  } catch {
    return undefined;
  }
}

/** Converts each binary value in place, which takes a fraction of the time that a reviver or a replacer would. */
function recode(part: object, convert: (value: unknown) => unknown): object {
  for (const [name, inner] of Object.entries(part)) {
    const isBinary = name === 'B' && (typeof inner === 'string' || inner instanceof Uint8Array);
    if (isBinary) Object.assign(part, { B: convert(inner) });
    else if (inner && typeof inner === 'object') recode(inner, convert);
  }
  return part;
}
