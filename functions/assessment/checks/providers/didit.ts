import * as z from 'zod';
import type { CheckedPerson } from '#shared/assessment/checks/subjects.ts';
import { birthDateOf } from '#shared/lib/values/identifiers.ts';
import { type Provider, post, unclear, type Verdict } from './call.ts';

const validationSchema = z.object({
  service_id: z.string().nullish(),
  outcome_code: z.string(),
  source_data: z.looseObject({ fraud_listings: z.unknown().optional() }).nullish(),
});

/** The overall status is not read: `Approved` can hide a failed service or a listing. */
const report = z.object({ validations: z.array(validationSchema) });

/** Didit's documentation and its SDK put the report in different places. */
const replySchema = z.union([
  z.object({ database_validation: report }).transform((reply) => reply.database_validation),
  report,
]);

type Reading = (validation: z.output<typeof validationSchema>) => Omit<Verdict, 'reply'> | undefined;

const readIdentity: Reading = ({ outcome_code: code }) => {
  if (code === 'MATCH') return { result: 'Clear', detail: 'Home Affairs confirms the identity.' };
  if (code === 'DECEASED') return { result: 'Adverse', detail: 'Home Affairs lists this person as deceased.' };
  if (code !== 'NO_MATCH' && code !== 'DOCUMENT_NOT_FOUND') return undefined;
  return { result: 'Adverse', detail: 'Home Affairs has no match for this name and number.' };
};

/** `MATCH` can mean "on the list" or "the number was looked up", so on its own it decides nothing. */
const readFraudListing: Reading = ({ outcome_code: code, source_data: source }) => {
  const listings = source?.fraud_listings;
  const isEmpty = Array.isArray(listings) && listings.length === 0;
  if (Array.isArray(listings) && !isEmpty) return { result: 'Adverse', detail: 'There is a fraud listing.' };
  const isUnlisted = code === 'NO_MATCH' ? isEmpty || !listings : code === 'MATCH' && isEmpty;
  return isUnlisted ? { result: 'Clear', detail: 'There is no fraud listing.' } : undefined;
};

const services = {
  deadAlive: { id: 'zaf_africa_national_id', read: readIdentity },
  fraudListing: { id: 'zaf_fraud_prevention', read: readFraudListing },
};

export type DiditCheck = keyof typeof services;

/** Each request asks for one service, so that one service's failure can't be mistaken for the other's result. */
export async function checkPerson(
  provider: Provider,
  check: DiditCheck,
  person: CheckedPerson,
  today: string,
): Promise<Verdict> {
  if (person.isPassport) return { result: 'Needs review', detail: 'A passport must be checked by an officer.' };
  const service = services[check];
  const names = person.fullName.trim().split(/\s+/);
  const fields = {
    issuing_state: 'ZAF',
    services: service.id,
    consent: 'true',
    national_id: person.number,
    ...(check === 'deadAlive' && {
      first_name: names.slice(0, -1).join(' ') || person.fullName,
      last_name: names.at(-1) ?? '',
      date_of_birth: person.dateOfBirth || (birthDateOf(person.number, today) ?? ''),
    }),
  };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const reply = await post(provider, '/v3/database-validation/', { headers: { 'x-api-key': provider.key }, body });

  const validations = reply.status === 200 ? (replySchema.safeParse(reply.json).data?.validations ?? []) : [];
  const [validation, ...more] = validations.filter(({ service_id }) => (service_id ?? service.id) === service.id);
  if (!validation || more.length > 0) return unclear('Didit', reply);
  const outcome = validation.outcome_code.slice(0, 60).toLowerCase().replaceAll('_', ' ');
  const verdict = service.read(validation) ?? { result: 'Needs review', detail: `Didit answered “${outcome}”.` };
  return { ...verdict, reply: reply.text };
}
