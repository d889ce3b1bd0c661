import { lazy } from 'react';
import type { ApplicantScreens } from '#web/project/screens.ts';
import { hasLedger } from './has-ledger.ts';

export const screens: ApplicantScreens = {
  tabs: [
    { path: 'statement', label: 'Statement', Screen: lazy(() => import('./StatementPage.tsx')), isShown: hasLedger },
  ],
};
