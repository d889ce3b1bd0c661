import { join, relative, sep } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { packageRoot } from '#infra/paths.ts';
import { assertWithinBudgets, type Chunk, measureBudgets } from './budgets.ts';

function budgetGuard(source: string): Plugin {
  const fromRoot = (id: string): string => relative(source, id).replaceAll(sep, '/');
  return {
    name: 'budgets',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).flatMap((output): Chunk[] => {
        if (output.type !== 'chunk') return [];
        const { fileName, code, imports, dynamicImports, moduleIds } = output;
        const modules = moduleIds.map(fromRoot);
        return [{ fileName, code, imports, dynamicImports, modules }];
      });
      for (const { name, used, kibibytes } of measureBudgets(chunks)) {
        console.log(`JavaScript for ${name}: ${used.toFixed(1)} of ${kibibytes} KiB`);
      }
      const lazyImports = [...this.getModuleIds()].map(
        (id) => [fromRoot(id), this.getModuleInfo(id)?.dynamicallyImportedIds.map(fromRoot) ?? []] as const,
      );
      assertWithinBudgets(chunks, new Map(lazyImports));
    },
  };
}

/** Builds the `web` folder of `source` into `folder`, and fails if it breaks a budget. */
export async function bundleSite(folder: string, source = packageRoot): Promise<void> {
  const root = join(source, 'web');
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [react(), budgetGuard(source)],
    build: {
      outDir: folder,
      emptyOutDir: true,
      manifest: true,
      // The content security policy allows no inlined font or script.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { index: join(root, 'index.html'), worker: join(root, 'service-worker.ts') },
        // A service worker controls only the addresses below its own, and must keep its name.
        output: {
          entryFileNames: ({ name }) => (name === 'worker' ? 'service-worker.js' : 'assets/[name]-[hash].js'),
          // Small scripts import each other by name, so longer names would cost an applicant kilobytes.
          chunkFileNames: 'assets/[hash].js',
          // What every form needs compresses better as one script. The start has its own, or it would be drawn into that one.
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'], test: (id) => !id.includes('service-worker'), priority: 1 },
              { name: 'forms', test: /web.ui.form.(Controls|SubmitForm|use-form|Answers|Conflicts)\.tsx?$/ },
            ],
          },
        },
      },
    },
  });
}
