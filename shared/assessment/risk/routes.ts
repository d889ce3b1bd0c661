import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { pageQuery } from '#shared/lib/api/scalars.ts';
import { inputShape, replyShape } from '#shared/lib/forms/schema.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { remarkShape } from '#shared/project/remark.ts';
import { formReply } from '#shared/project/schemas.ts';
import { initialRiskForm, riskFields, riskMatrixForm } from './records.ts';

const assessment = formReply(initialRiskForm).meta({ id: 'RiskAssessment' });
const body = z.object({ ...inputShape(initialRiskForm.fields), ...remarkShape });
const reading = { who: staffRoles, reply: assessment } as const;
const writingInitial = { who: ownersOf('INITIALRISK'), body, reply: assessment } as const;
const writingFinal = { who: ownersOf('AWAITINGFINALRISK'), body, reply: assessment } as const;

export const riskRoutes = defineRoutes('projects', 'Risk', {
  'GET /projects/riskassessmentdetailsfetchinitial/{id}': { ...reading, summary: 'The initial assessment.' },
  'POST /projects/riskassessmentdetailsupdateinitial/{id}': {
    ...writingInitial,
    summary: 'Saves the initial assessment.',
  },
  'POST /projects/riskassessmentdetailsupdateinitial/next/{id}': {
    ...writingInitial,
    summary: 'Saves the initial assessment, and advances.',
  },
  'GET /projects/riskassessmentdetailsfetchfinal/{id}': {
    ...reading,
    summary: 'The final assessment, which starts from the initial one.',
  },
  'POST /projects/riskassessmentdetailsupdatefinal/{id}': { ...writingFinal, summary: 'Saves the final assessment.' },
  'POST /projects/riskassessmentdetailsupdatefinal/next/{id}': {
    ...writingFinal,
    summary: 'Saves the final assessment, and advances.',
  },
  'GET /projects/riskmatrices/{id}': {
    summary: "The risk matrix's rows. A row's `id` is its place in the matrix.",
    who: staffRoles,
    query: pageQuery,
    reply: z.array(z.object({ id: z.int(), projectId: z.int(), ...replyShape(riskFields) })),
  },
  'POST /projects/riskmatrixsubmit/{id}': {
    summary: 'Submits `risks` and the qualitative comments. At AWAITINGFINALRISK it only saves.',
    who: ownersOf('PRESENTINGINITIALRISK', 'AWAITINGFINALRISK'),
    status: 201,
    body: z.object({ ...inputShape(riskMatrixForm.fields), ...remarkShape }),
    reply: formReply(riskMatrixForm),
  },
});
