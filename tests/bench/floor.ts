import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLambdas, buildTemplates } from '#infra/build/build.ts';
import { bundle } from '#infra/build/bundle.ts';
import type { Build } from '#infra/local/stack.ts';
import { API_PREFIX } from '#shared/lib/api/route.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

/** The real build, plus `GET /floor` behind the same gateway. */
export async function buildWithFloor(): Promise<Build> {
  const [realLambdas, realTemplates] = await Promise.all([buildLambdas(), buildTemplates()]);
  const [lambdas, templates] = [scratchFolder(), scratchFolder()];
  for (const name of readdirSync(realLambdas)) symlinkSync(join(realLambdas, name), join(lambdas, name));
  await bundle('tests/bench/floor-handler.ts', join(lambdas, 'floor'));

  const stacks = JSON.parse(readFileSync(join(realTemplates, 'templates.json'), 'utf8'));
  const resources = stacks['spfund-local-app'].Resources;
  const meta = Object.values<{ Properties }>(resources).find(
    ({ Properties }) => Properties?.Handler === 'meta.handler',
  );
  Object.assign(resources, {
    Floor: { ...meta, Properties: { ...meta?.Properties, Handler: 'floor.handler' } },
    ToFloor: {
      Type: 'AWS::ApiGatewayV2::Integration',
      Properties: { IntegrationUri: { 'Fn::GetAtt': ['Floor', 'Arn'] } },
    },
    FloorRoute: {
      Type: 'AWS::ApiGatewayV2::Route',
      Properties: { RouteKey: `GET ${API_PREFIX}/floor`, Target: 'integrations/ToFloor' },
    },
  });
  writeFileSync(join(templates, 'templates.json'), JSON.stringify(stacks));
  return { lambdas, templates };
}
