import type { RuleLines } from './en.ts';

export const rules: RuleLines = {
  pair: { hint: 'Duas iguais? Snap!', match: 'duas cartas do mesmo valor' },
  suit: { hint: 'Três de um naipe? Snap!', match: 'três ou mais cartas do mesmo naipe' },
  run: {
    hint: 'Duas seguidas? Snap!',
    match: 'dois valores seguidos, como 8 e 9, ou K e A (mas não A e 2)',
  },
  twelve: { hint: 'Duas somam 12? Snap!', match: 'duas cartas que somam 12' },
  rainbow: { hint: 'Os quatro naipes? Snap!', match: 'os quatro naipes entre as cinco cartas' },
  six: { hint: 'Duas iguais? Snap!', match: 'duas do mesmo valor entre as seis cartas' },
  twins: {
    hint: 'Par da mesma cor? Snap!',
    match: 'duas cartas do mesmo valor, ambas vermelhas (copas, ouros) ou ambas pretas (espadas, paus)',
  },
  ends: { hint: 'Pontas iguais? Snap!', match: 'o mesmo valor na primeira carta e na última' },
  rising: {
    hint: 'Valores subindo? Snap!',
    match: 'valores que sobem da esquerda para a direita (A é o mais alto)',
  },
  ten: { hint: 'Vizinhas somam 10? Snap!', match: 'duas cartas lado a lado que somam 10' },
  crown: {
    hint: 'A maior é vermelha? Snap!',
    match: 'que a carta mais alta é vermelha (copas, ouros; A é a mais alta)',
  },
  echo: { hint: 'Esse valor? Snap!', match: 'uma carta do mesmo valor que a última da rodada anterior' },
  touch: { hint: 'Vizinhas de um naipe? Snap!', match: 'duas cartas do mesmo naipe lado a lado' },
  stairs: {
    hint: 'Três seguidas? Snap!',
    match: 'três valores seguidos, em qualquer ordem, como 5, 3 e 4 (A é o mais alto)',
  },
  neighbours: { hint: 'Par lado a lado? Snap!', match: 'duas cartas do mesmo valor lado a lado' },
  peak: { hint: 'A maior no meio? Snap!', match: 'a carta mais alta no meio (A é a mais alta)' },
  twenty: { hint: 'Somam 20? Snap!', match: 'três cartas que somam exatamente 20' },
  court: {
    hint: 'JQK: duas de uma cor? Snap!',
    match: 'duas figuras (J, Q, K), ambas vermelhas (copas, ouros) ou ambas pretas (espadas, paus)',
  },
  follow: {
    hint: 'Esse naipe abre? Snap!',
    match: 'uma primeira carta do mesmo naipe que a última da rodada anterior',
  },
  frame: { hint: 'Pontas de um naipe? Snap!', match: 'o mesmo naipe na primeira carta e na última' },
  evens: { hint: 'Só dois números pares? Snap!', match: 'exatamente dois números pares' },
  sandwich: {
    hint: 'Par com uma no meio? Snap!',
    match: 'duas cartas do mesmo valor com uma só carta entre elas',
  },
  falling: {
    hint: 'Valores descendo? Snap!',
    match: 'valores que descem da esquerda para a direita (A é o mais alto)',
  },
  sum: { hint: 'Uma é a soma? Snap!', match: 'uma carta que é a soma das outras duas' },
  opposites: {
    hint: 'Par de duas cores? Snap!',
    match: 'duas cartas do mesmo valor, uma vermelha (copas, ouros) e uma preta (espadas, paus)',
  },
  void: {
    hint: 'Falta esse naipe? Snap!',
    match: 'que nenhuma carta é do mesmo naipe que a última da rodada anterior',
  },
  between: {
    hint: 'Meio entre as duas? Snap!',
    match: 'uma carta do meio cujo valor fica entre os das outras duas (A é o mais alto)',
  },
  balance: {
    hint: 'Metades iguais? Snap!',
    match: 'que as duas cartas da esquerda somam o mesmo que as duas da direita',
  },
};
