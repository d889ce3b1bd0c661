import { isReleased, paymentsOf, payoutsOf } from '#shared/money/drawdowns/state.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import { paymentEvents } from './events.ts';
import { paymentMoves } from './moves.ts';
import { paymentStages } from './stage-rules.ts';
import { surplusTasks } from './surplus.ts';

export const paymentRules: FeatureRules = {
  stages: paymentStages,
  moves: paymentMoves,
  events: paymentEvents,
  whyItCannotEnd: (project) =>
    paymentsOf(payoutsOf(project)).some(isReleased)
      ? 'A payment has been released, so the project can end only by being settled.'
      : undefined,
  sideTasks: surplusTasks,
};
