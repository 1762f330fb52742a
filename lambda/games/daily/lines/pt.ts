import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/pt.ts';
import type { DailyLines } from './en.ts';

const { count } = numbersIn('pt-PT');

export const lines: DailyLines = {
  ...base,
  commands: {
    ...base.commands,
    daily: 'Jogue as 20 rodadas de hoje, a sós e no seu ritmo',
  },
  buttons: {
    ...base.buttons,
    pass: 'Passo',
    practice: 'Treinar',
    share: 'Compartilhar',
    play: 'Jogar',
    today: 'Tentativa de hoje',
    nextMistake: 'Próximo erro',
  },
  flip: {
    title: (number, flips) => `Rodada ${number}/${flips}`,
    first: 'O tempo está correndo.',
    right: 'Anterior: certa',
    wrong: (penalty) => `Anterior: errada, ${penalty}`,
    match: 'A regra vale',
    noMatch: 'A regra não vale',
  },
  daily: {
    title: 'Snap do dia',
    time: (ms) => `${(ms / 1000).toFixed(1).replace('.', ',')}s`,
    rule: (match) =>
      `As cartas são viradas 20 vezes. Aperte **Snap!** se vir **${match}**. Se não, aperte **Passo**.`,
    scoring:
      'Vence o menor tempo total, e cada erro soma 10s. **Começar** inicia sua única tentativa de hoje.',
    uncounted: 'O treino não conta.',
    mistakes: (amount) => count(amount, 'erro', 'erros'),
    place: 'Posição de hoje',
    placeYesterday: 'Posição de ontem',
    best: 'Recorde na regra',
    streak: 'Sequência',
    longest: 'Maior sequência',
    played: 'Dias jogados',
    days: (amount) => count(amount, 'dia', 'dias'),
    next: (when) => `Próximo desafio: ${when}`,
    nextIsOpen: 'Já há um novo desafio.',
    fastest: 'Melhores de hoje',
    yesterday: 'Venceu ontem',
    empty: 'Ninguém terminou o desafio de hoje aqui ainda. Comece você!',
    shared: 'Você já compartilhou este resultado.',
    tooOld: 'Essa tentativa era de um dia anterior. Aqui está a de hoje.',
  },
  help: {
    ...base.help,
    daily: {
      title: 'Diário',
      pitch: 'Vinte rodadas a sós, no seu ritmo, com uma regra nova a cada dia.',
      rules: [
        'Digite `/snap daily` para ver a regra de hoje. Só você vê o jogo. Responda a 20 rodadas com **Snap!** se a regra valer, ou com **Passo**.',
        'Você tem uma tentativa por dia, e o dia muda à meia-noite UTC. Digite o comando de novo para continuar ou ver seu resultado. Pode **Treinar** à vontade.',
        '🏆 Vence o menor tempo total. Um erro soma 10s, e uma rodada conta no máximo 30s. A sequência perdoa um dia perdido em cada sete.',
      ],
    },
  },
};
