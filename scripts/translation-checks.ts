/** Texts by their dotted keys. */
export type Strings = Record<string, string>;

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

export function flatten(tree: unknown, prefix = ''): Strings {
  if (typeof tree === 'string') return { [prefix]: tree };
  const branches = Object.entries(tree as object).map(([key, branch]) =>
    flatten(branch, prefix ? `${prefix}.${key}` : key),
  );
  return Object.assign({}, ...branches) as Strings;
}

/** Maps each key that a language needs to its English text. Plural forms differ by language. */
function expectedIn(language: string, english: Strings): Strings {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const entries = Object.entries(english).flatMap(([key, text]): [string, string][] => {
    if (!PLURAL_SUFFIX.test(key)) return [[key, text]];
    return forms.map((form) => [key.replace(PLURAL_SUFFIX, `_${form}`), text]);
  });
  return Object.fromEntries(entries);
}

function markupOf(text: string): string {
  return [...new Set(text.match(/{{.*?}}|<\/?\w+>/g))].sort().join(' ');
}

export function compareTranslation(
  english: Strings,
  translation: Strings,
  language: string,
): string[] {
  const expected = expectedIn(language, english);
  const problems = Object.keys(translation)
    .filter((key) => !(key in expected))
    .map((key) => `${key} is not in English`);

  for (const [key, text] of Object.entries(expected)) {
    const translated = translation[key];
    if (!translated) problems.push(`${key} is missing`);
    else if (markupOf(translated) !== markupOf(text))
      problems.push(`${key} must have exactly: ${markupOf(text)}`);
  }
  return problems;
}

/** A key counts as used if the code spells it out, or a template like `status.${value}` fits. */
export function findUnusedKeys(english: Strings, sources: string[]): string[] {
  const code = sources.join('\n');
  const literals = new Set([...code.matchAll(/['"](?:\w+:)?([\w.]+)['"]/g)].map(([, key]) => key));
  const templates = [...code.matchAll(/\bt\((?:[^`()]*)`(?:\w+:)?([^`]+)`/g)].map(
    ([, template = '']) => {
      const fixedParts = template.split(/\$\{.*?\}/).map((part) => part.replace(/\W/g, '\\$&'));
      return new RegExp(`^${fixedParts.join('[\\w-]+')}$`);
    },
  );

  return Object.keys(english)
    .map((key) => key.replace(PLURAL_SUFFIX, ''))
    .filter((key) => !literals.has(key) && !templates.some((template) => template.test(key)))
    .map((key) => `${key} is not used`);
}
