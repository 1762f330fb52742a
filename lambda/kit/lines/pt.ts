import { numbersIn } from '../../languages/numbers.ts';
import { lines as base } from '../../languages/pt.ts';
import { rules } from '../match-rules/pt.ts';
import type { KitLines } from './en.ts';

const { count } = numbersIn('pt-PT');
const cards = (amount: number): string => count(amount, 'carta', 'cartas');

export const lines: KitLines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Desafie alguém para uma Guerra',
    pace: 'Quanto dura cada rodada: 2, 3 ou 6 segundos',
    opponent: 'Seu adversário (padrão: qualquer pessoa); escolha você mesmo para o computador',
  },
  buttons: {
    ...base.buttons,
    join: 'Entrar',
    leave: 'Sair',
    start: 'Começar',
    accept: 'Aceitar',
    decline: 'Recusar',
    nextWar: 'Próxima guerra',
    nextSnap: 'Próximo snap',
    computer: 'Jogar contra o computador',
    withdraw: 'Retirar',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'Guerra: um desafio',
    challenge: (challenger, opponent) => `${challenger} desafia ${opponent} para uma Guerra.`,
    lapses: (when) => `Prazo: ${when}`,
    openChallenge: (challenger) => `${challenger} desafia qualquer pessoa para Guerra.`,
  },
  rules,
  ready: {
    title: 'Prepare-se',
  },
  round: {
    title: (round, rounds) => `Rodada ${round}/${rounds}`,
    snaps: (name) => `Snap de ${name}!`,
    missed: 'Ninguém viu o par',
  },
  final: {
    ...base.final,
    rounds: (played) => `A rodada ${played} era a última.`,
    stopped: (played) => `Encerrada após a rodada ${played}. Não conta nas estatísticas.`,
    fastest: (name, time) => `Snap mais rápido: ${name}, ${time}`,
    resigned: (name, played) => `${name} desistiu após a rodada ${played}.`,
    ranked: 'Vale para a classificação.',
    unrankedOptions: (options) => `Não vale ranking, por causa de ${options}.`,
    wasReset: 'Não vale ranking: a classificação foi zerada durante a partida.',
    speedAlone: 'Os gritos ainda contam para a lista de rapidez.',
    tooFewMatches: 'Não vale ranking: saíram menos de três pares.',
    tooFewShouters: 'Não vale ranking: duas pessoas precisam gritar em algum par.',
  },
  refusals: {
    ...base.refusals,
    notSeated:
      'Você não está nesta partida. Pegue um lugar em uma sala, ou digite `/snap start` quando ela acabar.',
    alreadySeated: 'Você já tem um lugar.',
    started: 'Essa partida já começou. Se você não está nela, entre na próxima.',
    notHost: 'Só quem organiza pode fazer isso.',
    notChallenged: 'Só a pessoa desafiada pode aceitar. Digite `/war` para fazer seu desafio.',
    notAtWar: 'Só os dois jogadores podem fazer isso. Digite `/war` para fazer seu desafio.',
    selfChallenge: 'Você não pode se desafiar, mas o computador joga.',
    botChallenge: 'Outros bots não jogam, mas o computador sim.',
    opponentGone: 'Não tenho mais registro do seu adversário. Digite `/war` e escolha-o para jogar de novo.',
    hostsTooMany: 'Você já organiza três partidas. Termine uma antes de começar outra.',
    alreadyChallenged: 'Você já desafiou essa pessoa. Espere a resposta.',
    taken: 'Outra pessoa já aceitou. Digite `/war` para lançar seu próprio desafio.',
    ownChallenge: 'Este desafio é seu. Espere alguém aceitar.',
    alreadyPlaying: 'Vocês dois já têm uma partida. `/snap games` leva até ela.',
    shutOut: 'Essa pessoa não vê este canal. Digite o comando em um canal em comum.',
  },
  stats: {
    ...base.stats,
    war: (won, lost, drawn) =>
      `${count(won, 'vitória', 'vitórias')}, ${count(lost, 'derrota', 'derrotas')}, ${count(drawn, 'empate', 'empates')}`,
    games: 'Partidas',
    wins: 'Vitórias',
    snaps: 'Snaps',
    wrongShouts: 'Gritos errados',
    best: 'Melhor reação',
    mean: 'Reação média',
    winCount: (amount) => count(amount, 'vitória', 'vitórias'),
    raceLists: 'Vitórias que valem ranking e rapidez em corridas e festas',
    mostWins: 'Vitórias que valem ranking',
    fastest: 'Rapidez',
    speedRule: 'A rapidez é a média de dez ou mais acertos. Cada erro soma 5s ao total.',
  },
};
