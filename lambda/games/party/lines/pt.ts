import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/pt.ts';
import type { PartyLines } from './en.ts';

const { count } = numbersIn('pt-PT');

export const lines: PartyLines = {
  ...base,
  commands: {
    ...base.commands,
    party: 'Comece uma partida em que o canal todo pode jogar',
    partyRounds: 'Quantas rodadas jogar (padrão 40)',
    partyRule: 'O que vale como acerto (padrão pair: duas do mesmo valor)',
  },
  buttons: {
    ...base.buttons,
    score: 'Meus pontos',
  },
  party: {
    aRule: 'uma das regras sugeridas ao digitar, como `run` ou `today`',
    todaysRule: 'a regra do desafio de hoje',
    otherRules:
      'Use `rule:` para jogar com qualquer uma das 28 regras do desafio diário, ou `rule:today` para a de hoje.',
    rule: (match) =>
      `Qualquer um pode jogar, a partir de qualquer rodada. Quando você vê ${match}, **Snap!** vale de 50 a 100 pontos: quanto antes, mais. Errar custa 100.`,
    unranked: (rounds) => `Não vale ranking: são necessárias ${rounds} rodadas ou mais.`,
    playing: (amount) => `${amount} jogando`,
    late: (amount) => `${amount} tarde`,
    nobody: 'Ninguém pontua.',
    right: (amount, time) => `${count(amount, 'acerto', 'acertos')} · melhor ${time}`,
    wrong: (amount, points) => `${count(amount, 'erro', 'erros')} · ${points} cada`,
    played: (amount) => `${count(amount, 'pessoa jogou', 'pessoas jogaram')}.`,
    score: (points, place, people) => `Seus pontos: **${points}**. Sua posição: **${place}** de ${people}.`,
    noScoreYet: 'Você ainda não tem pontos. Você entra com seu primeiro grito, assim que a rodada fechar.',
    noScore: 'Você não gritou nesta partida, então não tem pontos.',
    full: (most) => `Você não tem pontos, porque só pontuam as primeiras ${most} pessoas a apertar.`,
    open: 'aberto a todos',
    noMatch: 'Não tem par!',
    early: (amount) => `${amount} cedo demais`,
  },
  invitation: {
    title: 'Hora da festa!',
    text: (minutes) =>
      `Snap para o canal todo. A festa começa ${minutes} minutos depois que a primeira pessoa entrar. Chame alguém!`,
    join: 'Entrar',
    starts: (when) => `Começa ${when}`,
    lapsed: 'Este convite expirou. `/snap party` abre uma festa a qualquer hora.',
  },
  refusals: {
    ...base.refusals,
    notInParty: 'Só quem organiza, ou quem já gritou nesta partida, pode fazer isso.',
  },
  help: {
    ...base.help,
    party: {
      title: 'Festa',
      pitch: 'Snap para o canal todo, valendo pontos.',
      rules: [
        'Digite `/snap party`. Não há sala de espera: qualquer um pode jogar, a partir de qualquer rodada.',
        'Cada rodada mostra quatro cartas. Quando duas têm o mesmo valor, aperte **Snap!** Quem acerta ganha de 50 a 100 pontos: quanto antes, mais. Errar custa 100.',
        '🏆 Vence quem tiver mais pontos após a última rodada.',
      ],
    },
  },
};
