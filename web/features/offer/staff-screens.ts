import { ScrollText } from 'lucide-react';
import { lazy } from 'react';
import type { StaffScreens } from '#web/ui/screens.ts';
import { mayHaveAgreements } from './reached.ts';

export const screens: StaffScreens = {
  tasks: {
    AWAITINGPROPOSAL: lazy(() => import('./ProposalTask.tsx')),
    PROPOSALREJECTED: lazy(() => import('./RejectedTask.tsx')),
    AWAITINGCONTRACT: lazy(() => import('./PrepareTask.tsx')),
    COMPVERIFYCONTRACTS: lazy(() => import('./VerifyTask.tsx')),
    AWAITINGBASELINE: lazy(() => import('./BaselineTask.tsx')),
    CONDITIONSOFDISBURSEMENT: lazy(() => import('./ConditionsTask.tsx')),
  },
  tabs: [
    {
      path: 'agreements',
      label: 'Offer and agreements',
      Screen: lazy(() => import('./StaffPapers.tsx')),
      sideTasks: ['specialPrice', 'countersign', 'cessionNotice'],
      isShown: (workspace) => mayHaveAgreements(workspace, 'AWAITINGPROPOSAL'),
    },
    {
      path: 'failed-documents',
      label: 'Failed documents',
      Screen: lazy(() => import('./FailedPdfs.tsx')),
      sideTasks: ['failedPdfs'],
      isShown: ({ sideTasks }) => sideTasks.some(({ kind }) => kind === 'failedPdfs'),
    },
  ],
  pages: [
    {
      path: 'templates',
      label: 'Templates',
      Screen: lazy(() => import('./TemplatesPage.tsx')),
      Icon: ScrollText,
      roles: ['administrator'],
    },
  ],
};
