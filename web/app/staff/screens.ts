import { lazy } from 'react';
import { screens as admin } from '#web/features/admin/staff-screens.ts';
import { screens as audit } from '#web/features/audit/staff-screens.ts';
import { screens as checks } from '#web/features/checks/staff-screens.ts';
import { screens as desk } from '#web/features/desk/staff-screens.ts';
import { screens as history } from '#web/features/history/staff-screens.ts';
import { screens as ledger } from '#web/features/ledger/staff-screens.ts';
import { screens as offer } from '#web/features/offer/staff-screens.ts';
import { screens as operations } from '#web/features/operations/staff-screens.ts';
import { screens as payments } from '#web/features/payments/staff-screens.ts';
import { screens as reports } from '#web/features/reports/staff-screens.ts';
import { screens as reviews } from '#web/features/reviews/staff-screens.ts';
import { screens as screening } from '#web/features/screening/staff-screens.ts';
import type { ProjectTab, StaffPage, TaskScreens } from '#web/ui/screens.ts';

/** In the order of the menu and the tabs. */
const features = [
  desk,
  screening,
  checks,
  reviews,
  offer,
  payments,
  ledger,
  history,
  reports,
  audit,
  admin,
  operations,
];

export const DefaultTask = lazy(() => import('#web/features/reviews/DefaultTask.tsx'));

export const staffTasks: TaskScreens = Object.assign({}, ...features.map(({ tasks }) => tasks));
export const staffTabs: readonly ProjectTab[] = features.flatMap(({ tabs = [] }) => tabs);
export const staffPages: readonly StaffPage[] = features.flatMap(({ pages = [] }) => pages);
