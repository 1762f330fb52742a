import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const REGION = 'us-east-1';
export const CREDENTIALS = { AWS_REGION: REGION, AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' };

export interface Moto {
  url: string;
  clientConfig: {
    endpoint: string;
    region: string;
    credentials: { accessKeyId: string; secretAccessKey: string };
  };
  close(): boolean;
}

export function installed(program: string): string {
  const path = fileURLToPath(new URL(`../.cache/aws-stand-ins/bin/${program}`, import.meta.url));
  if (!existsSync(path)) throw new Error(`${program} is missing: run .ci/install-aws-stand-ins`);
  return path;
}

/** An empty AWS account on loopback. */
export async function startMoto(): Promise<Moto> {
  const moto = spawn(installed('moto_server'), ['--host', '127.0.0.1', '--port', '0'], {
    env: { ...CREDENTIALS, AWS_EC2_METADATA_DISABLED: 'true' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    let log = '';
    moto.stderr.on('data', (chunk) => {
      log += chunk;
      const address = /Running on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    moto.on('exit', () => reject(new Error(`moto stopped: ${log}`)));
  });
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test' };
  return { url, clientConfig: { endpoint: url, region: REGION, credentials }, close: () => moto.kill() };
}
