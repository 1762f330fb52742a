import { createPublicKey, verify } from 'node:crypto';
import { loadAndSave, type StorageCalls } from './load-and-save.ts';
import { ACKNOWLEDGED, type PressEvent, PUBLIC_KEY, signature, signedText, UNSIGNED } from './press.ts';

const x = Buffer.from(PUBLIC_KEY, 'hex').toString('base64url');
const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

/** The least that can take an answer in a daily: `node:crypto`, and the DynamoDB client making its two calls. */
export async function handler({ event, ...calls }: StorageCalls & { event: PressEvent }): Promise<object> {
  if (!verify(null, signedText(event), key, signature(event))) return UNSIGNED;
  await loadAndSave(calls);
  return ACKNOWLEDGED;
}
