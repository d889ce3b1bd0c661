import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/scratch.ts';

const refused = {
  'shared/lib/a.ts': "import { x } from '#shared/project/x.ts';",
  'shared/application/form/a.ts': "import { x } from '#shared/money/ledger/x.ts';",
  'shared/office/work/a.ts': "import { x } from '#shared/engine/x.ts';",
  'shared/project/a.ts': "import { x } from '#functions/platform/x.ts';",
  'functions/store/a.ts': "import { x } from '#functions/http/x.ts';",
  'functions/money/ledger/a.ts': "import { x } from '#functions/workers/x.ts';",
  'web/ui/a.ts': "import { x } from '#web/data/x.ts';",
  'web/ui/form/a.ts': "import { x } from '#shared/lib/api/x.ts';",
  'web/ui/c.ts': "import type { x } from '#shared/project/x.ts';",
  'web/data/a.ts': "import { x } from '#web/ui/x.ts';",
  'web/data/unsent/a.ts': "import { x } from '#web/features/money/x.ts';",
  'web/project/staff/a.ts': "import { x } from '#web/features/office/x.ts';",
  'web/project/a.ts': "import { x } from '#web/app/x.ts';",
  'web/features/money/ledger/a.ts': "import { x } from '#web/features/office/work/x.ts';",
  'web/features/money/a.ts': "const x = () => import('#web/features/office/x.ts');",
  'web/features/new-area/a.ts': "import { x } from '#web/app/x.ts';",
  'web/features/office/a.ts': "import { x } from '#functions/store/x.ts';",
};

const allowed = {
  'shared/project/b.ts': "import type { x } from '#shared/engine/x.ts';",
  'shared/money/ledger/b.ts': "import { x } from '#shared/application/form/x.ts';",
  'functions/store/b.ts': "import { x } from '#shared/engine/x.ts';",
  'functions/lambdas/b.ts': "import { x } from '#functions/workers/x.ts';",
  'web/ui/b.ts': "import { x } from '#shared/lib/forms/x.ts';",
  'web/data/b.ts': "import { x } from '#shared/project/x.ts';",
  'web/project/b.ts': "import { x } from '#web/data/x.ts';",
  'web/features/money/b.ts': "import { x } from '#web/project/staff/x.ts';",
  'web/features/new-area/part/b.ts': "import { x } from '#web/features/new-area/other/x.ts';",
  'web/app/b.ts': "import { x } from '#web/features/money/x.ts';",
};

test('the linter refuses an import of a higher layer, and no other', () => {
  const folder = scratchFolder();
  for (const [path, line] of Object.entries({ ...refused, ...allowed })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${line}\n\nexport type Y = typeof x;\n`);
  }
  for (const name of ['biome.json', 'layers.grit', 'web/layers.grit', '.gitignore']) {
    copyFileSync(name, join(folder, name));
  }
  const options = ['lint', '--reporter=github', '--diagnostic-level=error'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), options, { cwd: folder, encoding: 'utf8' });
  const blamed = [...stdout.matchAll(/file=([^,]+),/g)].map(([, path]) => relative(folder, path));
  expect(blamed.sort()).toEqual(Object.keys(refused).sort());
});
