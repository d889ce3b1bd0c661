import type { ReactNode } from 'react';
import { SignPack } from '#web/features/contracting/sitting/applicant/SignPack.tsx';
import { FirstRequest } from '#web/features/money/payments/applicant/FirstRequest.tsx';

/** The sitting has pages from two areas, which don't import each other. */
export default function SigningSitting(): ReactNode {
  return <SignPack Request={FirstRequest} />;
}
