// Applies import-rules.cjs, and also fails on an import cycle between a feature's folders.
import { findFolderCircle, type Import } from './folder-circles';
import rules from './import-rules.cjs';

const IN_A_FEATURE = /^(server|web)\/src\/features\//;

/** These files import from all over their feature, and none of its folders imports them. */
const MAY_IMPORT_ANY_FOLDER = /(\/feature\.ts|\/personal-data\.ts|\.test\.tsx?)$/;

async function main(): Promise<void> {
  const { cruise } = await import('dependency-cruiser');
  const { enhancedResolveOptions, ...options } = rules.options;
  const { output } = await cruise(
    ['rules', 'server', 'web/src'],
    { ...options, validate: true, ruleSet: { forbidden: rules.forbidden } },
    enhancedResolveOptions,
  );
  if (typeof output === 'string') throw new Error(output);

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

void main();
