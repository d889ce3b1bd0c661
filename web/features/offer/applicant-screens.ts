import { lazy } from 'react';
import type { ApplicantScreens } from '#web/ui/screens.ts';
import { mayHaveAgreements } from './reached.ts';

export const screens: ApplicantScreens = {
  tasks: {
    AWAITINGPROPOSALACCEPTANCE: lazy(() => import('./OfferTask.tsx')),
    SIGNCONTRACTS: lazy(() => import('./SignTask.tsx')),
    SIGNCONDITIONSOFDISBURSEMENT: lazy(() => import('./SignConditionsTask.tsx')),
  },
  tabs: [
    {
      path: 'agreements',
      label: 'Agreements',
      Screen: lazy(() => import('./ApplicantPapers.tsx')),
      isShown: (workspace) => mayHaveAgreements(workspace, 'AWAITINGPROPOSALACCEPTANCE'),
    },
  ],
};
