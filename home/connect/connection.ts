import {
  CloseCodes,
  DefaultWebSocketManagerOptions,
  type SessionInfo,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { type APIGatewayBotInfo, GatewayDispatchEvents } from 'discord.js';
import { networkFault } from '../../machine/faults.ts';

/** What one connection leaves to the next. */
export interface Login {
  token: string;
  gateway: APIGatewayBotInfo;
  /** Without it, the connection logs in afresh. */
  session: SessionInfo | null;
}

export interface GatewayInteraction {
  id: string;
  token: string;
  /** A press has these. */
  data?: { custom_id?: string };
  message?: { flags: number };
}

export interface Listener {
  onReady(): void;
  /** A replayed interaction has waited at Discord while the connection was down. */
  onInteraction(interaction: GatewayInteraction, isReplayed: boolean): void;
}

export interface Ending {
  code?: number;
  cause: string;
  canResume: boolean;
}

/**
 * One socket to the gateway. Left alone, discord.js would open the next one itself: twice a second, and with
 * no count of the day's logins. Here it only says how this one ended.
 */
export class Connection extends WebSocketShard {
  readonly ended: Promise<Ending>;
  private end: (ending: Ending) => void = () => {};
  private isGreeted = false;
  private isOver = false;
  private failure?: string;

  constructor(login: Login, listener: Listener) {
    const { token, gateway: gatewayInformation } = login;
    super(
      {
        options: {
          ...DefaultWebSocketManagerOptions,
          token,
          gatewayInformation,
          intents: 0 as never,
          shardCount: 1,
        },
        retrieveSessionInfo: () => login.session,
        // discord.js drops the session whenever it is not the one to resume it.
        updateSessionInfo(_, session) {
          if (session) login.session = session;
        },
        waitForIdentify: async () => {},
      },
      0,
    );
    this.ended = new Promise((resolve) => {
      this.end = resolve;
    });
    this.on(WebSocketShardEvents.Hello, () => {
      this.isGreeted = true;
    });
    this.on(WebSocketShardEvents.Ready, listener.onReady);
    this.on(WebSocketShardEvents.Resumed, listener.onReady);
    // discord.js announces the end of a replay before it has handed over all of the events.
    let isReplaying = login.session !== null;
    this.on(WebSocketShardEvents.Dispatch, ({ data: { t, d } }) => {
      if (t === GatewayDispatchEvents.Resumed) isReplaying = false;
      if (t === GatewayDispatchEvents.InteractionCreate)
        listener.onInteraction(d as GatewayInteraction, isReplaying);
    });
    this.on(WebSocketShardEvents.Error, ({ error }) => {
      this.failure = networkFault(error);
    });
    // Whatever makes this fail also ends the connection.
    this.connect().catch(() => {});
  }

  /** discord.js calls this at every ending, with the way in which it would recover. */
  override async destroy({ code, reason, recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    if (this.isOver) return;
    this.isOver = true;
    this.end({
      code,
      cause: this.failure ?? reason ?? (this.isGreeted ? `close code ${code}` : 'it cannot be reached'),
      canResume: !this.isGreeted || recover === WebSocketShardDestroyRecovery.Resume,
    });
    // Any code but the normal one leaves the session open at Discord.
    await super.destroy({ code: recover === undefined ? CloseCodes.Normal : CloseCodes.Resuming });
  }

  /** Hangs up, to resume on another socket or for good. */
  hangUp(reason: string, willResume: boolean): void {
    const recover = willResume ? WebSocketShardDestroyRecovery.Resume : undefined;
    const destroy = (): void => void this.destroy({ reason, recover });
    // discord.js cannot close a socket that is still opening, and would stop hearing its errors.
    if (this.isGreeted) destroy();
    else this.once(WebSocketShardEvents.Hello, () => queueMicrotask(destroy));
  }
}
