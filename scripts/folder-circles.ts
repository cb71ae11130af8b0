import path from 'node:path';

export type Import = [from: string, to: string];

/**
 * Finds folders that import each other, directly or through others, even if no two files do.
 * Returns the imports that form one such cycle, or an empty list.
 */
export function findFolderCircle(imports: Import[]): Import[] {
  const crossFolderImports = imports.filter(
    ([from, to]) => path.dirname(from) !== path.dirname(to),
  );
  const explored = new Set<string>();

  function explore(folder: string, trail: Import[]): Import[] {
    const start = trail.findIndex(([from]) => path.dirname(from) === folder);
    if (start >= 0) return trail.slice(start);
    if (explored.has(folder)) return [];
    explored.add(folder);

    for (const step of crossFolderImports.filter(([from]) => path.dirname(from) === folder)) {
      const circle = explore(path.dirname(step[1]), [...trail, step]);
      if (circle.length > 0) return circle;
    }
    return [];
  }

  const circles = crossFolderImports.map(([from]) => explore(path.dirname(from), []));
  return circles.find((circle) => circle.length > 0) ?? [];
}
