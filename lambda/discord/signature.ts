import { createPublicKey, verify } from 'node:crypto';

const MAX_AGE_MS = 5 * 60_000;

export type Verify = (headers: Record<string, string | undefined>, body: Buffer, now: number) => boolean;

/** Checks that Discord signed these exact bytes, and lately. */
export function verifier(publicKeyHex: string): Verify {
  const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return (headers, body, now) => {
    const header = (name: string): string =>
      Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
    const signature = header('x-signature-ed25519');
    const timestamp = header('x-signature-timestamp');
    return (
      /^[0-9a-f]{128}$/i.test(signature) &&
      Math.abs(Number(timestamp) * 1000 - now) <= MAX_AGE_MS &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))
    );
  };
}
