import { Columns3, Inbox, List } from 'lucide-react';
import { lazy } from 'react';
import { recordOf } from '#shared/lib/objects.ts';
import { applicationStages } from '#shared/project/paths.ts';
import type { StaffScreens } from '#web/ui/screens.ts';

const WalkInTask = lazy(() => import('./WalkInTask.tsx'));

export const screens: StaffScreens = {
  tasks: recordOf(applicationStages, () => WalkInTask),
  tabs: [{ path: 'application', label: 'Application', Screen: lazy(() => import('./ApplicationTab.tsx')) }],
  pages: [
    { path: '', label: 'My work', Icon: Inbox, Screen: lazy(() => import('./MyWork.tsx')) },
    { path: 'pipeline', label: 'Pipeline', Icon: Columns3, Screen: lazy(() => import('./Pipeline.tsx')) },
    { path: 'projects', label: 'Projects', Icon: List, Screen: lazy(() => import('./Projects.tsx')) },
    { path: 'walk-in', label: 'Walk-in', roles: ['applicationOfficer'], Screen: lazy(() => import('./WalkIn.tsx')) },
  ],
};
