import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { Row } from '../../../ui/layout/layout';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useOwnCharacter, type CampaignProps } from '../campaign-props';
import { MoneyDialog, StashDialog, type MoneyMove } from './purse-dialogs';
import { useTakeStashedItemMutation } from './purse.generated';
import { TransferLog } from './transfer-log';

type Dialog = { move: MoneyMove } | { discard: { id: string; name: string } } | 'stash';

export function Purse(props: CampaignProps): ReactNode {
  const { t } = useTranslation(['campaigns', 'common']);
  const { campaign, actions } = props;
  const characterId = useOwnCharacter(campaign)?.id;
  const [takeItem] = useTakeStashedItemMutation();
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const close = (): void => setDialog(null);
  const { id, viewerCanHost, isEnded } = campaign;
  const moves: MoneyMove[] = [
    ...(characterId ? (['give', 'take'] as const) : []),
    ...(viewerCanHost ? (['reward'] as const) : []),
    'spend',
  ];

  return (
    <TitledPanel title={t('purse.title')} lead={t('common:game.money', { amount: campaign.purse })}>
      {!isEnded && (
        <Row sx={{ gap: 1 }}>
          {moves.map((move) => (
            <Button key={move} size="small" variant="outlined" onClick={() => setDialog({ move })}>
              {t(`purse.move.${move}`)}
            </Button>
          ))}
          {(characterId !== undefined || viewerCanHost) && (
            <Button size="small" variant="outlined" onClick={() => setDialog('stash')}>
              {t('purse.stash')}
            </Button>
          )}
        </Row>
      )}
      {campaign.stash.length > 0 && (
        <RuledList label={t('purse.items')}>
          {campaign.stash.map((item) => (
            <RuledItem
              key={item.id}
              title={item.name}
              detail={item.usesLeft !== null && t('purse.usesLeft', { count: item.usesLeft })}
            >
              {characterId && !isEnded && (
                <Button
                  size="small"
                  aria-label={`${t('purse.takeItem')}: ${item.name}`}
                  disabled={actions.pending}
                  onClick={() =>
                    void actions.change(() =>
                      takeItem({ variables: { id, characterId, stashItemId: item.id } }),
                    )
                  }
                >
                  {t('purse.takeItem')}
                </Button>
              )}
              {!isEnded && (
                <Button
                  size="small"
                  color="inherit"
                  aria-label={`${t('purse.discard')}: ${item.name}`}
                  onClick={() => setDialog({ discard: item })}
                >
                  {t('purse.discard')}
                </Button>
              )}
            </RuledItem>
          ))}
        </RuledList>
      )}
      <TransferLog {...props} />
      {dialog === 'stash' && <StashDialog {...props} characterId={characterId} onClose={close} />}
      {dialog && dialog !== 'stash' && 'move' in dialog && (
        <MoneyDialog {...props} characterId={characterId} move={dialog.move} onClose={close} />
      )}
      {dialog && dialog !== 'stash' && 'discard' in dialog && (
        <ActionDialog
          title={dialog.discard.name}
          confirmLabel={t('purse.discard')}
          mutate={() => takeItem({ variables: { id, stashItemId: dialog.discard.id } })}
          onSuccess={actions.resync}
          onClose={close}
        >
          {t('purse.discardText')}
        </ActionDialog>
      )}
    </TitledPanel>
  );
}
