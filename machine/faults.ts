import type { Settings } from './settings.ts';

/** Past this, the bot takes Discord's signatures for stale, and AWS takes ours for stale. */
const MOST_SKEW_MS = 5 * 60_000;
const UNITS = [
  ['days', 86_400_000],
  ['hours', 3_600_000],
  ['minutes', 60_000],
  ['seconds', 1000],
] as const;
const PROXY_SETTINGS = ['HTTPS_PROXY', 'https_proxy', 'ALL_PROXY', 'all_proxy'];

/** Names a clock that is too far ahead of the true time, or behind it. */
export function clockFault(aheadMs: number, whose = "this machine's"): string | undefined {
  if (!(Math.abs(aheadMs) > MOST_SKEW_MS)) return undefined;
  const error = `${duration(Math.abs(aheadMs))} ${aheadMs > 0 ? 'fast' : 'slow'}`;
  return `${whose} clock is ${error}: set it, or turn on automatic time`;
}

export function duration(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? UNITS[3];
  return `${Math.max(2, Math.round(ms / size))} ${unit}`;
}

/** The name alone, since a proxy's address may hold a password. */
export function proxySetting(settings: Settings): string | undefined {
  return PROXY_SETTINGS.find((name) => settings[name]);
}

export function proxyNote(settings: Settings): string | undefined {
  const name = proxySetting(settings);
  return name && `${name} is set, but Snapwar does not use a proxy: it needs a direct connection`;
}

/** Why a request got no answer at all, and what to do. */
export function networkFault(error: unknown): string {
  const { code, name, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  if (name === 'AbortError' || name === 'TimeoutError') return 'it timed out: check the network';
  if (code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID') {
    return `${code}: check this machine's clock, which says ${new Date().toUTCString()}`;
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(String(code))) {
    return `${code}: if this network inspects HTTPS, name its certificate in NODE_EXTRA_CA_CERTS`;
  }
  return `${code ?? message}: check the address and the network`;
}
