import { sortable } from '#functions/platform/indexes.ts';
import { putItem } from '#functions/platform/table.ts';
import { fileForProject, fileKey, filesOf, findFile } from '#functions/store/files/files.ts';
import type { NewFinding } from '#shared/assessment/checks/changes.ts';
import type { Target } from '#shared/assessment/checks/records.ts';
import type { Outcome } from '#shared/assessment/checks/routes.ts';
import { invalid } from '#shared/lib/refusal.ts';
import type { Context, Project } from '#shared/project/model.ts';

/**
 * Builds an officer's finding, and restricts its evidence to its uploader and the roles that see checks. A bank letter
 * that is already in the project can be evidence for an account, and is not restricted.
 */
export async function officersFinding(
  project: Project,
  context: Context,
  target: Target,
  { evidence: reference, ...outcome }: Outcome,
  field: string,
): Promise<NewFinding> {
  const evidence = await fileForProject(project, context, field, reference);
  const finding: NewFinding = { ...target, ...outcome, source: 'Officer', evidence: [evidence] };
  const stored = await findFile(evidence.id);
  if (!stored || stored.audience === 'checks') return finding;

  const { checks: _checks, ...others } = project.records;
  const isShared = JSON.stringify(others).includes(stored.path);
  if (isShared && target.account) return finding;
  if (isShared || stored.userId !== context.actor.id) {
    throw invalid(field, 'Other people can open this file. Upload the evidence afresh, under your own name.');
  }
  const listed = { listPk: filesOf(stored.userId).pk, listSk: sortable(stored.id) };
  await putItem(fileKey(stored.id), { ...stored, audience: 'checks' }, listed);
  return finding;
}
