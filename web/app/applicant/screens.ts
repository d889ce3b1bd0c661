import { lazy } from 'react';
import { screens as application } from '#web/features/application/applicant-screens.ts';
import { screens as contracting } from '#web/features/contracting/applicant-screens.ts';
import { screens as ledger } from '#web/features/money/ledger/applicant-screens.ts';
import { screens as payments } from '#web/features/money/payments/applicant-screens.ts';
import type { ProjectTab, TaskScreens } from '#web/project/screens.ts';

/** In the order of the tabs. */
const features = [application, contracting, payments, ledger];

export const applicantTasks: TaskScreens = Object.assign(
  { signPack: lazy(() => import('./SigningSitting.tsx')) },
  ...features.map(({ tasks }) => tasks),
);
export const applicantTabs: readonly ProjectTab[] = features.flatMap(({ tabs = [] }) => tabs);
