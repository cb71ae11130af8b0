import sanitize from 'sanitize-filename';
import { fold } from '../../../../../rules/text';
import { shorten } from '../../../platform/shorten';

/** Escapes what Markdown would take for formatting, for text that was typed as plain. */
export function asMarkdownText(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~]/g, '\\$&').replace(/\n/g, '  \n');
}

/** The site shows no HTML and loads no outside pictures, and neither may a reader of the files. */
export function withoutHtmlOrPictures(markdown: string): string {
  return markdown.replaceAll('<', '&lt;').replaceAll('![', '!\\[');
}

/** Leaves room for a number and an extension, even where a character takes four bytes. */
const MAX_NAME_LENGTH = 50;

/** Gives each file a name that Windows, macOS and Obsidian all accept, and that no other has. */
export class FileNames {
  private readonly taken = new Set<string>();

  next(title: string): string {
    const safe = sanitize(shorten(title.replace(/[#^[\]]/g, ''), MAX_NAME_LENGTH)).replace(
      /^\.+/,
      '',
    );
    const base = safe.trim() || '_';
    let name = base;
    for (let number = 2; this.taken.has(fold(name)); number += 1) name = `${base} ${number}`;
    this.taken.add(fold(name));
    return name;
  }
}

/** Returns a link to a file of the export, which both Obsidian and plain readers follow. */
export function linkTo(text: string, path: string): string {
  return `[${asMarkdownText(text)}](${encodeURI(path).replace(/[()]/g, '\\$&')})`;
}
