import { applicantFor, createProject } from '#functions/application/form/create.ts';
import type { Request } from '#functions/http/handlers.ts';
import type { Call } from '#functions/platform/context.ts';
import { changeProject, subcommand } from '#functions/store/projects/change.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { assertMayAskForMore, linkToEarlier, linkToLater } from '#shared/money/payments/link.ts';
import { offeredProducts } from '#shared/products/offered.ts';
import type { Head, Project } from '#shared/project/model.ts';
import { applicationStages } from '#shared/project/paths.ts';

/** The later applications that the applicant has not removed. */
export async function laterApplications({ records }: Project): Promise<Head[]> {
  const stored = await Promise.all(records.linkedApplications.later.map(({ id }) => findHead(id)));
  return stored.flatMap((each) => (each && !each.head.removed ? each.head : []));
}

export async function startLinkedApplication(call: Call & Pick<Request, 'newId'>, earlierId: number): Promise<Head> {
  const { context } = call;
  const earlier = await openProject(context, earlierId);
  assertMayAskForMore(earlier, context);
  const draft = (await laterApplications(earlier)).find(({ stage }) => applicationStages.includes(stage));
  if (draft) return draft;

  const { projectName, leadName } = earlier.records.application;
  const id = await call.newId('project');
  await createProject(subcommand(call, 'create'), id, await applicantFor(context), {
    product: offeredProducts(context.settings).find(({ key }) => key === earlier.head.product)?.key,
    projectName,
    leadName,
    leadDescription: '',
  });
  const { head } = await changeProject(subcommand(call, 'fill'), id, (project) => linkToEarlier(project, earlier));
  await changeProject(call, earlierId, (project) => linkToLater(project, head));
  return head;
}
