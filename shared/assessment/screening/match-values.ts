import { shownAnswers } from '#shared/application/form/counted-answers.ts';
import type { Records } from '#shared/engine/records.ts';
import { wordsOf } from '#shared/lib/search-words.ts';
import type { MatchCode } from './records.ts';

function plain(text: string): string {
  return wordsOf(text).join('');
}

/**
 * The values of a submitted application that are looked for on other projects. Order numbers such as "001" are common,
 * so an order number matches only together with its buyer, its applicant or its amount.
 */
export function matchValues(stored: Records['application'], userId: number): [MatchCode, string][] {
  const application = shownAnswers(stored);
  const people = [
    { idNumber: application.directorIdNumber, passportNumber: application.directorPassportNumber },
    ...application.owners,
    ...application.otherDirectors,
  ];
  const order = plain(application.orderNumber);
  const qualifiers = [plain(application.projectClient), `user ${userId}`, application.projectValue];
  const values: [MatchCode, string[]][] = [
    ['sameCompany', [plain(application.registrationNumber)]],
    ['sameIdNumber', people.flatMap(({ idNumber, passportNumber }) => [plain(idNumber), plain(passportNumber)])],
    ['sameAccount', [plain(application.accountNumber).replace(/^0+/, '')]],
    ['sameOrder', qualifiers.map((qualifier) => order && qualifier && `${order}/${qualifier}`)],
  ];
  return values.flatMap(([code, texts]) =>
    [...new Set(texts)].filter(Boolean).map((text): [MatchCode, string] => [code, text]),
  );
}
