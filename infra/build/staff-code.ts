/** For each module of the site, the modules that it loads on demand. Paths are from the package's root. */
export type LazyImports = ReadonlyMap<string, readonly string[]>;

/** The assembly holds every area's rules and schemas, and only staff's reports draw charts. */
const alwaysStaffs = /^web\/.*\/staff\/|\/staff-screens\.ts$|^shared\/engine\/|node_modules\/recharts\//;

/** The app and its tables of screens decide which pages an applicant can open. */
const opensApplicantPages = /^web\/app\/(?!staff\/)|\/applicant-screens\.ts$/;

/** The folders of a feature that hold a module, outermost first: ["money", "money/ledger"]. */
function featureFoldersOf(module: string): string[] {
  const [, area, part] = /^(?:web\/features|shared)\/([^/]+)\/(?:([^/]+)\/)?/.exec(module) ?? [];
  if (!area) return [];
  return part ? [area, `${area}/${part}`] : [area];
}

/**
 * Works out which modules only staff need. No folder is listed by name, so the answer survives a move.
 *
 * A feature's folder is staff's unless it holds a page that an applicant can open, or an `applicant` folder. The folder
 * of the same name in `shared` goes with it, and one that the site has no folder for goes with its area. In a folder
 * that serves both, staff's code is whatever is under `staff`, and any screen that only `staff-screens.ts` names.
 */
export function staffCodeIn(lazyImports: LazyImports): (module: string) => boolean {
  const loadedBy = (importer: RegExp): string[] =>
    [...lazyImports].flatMap(([module, loaded]) => (importer.test(module) ? loaded : []));
  const features = [...lazyImports.keys()].filter((module) => module.startsWith('web/features/'));
  const siteFolders = new Set(features.flatMap(featureFoldersOf));
  const applicantPages = loadedBy(opensApplicantPages);
  const applicantFolders = new Set(
    [...applicantPages, ...features.filter((module) => module.includes('/applicant/'))].flatMap(featureFoldersOf),
  );
  const staffScreens = loadedBy(/\/staff-screens\.ts$/).filter((screen) => !applicantPages.includes(screen));
  if (staffScreens.length === 0) throw new Error("No staff-screens.ts names a screen, so staff's code can't be found.");

  return (module) => {
    if (alwaysStaffs.test(module) || staffScreens.includes(module)) return true;
    return featureFoldersOf(module).some((folder) => siteFolders.has(folder) && !applicantFolders.has(folder));
  };
}
