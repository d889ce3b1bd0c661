import { lazy } from 'react';
import { recordOf } from '#shared/lib/objects.ts';
import { applicationStages } from '#shared/project/paths.ts';
import type { StaffScreens } from '#web/project/screens.ts';

const WalkInTask = lazy(() => import('./staff/WalkInTask.tsx'));

export const screens: StaffScreens = {
  tasks: recordOf(applicationStages, () => WalkInTask),
  tabs: [{ path: 'application', label: 'Application', Screen: lazy(() => import('./staff/ApplicationTab.tsx')) }],
  pages: [
    {
      path: 'walk-in',
      label: 'Walk-in',
      roles: ['applicationOfficer'],
      Screen: lazy(() => import('./staff/WalkIn.tsx')),
    },
  ],
};
