// Says what was wrong with a played case, and sums the cases up by application.

import { table } from '../../../bench/common/figures.js';

const isAlarm = (told) => told === 'rejected' || told === 'blocked';
const isStoredCase = (result) => !result.refusal && !result.harmless;
const isFalselyAccepted = (result) => Boolean(result.refusal) && result.told === 'accepted';
const isFalseAlarm = (result) => (!result.refusal && isAlarm(result.told)) || result.retryTold === 'rejected' || result.strayAlarms.length > 0;

/** `unknown` is no fault: it is honest, and the summary counts it. */
export function faultsOf(result) {
  if (result.broken) return [`could not be played: ${result.broken}`];
  return [
    isFalselyAccepted(result) && 'false accepted',
    isFalseAlarm(result) && `false alarm ${result.strayAlarms.join(', ')}`.trim(),
    !result.harmless && result.told === 'no write' && 'the write was not reported',
    result.retryTold === 'blocked' && 'the honest retry was stopped',
    result.repeatStopped === false && 'the blind retry was neither stopped nor flagged',
    result.isVerdictFalse && `false verdict ${result.verdict}`,
  ].filter(Boolean);
}

function row(title, all) {
  const results = all.filter((result) => !result.broken);
  const count = (test) => results.filter(test).length;
  const share = (among, test) => `${count((result) => among(result) && test(result))}/${count(among)}`;
  return [
    title,
    share(isStoredCase, (result) => result.told === 'accepted'),
    share((result) => result.refusal, (result) => result.told === 'rejected'),
    String(count(isFalselyAccepted)),
    String(count(isFalseAlarm)),
    share((result) => result.retryTold, (result) => result.retryTold !== 'blocked'),
    share((result) => result.verdict, (result) => result.verdict !== 'unverified' && !result.isVerdictFalse),
    String(count((result) => result.isVerdictFalse)),
  ];
}

export function summary(played) {
  const head = ['Application', 'Stored, told `accepted`', 'Refused, told `rejected`', 'False `accepted`', 'False alarms', 'Honest retries sent', 'Verdicts decided rightly', 'False verdicts'];
  const all = played.flatMap(({ results }) => results);
  const rows = [...played.map(({ title, results }) => row(title, results)), row('**All**', all)];
  const broken = all.filter((result) => result.broken).length;
  return table(head, rows) + (broken ? `\n\nLeft out, since they could not be played: ${broken}.` : '');
}
