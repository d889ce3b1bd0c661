import type { FormValues } from '#shared/lib/forms/definition.ts';
import { hundredths } from '#shared/lib/values/percent.ts';
import type { applicationForm } from './application-form.ts';

type Application = FormValues<typeof applicationForm>;
type Owner = Application['owners'][number];

/** The answers that name this owner as the key director. */
export function asKeyDirector(owner?: Owner): Record<string, string> {
  return {
    directorName: owner?.fullName ?? '',
    directorIdType: owner?.idType ?? '',
    directorIdNumber: owner?.idNumber ?? '',
    directorPassportNumber: owner?.passportNumber ?? '',
    directorDateOfBirth: owner?.dateOfBirth ?? '',
  };
}

/**
 * The owner who is the key director, unless the answers describe someone else. Until one is named it is the contact
 * person, or else whoever owns the most.
 */
export function ownerWhoSigns(application: Application): Owner | undefined {
  const { owners, directorName, directorIdNumber, directorPassportNumber, leadName } = application;
  const named = (name: string): Owner[] => owners.filter(({ fullName }) => fullName.trim() === name.trim());
  if (directorIdNumber || directorPassportNumber) {
    return named(directorName).find(
      ({ idNumber, passportNumber }) => idNumber === directorIdNumber && passportNumber === directorPassportNumber,
    );
  }
  if (directorName) return named(directorName)[0];
  return named(leadName)[0] ?? owners.toSorted((a, b) => hundredths(b.sharePercent) - hundredths(a.sharePercent))[0];
}
