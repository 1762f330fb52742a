import { type DynamoItem, fromDynamo, toDynamo } from '../../lambda/store/dynamo.ts';
import type { Item } from '../../lambda/store/table.ts';

// An item as text is DynamoDB's own JSON, with bytes in base64. Exports and the SQLite file both hold it.

export function itemToJson({ pk, sk, ...attributes }: Item): string {
  return JSON.stringify(toDynamo({ pk, sk, ...attributes }), (_, part) =>
    part?.B instanceof Uint8Array ? { B: Buffer.from(part.B).toString('base64') } : part,
  );
}

/** `undefined` if the text is not an item. */
export function itemFromJson(text: string): Item | undefined {
  try {
    const item = fromDynamo(decodeBytes(JSON.parse(text)) as DynamoItem);
    return typeof item.pk === 'string' && typeof item.sk === 'string' ? item : undefined;
  } catch {
    return undefined;
  }
}

/** Works in place, which takes a fraction of the time that a reviver would. */
function decodeBytes(part: Record<string, unknown>): object {
  if (typeof part.B === 'string') part.B = Buffer.from(part.B, 'base64');
  else
    for (const inner of Object.values(part)) if (typeof inner === 'object') decodeBytes(inner as typeof part);
  return part;
}
