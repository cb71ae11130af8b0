import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown, fromUserError } from '../../../lib/actions/failures';
import { useDebounced } from '../../../lib/forms/use-debounced';
import {
  usePreviewMechanicsQuery,
  type MechanicsInput,
  type PreviewMechanicsQueryVariables,
} from './mechanics.generated';

const FIELD_PATH = /^mechanics\.(?:effects\.(?<index>\d+)\.?|gate\.)?(?<field>\w*)/;

/** Says what unsaved mechanics would do, or the first reason why they would be refused. */
export function ReadBack({
  mechanics,
  name,
}: {
  mechanics: MechanicsInput;
  name: string;
}): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { t: translateError } = useTranslation(['errors', 'common']);
  const placeOf = usePlaceLabel();
  const settled = useDebounced(JSON.stringify({ mechanics, name }));
  const { data, previousData, error, refetch } = usePreviewMechanicsQuery({
    variables: JSON.parse(settled) as PreviewMechanicsQueryVariables,
    fetchPolicy: 'no-cache',
  });
  const preview = (data ?? previousData)?.previewMechanics;
  const [problem] = preview?.userErrors ?? [];

  if (error) {
    return (
      <Typography variant="body2" color="error">
        {t('mechanics.readFailed', { reason: fromThrown(translateError, error).text })}{' '}
        <Button size="small" onClick={() => void refetch().catch(() => undefined)}>
          {t('common:actions.tryAgain')}
        </Button>
      </Typography>
    );
  }
  if (problem) {
    const reason = fromUserError(translateError, problem).text;
    return (
      <Typography variant="body2" color="error">
        {t('mechanics.problem', { place: placeOf(problem.field ?? ''), reason })}
      </Typography>
    );
  }
  return <Typography variant="body2">{preview?.summary ?? t('mechanics.reading')}</Typography>;
}

/** Words a path such as `mechanics.effects.0.by` as the form labels it. */
function usePlaceLabel(): (path: string) => string {
  const { t } = useTranslation('catalog');
  return (path) => {
    const { index, field } = FIELD_PATH.exec(path)?.groups ?? {};
    const effect = index && t('mechanics.effectNumber', { number: Number(index) + 1 });
    const label = field && t(`mechanics.field.${field as 'by'}`, field);
    return [effect, label].filter(Boolean).join(' › ');
  };
}
