import { Routes } from 'discord.js';
import { timeOf } from '../../lambda/referee/snowflake.ts';
import type { Installation } from '../../setup/installation.ts';

/** Discord waits 3 s for a first response, and making and sending one takes the rest. */
const OLDEST_MS = 2500;
const ASKING_MS = 1000;

/**
 * Tells an interaction that can still be answered from one whose player has been told that it failed. It goes
 * by the latest that Discord's clock can be, so a doubt counts against the interaction.
 */
export class Lateness {
  private asking?: Promise<unknown>;

  constructor(private readonly installation: Pick<Installation, 'clock' | 'discord'>) {}

  /** Reads Discord's time again, since this machine's clock may have been set meanwhile. */
  askTheTime(): void {
    this.asking ??= this.installation.discord
      .call('GET', Routes.gateway(), undefined, AbortSignal.timeout(ASKING_MS))
      .catch(() => {})
      .finally(() => {
        this.asking = undefined;
      });
  }

  async isLate(id: string): Promise<boolean> {
    const age = this.ageMs(id);
    if (age > OLDEST_MS || age < 0) this.askTheTime();
    await this.asking;
    return this.ageMs(id) > OLDEST_MS;
  }

  private ageMs(id: string): number {
    const { clock, discord } = this.installation;
    return clock.now() + discord.clockLead.most - timeOf(id);
  }
}
