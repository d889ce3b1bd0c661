import * as z from 'zod';
import { projectSchema } from '#shared/application/project-schema.ts';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { id, pageQuery, pickQuery, text } from '#shared/lib/api/scalars.ts';
import { actingRoles, allRoles, staffRoles } from '#shared/lib/roles.ts';
import { otherProductSchema } from '#shared/products/routes.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { stageSchema, taskKeySchema } from '#shared/project/records.ts';
import { remarkShape } from '#shared/project/remark.ts';
import {
  actionSchema,
  historyEntrySchema,
  projectListingSchema,
  taskViewSchema,
  workspaceSchema,
} from '#shared/project/schemas.ts';
import { signingShape } from '#shared/project/signing.ts';

const list = { who: staffRoles, query: pageQuery, reply: z.array(projectListingSchema) } as const;
const verification = { body: z.object({ id, ...remarkShape }), reply: projectSchema } as const;

const move = z.looseObject({
  action: text,
  to: stageSchema.optional(),
  projectManagerID: id.optional(),
  product: text.optional(),
  ...remarkShape,
  ...signingShape,
});

export const projectRoutes = defineRoutes('projects', 'Projects', {
  'GET /projects/getprojectbyid/{id}': { summary: 'One project.', who: allRoles, reply: projectSchema },
  'GET /projects/{id}/workspace': {
    summary: "A project's listing, forms and actions in one reply, as the caller may see them.",
    who: allRoles,
    reply: workspaceSchema,
  },
  'POST /projects/{id}/forms/{form}': {
    summary: 'Saves the fields given into the draft of any form that is open to the caller.',
    who: actingRoles,
    body: z.looseObject({}),
    reply: workspaceSchema,
  },
  'GET /projects/{id}/actions': {
    summary: 'What the caller can do now.',
    who: allRoles,
    query: pageQuery,
    reply: z.array(actionSchema),
  },
  'POST /projects/{id}/actions': {
    summary:
      "Makes a move. `from` is the stage that the caller saw. `advance` also takes the fields of the stage's forms.",
    who: actingRoles,
    body: move.extend({ from: stageSchema, task: taskKeySchema.optional() }),
    reply: projectSchema,
  },
  'GET /projects/{id}/tasks': {
    summary: "The tasks of the project's plan, and where each stands. An applicant sees their own.",
    who: allRoles,
    reply: z.array(taskViewSchema),
  },
  'POST /projects/{id}/tasks/{task}': {
    summary: 'Makes a move on one open task, as the actions route does.',
    who: actingRoles,
    body: move,
    reply: projectSchema,
  },
  'GET /projects/{id}/products': {
    summary: "The fund's other products, and what the move `changeProduct` to each would do now.",
    who: ['fundManager'],
    reply: z.array(otherProductSchema),
  },
  'GET /projects/{id}/history': {
    summary: 'The hash-chained history, oldest first. An applicant sees the public events.',
    who: allRoles,
    query: pageQuery,
    reply: z.array(historyEntrySchema),
  },
  'POST /users/markverifiedcompofficer': {
    ...verification,
    summary: 'Advances COMPOFFICER.',
    who: ownersOf('COMPOFFICER'),
    status: 201,
  },
  'POST /users/markverifiedcompofficerexception': {
    ...verification,
    summary: 'Raises COMPOFFICEREXCEPTION.',
    who: ownersOf('COMPOFFICER'),
  },
  'POST /users/markverifiedtec': { ...verification, summary: 'Advances AWAITINGTEC.', who: ownersOf('AWAITINGTEC') },
  'POST /users/markverifiedtecrexception': {
    ...verification,
    summary: 'Raises TECEXCEPTION.',
    who: ownersOf('AWAITINGTEC'),
  },
});

export const listRoutes = defineRoutes('projects', 'Lists of projects', {
  'GET /users/projectlist': { ...list, summary: 'All projects, newest first.' },
  'GET /users/projectlist/{userId}': { ...list, summary: "One applicant's projects, newest first.", who: allRoles },
  'GET /users/projectmanager/{id}': { ...list, summary: 'The projects that user `{id}` manages, newest first.' },
  'GET /projects/getprojectsbystatus/{status}': { ...list, summary: 'Projects at a stage, longest waiting first.' },
  'GET /projects/screeningphase': { ...list, summary: 'Projects from PROCESSINGLEAD to VERIFIEDDOCUMENTSFM.' },
  'GET /users/compliance': { ...list, summary: 'Projects waiting on compliance. `?id=` picks one.', query: pickQuery },
  'GET /projects/projectsawaitingproposal': { ...list, summary: 'Projects awaiting a proposal.' },
});
