import { earlierTemplates, findTemplate, problemsOf } from '#functions/contracting/agreements/templates.ts';
import { implement } from '#functions/http/handlers.ts';
import {
  placeholdersOf,
  previewOf,
  standardWording,
  type TemplateName,
  templateNames,
  templateTitles,
} from '#shared/contracting/agreements/templates.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { templateRoutes, type WholeTemplate } from '#shared/office/templates/routes.ts';
import { approvalOfTemplate, saveTemplate } from './save.ts';

function templateNamed(given: string): TemplateName {
  const name = templateNames.find((each) => each === given);
  if (!name) throw new Refusal('not_found', `A template is one of: ${templateNames.join(', ')}.`);
  return name;
}

async function templateView(name: TemplateName): Promise<Omit<WholeTemplate, 'earlier' | 'approvalId'>> {
  const saved = await findTemplate(name);
  return {
    name,
    title: templateTitles[name],
    revision: saved?.revision ?? 0,
    saved: saved ? { by: saved.by, at: saved.at } : null,
    wording: saved?.wording ?? standardWording[name],
    standardWording: standardWording[name],
    placeholders: Object.entries(placeholdersOf(name)).map(([key, { label }]) => ({ name: key, label })),
  };
}

async function wholeTemplate(name: TemplateName): Promise<{ body: WholeTemplate }> {
  const approvalId = await approvalOfTemplate(name);
  const view = await templateView(name);
  return { body: { ...view, approvalId, earlier: await earlierTemplates(name, view.revision) } };
}

export const templateEndpoints = implement(templateRoutes, {
  'GET /templates': async () => ({ body: await Promise.all(templateNames.map(templateView)) }),

  'GET /templates/{name}': async ({ params }) => wholeTemplate(templateNamed(params.name)),

  'POST /templates/{name}': async (request) => {
    const { params, body } = request;
    const name = templateNamed(params.name);
    await saveTemplate(request, name, body.wording, body.revision);
    return wholeTemplate(name);
  },

  'POST /templates/{name}/preview': async ({ params, body }) => {
    const name = templateNamed(params.name);
    return { body: { blocks: previewOf(name, body.wording), problems: problemsOf(name, body.wording) } };
  },
});
