import { ChartColumn } from 'lucide-react';
import { lazy } from 'react';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  pages: [{ path: 'reports', label: 'Reports', Icon: ChartColumn, Screen: lazy(() => import('./Reports.tsx')) }],
};
