import { describeApi } from '#shared/engine/openapi.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { roleLabels } from '#shared/lib/roles.ts';
import { phases } from '#shared/project/phases.ts';
import { type Stage, stageNames, stages } from '#shared/project/stages.ts';

function ownerOf(stage: Stage): string {
  const { owner } = stages[stage];
  if (!owner) return 'Nobody';
  return owner === 'workflow' ? 'The workflow' : roleLabels[owner];
}

function diagram(): string[] {
  const groups = entriesOf<string, { label: string }>(phases).flatMap(([phase, { label }]) => [
    `  subgraph ${phase}Step["${label}"]`,
    ...stageNames
      .filter((stage) => stages[stage].phase === phase)
      .map((stage) => `    ${stage}["${stages[stage].label}"]`),
    '  end',
  ]);
  const arrows = stageNames.flatMap((stage) => {
    const { next, exception } = stages[stage];
    return [
      ...(next ? [`  ${stage} --> ${next}`] : []),
      ...(exception ? [`  ${stage} -. raise .-> ${exception}`] : []),
    ];
  });
  return ['```mermaid', 'flowchart TD', ...groups, ...arrows, '```'];
}

function stagesPage(): string {
  const rows = stageNames.map((stage) => {
    const { label, days = '', entry = [] } = stages[stage];
    return `| \`${stage}\` | ${label} | ${ownerOf(stage)} | ${days} | ${entry.join(', ')} |`;
  });
  return [
    '# The stages',
    '',
    'Each stage has one owner, who must act within its working days. An administrator can change those days.',
    '[The API](api.md#moves) lists the moves. `npm run docs` writes this page from `shared/project/stages.ts`.',
    '',
    '| Name in the API | Shown as | Owner | Working days | Work on arrival |',
    '|---|---|---|---|---|',
    ...rows,
    '',
    ...diagram(),
    '',
  ].join('\n');
}

/** One operation or schema to a line, so that a change shows as a short diff. */
function apiDescription(): string {
  const spread = (value: unknown, levels: number): string => {
    if (levels === 0 || typeof value !== 'object' || value === null || Array.isArray(value))
      return JSON.stringify(value);
    const members = Object.entries(value).map(
      ([name, inner]) => `${JSON.stringify(name)}: ${spread(inner, levels - 1)}`,
    );
    return `{\n${members.join(',\n')}\n}`;
  };
  return `${spread(describeApi(), 3)}\n`;
}

/** The files in `docs/` that come from the tables, by path. */
export function generatedDocs(): Record<string, string> {
  return { 'reference/openapi.json': apiDescription(), 'reference/stages.md': stagesPage() };
}
