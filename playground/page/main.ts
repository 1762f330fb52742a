import { ALL_CARDS } from '../../core/cards/card.ts';
import { setClockMoving, showTime } from './clock-view.ts';
import { offerFromBot, run, showProblem } from './command-box.ts';
import { connect } from './connection.ts';
import { byId, el } from './dom.ts';
import { listenToInput } from './input.ts';
import { markFrozenBoards, remove, show, showAll, unlock } from './message-list.ts';
import { showPeople } from './people-view.ts';
import { showPings } from './pings.ts';
import { tickTimes } from './timestamps.ts';

const EXAMPLES = [
  ['/snap start', 'Race three computers: run this, then press Start.'],
  ['/snap party', 'No seats: everyone who spots a match scores.'],
  ['/snap daily', 'Twenty flips alone, at your own pace.'],
  ['/war @Snapwar', 'Play War against the computer.'],
  ['/war @Snapwar mode:tactics', 'Choose your cards, and outguess the computer.'],
  ['/snap start mode:watch', 'Watch the computers play.'],
  ['/snap help', 'Read the rules.'],
  ['/snap leaderboard', 'See who leads.'],
] as const;

for (const [command, purpose] of EXAMPLES) {
  const onclick = () => run(command);
  byId('examples').append(el('button', { onclick }, el('b', {}, command), el('span', {}, purpose)));
  byId('shortcuts').append(el('button', { type: 'button', title: purpose, onclick }, command));
}

// Loaded now and kept, so that no card is slow to appear when it is flipped.
document.body.append(
  el('div', { hidden: true }, ...ALL_CARDS.map(({ code }) => el('img', { src: `/cards/${code}.png` }))),
);

const theme = document.documentElement.style;
theme.colorScheme = localStorage.getItem('theme') ?? '';
byId('theme').onclick = () => {
  const isDark = theme.colorScheme
    ? theme.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  theme.colorScheme = isDark ? 'light' : 'dark';
  localStorage.setItem('theme', theme.colorScheme);
};

connect((event) => {
  if ('members' in event) showPeople();
  if (event.type === 'hello') showAll(event.messages);
  if (event.type === 'message') show(event.message);
  if (event.type === 'deleted') remove(event.messageId);
  if (event.type === 'pressEnded') unlock(event.messageId);
  if (event.type === 'problem') showProblem(event.text, event.typed);
  if (event.type === 'suggestions') offerFromBot(event.typed, event.suggestions);
  if (event.type === 'clock') setClockMoving(event.isMoving);
  if ('members' in event) showPings();
});
for (const redraw of [tickTimes, showTime, showPings]) setInterval(redraw, 250);
setInterval(markFrozenBoards, 1000);
listenToInput();
