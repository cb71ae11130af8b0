import escapeHtml from 'escape-html';

/** A public page, as the web app's build lists it in pages.json. */
export interface PagePreview {
  title: string;
  description: string;
}

/** Puts a page's title and preview tags into the app's HTML, for crawlers that run no script. */
export function withPreview(html: string, preview: PagePreview, url: URL): string {
  const { title, description } = preview;
  const tags = [
    ['name', 'description', description],
    ['name', 'twitter:card', 'summary_large_image'],
    ['property', 'og:type', 'website'],
    ['property', 'og:site_name', 'Cotton Tree'],
    ['property', 'og:title', title],
    ['property', 'og:description', description],
    ['property', 'og:url', url.href],
    ['property', 'og:image', `${url.origin}/link-preview.png`],
  ].map(
    ([attribute, name, content]) =>
      `<meta ${attribute}="${name}" content="${escapeHtml(content)}" />`,
  );
  return html.replace(/<title>.*<\/title>/, () =>
    [`<title>${escapeHtml(title)}</title>`, ...tags].join('\n'),
  );
}
