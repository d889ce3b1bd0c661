import * as z from 'zod';
import { parseOrRefuse } from '#shared/lib/api/parse.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { invalid } from '#shared/lib/refusal.ts';
import type { Role } from '#shared/lib/roles.ts';
import { pendingCorrections, unreversedEntries } from '#shared/money/ledger/entries.ts';
import { isReleased, paymentsOf, payoutsOf } from '#shared/money/payments/state.ts';
import { declineCategories } from '#shared/project/decline-categories.ts';
import type { Project } from '#shared/project/model.ts';
import { hasReached, openStages } from '#shared/project/paths.ts';
import type { FeatureRules, Move, StageRule } from '#shared/project/rule-types.ts';
import { stages } from '#shared/project/stages.ts';
import { projectEvents } from './project-events.ts';

function whyItCannotEnd(project: Project): string | undefined {
  const onlySettled = 'so the project can end only by being settled.';
  if (paymentsOf(payoutsOf(project)).some(isReleased)) return `A payment has been released, ${onlySettled}`;
  if (unreversedEntries(project).length > 0) return `The ledger holds a receipt or a write-off, ${onlySettled}`;
  return pendingCorrections(project).length > 0
    ? 'A correction to the ledger is waiting for a fund manager.'
    : undefined;
}

function endingBy(...rolesAtAnyStage: Role[]): Pick<Move, 'roles' | 'rolesAtAnyStage' | 'whyNotNow'> {
  return {
    rolesAtAnyStage,
    roles: ({ head }) => (openStages.includes(head.stage) ? rolesAtAnyStage : []),
    whyNotNow: whyItCannotEnd,
  };
}

const assignManager: Move = {
  label: ({ head }: Project) => (head.managerId === null ? 'Assign a manager' : 'Reassign the manager'),
  rolesAtAnyStage: ['fundManager'],
  roles: ({ head }) => (hasReached(head.stage, 'AWAITINGPM') ? ['fundManager'] : []),
  decide: ({ head }, _context, { manager }) => {
    if (!manager?.roles.includes('projectManager')) {
      throw invalid('projectManagerID', 'Choose someone who has the project manager role.');
    }
    if (manager.id === head.userId) throw invalid('projectManagerID', 'Nobody can manage their own application.');
    return {
      to: head.stage === 'AWAITINGPM' ? stages.AWAITINGPM.next : undefined,
      writes: { assignment: { manager: { id: manager.id, name: manager.name } } },
    };
  },
};

const categories = keysOf(declineCategories);
const declineInput = z.object({
  category: z.enum([...categories, ''], `The category is one of: ${categories.join(', ')}.`).nullish(),
});

const ruling: StageRule = { reason: 'Your ruling' };

export const projectRules: FeatureRules = {
  stages: {
    PROCESSINGLEAD: { advanceLabel: 'Accept the lead' },
    AWAITINGPM: {
      advanceLabel: 'Send to screening',
      needs: ({ head }) =>
        head.managerId === null ? [{ field: 'projectManagerID', message: 'Choose a project manager.' }] : [],
    },
    SCREENINGEXCEPTION: ruling,
    APPOFFICEREXCEPTION: ruling,
    COMPOFFICEREXCEPTION: ruling,
    ERCOFFICEREXCEPTION: ruling,
    TECEXCEPTION: ruling,
  },
  moves: {
    assignManager,
    decline: {
      ...endingBy('fundManager', 'chiefExecutive'),
      label: 'Decline',
      reason: 'The reason, which the applicant will read',
      decide: (_project, _context, { input }) => ({
        to: 'DECLINED',
        subject: parseOrRefuse(declineInput, input).category || 'other',
      }),
    },
    withdraw: { ...endingBy('applicant'), label: 'Withdraw the application', decide: () => ({ to: 'WITHDRAWN' }) },
  },
  events: projectEvents,
};
