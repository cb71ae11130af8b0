import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import type { FieldValues, Path, PathValue, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import {
  QueryPlaceholder,
  type QueryPlaceholderProps,
} from '../../../ui/feedback/query-placeholder';
import { FormField } from '../../../ui/forms/form-field';

interface SearchAndChooseProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  name: Path<Values>;
  label: string;
  search: string;
  onSearch: (text: string) => void;
  query: QueryPlaceholderProps['query'];
  /** These are missing until the matches for `search` have loaded. */
  options?: { value: string; label: string }[];
}

/** A select of the first matches, for a list that is too long to show whole. */
export function SearchAndChoose<Values extends FieldValues>(
  props: SearchAndChooseProps<Values>,
): ReactNode {
  const { form, name, label, search, onSearch, query, options } = props;
  const { t } = useTranslation('club');
  const prompt = options?.length === 0 ? t('choose.nothing') : t('choose.prompt');

  function changeSearch(text: string): void {
    // The chosen one may not be among the new matches, and must not stay chosen unseen.
    form.setValue(name, '' as PathValue<Values, Path<Values>>);
    onSearch(text);
  }

  return (
    <>
      <TextField
        type="search"
        label={t('choose.search')}
        value={search}
        onChange={({ target }) => changeSearch(target.value)}
        slotProps={{ inputLabel: { shrink: true } }}
      />
      {query.error ? (
        <QueryPlaceholder query={query} />
      ) : (
        <FormField
          control={form.control}
          name={name}
          label={label}
          required
          options={[
            { value: '', label: options ? prompt : t('choose.loading') },
            ...(options ?? []),
          ]}
        />
      )}
    </>
  );
}
