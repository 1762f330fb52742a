const DISCORD_EPOCH = 1_420_070_400_000;

/** When Discord made an id, by Discord's clock. */
export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** The least id that Discord could make at a time. */
export function firstIdAt(time: number): string {
  return String(BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n);
}

export function isNewer(id: string, than: string): boolean {
  return BigInt(id) > BigInt(than);
}
