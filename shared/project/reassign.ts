import type { SideTask } from './model.ts';

export function reassignTask(manager: string, why: string, since: string): SideTask {
  return { kind: 'reassign', label: `Reassign the manager: ${manager} ${why}`, role: 'fundManager', since };
}
