import type { ComponentType } from 'react';
import type { Role } from '#shared/lib/roles.ts';
import { isOnDetour } from '#shared/project/progress.ts';
import type { Workspace } from '#shared/project/schemas.ts';
import type { TaskKey } from '#shared/project/task-table.ts';

/** Areas don't import each other, so the app puts their screens together from tables of these. */

export type TaskScreens = Partial<Record<TaskKey, ComponentType>>;

/** A task with no screen under its own key has the screen of the stage that it shows as. */
export function screenFor(screens: TaskScreens, { task }: Workspace): ComponentType | undefined {
  return task ? ((isOnDetour(task) ? undefined : screens[task.task]) ?? screens[task.stage]) : undefined;
}

/** A page inside a project. Its own pages may go deeper than `path`. */
export interface ProjectTab {
  path: string;
  label: string;
  Screen: ComponentType;
  /** The kinds of side task that are done here. "My work" leads to this tab for them. */
  sideTasks?: readonly string[];
  isShown?: (workspace: Workspace, roles: readonly Role[]) => boolean;
}

/** One of staff's pages outside any project. Without an icon it is left out of the menu. */
export interface StaffPage {
  path: string;
  label: string;
  Screen: ComponentType;
  Icon?: ComponentType;
  /** Who has it. All staff if absent. */
  roles?: readonly Role[];
}

/** What a feature's `staff-screens.ts` adds to staff's side of the site. Its screens are lazy, so the table itself is small. */
export interface StaffScreens {
  /** Shown to the stage's owner under the workspace's Task tab. */
  tasks?: TaskScreens;
  tabs?: readonly ProjectTab[];
  pages?: readonly StaffPage[];
}

/** What a feature's `applicant-screens.ts` adds to a submitted application. Each screen draws its own `Page`. */
export interface ApplicantScreens {
  /** Opens at `/applications/ID/task`. */
  tasks?: TaskScreens;
  tabs?: readonly ProjectTab[];
}
