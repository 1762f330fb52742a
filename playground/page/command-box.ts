import { questionForBot, suggest } from '../completion.ts';
import type { Suggestion } from '../protocol.ts';
import { splitCommand } from '../typed-command.ts';
import { known, send, you } from './connection.ts';
import { byId, el } from './dom.ts';
import { setNotice } from './scrolling.ts';

const PROBLEM_SHOWN_MS = 8000;

export const commandBox = byId<HTMLInputElement>('command');
const menu = byId('suggestions');
const problem = byId('problem');

let suggestions: Suggestion[] = [];
let chosen = -1;
let lastCommand = '';
let problemTimer = 0;
/** The box holds a command that was refused, and that you have not begun to put right. */
let isHandedBack = false;

commandBox.oninput = () => type(commandBox.value);
commandBox.onpointerdown = () => {
  isHandedBack = false;
};
commandBox.onblur = () => offer([]);
// Keeps the focus in the box while a suggestion is clicked.
menu.onmousedown = (event) => event.preventDefault();

commandBox.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const best = suggestions[Math.max(chosen, 0)];
  const isUnfinished = chosen >= 0 || !splitCommand(commandBox.value, known.commands);
  if (event.key !== ' ' && event.key !== 'ArrowRight') isHandedBack = false;
  if (event.isComposing || event.shiftKey) return;
  if (step && best)
    offer(
      suggestions,
      (Math.max(chosen, step > 0 ? -1 : 0) + step + suggestions.length) % suggestions.length,
    );
  else if (step === -1 && commandBox.value === '') type(lastCommand);
  else if (best && (event.key === 'Tab' || (event.key === 'Enter' && isUnfinished))) type(best.text);
  else if (event.key === 'Escape' && best) offer([]);
  else if (event.key === 'Escape') type('');
  else return;
  event.preventDefault();
};

byId('composer').onsubmit = (event) => {
  event.preventDefault();
  if (commandBox.value.trim() && run(commandBox.value)) type('');
};

export function run(text: string): boolean {
  setNotice(problem, '');
  lastCommand = text.trim();
  return send({ type: 'command', text });
}

export function showProblem(text: string, typed: string | undefined): void {
  if (typed && commandBox.value === '') {
    commandBox.value = typed;
    isHandedBack = true;
  }
  setNotice(problem, text);
  clearTimeout(problemTimer);
  problemTimer = window.setTimeout(() => setNotice(problem, ''), PROBLEM_SHOWN_MS);
}

/** Shows the bot's suggestions, unless you have typed on or left the box since it was asked. */
export function offerFromBot(typed: string, offered: Suggestion[]): void {
  if (commandBox.value === typed && document.activeElement === commandBox) offer(offered);
}

export function isTyping(): boolean {
  return commandBox.value !== '' && !isHandedBack;
}

function type(text: string): void {
  isHandedBack = false;
  if (commandBox.value !== text) commandBox.value = text;
  setNotice(problem, '');
  offer(suggest(text, known.commands, known.members, you()));
  if (questionForBot(text, known.commands, known.members)) send({ type: 'autocomplete', text });
}

function offer(offered: Suggestion[], place = -1): void {
  [suggestions, chosen] = [offered, place];
  const options = offered.map(({ label, hint, text }, index) =>
    el(
      'div',
      {
        id: `suggestion-${index}`,
        role: 'option',
        ariaSelected: String(index === place),
        onclick: () => type(text),
      },
      el('b', {}, label),
      el('span', {}, hint),
    ),
  );
  menu.replaceChildren(...options);
  menu.hidden = options.length === 0;
  commandBox.ariaExpanded = String(!menu.hidden);
  commandBox.setAttribute('aria-activedescendant', options[place]?.id ?? '');
  options[place]?.scrollIntoView({ block: 'nearest' });
}
