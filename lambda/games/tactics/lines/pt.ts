import { lines as base } from '../../../kit/lines/pt.ts';
import type { TacticsLines } from './en.ts';

const RULES =
  'Cada um tem as cartas de 2 a 10, e cada uma vale uma vez. Toda rodada tem um prêmio, que vale o seu número. Os dois escolhem uma carta em segredo, e a mais alta leva o prêmio. No empate, a sorte decide. Vence quem fizer 28 pontos.';

export const lines: TacticsLines = {
  ...base,
  commands: {
    ...base.commands,
    tactics: 'você escolhe suas cartas',
    bots: 'O nível do computador na tática (padrão: normal)',
  },
  buttons: {
    ...base.buttons,
    resign: 'Desistir',
    concede: 'Sim, desisto',
    playOn: 'Continuar',
    claim: 'Pedir a vitória',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tática: um desafio',
    challenge: (challenger, opponent) =>
      `${challenger} desafia ${opponent} para uma Guerra em que se escolhe a carta.`,
  },
  tactics: {
    prize: 'Prêmio',
    points: (amount) => `${amount} pontos`,
    goal: (points) => `Vence quem chegar a ${points}`,
    toCome: (prizes) => `Faltam: ${prizes}`,
    lastPrize: 'Este é o último prêmio',
    rules: (prize) => [
      'Aperte uma carta, em segredo.',
      `A mais alta leva ${prize} pontos.`,
      'Cada carta só vale uma vez.',
    ],
    previous: 'Rodada anterior',
    takes: (name, prize) => `${name} levou ${prize} pontos`,
    winsWar: (name, prize) => `Guerra! ${name} levou ${prize}`,
    bothChoose: 'Os dois escolhem a carta',
    yourTurn: 'Escolha sua carta',
    hasChosen: (name) => `${name} já escolheu`,
    resigning: (name) => `${name}, vai desistir?`,
    topRows: (name) => `Duas filas de cima: ${name}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} desistiu.`,
    claimed: (name) => `${name} não escolheu, e a vitória foi pedida.`,
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Você escolheu seu ${card}, e não dá para mudar. Agora é a vez do seu adversário.`,
    spent: (card) => `Você já jogou seu ${card}. Escolha uma carta que ainda tenha.`,
    claimFrom: (when) =>
      `Seu adversário tem cinco minutos para escolher.\nVocê poderá pedir a vitória: ${when}`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Essa rodada já acabou. Escolha uma carta para o novo prêmio.',
    chooseFirst:
      'Escolha sua carta primeiro. Se o adversário ficar cinco minutos sem escolher, você poderá pedir a vitória.',
    tooManyOpen: 'Você já abriu dez partidas de tática. Termine uma ou desista dela antes de começar outra.',
  },
  stats: {
    ...base.stats,
    rating: 'Pontuação',
    ratings: 'Pontuação na tática',
    ratingLists: 'As pontuações de tática, que voltam a 1000',
    ratingRule: 'Todos começam com 1000 e aparecem após três partidas contra pessoas.',
    noRatings:
      'Ninguém jogou aqui três partidas de tática contra pessoas. Digite `/war mode:tactics` e escolha alguém!',
  },
  help: {
    ...base.help,
    tactics: {
      title: 'Tática',
      pitch: 'Uma Guerra com escolha: adivinhe o adversário.',
      rules: [
        'Digite `/war mode:tactics` e escolha um `opponent`, ou você mesmo para jogar contra o computador. Não há relógio, então pode levar dias. Digite de novo para trazer o tabuleiro de volta.',
        RULES,
        'Se o adversário não escolher até cinco minutos depois de você, aperte **Pedir a vitória**. As partidas entre pessoas valem pontuação: `/snap leaderboard game:war`.',
      ],
    },
  },
};
