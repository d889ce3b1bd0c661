/** `make.ts PART FOLDER` builds one part. Each imports only its own tool, since the tools are slow to load. */
const makers: Record<string, (folder: string) => Promise<void>> = {
  combined: async (folder) => (await import('./bundle.ts')).bundleCombined(folder),
  lambdas: async (folder) => (await import('./bundle.ts')).bundleLambdas(folder),
  site: async (folder) => (await import('./site.ts')).bundleSite(folder),
  templates: async (folder) => (await import('./templates.ts')).synthesizeTemplates(folder),
};

const [part = '', folder = ''] = process.argv.slice(2);
try {
  await makers[part]?.(folder);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

export {};
