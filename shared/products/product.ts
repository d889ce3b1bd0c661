import * as z from 'zod';
import { money } from '#shared/lib/api/scalars.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { taskKeySchema } from '#shared/project/records.ts';
import { shippedPlans } from './shipped-plans.ts';

export const approverRoles = ['fundManager', 'committeeMember', 'chiefExecutive'] as const;

/** Who approves a client's total exposure of up to this amount: one person for each role listed. */
export const mandateSchema = z.object({ upTo: money, roles: z.array(z.enum(approverRoles)) });

export type Mandate = z.output<typeof mandateSchema>;

/** How a product departs from its plan for one task. */
const taskChoices = z.object({
  hours: z.number().optional(),
  /** Gives the task to its owner, although the plan has a rule for it. */
  isByHand: z.boolean().optional(),
  isLeftOut: z.boolean().optional(),
});

/** Each field has a default, because a project keeps the copy of its product that it was submitted under. */
export const productSchema = z.object({
  key: z.string(),
  version: z.int().default(1),
  name: z.string(),
  isOn: z.boolean().default(false),
  plan: z.enum(keysOf(shippedPlans)),
  tasks: z.partialRecord(taskKeySchema, taskChoices).default({}),
  /** Lowest first. Above the last, the committee decides. */
  mandates: z.array(mandateSchema).default([]),
});

export type Product = z.output<typeof productSchema>;
