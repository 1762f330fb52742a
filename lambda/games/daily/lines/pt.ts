import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/pt.ts';
import type { DailyLines } from './en.ts';

const { count, plural } = numbersIn('pt-PT');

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
    rule: (match) => `Aperte **Snap!** se vir **${match}**. Se não, aperte **Passo**.`,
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
    empty: 'Ninguém terminou o Snap do dia aqui ainda. Comece você!',
    shared: 'Você já compartilhou este resultado.',
    tooOld: 'Essa tentativa era de um dia anterior. Aqui está a de hoje.',
    lists: 'As listas do desafio diário: hoje, ontem e os pontos deste mês e do anterior',
    before: (card) => `Se essa carta foi ${card}:`,
    labelled: (label, value) => `${label}: **${value}**`,
    ownCards: 'São 20 rodadas, e cada um tem suas próprias cartas.',
    forgiven: (slowest, counted) => `Rodada mais lenta: ${slowest}, conta como ${counted}`,
    placed: (place) => `nº ${place}`,
    latest: 'Último tempo',
    fastestEver: 'Melhor tempo',
    tooOldToShare: 'Esse resultado é de um dia anterior e não pode mais ser compartilhado.',
    replaced: 'Esse treino foi substituído por um mais recente.',
    notPlayed: 'Você ainda não jogou o Snap do dia.',
    hasPlayed: 'Você já jogou o Snap do dia.',
  },
  unlisted: {
    keptOff: 'Sem posição: um admin mantém você fora das listas do servidor.',
    reset: 'Sem posição: um admin zerou a lista depois do início desta tentativa.',
    forgotten: 'Sem posição: você apagou suas estatísticas depois do início desta tentativa.',
    other: 'Sem posição: nesta tentativa você estava fora das listas.',
    beyond: 'Fora do top 100',
  },
  streak: {
    forgiven: 'Um dia perdido foi perdoado.',
    ended: (days) => `Sua sequência de ${days} terminou.`,
    lapses: (when) => `Se você não jogar de novo, ela acaba ${when}.`,
    server: 'Sequência do servidor',
  },
  monthly: {
    points: (amount, shown) => `${shown} ${plural(amount, 'ponto', 'pontos')}`,
    counting: (days) => `Contam seus 15 melhores dias. Você tem ${days}, então o próximo soma inteiro.`,
    toBeat: (points) => `Contam seus 15 melhores dias. Mais um dia precisa superar ${points}.`,
    rule: 'Pontos dos 15 melhores dias de cada um. ⭐ jogou 20 dias.',
    champions: 'Títulos',
    champion: 'Título do mês',
    settles: (when) => `O mês é decidido ${when}.`,
    empty: (month) =>
      `Ninguém está na lista do desafio de ${month} aqui. Digite \`/snap daily\` para jogar o de hoje.`,
  },
  morning: {
    rule: (match) => `Hoje é Snap! se você vir **${match}**.`,
    players: (amount, shown) => `${shown} ${plural(amount, 'pessoa jogou', 'pessoas jogaram')}.`,
  },
  help: {
    ...base.help,
    daily: {
      title: 'Diário',
      pitch: 'Vinte rodadas a sós, no seu ritmo, com uma regra nova a cada dia.',
      rules: [
        'Digite `/snap daily` para ver a regra de hoje. Só você vê o jogo. Responda a 20 rodadas com **Snap!** se a regra valer, ou com **Passo**.',
        'Você tem uma tentativa por dia. O dia muda à meia-noite UTC, ou no fuso horário do servidor. Digite o comando de novo para continuar ou ver seu resultado. Pode **Treinar** à vontade.',
        '🏆 Vence o menor tempo total. Um erro soma 10s, e uma rodada conta no máximo 30s. Sua rodada mais lenta é perdoada: conta como a mediana das outras. A sequência perdoa um dia perdido em cada sete.',
        '👑 Uma tentativa rende 6000 ÷ (60 + segundos) pontos, e seus 15 melhores dias formam seu mês. Se duas ou mais pessoas jogaram, quem lidera o mês ganha o título do servidor. Jogar 20 dias rende uma ⭐.',
      ],
    },
  },
};
