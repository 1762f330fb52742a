// What `/snap posts` shows an admin.

import { dateOf } from '../calendar.ts';
import { COLOUR, type Message, message, small } from '../drawing/message.ts';
import { linesIn } from '../languages/catalogue.ts';
import type { PostLines } from './lines/en.ts';
import { LINES } from './lines/index.ts';
import { dueAt, isPosting, isResting, nextInvitation, nextPost, type Schedule } from './schedule.ts';
import type { Before, Halt } from './store.ts';

export async function statusView(locale: string, stored: Before, halt: Halt, now: number): Promise<Message> {
  const lines = await linesIn(LINES, locale);
  const { status } = lines;
  const { plan } = stored;
  if (!plan?.isOn)
    return message({ title: status.off, description: status.howToTurnOn, color: COLOUR.quiet });

  const schedule = { ...stored, plan };
  const paragraphs = [
    settingsOf(lines, schedule, now, locale),
    plan.stopped ? stopOf(lines, plan.stopped) : progressOf(lines, schedule, halt, now),
    small(status.howToChange),
  ];
  const description = paragraphs.join('\n\n');
  return isPosting(plan) && !halt.refusedToken
    ? message({ title: status.on, description, color: COLOUR.won })
    : message({ title: status.stopped, description, color: COLOUR.wrong });
}

/** A time that each reader's app shows in their own zone and language. */
export function timestamp(at: number, style: 'F' | 'f' | 't' | 'R'): string {
  return `<t:${Math.ceil(at / 1000)}:${style}>`;
}

function settingsOf({ status }: PostLines, schedule: Schedule, now: number, locale: string): string {
  const { plan, calendar } = schedule;
  const invitation = nextInvitation(schedule, now);
  const weekday =
    invitation && dateOf(invitation.day).toLocaleDateString(locale, { weekday: 'long', timeZone: 'UTC' });
  return [
    status.morning(`<#${plan.channel}>`, clockTime(plan.hour)),
    plan.party && weekday ? status.party(weekday, clockTime(plan.party.hour)) : status.noParty,
    small(status.zone(`\`${calendar.zone}\``)),
  ].join('\n');
}

function stopOf(
  { status, reasons }: PostLines,
  { reason, at }: NonNullable<Schedule['plan']['stopped']>,
): string {
  return `**${reasons[reason]}**\n${status.stoppedAt(timestamp(at, 'R'))}`;
}

function progressOf({ status }: PostLines, schedule: Schedule, halt: Halt, now: number): string {
  const post = nextPost(schedule, now);
  if (halt.refusedToken) return status.badToken;
  if (!post || isResting(schedule, post.day)) return status.resting;
  const at = Math.max(dueAt(schedule, now) ?? 0, halt.until ?? 0);
  if (post.at > now) return status.next(`${timestamp(at, 'f')} (${timestamp(at, 'R')})`);
  const hasFailed = Boolean(schedule.plan.claim?.failures) || (halt.until ?? 0) > now;
  return hasFailed ? status.retrying(timestamp(Math.max(at, now), 'R')) : status.posting;
}

function clockTime(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}
