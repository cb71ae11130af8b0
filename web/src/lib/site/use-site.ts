import { useTranslation } from 'react-i18next';
import { urls } from '../navigation/urls';
import { useSiteQuery, type SiteQuery } from './site.generated';

/** Returns the site's public settings, or undefined until they have loaded. */
export function useSite(): SiteQuery['site'] | undefined {
  return useSiteQuery().data?.site;
}

/** Returns the operator's sheet template if there is one, or else ours in the viewer's language. */
export function useCharacterSheetUrl(): string {
  const { i18n } = useTranslation();
  return useSite()?.characterSheetUrl ?? urls.blankSheet(i18n.language);
}
