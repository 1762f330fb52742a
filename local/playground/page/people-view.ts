import { LANGUAGES, type Locale, type Member } from '../protocol.ts';
import { known, send, you } from './connection.ts';
import { byId, type Child, el } from './dom.ts';

const dialog = byId<HTMLDialogElement>('profile');
const name = byId<HTMLInputElement>('name');
const language = byId<HTMLSelectElement>('language');

language.append(...Object.entries(LANGUAGES).map(([value, label]) => el('option', { value }, label)));

byId('you').onclick = () => {
  name.value = you()?.name ?? '';
  language.value = you()?.locale ?? '';
  dialog.returnValue = '';
  dialog.showModal();
};

dialog.onclose = () => {
  if (dialog.returnValue === 'save')
    send({ type: 'profile', name: name.value, locale: language.value as Locale });
};

export function showPeople(): void {
  const yourself = you() as Member;
  document.title = `${yourself.name} · Snapwar playground`;
  byId('you').replaceChildren(...badge(yourself));
  byId('you').ariaLabel = `You are ${yourself.name}. Change your name or language`;
  const here = known.members.filter(({ isHere }) => isHere);
  byId('members').replaceChildren(...here.map((member) => el('li', {}, ...badge(member))));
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
