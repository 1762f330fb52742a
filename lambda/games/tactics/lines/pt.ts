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
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tática: um desafio',
    challenge: (challenger, opponent) =>
      `${challenger} desafia ${opponent} para uma Guerra em que se escolhe a carta.`,
    openChallenge: (challenger) => `${challenger} desafia qualquer pessoa para Guerra com escolha.`,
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
    hasChosen: (name) => `${name} já escolheu`,
    resigning: (name) => `${name}, vai desistir?`,
    bothResigning: 'Os dois: vão desistir?',
    blueHand: (name) => `Azuis, depois de \`♠\`: ${name}`,
    unrated: 'Não vale: três por dia',
    youChose: (card) => `Você escolheu seu ${card}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} desistiu.`,
    claimed: (name) => `${name} não escolheu, e a vitória foi pedida.`,
    tooMany: 'Não vale pontuação: só contam as três primeiras partidas do dia de cada dupla.',
    unplayed: 'Não vale pontuação: acabou antes de os dois jogarem uma carta.',
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Você escolheu seu ${card}, e não dá para mudar. Agora é a vez do seu adversário.`,
    spent: (card) => `Você já jogou seu ${card}. Escolha uma carta que ainda tenha.`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Essa rodada já acabou. Escolha uma carta para o novo prêmio.',
    tooManyOpen: 'Você já abriu dez partidas de tática. Termine uma ou desista dela antes de começar outra.',
    asked: 'Para desistir, confirme no tabuleiro.',
    notAsked: 'Só quem pediu para desistir pode responder.',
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
        'Digite `/war` para desafiar qualquer pessoa, ou `/war mode:tactics` com um `opponent`. Escolha você mesmo para jogar contra o computador. Repita o desafio para trazer o tabuleiro.',
        RULES,
        'Pode levar dias: eu aviso quando for sua vez, e `/snap games` lista suas partidas. Depois de 12 horas, **Pedir vitória** envia uma última chamada, e 12 horas depois vence. A partida expira após 14 dias sem jogada.',
        'As três primeiras partidas do dia de cada dupla valem pontuação, se os dois jogaram uma carta: `/snap leaderboard game:war`.',
      ],
    },
  },
};
