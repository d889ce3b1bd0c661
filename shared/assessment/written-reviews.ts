import { defineForm, type Form } from '#shared/lib/forms/definition.ts';
import { keysOf, recordOf } from '#shared/lib/objects.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import type { Stage } from '#shared/project/stages.ts';
import { reviewStages } from './sign-offs/review-stages.ts';

const verdicts = { sound: 'Sound', doubtful: 'Has gaps', unsound: 'Unsound', none: 'None needed' };

/**
 * The reviews that need only a completed form. A row here gives a stage its record, its rule, its sign-off and its
 * place in the committee's paper.
 */
export const writtenReviews = {
  ERC: {
    advanceLabel: 'Submit the finding',
    form: defineForm({
      kind: 'riskFinding',
      label: 'Risk committee finding',
      audience: 'staff',
      fields: {
        riskRating: { kind: 'choice', label: 'Overall risk', options: { low: 'Low', medium: 'Medium', high: 'High' } },
        finding: { kind: 'longText', label: "The risk committee's finding", required: true, remark: true },
      },
    }),
  },
  FMPROJECTVIABILITY: {
    advanceLabel: 'Confirm that it is viable',
    form: defineForm({
      kind: 'viability',
      label: 'Viability review',
      audience: 'staff',
      fields: { comment: { kind: 'longText', label: 'Why the project is viable', required: true, remark: true } },
    }),
  },
  AWAITINGTEC: {
    advanceLabel: 'Submit the finding',
    form: defineForm({
      kind: 'technicalReview',
      label: 'Technical review',
      audience: 'staff',
      fields: {
        quantitiesVerdict: { kind: 'choice', label: 'The bill of quantities', options: verdicts },
        planVerdict: { kind: 'choice', label: 'The project plan', options: verdicts },
        finding: {
          kind: 'longText',
          label: 'Technical finding',
          hint: 'Are the quantities and rates right, and can the work be done in the time?',
          required: true,
          remark: true,
        },
      },
    }),
  },
  TECDIRECTORRECOMENDATION: {
    advanceLabel: 'Submit the recommendation',
    form: defineForm({
      kind: 'technicalRecommendation',
      label: 'Technical recommendation',
      audience: 'staff',
      fields: {
        stance: {
          kind: 'choice',
          label: 'On technical grounds',
          options: { support: 'Supported', conditional: 'Supported with conditions', oppose: 'Not supported' },
        },
        recommendation: { kind: 'longText', label: 'Recommendation', required: true, remark: true },
      },
    }),
  },
} as const satisfies Partial<Record<Stage, { advanceLabel: string; form: Form }>>;

export const writtenReviewRecords = Object.values(writtenReviews).map(({ form }) => form);

export const writtenReviewRules: FeatureRules = {
  stages: reviewStages(
    recordOf(keysOf(writtenReviews), (stage) => {
      const { advanceLabel, form } = writtenReviews[stage];
      return { advanceLabel, forms: [form.kind] };
    }),
  ),
};
