import { useTranslation } from 'react-i18next';
import { urls } from '../urls';
import { useSiteQuery, type SiteQuery } from './site.generated';

/** Undefined until it has loaded. For what a page can simply do without until then. */
export function useSite(): SiteQuery['site'] | undefined {
  return useSiteQuery().data?.site;
}

/** The operator's sheet template if there is one, else our own in the viewer's language. */
export function useCharacterSheetUrl(): string {
  const { i18n } = useTranslation();
  return useSite()?.characterSheetUrl ?? urls.blankSheet(i18n.language);
}
