import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Registered } from '../lambda/slash-commands.ts';
import type { Message, Outcome, Person, StandIn } from '../standin/discord.ts';
import { AS_MANAGER, AS_MODERATOR } from '../standin/interaction-payload.ts';
import {
  type FromTab,
  LANGUAGES,
  type Locale,
  type Member,
  NO_ROOM,
  nameProblem,
  type ToTab,
  tidyName,
} from './protocol.ts';
import { loadChannel, type Profile, saveChannel } from './saved-channel.ts';
import { parseCommand } from './typed-command.ts';

/** It has no `locale`, like any Discord server that is not a Community. */
export const PLACE = { guild: '1300000000000000001', channel: '1300000000000000002' };
const NAMES = ['Bob', 'Sue', 'Ann', 'Joe', 'Kim', 'Max', 'Zoe', 'Eli', 'Ida', 'Raj'];
const FIRST_ID = 1300000000000000101n;

const fromTab: v.GenericSchema<string, FromTab> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.literal('command'), text: v.string() }),
    v.object({ type: v.literal('press'), messageId: v.string(), customId: v.string() }),
    v.object({ type: v.literal('dismiss'), messageId: v.string() }),
    v.object({
      type: v.literal('profile'),
      name: v.string(),
      locale: v.picklist(Object.keys(LANGUAGES) as Locale[]),
    }),
  ]),
);

/** The playground's one channel: it makes each tab a person, acts for them, and shows them what they may see. */
export class Channel {
  private readonly profiles: Profile[];
  private readonly tabs = new Map<Profile, WebSocket>();

  constructor(
    private readonly discord: StandIn,
    private readonly clock: Clock,
    private readonly data: string,
    private readonly crowd: number,
    private readonly commands: Registered[],
  ) {
    const saved = loadChannel(data);
    if (saved) {
      // Earlier releases saved no pings, and the first saved a language with each place, which this server lacks.
      const messages = saved.discord.messages.map(({ message, files }) => ({
        message: { ...message, pinged: message.pinged ?? [] },
        files,
        place: PLACE,
      }));
      discord.restore({ ...saved.discord, messages });
    }
    this.profiles = saved?.profiles ?? newProfiles();
    discord.onChange((message, isDeleted) => {
      this.save();
      const event: ToTab = isDeleted
        ? { type: 'deleted', messageId: message.id }
        : { type: 'message', message };
      for (const profile of this.tabs.keys()) if (maySee(profile, message)) this.tell(profile, event);
    });
  }

  /** Gives a tab the person that it had before, or a free one if another tab has taken that person. */
  admit(tab: WebSocket, formerId: string | null): void {
    tab.on('error', () => tab.terminate());
    const free = this.profiles.filter((profile) => !this.tabs.has(profile));
    const profile = free.find(({ id }) => id === formerId) ?? free[0];
    if (!profile) {
      tab.close(NO_ROOM, `All ${this.profiles.length} people are taken. Close another tab to join.`);
      return;
    }
    this.tabs.set(profile, tab);
    tab.on('close', () => {
      this.tabs.delete(profile);
      this.announceMembers();
    });
    tab.on('message', async (json) => {
      const request = v.safeParse(fromTab, String(json));
      if (!request.success) return this.tell(profile, { type: 'problem', text: 'Reload this page.' });
      const text = await this.act(profile, request.output).catch((error: Error) => error.message);
      const typed = request.output.type === 'command' ? request.output.text : undefined;
      if (text) this.tell(profile, { type: 'problem', text, typed });
      if (request.output.type === 'press')
        this.tell(profile, { type: 'pressEnded', messageId: request.output.messageId });
    });
    const messages = this.visibleTo(profile);
    this.tell(profile, {
      type: 'hello',
      you: profile.id,
      members: this.members(),
      crowd: this.crowd,
      commands: this.commands,
      messages,
    });
    this.announceMembers();
  }

  /** Returns what went wrong, if anything did. */
  private async act(profile: Profile, request: FromTab): Promise<string | undefined> {
    if (request.type === 'profile') return this.rename(profile, request.name, request.locale);
    if (request.type === 'command') {
      const command = parseCommand(request.text, this.commands, this.people());
      if (typeof command === 'string') return command;
      return this.problemWith(await this.discord.command(personOf(profile), PLACE, command));
    }
    const message = this.visibleTo(profile).find(({ id }) => id === request.messageId);
    if (!message) return 'That message is gone.';
    if (request.type === 'press') {
      return this.problemWith(await this.discord.press(personOf(profile), message.id, request.customId));
    }
    if (!message.privateTo) return 'Only a private reply can be dismissed.';
    this.discord.deleteMessage(message.id);
  }

  private problemWith({ ok }: Outcome): string | undefined {
    // A silent acknowledgement changes no message, so nothing has saved its token, which the bot may use.
    this.save();
    return ok ? undefined : 'This interaction failed. Try again.';
  }

  private rename(profile: Profile, typedName: string, locale: Locale): string | undefined {
    const name = tidyName(typedName);
    const problem = nameProblem(
      name,
      this.people().filter(({ id }) => id !== profile.id),
    );
    Object.assign(profile, problem ? { locale } : { name, locale });
    this.save();
    this.announceMembers();
    return problem;
  }

  private people(): Person[] {
    return [...this.profiles, this.discord.bot];
  }

  private members(): Member[] {
    const { id, name } = this.discord.bot;
    const people = this.profiles.map((profile) => ({ ...profile, isHere: this.tabs.has(profile) }));
    return [...people, { id, name, bot: true, isHere: true }];
  }

  private visibleTo(profile: Profile): Message[] {
    return this.discord.messages(PLACE.channel).filter((message) => maySee(profile, message));
  }

  private announceMembers(): void {
    for (const profile of this.tabs.keys()) this.tell(profile, { type: 'members', members: this.members() });
  }

  private tell(profile: Profile, event: ToTab): void {
    this.tabs.get(profile)?.send(JSON.stringify({ ...event, now: this.clock.now() }));
  }

  private save(): void {
    saveChannel(this.data, { profiles: this.profiles, discord: this.discord.snapshot() });
  }
}

function newProfiles(): Profile[] {
  return NAMES.map((name, place) => ({ id: String(FIRST_ID + BigInt(place)), name, locale: 'en-US' }));
}

/** Everyone can manage the server. The first person can also manage messages, and so stop anyone's game. */
function personOf(profile: Profile): Person {
  return { ...profile, permissions: AS_MANAGER | (profile.id === String(FIRST_ID) ? AS_MODERATOR : 0n) };
}

function maySee({ id }: Profile, { privateTo }: Message): boolean {
  return !privateTo || privateTo === id;
}
