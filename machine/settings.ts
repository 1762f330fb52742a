import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { textOf } from './text-file.ts';
import { UsageError, WHERE_A_SERVER_ID_IS } from './usage-error.ts';

export type Settings = Record<string, string | undefined>;

const QUOTED = /^["'`“‘](.*?)["'`”’]\s*(?:#.*)?$/;
const LINE_END = /\r\n|\r|\n/;
const PRIVATE = 0o600;
/** Lambda gives a function 4 KB for all of its settings. */
const MOST_SERVERS = 80;

/** The environment over `.env` in the working folder. A blank value counts as unset. */
export function readSettings(environment: Settings = process.env, file = '.env'): Settings {
  // Line by line, so that a blank, as in .env.example, does not hide a value above it.
  const assignments = readText(file).split(LINE_END).flatMap(settingsOn);
  return Object.fromEntries(
    [...assignments, ...Object.entries(environment)]
      .map(([name, value = '']) => [name, unquote(value)])
      .filter(([, value]) => value),
  );
}

/** Sets one value in `.env`. Every other line stays as it is. */
export function saveSetting(name: string, value: string, file = '.env'): void {
  const text = readText(file);
  const lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  const setsIt = (line: string): boolean => settingsOn(line).some(([found]) => found === name);
  const assignment = `${name}=${value}`;
  const saved = lines.some(setsIt)
    ? lines.map((line) => (setsIt(line) ? assignment : line))
    : [...lines, assignment];
  try {
    // A new file is private, because the bot token may be added to it. An old one becomes so before it is.
    if (name === 'DISCORD_BOT_TOKEN' && statSync(file, { throwIfNoEntry: false })?.isFile())
      chmodSync(file, PRIVATE);
    writeFileSync(file, [...saved, ''].join(text.includes('\r\n') ? '\r\n' : '\n'), { mode: PRIVATE });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`${name} cannot be saved in ${file} (${code}): run this in a folder where it can`);
  }
}

export function isPublicKey(text: string): boolean {
  return /^[0-9a-f]{64}$/i.test(text);
}

/** The error never holds the value, which may be a secret pasted in the wrong place. */
export function publicKeyFrom(settings: Settings): string {
  const key = settings.DISCORD_PUBLIC_KEY ?? '';
  if (isPublicKey(key)) return key.toLowerCase();
  throw new UsageError(
    `DISCORD_PUBLIC_KEY ${keyFault(key)}: copy "Public Key" from General Information at ` +
      'https://discord.com/developers/applications into .env, or run "npx snapwar setup" to fetch it',
  );
}

/** The only servers that may play, or `undefined` for all of them and DMs. */
export function allowedServersFrom(settings: Settings): string[] | undefined {
  const ids = settings.ALLOWED_SERVERS?.split(/[\s,;"'[\]]+/).filter(Boolean);
  if (!ids) return undefined;
  if (ids.length === 0 || !ids.every((id) => /^[1-9]\d{16,19}$/.test(id))) {
    throw new UsageError(
      `ALLOWED_SERVERS must be server ids of 17 to 20 digits, with commas between: ${WHERE_A_SERVER_ID_IS}`,
    );
  }
  const servers = [...new Set(ids)];
  if (servers.length > MOST_SERVERS) {
    throw new UsageError(`ALLOWED_SERVERS must be at most ${MOST_SERVERS} ids, not ${servers.length}`);
  }
  return servers;
}

/** The SDK and CDK read only the environment, and of the two only CDK knows AWS_DEFAULT_REGION. */
export function useAwsSettings(settings: Settings): void {
  for (const [name, value] of Object.entries({ AWS_REGION: settings.AWS_DEFAULT_REGION, ...settings })) {
    if (name.startsWith('AWS_') && value) process.env[name] = value;
  }
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
}

/** Drops the spaces and quotes that come with a pasted value. */
export function unquote(value: string): string {
  return (QUOTED.exec(value.trim())?.[1] ?? value).trim();
}

function keyFault(key: string): string {
  if (!key) return 'is not set';
  if (/^\d{17,20}$/.test(key)) return 'holds an application id, not the public key';
  if (/^(Bot )?[\w-]{20,}\.[\w-]+\.[\w-]{20,}$/.test(key)) {
    return 'looks like a bot token, which is a secret, not the public key';
  }
  return 'must be 64 hexadecimal digits';
}

function readText(file: string): string {
  try {
    return textOf(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder named .env is usually a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return '';
    throw new UsageError(`${file} ${code ? `cannot be read (${code})` : message}`);
  }
}

/**
 * dotenv would cut an address short at its `#fragment`, and make a line break of the `\n` in a Windows path.
 * So a `#` within a word, and every backslash, passes through it escaped.
 */
function settingsOn(line: string): [name: string, value: string][] {
  const escaped = line.replace(/(?<=[^\s=])#|[\\%]/g, encodeURIComponent);
  return Object.entries(parse(escaped)).map(([name, value]) => [name, decodeURIComponent(value)]);
}
