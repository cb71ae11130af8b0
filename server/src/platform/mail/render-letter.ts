import escapeHtml from 'escape-html';
import type { Language } from '../../../../rules/languages';
import { translator } from '../translations';

export interface CalendarPart {
  method: 'REQUEST' | 'CANCEL';
  content: string;
}

/** An email with one call to action. Every part is plain text, and is escaped in the HTML. */
export interface Letter {
  /** `displayName` is missing if the recipient has no account. */
  to: { email: string; displayName?: string; language: Language };
  subject: string;
  body: string;
  action: { label: string; url: string };
  note: string;
  calendar?: CalendarPart;
  /** Turns this kind of mail off. A POST does so at once, and a GET asks for confirmation. */
  unsubscribeUrl?: string;
}

// Mail clients drop style sheets, so every style is inline.
const STYLES = {
  page: 'margin:0;padding:24px 12px;background:#F6F0E1;color:#1D2723;font:16px/1.5 Arial,sans-serif',
  card: 'max-width:520px;margin:0 auto;padding:24px;background:#FFFDF7;border:1px solid #DDD2BA;border-radius:8px',
  heading: 'margin:0 0 16px;font:normal 26px/1.2 Georgia,serif',
  button:
    'display:inline-block;padding:12px 20px;border-radius:8px;background:#F2B134;color:#0C1715;font-weight:bold;text-decoration:none',
  small: 'color:#53615A;font-size:14px;overflow-wrap:anywhere',
};

export function renderLetter(letter: Letter, site: string): { text: string; html: string } {
  const { to, subject, body, action, note, unsubscribeUrl } = letter;
  const t = translator(to.language);
  const greeting = to.displayName
    ? t('mail.greeting', { name: to.displayName })
    : t('mail.plainGreeting');
  const unsubscribe = t('mail.unsubscribe');
  const footer = t('mail.footer', { site });

  const text = [
    greeting,
    body,
    `${action.label}:\n${action.url}`,
    note,
    ...(unsubscribeUrl ? [`${unsubscribe}:\n${unsubscribeUrl}`] : []),
    `-- \n${footer}\n`,
  ].join('\n\n');
  const unsubscribeLink = unsubscribeUrl
    ? `<br><a href="${escapeHtml(unsubscribeUrl)}">${escapeHtml(unsubscribe)}</a>`
    : '';
  const html = `<!doctype html>
<html lang="${to.language}">
<head><meta charset="utf-8"><title>${escapeHtml(subject)}</title></head>
<body style="${STYLES.page}">
<div style="${STYLES.card}">
<h1 style="${STYLES.heading}">${escapeHtml(subject)}</h1>
<p>${escapeHtml(greeting)}</p>
<p style="unicode-bidi:plaintext">${escapeHtml(body).replaceAll('\n', '<br>')}</p>
<p><a href="${escapeHtml(action.url)}" style="${STYLES.button}">${escapeHtml(action.label)}</a></p>
<p>${escapeHtml(note)}</p>
<p style="${STYLES.small}">${escapeHtml(t('mail.linkFallback'))}<br>${escapeHtml(action.url)}</p>
<p style="${STYLES.small}">${escapeHtml(footer)}${unsubscribeLink}</p>
</div>
</body>
</html>`;
  return { text, html };
}
