import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Registered } from '../lambda/slash-commands.ts';
import type { Message, Outcome, Person, StandIn } from '../standin/discord.ts';
import { questionForBot } from './completion.ts';
import type { MovableClock } from './movable-clock.ts';
import { newProfiles, type Profile, personOf, roleOf } from './people.ts';
import {
  CLOCK_STEPS,
  type FromTab,
  LANGUAGES,
  type Locale,
  type Member,
  nameProblem,
  type ToTab,
  tidyName,
} from './protocol.ts';
import { loadChannel, saveChannel } from './saved-files.ts';
import { parseCommand } from './typed-command.ts';

/** It has no `locale`, like any Discord server that is not a Community. */
export const PLACE = { guild: '1300000000000000001', channel: '1300000000000000002' };

const fromTab: v.GenericSchema<string, FromTab> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.literal('command'), text: v.string() }),
    v.object({ type: v.literal('autocomplete'), text: v.string() }),
    v.object({ type: v.literal('press'), messageId: v.string(), customId: v.string() }),
    v.object({ type: v.literal('dismiss'), messageId: v.string() }),
    v.object({ type: v.literal('seen'), messageId: v.string() }),
    v.object({ type: v.literal('moveClock'), ms: v.picklist(Object.values(CLOCK_STEPS)) }),
    v.object({
      type: v.literal('profile'),
      name: v.string(),
      locale: v.picklist(Object.keys(LANGUAGES) as Locale[]),
    }),
  ]),
);

interface Tab {
  socket: WebSocket;
  profile: Profile;
}

/** The playground's one channel: it makes each tab a person, acts for them, and shows them what they may see. */
export class Channel {
  private readonly profiles: Profile[];
  private readonly unseenPings: Record<string, string[]>;
  private readonly tabs = new Set<Tab>();

  constructor(
    private readonly discord: StandIn,
    private readonly clock: MovableClock,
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
    this.unseenPings = saved?.unseenPings ?? {};
    discord.onChange((message, isDeleted) => this.showChange(message, isDeleted));
    discord.onPing((personId, { id }) => this.setPings(personId, [...this.pingsOf(personId), id]));
    clock.onMove(() => this.tellAll({ type: 'clock', isMoving: clock.isMoving }));
  }

  /** Gives a tab the person that it asks for, or else the first who has no tab. */
  admit(socket: WebSocket, wantedId: string | null): void {
    const profile =
      this.profiles.find(({ id }) => id === wantedId) ??
      this.profiles.find((one) => !this.isHere(one)) ??
      (this.profiles[0] as Profile);
    const tab = { socket, profile };
    this.tabs.add(tab);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      this.tabs.delete(tab);
      this.announceMembers();
    });
    socket.on('message', (json) => this.hear(tab, String(json)));
    this.tell(tab, {
      type: 'hello',
      you: profile.id,
      members: this.members(),
      crowd: this.crowd,
      commands: this.commands,
      messages: this.visibleTo(profile),
    });
    this.tell(tab, { type: 'clock', isMoving: this.clock.isMoving });
    this.announceMembers();
  }

  private async hear(tab: Tab, json: string): Promise<void> {
    const { success, output: request } = v.safeParse(fromTab, json);
    if (!success) return this.tell(tab, { type: 'problem', text: 'Reload this page.' });
    const work =
      request.type === 'moveClock'
        ? this.clock.moveOn(request.ms)
        : this.clock.waitFor(this.act(tab, request));
    const text = await work.catch((error: Error) => error.message);
    const typed = request.type === 'command' ? request.text : undefined;
    if (text) this.tell(tab, { type: 'problem', text, typed });
    if (request.type === 'press') this.tell(tab, { type: 'pressEnded', messageId: request.messageId });
  }

  /** Returns what went wrong, if anything did. */
  private async act(tab: Tab, request: Exclude<FromTab, { type: 'moveClock' }>): Promise<string | undefined> {
    const { profile } = tab;
    if (request.type === 'profile') return this.rename(profile, request.name, request.locale);
    if (request.type === 'autocomplete') return this.autocomplete(tab, request.text);
    if (request.type === 'seen') return this.clearPing(profile.id, request.messageId);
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

  private async autocomplete(tab: Tab, typed: string): Promise<string | undefined> {
    const question = questionForBot(typed, this.commands, this.people());
    if (!question) return;
    const { command, focused, line } = question;
    const { choices } = await this.discord.autocomplete(personOf(tab.profile), PLACE, command, focused);
    if (!choices) return 'Loading options failed.';
    const suggestions = choices.map(({ name, value }) => ({
      label: name,
      hint: '',
      text: `${line}${value} `,
    }));
    this.tell(tab, { type: 'suggestions', typed, suggestions });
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

  private showChange(message: Message, isDeleted: boolean): void {
    this.save();
    const event: ToTab = isDeleted
      ? { type: 'deleted', messageId: message.id }
      : { type: 'message', message };
    for (const tab of this.tabs) if (maySee(tab.profile, message)) this.tell(tab, event);
    if (isDeleted) for (const personId of message.pinged) this.clearPing(personId, message.id);
  }

  private pingsOf(personId: string): string[] {
    return this.unseenPings[personId] ?? [];
  }

  private clearPing(personId: string, messageId: string): undefined {
    this.setPings(
      personId,
      this.pingsOf(personId).filter((id) => id !== messageId),
    );
  }

  private setPings(personId: string, messageIds: string[]): void {
    this.unseenPings[personId] = messageIds;
    this.save();
    this.announceMembers();
  }

  private people(): Person[] {
    return [...this.profiles, this.discord.bot];
  }

  private members(): Member[] {
    const { id, name } = this.discord.bot;
    const people = this.profiles.map((profile) => ({
      ...profile,
      role: roleOf(profile).title,
      isHere: this.isHere(profile),
      unseenPings: this.pingsOf(profile.id),
    }));
    return [...people, { id, name, bot: true, isHere: true, unseenPings: [] }];
  }

  private isHere(profile: Profile): boolean {
    return [...this.tabs].some((tab) => tab.profile === profile);
  }

  private visibleTo(profile: Profile): Message[] {
    return this.discord.messages(PLACE.channel).filter((message) => maySee(profile, message));
  }

  private announceMembers(): void {
    this.tellAll({ type: 'members', members: this.members() });
  }

  private tellAll(event: ToTab): void {
    for (const tab of this.tabs) this.tell(tab, event);
  }

  private tell({ socket }: Tab, event: ToTab): void {
    socket.send(JSON.stringify({ ...event, now: this.clock.now() }));
  }

  private save(): void {
    const { profiles, unseenPings } = this;
    saveChannel(this.data, { profiles, unseenPings, discord: this.discord.snapshot() });
  }
}

function maySee({ id }: Profile, { privateTo }: Message): boolean {
  return !privateTo || privateTo === id;
}
