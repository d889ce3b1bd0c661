import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Runs before anything is installed, so it is plain JavaScript that an old Node can still parse. */

const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
const OLDEST_NODE = { major: 20, minor: 19 };

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {[string, string]} dependency */
function isInstalled([name, version]) {
  const places = createRequire(import.meta.url).resolve.paths(`${name}/package.json`) || [];
  const manifest = places.map((place) => join(place, name, 'package.json')).find(existsSync);
  return manifest !== undefined && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < OLDEST_NODE.major || (major === OLDEST_NODE.major && minor < OLDEST_NODE.minor)) {
  fail(`SP Fund needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later. This is Node ${process.versions.node}.`);
}

// Only a checkout needs this. When the package is installed as a dependency, npm has installed what it needs.
if (existsSync(join(root, 'tests'))) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
    console.log('Installing the dependencies. This takes a minute or two, once.');
    const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
      cwd: root,
      stdio: 'inherit',
      shell: true,
    });
    if (status !== 0) fail('The dependencies could not be installed. npm says why above.');
  }
}
