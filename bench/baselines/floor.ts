import { createPublicKey, verify } from 'node:crypto';
import { DynamoDBClient, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import {
  ACKNOWLEDGED,
  type PressEvent,
  PUBLIC_KEY,
  pressUpdate,
  signature,
  signedText,
  UNSIGNED,
} from './press.ts';

const client = new DynamoDBClient();
const x = Buffer.from(PUBLIC_KEY, 'hex').toString('base64url');
const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

/** The least that can answer a press: `node:crypto` and one bare `UpdateItem`. */
export async function handler(event: PressEvent): Promise<object> {
  if (!verify(null, signedText(event), key, signature(event))) return UNSIGNED;
  await client.send(new UpdateItemCommand(pressUpdate(JSON.parse(event.body))));
  return ACKNOWLEDGED;
}
