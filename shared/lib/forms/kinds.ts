import { formatDate, readDate } from '#shared/lib/values/dates.ts';
import {
  accountNumberWarning,
  readAccountNumber,
  readBranchCode,
  readCellNumber,
  readCidbGradings,
  readCompanyNumber,
  readCsdNumber,
  readEmail,
  readIdNumber,
  readIncomeTaxNumber,
  readPostalCode,
  readVatNumber,
} from '#shared/lib/values/identifiers.ts';
import { formatMoney, readMoney } from '#shared/lib/values/money.ts';
import { readPercent } from '#shared/lib/values/percent.ts';
import { accepted, type Reading, refused } from '#shared/lib/values/reading.ts';
import { isDrawn, readSignature } from '#shared/lib/values/signature.ts';

type Options = Readonly<Record<string, string>>;

export interface KindRules {
  read: (typed: string, today: string, options: Options) => Reading;
  /** How a stored value reads to a person. */
  show?: (stored: string, options: Options) => string;
  /** A warning to show. It doesn't stop a submission. */
  warn?: (stored: string) => string | undefined;
}

function readText(typed: string): Reading {
  return accepted(typed.trim());
}

function readYesNo(typed: string): Reading {
  if (/^(yes|y|true)$/i.test(typed.trim())) return accepted('Yes');
  return /^(no|n|false)$/i.test(typed.trim()) ? accepted('No') : refused('Answer Yes or No.');
}

function readChoice(typed: string, _today: string, options: Options): Reading {
  const simplify = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const chosen = Object.entries(options).find((names) => names.map(simplify).includes(simplify(typed)));
  return chosen ? accepted(chosen[0]) : refused(`Choose one of: ${Object.values(options).join(', ')}.`);
}

function readCount(typed: string): Reading {
  const digits = typed.replace(/\s/g, '');
  return /^\d{1,7}$/.test(digits) ? accepted(String(Number(digits))) : refused('Enter a whole number, like 12.');
}

/** Stored without spare zeros, so that equal answers compare equal. */
function readTidyPercent(typed: string): Reading {
  const reading = readPercent(typed, 2);
  return reading.ok ? accepted(String(Number(reading.value))) : reading;
}

/** No primary source confirms the CSD pattern, so a number that doesn't fit it is accepted with a warning. */
const csdNumber: KindRules = {
  read: (typed) => (readCsdNumber(typed).ok ? readCsdNumber(typed) : readText(typed)),
  warn: (stored) => {
    const reading = readCsdNumber(stored);
    return reading.ok ? undefined : `${reading.message} Check this one.`;
  },
};

const kinds = {
  text: { read: readText },
  longText: { read: readText },
  yesNo: { read: readYesNo },
  choice: { read: readChoice, show: (stored, options) => options[stored] ?? stored },
  count: { read: readCount },
  percent: { read: readTidyPercent, show: (stored) => `${stored}%` },
  money: { read: readMoney, show: formatMoney },
  date: { read: readDate, show: formatDate },
  email: { read: readEmail },
  cell: { read: readCellNumber, show: (stored) => stored.replace(/^\+27(\d\d)(\d{3})/, '0$1 $2 ') },
  idNumber: { read: readIdNumber },
  companyNumber: { read: readCompanyNumber },
  incomeTaxNumber: { read: readIncomeTaxNumber },
  vatNumber: { read: readVatNumber },
  csdNumber,
  cidbGradings: { read: readCidbGradings },
  postalCode: { read: readPostalCode },
  bank: { read: readText },
  branchCode: { read: readBranchCode },
  accountNumber: { read: readAccountNumber, warn: accountNumberWarning },
  signature: { read: readSignature, show: (stored) => (isDrawn(stored) ? 'Signed by drawing' : stored) },
  /** Holds the `path` of an uploaded file. */
  file: { read: readText, show: () => 'File attached' },
} satisfies Record<string, KindRules>;

export type FieldKind = keyof typeof kinds;

export const fieldKinds: Readonly<Record<FieldKind, KindRules>> = kinds;
