import { createServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Clock } from '../lambda/referee/clock.ts';
import { closeServer, listen } from '../machine/http.ts';
import type { Deliver } from './discord.ts';
import { APPLICATION_ID } from './interaction-payload.ts';
import { BOT } from './messages.ts';
import { userOf } from './shapes.ts';

const OP = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  resume: 6,
  reconnect: 7,
  invalidSession: 9,
  hello: 10,
  ack: 11,
};
const CLOSE = { unknownOpcode: 4001, refusedToken: 4004, loggedInAlready: 4005 };
const LOGINS_A_DAY = 1000;
const DAY_MS = 86_400_000;
const RESUME_PATH = '/resume';

interface Session {
  id: string;
  /** Every dispatch so far. The first has the sequence number 1. */
  events: { op: number; s: number; t: string; d: object }[];
  socket?: WebSocket;
}

interface Frame {
  op?: number;
  d?: { token?: string; intents?: number; session_id?: string; seq?: number };
}

/** Whose gateway it is. Discord changes the token of a bot that logs in too often. */
interface Owner {
  token: string;
}

/** Discord's gateway for one bot, on loopback, with the ways in which it fails. Every session hears everything. */
export class Gateway {
  /** Each rule that the bot has broken. */
  readonly violations: string[] = [];
  readonly counts = { sockets: 0, logins: 0, resumes: 0, heartbeats: 0 };
  /** In real time, as the client's timers are. */
  heartbeatMs = 41_250;
  /** While set, a new socket is refused with this HTTP status. */
  refusesWith?: number;
  loginsLeft = LOGINS_A_DAY;

  private readonly server = createServer();
  private readonly sockets = new WebSocketServer({
    server: this.server,
    verifyClient: (_, verdict) => verdict(!this.refusesWith, this.refusesWith),
  });
  private readonly frozen = new WeakSet<WebSocket>();
  private readonly awaitedAnswers = new Map<string, () => void>();
  private readonly sessions = new Set<Session>();
  private url = '';
  private dayEndsAt: number;

  private constructor(
    private readonly clock: Clock,
    private readonly owner: Owner,
  ) {
    this.dayEndsAt = clock.now() + DAY_MS;
    this.sockets.on('connection', (socket, { url = '' }) => this.greet(socket, new URL(url, this.url)));
  }

  static async open(clock: Clock, owner: Owner): Promise<Gateway> {
    const gateway = new Gateway(clock, owner);
    gateway.url = (await listen(gateway.server, 0)).replace('http', 'ws');
    return gateway;
  }

  get isConnected(): boolean {
    return [...this.sessions].some(({ socket }) => socket);
  }

  /** A session outlives a socket that was cut, and ends when the bot says that it has left. */
  get hasSession(): boolean {
    return this.sessions.size > 0;
  }

  /** The body of `GET /gateway/bot`. */
  info(): object {
    this.startNewDay();
    const reset_after = this.dayEndsAt - this.clock.now();
    const session_start_limit = {
      total: LOGINS_A_DAY,
      remaining: this.loginsLeft,
      reset_after,
      max_concurrency: 1,
    };
    return { url: this.url, shards: 1, session_start_limit };
  }

  /** For a `StandIn`. An interaction waits in the session while the socket is down, and is lost without one. */
  readonly deliver: Deliver = ({ body }) => {
    if (this.sessions.size === 0) return Promise.reject(new Error('the bot is offline'));
    const interaction = JSON.parse(body);
    for (const session of this.sessions) this.dispatch(session, 'INTERACTION_CREATE', interaction);
    return new Promise((resolve) =>
      this.awaitedAnswers.set(interaction.id, () => resolve({ status: 202, body: '' })),
    );
  };

  /** Ends the delivery of an interaction whose first response has reached the callback route. */
  answered(id: string): void {
    this.awaitedAnswers.get(id)?.();
    this.awaitedAnswers.delete(id);
  }

  /** Closes the socket with a code, or without one cuts it as a network would. */
  drop(code?: number): void {
    this.detach();
    for (const socket of this.sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** The socket stays open, and nothing more comes through it: no events, and no answers to heartbeats. */
  freeze(): void {
    for (const socket of this.detach()) {
      this.frozen.add(socket);
      socket.pause();
    }
  }

  askToReconnect(): void {
    for (const socket of this.detach()) send(socket, { op: OP.reconnect, d: null });
  }

  /** Forgets the session, as after a long sleep. A bot that is still connected is told. */
  endSession(): void {
    for (const socket of this.detach()) send(socket, { op: OP.invalidSession, d: false });
    this.sessions.clear();
  }

  /** Sends the newest interaction a second time. */
  repeat(): void {
    for (const { socket, events } of this.sessions)
      send(
        socket,
        events.findLast(({ t }) => t === 'INTERACTION_CREATE'),
      );
  }

  close(): Promise<void> {
    this.drop();
    return closeServer(this.server);
  }

  private greet(socket: WebSocket, { pathname, searchParams }: URL): void {
    this.counts.sockets++;
    if (searchParams.get('v') !== '10' || searchParams.get('encoding') !== 'json') {
      this.violations.push('the gateway was opened without v=10 and encoding=json');
    }
    socket.on('message', (data) => this.frozen.has(socket) || this.hear(socket, pathname, String(data)));
    socket.on('close', (code) => {
      const session = this.sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      // These two say that the bot has left for good.
      if (code === 1000 || code === 1001) this.sessions.delete(session);
    });
    send(socket, { op: OP.hello, d: { heartbeat_interval: this.heartbeatMs } });
  }

  private hear(socket: WebSocket, path: string, text: string): void {
    const { op, d } = parseFrame(text);
    if (op === OP.heartbeat) {
      this.counts.heartbeats++;
      send(socket, { op: OP.ack });
    } else if (op !== OP.identify && op !== OP.resume) {
      this.throwOut(socket, CLOSE.unknownOpcode, `a frame had the op ${op}`);
    } else if (this.sessionOn(socket)) {
      this.throwOut(socket, CLOSE.loggedInAlready, 'a socket logged in twice');
    } else if (d?.token !== this.owner.token) {
      socket.close(CLOSE.refusedToken);
    } else if (op === OP.identify) {
      this.logIn(socket, d);
    } else {
      if (path !== RESUME_PATH) this.violations.push('resume_gateway_url was not used');
      this.resume(socket, d);
    }
  }

  private logIn(socket: WebSocket, { intents }: NonNullable<Frame['d']>): void {
    if (intents !== 0) this.violations.push(`the intents were ${intents}, and the bot needs none`);
    this.startNewDay();
    if (this.loginsLeft === 0) {
      this.owner.token = 'reset';
      this.throwOut(socket, CLOSE.refusedToken, "the day's logins were used up");
      return;
    }
    this.loginsLeft--;
    const session = { id: `session-${++this.counts.logins}`, events: [], socket };
    this.sessions.add(session);
    this.dispatch(session, 'READY', {
      v: 10,
      user: userOf(BOT),
      guilds: [],
      session_id: session.id,
      resume_gateway_url: `${this.url}${RESUME_PATH}`,
      application: { id: APPLICATION_ID, flags: 0 },
    });
  }

  private resume(socket: WebSocket, { session_id, seq = 0 }: NonNullable<Frame['d']>): void {
    const session = [...this.sessions].find(({ id }) => id === session_id);
    if (!session) {
      send(socket, { op: OP.invalidSession, d: false });
      return;
    }
    this.counts.resumes++;
    session.socket = socket;
    for (const missed of session.events.slice(seq)) send(socket, missed);
    this.dispatch(session, 'RESUMED', {});
  }

  private dispatch(session: Session, t: string, d: object): void {
    session.events.push({ op: OP.dispatch, s: session.events.length + 1, t, d });
    send(session.socket, session.events.at(-1));
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions].find((session) => session.socket === socket);
  }

  /** Takes every session off its socket, and returns those sockets. */
  private detach(): WebSocket[] {
    const sockets = [...this.sessions].flatMap(({ socket }) => socket ?? []);
    for (const session of this.sessions) session.socket = undefined;
    return sockets;
  }

  private throwOut(socket: WebSocket, code: number, violation: string): void {
    this.violations.push(violation);
    socket.close(code);
  }

  private startNewDay(): void {
    if (this.clock.now() < this.dayEndsAt) return;
    this.dayEndsAt = this.clock.now() + DAY_MS;
    this.loginsLeft = LOGINS_A_DAY;
  }
}

function parseFrame(text: string): Frame {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function send(socket: WebSocket | undefined, frame: object | undefined): void {
  socket?.send(JSON.stringify(frame));
}
