import { ruleOfDay } from '../../../core/games/match-rules.ts';
import type { Morning, PostPart } from '../../door/index.ts';
import { playButton } from './heading.ts';
import type { DailyLines } from './lines/en.ts';

export async function morning({ lines, day }: Morning<DailyLines>): Promise<PostPart> {
  return {
    paragraphs: [`**${lines.daily.title}**\n${lines.rules[ruleOfDay(day)].hint}`],
    buttons: [playButton(lines)],
  };
}
