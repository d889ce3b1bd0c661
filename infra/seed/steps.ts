import type { Steps } from './journey.ts';
import { applicationSteps } from './steps/application.ts';
import { checkSteps } from './steps/checks.ts';
import { creditSteps } from './steps/credit.ts';
import { offerSteps } from './steps/offer.ts';
import { paymentSteps } from './steps/payments.ts';
import { reviewSteps } from './steps/reviews.ts';
import { screeningSteps } from './steps/screening.ts';

/** One module a feature. */
export const steps: Steps = {
  ...applicationSteps,
  ...screeningSteps,
  ...checkSteps,
  ...reviewSteps,
  ...creditSteps,
  ...offerSteps,
  ...paymentSteps,
};
