import { signOffs } from '#shared/assessment/sign-offs/records.ts';
import { defineForm } from '#shared/lib/forms/definition.ts';
import { ballot } from './ballot.ts';

export const analysisForm = defineForm({
  kind: 'analysis',
  label: 'Financial analysis',
  audience: 'staff',
  fields: {
    projectCosts: { kind: 'money', label: 'Project costs', required: true },
    termDays: { kind: 'days', label: 'Days until the buyer pays', required: true },
    comment: { kind: 'longText', label: 'Analysis', required: true, remark: true },
  },
});

export const recommendationForm = defineForm({
  kind: 'recommendation',
  label: 'Recommendation to the committee',
  audience: 'staff',
  fields: {
    recommendedAmount: { kind: 'money', label: 'Amount recommended', required: true, aliases: ['amount'] },
    fundManagerRecommendation: {
      kind: 'longText',
      label: 'Recommendation',
      required: true,
      remark: true,
      aliases: ['recommendation'],
    },
  },
});

export const resolutionForm = defineForm({
  kind: 'resolution',
  label: 'Committee resolution',
  audience: 'staff',
  fields: {
    cicComment: { kind: 'longText', label: 'Resolution', required: true, remark: true, aliases: ['resolution'] },
    approvedAmount: { kind: 'money', label: 'Amount approved', required: true, aliases: ['amount'] },
    conditions: {
      kind: 'list',
      label: 'Conditions',
      lineLabel: 'condition',
      hint: 'Each must be met before the fund pays. The applicant reads them.',
      fields: { condition: { kind: 'longText', label: 'Condition', required: true } },
    },
  },
});

export const approvalRecords = [analysisForm, recommendationForm, ballot, resolutionForm, signOffs] as const;
