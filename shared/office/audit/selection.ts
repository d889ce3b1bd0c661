import * as z from 'zod';
import { shortText, typedDate } from '#shared/lib/api/scalars.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import type { Listing } from '#shared/project/model.ts';
import { stageSchema } from '#shared/project/records.ts';
import { stages } from '#shared/project/stages.ts';

/** One zip is made in one run of a Lambda, which lasts 15 minutes at most. */
export const MOST_PROJECTS_IN_A_PACK = 50;

const SAMPLE_MESSAGE = `A sample holds from 1 to ${MOST_PROJECTS_IN_A_PACK} projects.`;

export interface Period {
  from?: string;
  to?: string;
}

export const periodShape = { from: typedDate.optional(), to: typedDate.optional() };

export function checkPeriod({ from, to }: Period, context: z.RefinementCtx): void {
  if (from && to && to < from)
    context.addIssue({ code: 'custom', path: ['to'], message: 'The period ends before it starts.' });
}

export function isWithin(date: string, { from, to }: Period): boolean {
  return date >= (from ?? date) && date <= (to ?? date);
}

/** The period applies to the date on which the application was submitted. */
export const criteriaSchema = z
  .object({
    ...periodShape,
    stage: stageSchema.optional(),
    sample: z.coerce
      .number<number | string>(SAMPLE_MESSAGE)
      .int(SAMPLE_MESSAGE)
      .min(1, SAMPLE_MESSAGE)
      .max(MOST_PROJECTS_IN_A_PACK, SAMPLE_MESSAGE)
      .optional(),
    seed: shortText.optional(),
  })
  .superRefine((criteria, context) => {
    checkPeriod(criteria, context);
    if (!criteria.sample || criteria.seed) return;
    context.addIssue({ code: 'custom', path: ['seed'], message: 'A sample needs a seed: any words, which repeat it.' });
  });

export type Criteria = z.output<typeof criteriaSchema>;

export function meets({ submittedAt, stage }: Listing, criteria: Criteria): boolean {
  return submittedAt !== null && isWithin(dateAt(submittedAt), criteria) && stage === (criteria.stage ?? stage);
}

/** The projects with the lowest SHA-256 of "SEED:NUMBER", so that an auditor can repeat the draw without this code. */
export function sampleOf<Project extends Pick<Listing, 'projectNumber'>>(
  population: readonly Project[],
  size: number,
  seed: string,
  sha256: (text: string) => string,
): Project[] {
  const ranked = population.map((project) => ({ project, rank: sha256(`${seed}:${project.projectNumber}`) }));
  return ranked
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, size)
    .map(({ project }) => project);
}

export function describeSelection({ from, to, stage, sample, seed }: Criteria, population: number): string {
  const clauses = [
    from && ` from ${formatDate(from)}`,
    to && ` up to ${formatDate(to)}`,
    stage && `, now at “${stages[stage].label}”`,
  ];
  const projects = `${population} ${population === 1 ? 'project' : 'projects'} submitted${clauses.filter(Boolean).join('')}`;
  return sample
    ? `A random sample of ${Math.min(sample, population)} from the ${projects}, drawn with the seed “${seed}”.`
    : `The ${projects}.`;
}
