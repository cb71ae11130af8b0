/** Adds the browser's region to a language, so that `en` in Jamaica writes the day first. */
export function localeOf(language: string): string {
  const regional = navigator.languages.filter((tag) =>
    /^[a-z]{2,3}(-[A-Z][a-z]{3})?-([A-Z]{2}|\d{3})$/.test(tag),
  );
  const tag = regional.find((each) => each.startsWith(`${language}-`)) ?? regional[0];
  return tag ? `${language}-${new Intl.Locale(tag).region}` : language;
}
