import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNTERS } from '../../../../../../rules/sheet/counters';
import { useAction } from '../../../../lib/actions/use-action';
import { formatShortDateTime } from '../../../../lib/time/dates';
import { FailureAlert } from '../../../../ui/feedback/failure-alert';
import { Listing } from '../../../../ui/feedback/listing';
import { RuledItem, RuledList } from '../../../../ui/layout/ruled-list';
import { ShowMore } from '../../../../ui/layout/show-more';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import { useUndoSheetChangeMutation } from '../changes.generated';
import { useSheetHistoryQuery, type SheetChangeFragment } from '../living-sheet.generated';

const FIELDS = [
  ...COUNTERS,
  'level',
  'name',
  'followers',
  'inventory',
  'abilities',
  'skillPoints',
] as const;

export function History({
  characterId,
  revision,
}: {
  characterId: string;
  revision: number;
}): ReactNode {
  const { t, i18n } = useTranslation('sheet');
  const { run, pending, failures } = useAction();
  const [undo] = useUndoSheetChangeMutation();
  const { data, loading, error, refetch, fetchMore } = useSheetHistoryQuery({
    variables: { id: characterId },
  });
  const history = data?.character?.history;
  useEffect(() => {
    if (revision > 0) refetch().catch(() => undefined);
  }, [revision, refetch]);

  // The button stays disabled until the list shows the change as undone.
  const undoChange = (changeId: string): Promise<void> =>
    run(() => undo({ variables: { characterId, changeId } }), {
      onSuccess: () => refetch().catch(() => undefined),
    });

  function describe({ fields, actorName, createdAt }: SheetChangeFragment): string {
    const lines = fields.map(({ field, before, after }) => {
      const known = FIELDS.find((name) => name === field);
      return `${known ? t(`field.${known}`) : field}: ${before || '—'} → ${after || '—'}`;
    });
    const time = formatShortDateTime(createdAt, i18n.language);
    return [...lines, t('history.by', { name: actorName ?? t('history.formerMember'), time })].join(
      '\n',
    );
  }

  return (
    <TitledPanel title={t('history.title')}>
      <FailureAlert failures={failures} />
      <Listing
        query={{ error, refetch }}
        rows={history?.nodes}
        empty={<Typography color="textSecondary">{t('history.none')}</Typography>}
      >
        {(changes) => (
          <RuledList>
            {changes.map((change) => (
              <RuledItem
                key={change.id}
                title={t(`history.kind.${change.kind}`)}
                detail={describe(change)}
              >
                {change.isUndone && (
                  <Typography color="textSecondary">
                    {t(change.kind === 'UNDO' ? 'history.redone' : 'history.undone')}
                  </Typography>
                )}
                {change.viewerCanUndo && (
                  <Button
                    size="small"
                    disabled={pending}
                    onClick={() => void undoChange(change.id)}
                  >
                    {t(change.kind === 'UNDO' ? 'history.redo' : 'history.undo')}
                  </Button>
                )}
              </RuledItem>
            ))}
          </RuledList>
        )}
      </Listing>
      {history && <ShowMore pageInfo={history.pageInfo} loading={loading} fetchMore={fetchMore} />}
    </TitledPanel>
  );
}
