import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/pt.ts';
import type { WarLines } from './en.ts';

const { count } = numbersIn('pt-PT');
const { cards } = base;

export const lines: WarLines = {
  ...base,
  commands: {
    ...base.commands,
    auto: 'joga sozinha (padrão com adversário)',
  },
  buttons: {
    ...base.buttons,
    skip: 'Pular para o fim',
    tactics: 'Jogar tática',
    ending: 'Pulando…',
  },
  ready: {
    ...base.ready,
    war: 'A carta mais alta vence. Empate dá guerra.',
  },
  battle: {
    title: (battle) => `Batalha ${battle}`,
    warTitle: (battle) => `Guerra! Batalha ${battle}`,
    lastTitle: (battle) => `Última batalha: ${battle}`,
    noCardLeft: (name) => `${name}: sem cartas`,
    takes: (name, amount) => `${name} leva ${cards(amount)}`,
    biggest: (battle) => `Destaque, na batalha ${battle}:`,
  },
  final: {
    ...base.final,
    fought: (battles, wars) =>
      `${count(battles, 'batalha', 'batalhas')} e ${count(wars, 'guerra', 'guerras')}.`,
  },
  help: {
    ...base.help,
    war: {
      title: 'Guerra',
      pitch: 'Um duelo de pura sorte, que corre sozinho.',
      rules: [
        'Digite `/war` e escolha em `opponent` seu adversário, que então aperta **Aceitar**. Escolha você mesmo para jogar contra o computador.',
        'Cada um tem metade do baralho e vira uma carta. A mais alta leva as duas, e o ás é a maior. Empate é guerra: cada um põe mais quatro e a última decide.',
        'O jogo corre sozinho, em cerca de um minuto.',
        '🏆 Vence quem ficar com todas as cartas.',
      ],
    },
  },
};
