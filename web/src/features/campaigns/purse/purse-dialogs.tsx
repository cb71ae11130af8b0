import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_MONEY } from '../../../../../rules/sheet/money';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import type { CampaignProps } from '../campaign-props';
import { useBelongingsQuery, useMoveMoneyMutation, useStashItemMutation } from './purse.generated';

/** Which way each move goes for the purse, and whether the other side is the viewer's character. */
const MOVES = {
  give: { sign: 1, isOwn: true },
  take: { sign: -1, isOwn: true },
  reward: { sign: 1, isOwn: false },
  spend: { sign: -1, isOwn: false },
};
export type MoneyMove = keyof typeof MOVES;

interface DialogProps extends CampaignProps {
  characterId: string | undefined;
  onClose: () => void;
}

function useBelongings(id: string | undefined): ReturnType<typeof useBelongingsQuery> {
  return useBelongingsQuery({ variables: { id: id ?? '' }, skip: !id, fetchPolicy: 'no-cache' });
}

export function MoneyDialog({
  campaign,
  actions,
  move,
  onClose,
  ...props
}: DialogProps & { move: MoneyMove }): ReactNode {
  const { t } = useTranslation(['campaigns', 'common']);
  const { sign, isOwn } = MOVES[move];
  const characterId = isOwn ? props.characterId : undefined;
  const money = useBelongings(characterId).data?.character?.money;
  const form = useForm({ defaultValues: { amount: '', note: '' } });
  const [moveMoney] = useMoveMoneyMutation();
  const label = t(`purse.move.${move}`);

  return (
    <FormDialog
      form={form}
      title={label}
      confirmLabel={label}
      save={({ amount, note }) =>
        moveMoney({
          variables: {
            id: campaign.id,
            characterId,
            note,
            amount: sign * (parseWholeNumber(amount) ?? 0),
          },
        })
      }
      onSuccess={actions.resync}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="amount"
        label={t('common:amount.label')}
        helperText={money !== undefined && t('purse.carried', { amount: money })}
        range={{ min: 1, max: MAX_MONEY }}
        required
        autoFocus
      />
      <FormField
        control={form.control}
        name="note"
        label={t('purse.note')}
        maxLength={MAX_LENGTH.label}
      />
    </FormDialog>
  );
}

/** A player chooses from their inventory, and a host names a new item. */
export function StashDialog({ campaign, actions, characterId, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('campaigns');
  const query = useBelongings(characterId);
  const form = useForm({ defaultValues: { itemId: '', itemName: '' } });
  const [stash] = useStashItemMutation();
  const items = query.data?.character?.inventory ?? [];

  return (
    <FormDialog
      form={form}
      title={t('purse.stash')}
      confirmLabel={t('purse.stash')}
      save={(values) => stash({ variables: { id: campaign.id, characterId, ...values } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      {characterId && !query.data && <QueryPlaceholder query={query} />}
      {characterId ? (
        <FormField
          control={form.control}
          name="itemId"
          label={t('purse.item')}
          options={[
            { value: '', label: '' },
            ...items.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          required
        />
      ) : (
        <FormField
          control={form.control}
          name="itemName"
          label={t('purse.item')}
          maxLength={MAX_LENGTH.label}
          required
          autoFocus
        />
      )}
    </FormDialog>
  );
}
