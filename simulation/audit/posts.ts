// Holds each scheduled post to what the admins asked for. It reads dates and hours from `Intl`, and not from the
// bot's calendar.
import { buttonIds } from '../../playground/board-reading.ts';
import type { Message } from '../../standin/discord.ts';
import type { World } from '../world.ts';

const DAY_MS = 86_400_000;
/** A post that is sent as its day ends may land this much later. */
const IN_FLIGHT_MS = 15_000;
const QUIET_DAYS = 7;

type Kind = 'morning post' | 'invitation';

interface Party {
  weekday: string;
  hour: number;
}

/** A server's day, as a count of days, and the hour on its clocks. */
interface Local {
  day: number;
  hour: number;
}

/** What one server's admin has asked for, and what has been posted there. */
export class ServerLog {
  place: { guild: string; channel: string };
  isOn = false;
  /** The bot has lost a permission that it needs. */
  isDenied = false;
  /** Discord has refused a post since they were last turned on. */
  wasRefused = false;
  readonly latest: Record<Kind, number> = { 'morning post': 0, invitation: 0 };
  private zone = 'UTC';
  /** A day that has begun goes on, even if a change of zone turns the date back. */
  private leastDay = 0;
  private hour = 0;
  private party?: Party & { setAt: number };
  private turnedOnDay = 0;
  private active = { day: 0, isInDoubt: false };

  constructor(
    guild: string,
    private readonly now: () => number,
  ) {
    this.place = { guild, channel: '' };
  }

  turnOn(channel: string, hour: number, party: Party): void {
    const setOn = this.localAt(this.now());
    const isAfresh = !this.isOn || this.wasRefused || channel !== this.place.channel;
    if (isAfresh) this.latest['morning post'] = setOn.day - 1;
    Object.assign(this, { isOn: true, isDenied: false, wasRefused: false, hour, turnedOnDay: setOn.day });
    this.place = { ...this.place, channel };
    this.party = { ...party, setAt: this.now() };
    this.notePlay();
  }

  turnOff(): void {
    this.isOn = false;
    this.notePlay();
  }

  moveTo(zone: string): void {
    this.leastDay = this.localAt(this.now()).day;
    this.zone = zone;
    this.active.isInDoubt = true;
  }

  notePlay(): void {
    this.active = { day: this.localAt(this.now()).day, isInDoubt: false };
  }

  localAt(at: number): Local {
    const [date, time] = new Date(at).toLocaleString('sv-SE', { timeZone: this.zone }).split(' ');
    const day = Date.parse(String(date)) / DAY_MS;
    // While the date is behind the server's day, that day's hours have not begun.
    return day < this.leastDay
      ? { day: this.leastDay, hour: -1 }
      : { day, hour: Number.parseInt(String(time), 10) };
  }

  /** Whether this post's time has come. A party that was set on its own day, perhaps after its hour, is in doubt. */
  isDue(kind: Kind, { day, hour }: Local): boolean | 'in doubt' {
    const quietDays = day - this.active.day - 1;
    const doubt = this.active.isInDoubt ? 2 : 0;
    if (!this.isOn || quietDays >= QUIET_DAYS + doubt) return false;
    const isSure = quietDays < QUIET_DAYS - doubt;
    if (kind === 'morning post')
      return (day === this.turnedOnDay || hour >= this.hour) && (isSure || 'in doubt');
    const weekday = new Date(day * DAY_MS).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
    if (weekday.toLowerCase() !== this.party?.weekday || hour < this.party.hour) return false;
    return (isSure && day > this.localAt(this.party.setAt).day) || 'in doubt';
  }
}

export class PostsAudit {
  readonly broken: string[] = [];
  posts = 0;
  private readonly servers: ServerLog[] = [];

  constructor(private readonly world: World) {
    world.discord.onChange((message) => message.interaction_metadata || this.onPost(message));
    world.on('log', (line) => {
      this.expect(!line.includes(world.discord.channels.botToken), 'the bot token was logged');
      const stopped =
        line.includes('have stopped') && this.servers.find(({ place }) => line.includes(place.guild));
      if (!stopped) return;
      this.expect(stopped.isDenied, "a server's posts stopped though it had refused none");
      stopped.wasRefused = true;
    });
  }

  addServer(guild: string): ServerLog {
    const server = new ServerLog(guild, () => this.world.clock.now());
    this.servers.push(server);
    return server;
  }

  /** For the end of a lull that began at `from`. */
  expectPostsOwedAt(from: number): void {
    for (const server of this.servers.filter(({ isDenied }) => !isDenied)) {
      const then = server.localAt(from);
      if (then.day !== server.localAt(this.world.clock.now()).day) continue;
      for (const kind of ['morning post', 'invitation'] as const)
        this.expect(
          server.isDue(kind, then) !== true || server.latest[kind] === then.day,
          `the ${kind} was missed`,
        );
    }
  }

  private onPost(message: Message): void {
    this.posts++;
    const server = this.servers.find(({ place }) => place.channel === message.channel_id);
    this.expect(server !== undefined, 'a post was made in a channel that has none');
    if (!server) return;
    const kind = buttonIds(message).some((id) => id.startsWith('gather:')) ? 'invitation' : 'morning post';
    const now = this.world.clock.now();
    const days = [now - IN_FLIGHT_MS, now]
      .map((at) => server.localAt(at))
      .filter((at) => server.isDue(kind, at));
    const first = days.find(({ day }) => day > server.latest[kind]);
    this.expect(days.length > 0, `the ${kind} was made when none was due`);
    this.expect(days.length === 0 || first !== undefined, `the ${kind} was made twice in a day`);
    this.expect(message.mentions.length === 0, 'a post pinged someone');
    if (!first) return;
    server.latest[kind] = first.day;
    const date = new Date(first.day * DAY_MS).toLocaleDateString('en-US', {
      month: 'long',
      day: 'numeric',
      timeZone: 'UTC',
    });
    if (kind === 'morning post')
      this.expect(
        message.embeds[0]?.title?.endsWith(date) ?? false,
        'a morning post was made for another day',
      );
  }

  private expect(holds: boolean, problem: string): void {
    if (!holds) this.broken.push(`${problem} (at ${new Date(this.world.clock.now()).toISOString()})`);
  }
}
