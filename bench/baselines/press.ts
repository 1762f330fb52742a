import type { UpdateItemCommandInput } from '@aws-sdk/client-dynamodb';

/** What the baselines share, so that each does the same work as the bot: one conditional write of a press. */
export interface PressEvent {
  headers: Record<string, string>;
  body: string;
}

export interface Press {
  id: string;
  data: { custom_id: string };
  member: { user: { id: string } };
}

export const PUBLIC_KEY = process.env.DISCORD_PUBLIC_KEY ?? '';
export const ACKNOWLEDGED = { statusCode: 200, body: '{"type":6}' };
export const UNSIGNED = { statusCode: 401, body: '' };

export function signedText({ headers, body }: PressEvent): Buffer {
  return Buffer.from(headers['x-signature-timestamp'] + body);
}

export function signature({ headers }: PressEvent): Buffer {
  return Buffer.from(headers['x-signature-ed25519'] ?? '', 'hex');
}

export function pressTime({ id }: Press): number {
  return Number(BigInt(id) >> 22n) + 1_420_070_400_000;
}

export function pressUpdate(press: Press): UpdateItemCommandInput & { Key: { pk: { S: string } } } {
  return {
    TableName: process.env.TABLE_NAME,
    Key: { pk: { S: `game#${press.data.custom_id.split(':')[1]}` }, sk: { S: 'game' } },
    UpdateExpression: 'SET presses.#user = list_append(presses.#user, :at)',
    ConditionExpression: 'attribute_exists(presses.#user)',
    ExpressionAttributeNames: { '#user': press.member.user.id },
    ExpressionAttributeValues: { ':at': { L: [{ N: String(pressTime(press)) }] } },
  };
}
