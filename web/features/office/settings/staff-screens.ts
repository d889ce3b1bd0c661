import { Settings, Users } from 'lucide-react';
import { lazy } from 'react';
import type { StaffScreens } from '#web/project/screens.ts';

/** Administrators change the settings. Fund managers and auditors may only read them. */
const roles = ['administrator', 'fundManager', 'auditor'] as const;

export const screens: StaffScreens = {
  pages: [
    {
      path: 'people',
      label: 'People',
      Icon: Users,
      roles,
      Screen: lazy(() => import('#web/features/office/people/staff/PeoplePage.tsx')),
    },
    {
      path: 'settings',
      label: 'Settings',
      Icon: Settings,
      roles,
      Screen: lazy(() => import('./SettingsPage.tsx')),
    },
  ],
};
