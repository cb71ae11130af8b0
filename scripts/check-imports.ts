// Applies import-rules.cjs, and also fails on an import cycle between a feature's folders.
import { execFileSync } from 'node:child_process';
import type { ICruiseResult } from 'dependency-cruiser';
import { findFolderCircle, type Import } from './folder-circles';

const IN_A_FEATURE = /^(server|web)\/src\/features\//;

/** These files import from all over their feature, and none of its folders imports them. */
const MAY_IMPORT_ANY_FOLDER = /(\/feature\.ts|\/personal-data\.ts|\.test\.tsx?)$/;

/** It runs in a process of its own because it ships only as an ES module. */
function runDependencyCruiser(): ICruiseResult {
  const loaders = ['-r', './scripts/register.cjs', '-r', 'reflect-metadata'];
  const program = 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs';
  const options = ['--config', 'scripts/import-rules.cjs', '--output-type', 'json'];
  const args = [...loaders, program, ...options, 'rules', 'server', 'web/src'];
  const json = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  return JSON.parse(json) as ICruiseResult;
}

function main(): void {
  const output = runDependencyCruiser();
  const imports = output.modules
    .filter(({ source }) => IN_A_FEATURE.test(source) && !MAY_IMPORT_ANY_FOLDER.test(source))
    .flatMap(({ source, dependencies }) =>
      dependencies.map(({ resolved }): Import => [source, resolved]),
    );
  const problems = [
    ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
    ...findFolderCircle(imports).map(([from, to]) => `folders-in-a-circle: ${from} → ${to}`),
  ];
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
}

main();
