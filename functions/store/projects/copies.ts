import { jsonBytes } from '#shared/lib/edits.ts';
import type { Project } from '#shared/project/model.ts';
import { findHead } from './heads.ts';
import { loadAround } from './load.ts';

/**
 * Lists and reports read copies of a project's payments and ledger, and a copy is rewritten whole. So a long one is not
 * stored. Its item says `isLong`, and whoever reads that works the copy out from the project.
 */
const LONGEST_COPY_BYTES = 6 * 1024;

export function isTooLongToCopy(copy: unknown): boolean {
  return jsonBytes(copy) > LONGEST_COPY_BYTES;
}

export async function originalOf(projectId: number): Promise<Project> {
  const stored = await findHead(projectId);
  if (!stored) throw new Error(`There is a copy of project ${projectId}, but no such project.`);
  return (await loadAround(stored)).project;
}
