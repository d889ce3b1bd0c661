import { stringify } from 'csv-stringify/sync';
import { Refusal } from '#shared/lib/refusal.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import type { Listing } from '#shared/project/model.ts';
import { phases } from '#shared/project/phases.ts';
import { stages } from '#shared/project/stages.ts';
import { findProjects } from './find-projects.ts';

/** Keeps the file well inside the size of one reply. */
const MOST_ROWS = 5000;

const columns: Record<string, (listing: Listing) => string> = {
  'Project number': ({ projectNumber }) => projectNumber,
  Business: ({ summary }) => summary.businessName,
  Project: ({ summary }) => summary.projectName,
  Contact: ({ summary }) => summary.leadName,
  Buyer: ({ summary }) => summary.projectClient,
  'Order value': ({ summary }) => summary.projectValue,
  'Amount asked': ({ summary }) => summary.fundingAmount,
  Step: ({ stage }) => phases[stages[stage].phase].label,
  Stage: ({ stage }) => stages[stage].label,
  'At this stage since': ({ stageEntry }) => dateAt(stageEntry.at),
  Due: ({ dueOn }) => dueOn ?? '',
  Manager: ({ summary }) => summary.projectManagerName,
  Submitted: ({ submittedAt }) => (submittedAt ? dateAt(submittedAt) : ''),
};

export async function exportProjects(filter: ProjectFilter, today: string): Promise<string> {
  const { entries, next } = await findProjects(filter, { limit: MOST_ROWS }, today);
  if (next) throw new Refusal('too_large', 'An export holds at most 5 000 projects. Narrow it with a filter.');
  const rows = entries.map((listing) => Object.values(columns).map((cell) => cell(listing)));
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    escape_formulas: true,
    // Quoted, so that a spreadsheet that splits on semicolons can't start a formula in the middle of a name.
    quoted: true,
    record_delimiter: 'windows',
  });
}
