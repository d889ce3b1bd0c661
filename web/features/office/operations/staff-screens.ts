import { RefreshCw } from 'lucide-react';
import { lazy } from 'react';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  pages: [
    {
      path: 'stuck',
      label: 'Stuck work',
      Icon: RefreshCw,
      roles: ['administrator'],
      Screen: lazy(() => import('./StuckWorkPage.tsx')),
    },
  ],
};
