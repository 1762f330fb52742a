import { LANGUAGES, type Locale, type Member, nameProblem, tidyName } from '../protocol.ts';
import { goOnAs, known, send, you } from './connection.ts';
import { byId, type Child, el } from './dom.ts';
import { pingCount, showOthersPings } from './pings.ts';

const dialog = byId<HTMLDialogElement>('profile');
const name = byId<HTMLInputElement>('name');
const language = byId<HTMLSelectElement>('language');

language.append(...Object.entries(LANGUAGES).map(([value, label]) => el('option', { value }, label)));

byId('you').onclick = () => {
  name.value = you()?.name ?? '';
  language.value = you()?.locale ?? '';
  dialog.returnValue = '';
  checkName();
  dialog.showModal();
};

byId('open-people').onclick = () => byId<HTMLDialogElement>('people').showModal();

name.oninput = checkName;
// The browser's own error bubble would cover the form's explanation.
name.oninvalid = (event) => {
  event.preventDefault();
  name.focus();
};

dialog.onclose = () => {
  if (dialog.returnValue === 'save')
    send({ type: 'profile', name: name.value, locale: language.value as Locale });
};

/** Checks the name here as well as on the server, so that a refusal leaves the form open and filled in. */
function checkName(): void {
  const others = known.members.filter(({ id }) => id !== known.youId);
  const problem = nameProblem(tidyName(name.value), others) ?? '';
  name.setCustomValidity(problem);
  byId('name-problem').textContent = problem;
}

export function showPeople(): void {
  const yourself = you() as Member;
  byId('you').replaceChildren(...badge(yourself));
  byId('you').ariaLabel = `You are ${yourself.name}. Change your name or language`;
  const here = known.members.filter(({ isHere }) => isHere);
  byId('members').replaceChildren(
    ...here.map((member) => el('li', {}, ...badge(member), pingCount(member.unseenPings))),
  );
  byId('choices').replaceChildren(...known.members.filter(({ bot }) => !bot).map(choice));
  showOthersPings();
  byId('crowd').replaceChildren(
    ...(known.crowd > 0
      ? [`A simulated crowd of ${known.crowd}, marked (sim), joins in parties and the daily.`]
      : ['For company at a party, start the playground with ', el('code', {}, '--crowd 30'), '.']),
  );
}

function choice(member: Member): HTMLElement {
  const isYou = member.id === known.youId;
  return el(
    'button',
    { type: 'button', className: 'quiet', disabled: isYou, onclick: () => goOnAs(member.id) },
    ...badge(member),
    pingCount(member.unseenPings),
    el('small', {}, isYou ? `You · ${member.role}` : (member.role ?? '')),
  );
}

function badge(member: Member): Child[] {
  const name = el('span', { className: 'who' }, member.name);
  if (member.bot) {
    return [
      el('img', { className: 'avatar', src: '/cards/AH.png', alt: '' }),
      name,
      el('span', { className: 'tag' }, 'APP'),
    ];
  }
  const avatar = el('span', { className: 'avatar', ariaHidden: 'true' }, [...member.name][0] ?? '');
  // The golden angle keeps neighbours' colours far apart.
  avatar.style.background = `hsl(${200 + known.members.indexOf(member) * 137.5} 60% 34%)`;
  return [avatar, name];
}
