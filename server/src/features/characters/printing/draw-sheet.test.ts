import fs from 'node:fs';
import * as fontkit from '@cantoo/fontkit';
import { PDFDocument } from '@cantoo/pdf-lib';
import { LANGUAGES } from '../../../../../rules/languages';
import { useTestSite } from '../../../../test/test-site';
import { translator } from '../../../platform/translations';
import { FONT_FILES } from './typefaces';

const site = useTestSite();

async function download(language: string) {
  const response = await fetch(`${site.url}/resources/character-sheet.pdf?lang=${language}`);
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return Buffer.from(await response.arrayBuffer());
}

test.each(LANGUAGES)(
  'the %s sheet is one page, and the fonts have every letter on it',
  async (language) => {
    const document = await PDFDocument.load(await download(language));
    expect(document.getPageCount()).toBe(1);
    expect(document.getTitle()).toContain(translator(language)('sheet.title'));

    const { sheet } = JSON.parse(
      fs.readFileSync(require.resolve(`../../../../content/locales/${language}.json`), 'utf8'),
    );
    for (const file of Object.values(FONT_FILES)) {
      const font = fontkit.create(fs.readFileSync(require.resolve(file))) as fontkit.Font;
      const letters = [...Object.values(sheet).join('')];
      expect(
        letters.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)!)),
      ).toEqual([]);
    }
  },
);

test('an unknown language gets English, and a changed skill gets a new sheet', async () => {
  const english = await download('en');
  expect((await download('xx')).equals(english)).toBe(true);
  await site.sql("UPDATE skills SET name = 'DRUMMING 鼓' WHERE name = 'LUCK'");
  expect((await download('en')).equals(english)).toBe(false);
});
