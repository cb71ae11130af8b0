import i18next from 'i18next';
import { startI18n } from './i18n';

test.each([
  { stored: null, preferred: ['de-AT', 'en'], expected: 'de' },
  { stored: null, preferred: ['ja', 'fr-CA'], expected: 'fr' },
  { stored: null, preferred: ['ja'], expected: 'en' },
  { stored: 'es', preferred: ['de'], expected: 'es' },
  { stored: 'nonsense', preferred: ['de'], expected: 'de' },
])(
  'with $stored stored and $preferred preferred, the site starts in $expected',
  async ({ stored, preferred, expected }) => {
    document.documentElement.lang = 'en';
    localStorage.clear();
    if (stored) localStorage.setItem('language', stored);
    jest.spyOn(navigator, 'languages', 'get').mockReturnValue(preferred);
    jest.spyOn(navigator, 'language', 'get').mockReturnValue(preferred[0]!);

    await startI18n();

    expect(i18next.languages).toEqual([expected]);
    expect(document.documentElement.lang).toBe(expected);
  },
);
