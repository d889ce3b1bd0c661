import { deadlineEvents, deadlineTimers } from '#shared/project/deadlines.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';

export const workRules: FeatureRules = {
  events: {
    ...deadlineEvents,
    addNote: { sentence: () => 'added an internal note' },
    editNote: { sentence: () => 'edited an internal note' },
  },
  timers: deadlineTimers,
};
