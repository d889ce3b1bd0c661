import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { pickQuery } from '#shared/lib/api/scalars.ts';
import { inputShape } from '#shared/lib/forms/schema.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { formReply, projectListingSchema } from '#shared/project/schemas.ts';
import { vettingForm } from './records.ts';

const vettingReply = formReply(vettingForm).meta({ id: 'Vetting' });

export const visitRoutes = defineRoutes('projects', 'Vetting', {
  'GET /projects/vetting': {
    summary: 'Projects awaiting vetting, each with its vetting record. `?id=` picks one.',
    who: staffRoles,
    query: pickQuery,
    reply: z.array(projectListingSchema.extend({ vetting: vettingReply })),
  },
  'POST /projects/submitvetting/{id}': {
    summary: 'Replaces the vetting record, and advances if each visit is signed or marked not applicable.',
    who: ownersOf('AWAITINGVETTING'),
    status: 201,
    body: z.object(inputShape(vettingForm.fields)),
    reply: vettingReply,
  },
});
