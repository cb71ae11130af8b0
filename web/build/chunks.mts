// A slow connection pays for every request, so what the busiest pages need goes into a few files.
import path from 'node:path';
import { normalizePath } from 'vite';

const SOURCE = path.join(import.meta.dirname, '../src');

const FOR_ANY_PLAYER = ['app/first-queries.ts', 'lib/api/socket-link.ts'];

/** The table fetches these once it is drawn. */
export const TABLE_TOOLS = [
  'features/game-sessions/completion/complete-session.tsx',
  'features/play/host/drawer.tsx',
  'features/play/rolls/dice-dialog.tsx',
  'routes/game-sessions/table-sheet.tsx',
];

/** A module goes into the first layer that needs it, or `player` if the dashboard shares it. */
const LAYERS = {
  dashboard: [
    ...FOR_ANY_PLAYER,
    'routes/dashboard-page.tsx',
    'app/shell/account-menu.tsx',
    'app/shell/phone-menu.tsx',
    'features/notifications/bell.tsx',
  ],
  table: [...FOR_ANY_PLAYER, 'routes/game-sessions/table-page.tsx'],
  tools: TABLE_TOOLS,
};

/** Lists these and all that they import, however indirectly. */
export function withImports(
  ids: string[],
  importsOf: (id: string) => readonly string[] | undefined,
): Set<string> {
  const found = new Set(ids);
  for (const id of found) for (const imported of importsOf(id) ?? []) found.add(imported);
  return found;
}

/** Keeps a language's strings for play in one file, although each could also be fetched alone. */
function stringsChunkOf(id: string, graph: ModuleGraph): string | null {
  const importers = [id, ...(graph.getModuleInfo(id)?.importers ?? [])];
  const [language] = importers.flatMap(
    (each) => /\/play-strings\/(\w+)\.ts$/.exec(each)?.[1] ?? [],
  );
  return language ? `strings-${language}` : null;
}

interface ModuleGraph {
  getModuleInfo: (id: string) => Record<'importedIds' | 'importers', readonly string[]> | null;
}

/** Module ids have forward slashes on every system. */
export function moduleIdOf(file: string): string {
  return normalizePath(path.join(SOURCE, file));
}

let layers: [name: string, modules: Set<string>][] | undefined;

/** Returns null for a module that the bundler may place by itself. */
export function chunkOf(id: string, graph: ModuleGraph): string | null {
  layers ??= Object.entries(LAYERS).map(([name, files]) => [
    name,
    withImports(files.map(moduleIdOf), (each) => graph.getModuleInfo(each)?.importedIds),
  ]);
  const [first, second] = layers.filter(([, modules]) => modules.has(id)).map(([name]) => name);
  const layer = first === 'dashboard' && second !== undefined ? 'player' : first;
  // Other pages share a layer's libraries and controls, and need none of its screens.
  const isScreen = /\/src\/(features|routes|app)\//.test(id);
  return stringsChunkOf(id, graph) ?? (layer ? `${layer}-${isScreen ? 'screens' : 'parts'}` : null);
}
