import { existsSync, lstatSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { InvalidArgumentError } from 'commander';

/**
 * Parses a flag or argument that names a file. It expands `~`, which a shell leaves alone after `=`, in
 * quotes and in a service's settings. A path that exists as it was typed is kept, because earlier releases
 * made a folder named `~`, and it may hold a bot's data.
 */
export function filePath(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It cannot be blank.');
  const [tilde] = /^~[\w-]*(?=[/\\]|$)/.exec(text) ?? [];
  if (!tilde || existsSync(text)) return text;
  if (tilde !== '~') throw new InvalidArgumentError(`Write out the home folder that ${tilde} stands for.`);
  return homedir() + text.slice(1);
}

/** Parses a flag that names a folder, which need not exist yet. */
export function folderPath(text: string): string {
  const path = filePath(text);
  if (path === '-' || (existsSync(path) && !statSync(path).isDirectory())) {
    throw new InvalidArgumentError('It must be a folder, not a file or a stream.');
  }
  if (!existsSync(path) && isLink(path)) {
    throw new InvalidArgumentError('It is a link that leads nowhere. Is its disk mounted?');
  }
  return path;
}

function isLink(path: string): boolean {
  try {
    // With a slash at the end, the link would be followed.
    return lstatSync(path.replace(/\/+$/, '')).isSymbolicLink();
  } catch {
    return false;
  }
}
