import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { device } from './offline/device.ts';

/** What a visitor told the eligibility check and the calculator, under the names of the application's own fields. */
export interface Enquiry {
  eligibility?: Readonly<Record<string, string>>;
  application?: Readonly<Record<string, string>>;
}

const KEY = 'enquiry';

export async function readEnquiry(): Promise<Enquiry> {
  return (await device.get<Enquiry>(KEY)) ?? {};
}

export function useEnquiry(): UseQueryResult<Enquiry> {
  return useQuery({ queryKey: [KEY], queryFn: readEnquiry, gcTime: 0 });
}

export async function addToEnquiry(form: keyof Enquiry, answers: Readonly<Record<string, string>>): Promise<void> {
  const held = await readEnquiry();
  await device.set(KEY, { ...held, [form]: { ...held[form], ...answers } });
}

export function forgetEnquiry(): Promise<void> {
  return device.remove(KEY);
}
