import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { id } from '#shared/lib/api/scalars.ts';
import { inputShape } from '#shared/lib/forms/schema.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { remarkShape } from '#shared/project/remark.ts';
import { formReply } from '#shared/project/schemas.ts';
import { briefForm } from './records.ts';

const reply = formReply(briefForm).meta({ id: 'ProjectBrief' });
const briefInput = inputShape(briefForm.fields);
const who = ownersOf('AWAITINGBRIEF');

export const technicalRoutes = defineRoutes('projects', 'The project brief', {
  'GET /projects/projectbrief/{id}': { summary: 'The brief.', who: staffRoles, reply },
  'POST /users/projectupdatebrief': {
    summary: 'Saves the brief.',
    who,
    body: z.object({ projectId: id, ...briefInput }),
    reply,
  },
  'POST /users/submitprojectbrief/{id}': {
    summary: 'Saves the brief, and advances if it is complete.',
    who,
    status: 201,
    body: z.object({ ...briefInput, ...remarkShape }),
    reply,
  },
});
