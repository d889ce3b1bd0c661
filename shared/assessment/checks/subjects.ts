import type { Records } from '#shared/engine/records.ts';
import { type Account, accountKey, type CheckName } from './names.ts';
import type { Run, Target } from './records.ts';

type Application = Records['application'];

export interface CheckedPerson {
  fullName: string;
  isPassport: boolean;
  /** The ID or passport number. */
  number: string;
  dateOfBirth: string;
}

function checked(person: Application['otherDirectors'][number]): CheckedPerson {
  const { fullName, idType, idNumber, passportNumber, dateOfBirth } = person;
  const isPassport = idType === 'passport';
  return { fullName, isPassport, number: isPassport ? passportNumber : idNumber, dateOfBirth };
}

function keyDirector(application: Application): CheckedPerson {
  return checked({
    fullName: application.directorName,
    idType: application.directorIdType,
    idNumber: application.directorIdNumber,
    passportNumber: application.directorPassportNumber,
    dateOfBirth: application.directorDateOfBirth,
  });
}

/** The key director, then the other directors and the owners, each once. */
export function peopleIn(application: Application): CheckedPerson[] {
  const all = [keyDirector(application), ...[...application.otherDirectors, ...application.owners].map(checked)];
  return all.filter((person, index) => all.findIndex(({ number }) => number === person.number) === index);
}

export function accountTarget({ bankName, branchCode, accountNumber, accountHolder }: Account): Target {
  const account = { bankName, branchCode, accountNumber, accountHolder };
  return { check: 'bankAccount', subject: accountKey(account), account };
}

/** What one of the five checks is about on this application. */
export function targetOf(application: Application, check: CheckName): Target {
  if (check === 'bankAccount') return accountTarget(application);
  const people = peopleIn(application).map(({ number, fullName }) => `${number} ${fullName}`);
  return { check, subject: JSON.stringify([application.registrationNumber, ...people.sort()]), account: null };
}

export function isSameTarget(a: Target, b: Target): boolean {
  return a.check === b.check && a.subject === b.subject;
}

/** A sole proprietor's account is held under their personal ID or passport number. */
export function holderIn(application: Application): NonNullable<Run['holder']> {
  if (application.entityType !== 'soleProprietor') {
    return { documentType: 'businessRegistrationNumber', documentNumber: application.registrationNumber };
  }
  const { isPassport, number } = keyDirector(application);
  return { documentType: isPassport ? 'passportNumber' : 'identityNumber', documentNumber: number };
}

export function runOf(application: Application, check: CheckName): Run {
  const holder = check === 'bankAccount' ? holderIn(application) : null;
  return { ...targetOf(application, check), holder, state: 'waiting' };
}
