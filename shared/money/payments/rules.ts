import type { FeatureRules } from '#shared/project/rule-types.ts';
import { paymentEvents } from './events.ts';
import { paymentMoves } from './moves.ts';
import { paymentStages } from './stage-rules.ts';
import { surplusTasks } from './surplus.ts';

export const paymentRules: FeatureRules = {
  stages: paymentStages,
  moves: paymentMoves,
  events: paymentEvents,
  sideTasks: surplusTasks,
};
