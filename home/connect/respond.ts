import { respondByCallback } from '../../lambda/discord/callback.ts';
import { ERROR, FLAG } from '../../lambda/discord/constants.ts';
import { parseButtonId } from '../../lambda/discord/interaction.ts';
import { pause } from '../../lambda/referee/clock.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import type { LocalBot, LocalBotOptions } from '../local-bot.ts';
import { faultReporter } from '../operator-log.ts';
import type { GatewayInteraction } from './connection.ts';

const CALLBACK_MS = 3000;
/** Discord waits 3 s for a first response, and making and sending one takes the rest. */
const OLDEST_REPLAYED_MS = 2500;
/** The head start of another copy, which ends early for a press that is already old. */
const GIVE_WAY = { forMs: 1000, untilAgeMs: 1500 } as const;
const REMEMBERED_IDS = 2000;
const RIVAL =
  'another program with this bot token answered first (40060), so some games and stats go to it. ' +
  'Stop the other "snapwar connect", or reset the token';

/** Has the bot answer each interaction, and posts the answers: the gateway itself carries nothing back. */
export class Responder {
  private readonly seen = new Set<string>();
  private readonly underWay = new Set<Promise<void>>();
  private readonly report: ReturnType<typeof faultReporter>;

  constructor(
    private readonly bot: LocalBot,
    private readonly options: Pick<LocalBotOptions, 'discordApiUrl' | 'dynamodbEndpoint'>,
    private readonly stop: AbortSignal,
  ) {
    this.report = faultReporter(bot.clock);
  }

  take(interaction: GatewayInteraction, isReplayed: boolean): void {
    // A second answer of our own would be taken for another copy's.
    if (this.seen.has(interaction.id)) return;
    this.seen.add(interaction.id);
    if (this.seen.size > REMEMBERED_IDS) this.seen.delete(this.seen.values().next().value as string);
    const work = this.respond(interaction, isReplayed)
      .catch((error) =>
        this.bot.services.monitor.log('error', 'interaction failed', { cause: String(error) }),
      )
      .finally(() => this.underWay.delete(work));
    this.underWay.add(work);
  }

  async finish(): Promise<void> {
    await Promise.all(this.underWay);
  }

  private async respond(interaction: GatewayInteraction, isReplayed: boolean): Promise<void> {
    const { clock, answer } = this.bot;
    const { id, data, message } = interaction;
    // Its player may have been told that it failed, and then it must change nothing.
    if (isReplayed && (await clock.latest()) - timeOf(id) > OLDEST_REPLAYED_MS)
      return this.bot.services.monitor.log('warn', 'an interaction came too late to answer', {
        interaction: id,
      });
    await clock.heard(timeOf(id));
    const { reply: body, mayHaveAnswered } = await answer(interaction);
    if (body === 'sent' || body === 'invalid') return;

    const board = message && !(message.flags & FLAG.ephemeral) && parseButtonId(data?.custom_id ?? '').game;
    // The game may be another copy's, and this answer would close its board.
    if (board && !(await this.knows(board).catch(() => false)))
      await pause(clock, Math.min(GIVE_WAY.forMs, timeOf(id) + GIVE_WAY.untilAgeMs - clock.now()), this.stop);

    const api = { url: this.options.discordApiUrl, fetch };
    const failure = await respondByCallback(
      { api, clock, signal: AbortSignal.timeout(CALLBACK_MS) },
      interaction,
      body,
    );
    if (failure?.code === ERROR.answeredAlready) {
      if (mayHaveAnswered) return;
      // A game has the id of the interaction that opened it, and one whose first answer was refused has no board.
      await this.drop(id);
      this.report('rival', RIVAL);
    } else if (failure) {
      this.bot.services.monitor.log('warn', 'Discord did not take an answer', {
        interaction: id,
        ...failure,
      });
    }
  }

  private async knows(game: string): Promise<boolean> {
    const { games, records } = this.bot.services.connect(AbortSignal.timeout(GIVE_WAY.forMs));
    return Boolean((await games.load(game)) ?? (await records.loadReplay(game)));
  }

  /** Erases the game here, so that no tick, press or restart deals it on the other copy's board. */
  private async drop(id: string): Promise<void> {
    // Copies that share a database hold one game between them, and their claims keep them apart.
    if (this.options.dynamodbEndpoint) return;
    const { games, presses } = this.bot.services.connect(AbortSignal.timeout(CALLBACK_MS));
    for (let game = await games.load(id); game && !game.ending; game = await games.load(id)) {
      if (await presses.blankNames(id)) await games.finish(game);
    }
  }
}
