import type { APIEmbed, APIEmbedField } from 'discord.js';
import { DAILY_FLIPS, dailyFlip, dailyScore, MISTAKE_MS } from '../../../core/games/daily.ts';
import { matchingCards, ruleExample, ruleOfDay } from '../../../core/games/match-rules.ts';
import {
  button,
  COLOUR,
  cardFace,
  fingerprintFooter,
  fitName,
  type Look,
  type Message,
  message,
  REPLAY,
  type Replay,
  STYLE,
  small,
  TRANSCRIPT,
  type Views,
} from '../../door/index.ts';
import { cardHeading } from '../../kit/drawing/cards.ts';
import { transcriptOf } from '../../kit/drawing/transcript.ts';
import { hintOf } from '../../kit/match-rules/hint.ts';
import { playButton, showTime, titleOf, type Words } from './heading.ts';
import type { DailyLines } from './lines/en.ts';
import {
  ANSWER,
  type DailyState,
  dayOf,
  NO_GAME,
  PRACTICE,
  SHARE,
  START,
  type StoredScript,
  TODAY,
} from './state.ts';

const PENALTY = `+${MISTAKE_MS / 1000}s`;
const MARKS_A_ROW = 10;
/** Discord trims spaces from a label, but not these blanks, which make a wider target for a thumb. */
const PADDING = '\u2800'.repeat(3);

type DailyLook = Look<DailyLines>;

export const views: Views<DailyState, StoredScript, DailyLines> = {
  /** Every flip has as many lines, so that the buttons stay put. */
  board(look, { id, seed, state: { rule, isPractice, answers } }) {
    const { flip: words, buttons, daily } = look.lines;
    const flip = answers.length + 1;
    const dealt = dailyFlip(seed, rule, flip);
    const wasRight = dailyScore({ seed, answers }).marks.at(-1);
    const news =
      wasRight === undefined
        ? `⏱️ ${words.first}`
        : `${markOf(wasRight)} ${wasRight ? words.right : words.wrong(PENALTY)}`;
    const embed = {
      title: words.title(flip, DAILY_FLIPS),
      description: [cardHeading(look, dealt.cards), hintOf(look, rule, dealt), news].join('\n'),
      color: wasRight === false ? COLOUR.wrong : COLOUR.table,
      footer: isPractice ? { text: daily.uncounted } : fingerprintFooter(look.lines, seed),
    };
    return message(embed, [
      button(PADDING + buttons.snap + PADDING, ANSWER.id(id, { flip, snap: 1 }), STYLE.primary),
      button(PADDING + buttons.pass + PADDING, ANSWER.id(id, { flip, snap: 0 })),
    ]);
  },

  final: (look, replay) => resultView(look, replay, []),

  pages(look, script) {
    const { flip: words, buttons } = look.lines;
    const { marks } = dailyScore(script);
    return script.answers.map(({ snap, ms }, index) => {
      const title = words.title(index + 1, DAILY_FLIPS);
      const isRight = marks[index] === true;
      function embed(): APIEmbed {
        const { cards, before, match } = dailyFlip(script.seed, script.rule, index + 1);
        const said = [snap ? buttons.snap : buttons.pass, showTime(look, ms), ...(isRight ? [] : [PENALTY])];
        const rows = [
          cardHeading(look, cards, { marked: matchingCards(cards, script.rule, before), rule: script.rule }),
          match ? words.match : words.noMatch,
          `${markOf(isRight)} ${said.join(' · ')}`,
          small(hintOf(look, script.rule, { before })),
        ];
        return { title, description: rows.join('\n'), color: isRight ? COLOUR.won : COLOUR.wrong };
      }
      return { embed, caption: title, isHighlight: !isRight };
    });
  },

  namedSeats: () => [],

  nextHighlight: ({ buttons }) => buttons.nextMistake,

  transcript: (names, { isPractice, day, ...script }) => transcriptOf({ names, game: 'daily', ...script }),

  help: ({ help }) => ({ ...help.daily, command: '/snap daily' }),
};

/** The first screen, which must teach the whole game. */
export function introView(look: DailyLook, day: number, streak: number): Message {
  const { daily, flip, rules, buttons } = look.lines;
  const rule = ruleOfDay(day);
  const { match, miss, before } = ruleExample(rule);
  const marked = matchingCards(match, rule, before);
  const rows = [
    daily.rule(rules[rule].match),
    ...(before ? [daily.before(cardFace(look.emojis, before))] : []),
    // A heading has more room above it than below, so each caption comes after its cards.
    cardHeading(look, match, { marked, rule }),
    `${flip.match} → **${buttons.snap}**`,
    cardHeading(look, miss),
    `${flip.noMatch} → **${buttons.pass}**`,
    '',
    `${daily.ownCards} ${daily.scoring}`,
    ...(streak > 0 ? [`🔥 ${daily.labelled(daily.streak, daily.days(streak))}`] : []),
  ];
  const embed = { title: titleOf(look, day), description: rows.join('\n'), color: COLOUR.table };
  return {
    ...message({ ...embed, footer: { text: daily.uncounted } }, [
      button(buttons.start, START.id(NO_GAME, { day }), STYLE.success),
      button(buttons.practice, PRACTICE.id(NO_GAME, { day })),
    ]),
    content: small(look.lines.notices.previews),
  };
}

/** `rows` say where the try stands. */
export function resultView(words: Words, { id, script }: Replay<StoredScript>, rows: string[]): Message {
  const { buttons, daily } = words.lines;
  const day = dayOf(id, script);
  const [replay, practice] = [
    button(buttons.replay, REPLAY.id(id)),
    button(buttons.practice, PRACTICE.id(NO_GAME, { day })),
  ];
  const description = [
    ...scoreRows(words, script),
    ...forgivenRows(words, script),
    '',
    ...(script.isPractice ? [daily.uncounted] : rows),
  ].join('\n');
  if (script.isPractice)
    return message({ title: buttons.practice, description, color: COLOUR.quiet }, [
      replay,
      practice,
      button(buttons.today, TODAY.id(NO_GAME), STYLE.primary),
    ]);
  return message(
    { title: titleOf(words, day), description, color: COLOUR.gold },
    [button(buttons.share, SHARE.id(id), STYLE.primary), replay],
    [practice, button(buttons.transcript, TRANSCRIPT.id(id))],
  );
}

export function sharedView(
  words: Words,
  { id, script }: Replay<StoredScript>,
  name: string,
  rows: string[],
  fields: APIEmbedField[],
): Message {
  const description = [`**${fitName(name)}**`, ...scoreRows(words, script), '', ...rows].join('\n');
  return message({ title: titleOf(words, dayOf(id, script)), description, color: COLOUR.gold, fields }, [
    playButton(words.lines),
  ]);
}

function scoreRows(words: Words, script: StoredScript): string[] {
  const { daily, rules } = words.lines;
  const { marks, mistakes, totalMs } = dailyScore(script);
  const penalty = mistakes > 0 ? ` (+${(mistakes * MISTAKE_MS) / 1000}s)` : '';
  return [
    `# ${showTime(words, totalMs)}`,
    marks.slice(0, MARKS_A_ROW).map(markOf).join(''),
    marks.slice(MARKS_A_ROW).map(markOf).join(''),
    daily.mistakes(mistakes) + penalty,
    small(rules[script.rule].hint),
  ];
}

function forgivenRows(words: Words, script: StoredScript): string[] {
  const { forgiven } = dailyScore(script);
  if (!forgiven) return [];
  const [slowest, counted] = [
    showTime(words, script.answers[forgiven.index]?.ms ?? 0),
    showTime(words, forgiven.ms),
  ];
  return slowest === counted ? [] : [small(words.lines.daily.forgiven(slowest, counted))];
}

function markOf(isRight: boolean): string {
  return isRight ? '✅' : '❌';
}
