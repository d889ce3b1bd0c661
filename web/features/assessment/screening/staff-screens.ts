import { lazy } from 'react';
import { recordOf } from '#shared/lib/objects.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import { stageNames } from '#shared/project/stages.ts';
import type { StaffScreens } from '#web/project/screens.ts';

const RulingTask = lazy(() => import('./RulingTask.tsx'));

export const screens: StaffScreens = {
  tasks: {
    ...recordOf(stageNames.filter(raisedFrom), () => RulingTask),
    PROCESSINGLEAD: lazy(() => import('./LeadTask.tsx')),
    AWAITINGPM: lazy(() => import('./AssignTask.tsx')),
    SCREENING: lazy(() => import('./ScreeningTask.tsx')),
    APPOFFICER: lazy(() => import('./ContractTask.tsx')),
    COMPOFFICER: lazy(() => import('./ComplianceTask.tsx')),
    VERIFIEDDOCUMENTSFM: lazy(() => import('./SignOffTask.tsx')),
  },
  tabs: [
    {
      path: 'documents',
      label: 'Documents',
      Screen: lazy(() => import('./DocumentsTab.tsx')),
      sideTasks: ['reviewDocument', 'failedPdfs'],
    },
  ],
};
