import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCompanionsQuery } from '../../lib/viewer/companions.generated';
import { QueryPlaceholder } from '../feedback/query-placeholder';
import { FormField } from './form-field';

interface Person {
  id: string;
  displayName: string;
}

interface PersonFieldProps {
  control: Control<{ userId: string }>;
  /** These people are listed before those whom the viewer has played with. */
  first?: Person[];
  exceptIds: (string | undefined)[];
}

export function PersonField({ control, first = [], exceptIds }: PersonFieldProps): ReactNode {
  const { t } = useTranslation('hosting');
  const { data, error, refetch } = useCompanionsQuery({ fetchPolicy: 'network-only' });
  const people = new Map(
    [...first, ...(data?.companions ?? [])].map((person) => [person.id, person]),
  );
  const options = [...people.values()]
    .filter(({ id }) => !exceptIds.includes(id))
    .map(({ id, displayName }) => ({ value: id, label: displayName }));
  const hint = data && options.length === 0 ? t('person.nobody') : t('person.hint');
  if (error) return <QueryPlaceholder query={{ error, refetch }} />;
  return (
    <FormField
      control={control}
      name="userId"
      label={t('person.label')}
      helperText={hint}
      required
      options={[{ value: '', label: t('person.choose') }, ...options]}
    />
  );
}
