import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseMoney } from '../../../../../../rules/sheet/money';
import { useAction } from '../../../../lib/actions/use-action';
import { FailureAlert } from '../../../../ui/feedback/failure-alert';
import { AmountAdjuster } from '../../../../ui/forms/amount-adjuster';
import { RuledList } from '../../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import { useAddInventoryItemMutation, useAdjustCounterMutation } from '../changes.generated';
import type { RollingProps } from '../sheet-props';
import { AddByName } from './add-by-name';
import { CarriedItem } from './carried-item';

export function Inventory({
  itemNames,
  ...rolling
}: RollingProps & { itemNames: string[] }): ReactNode {
  const { t } = useTranslation(['sheet', 'common']);
  const action = useAction();
  const { enqueue, failures } = action;
  const [add] = useAddInventoryItemMutation();
  const [adjust] = useAdjustCounterMutation();
  const { id: characterId, inventory, money, viewerIsOwner } = rolling.sheet;
  return (
    <TitledPanel title={t('field.inventory')} lead={t('common:game.money', { amount: money })}>
      {viewerIsOwner && (
        <AmountAdjuster
          label={t('field.money')}
          parse={parseMoney}
          lower={t('inventory.spend')}
          raise={t('inventory.gain')}
          onAdjust={(by) =>
            enqueue(() => adjust({ variables: { characterId, counter: 'MONEY', by } }))
          }
        />
      )}
      <FailureAlert failures={failures} />
      {inventory.length === 0 ? (
        <Typography color="textSecondary">{t('inventory.empty')}</Typography>
      ) : (
        <RuledList>
          {inventory.map((item) => (
            <CarriedItem key={item.id} {...rolling} item={item} action={action} />
          ))}
        </RuledList>
      )}
      {viewerIsOwner && (
        <AddByName
          label={t('inventory.new')}
          suggestions={itemNames}
          add={(name) => add({ variables: { characterId, name } })}
        />
      )}
    </TitledPanel>
  );
}
