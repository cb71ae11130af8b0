import { useReactiveVar } from '@apollo/client/react';
import Close from '@mui/icons-material/Close';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_ATTACK_SKILL } from '../../../../../../rules/play';
import type { Action } from '../../../../lib/actions/use-action';
import { isOffline } from '../../../../lib/offline/connection';
import { RuledItem } from '../../../../ui/layout/ruled-list';
import { useDropInventoryItemMutation, useSpendItemUseMutation } from '../changes.generated';
import type { CarriedItemFragment } from '../living-sheet.generated';
import { isUnsent } from '../preview-changes';
import { rollSubjectFor, type RollingProps } from '../sheet-props';

interface CarriedItemProps extends RollingProps {
  item: CarriedItemFragment;
  action: Action;
}

export function CarriedItem({ item, action, ...rolling }: CarriedItemProps): ReactNode {
  const { t } = useTranslation('sheet');
  const isCutOff = useReactiveVar(isOffline);
  const { run, enqueue, pending } = action;
  const [drop] = useDropInventoryItemMutation();
  const [spendUse] = useSpendItemUseMutation();
  const { sheet, onRoll } = rolling;
  const { id: itemId, name, damageDice, damageSkill, healAmount, usesLeft } = item;
  const variables = { characterId: sheet.id, itemId };
  const isSpent = usesLeft === 0;
  const numbers = [
    damageDice && t('inventory.damage', { dice: damageDice }),
    damageSkill,
    healAmount && t('inventory.heals', { amount: healAmount }),
    usesLeft !== null && t('inventory.usesLeft', { uses: usesLeft }),
  ];
  const lines = [numbers.filter(Boolean).join(' · '), item.description, item.otherDetails];
  const attack = {
    ...rollSubjectFor(rolling, damageSkill ?? DEFAULT_ATTACK_SKILL),
    label: name,
    itemId,
    damageDice,
  };
  const spend = (healsSelf: boolean): void =>
    void enqueue(() => spendUse({ variables: { ...variables, healsSelf } }));

  return (
    <RuledItem title={name} detail={lines.filter(Boolean).join('\n')}>
      {onRoll && damageDice && (
        <Button
          size="small"
          variant="outlined"
          title={t('inventory.attackWith', { name })}
          onClick={() => onRoll(attack)}
        >
          {t('inventory.attack')}
        </Button>
      )}
      {sheet.viewerIsOwner && !isUnsent(item) && (
        <>
          {healAmount && (
            <Button
              size="small"
              variant="outlined"
              title={t('inventory.healSelfWith', { name })}
              disabled={isCutOff || isSpent || sheet.hp >= sheet.maxHp}
              onClick={() => spend(true)}
            >
              {t('inventory.healSelf')}
            </Button>
          )}
          {usesLeft !== null && (
            <Button
              size="small"
              variant="outlined"
              title={t('inventory.useNamed', { name })}
              disabled={isSpent}
              onClick={() => spend(false)}
            >
              {t('inventory.use')}
            </Button>
          )}
          <IconButton
            aria-label={t('inventory.drop', { name })}
            disabled={pending}
            onClick={() => void run(() => drop({ variables }))}
          >
            <Close />
          </IconButton>
        </>
      )}
    </RuledItem>
  );
}
