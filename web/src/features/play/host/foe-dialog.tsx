import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { parseDice } from '../../../../../rules/dice/dice-notation';
import { OPPOSITION_RANGE } from '../../../../../rules/dice/rolls';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { DISTANCES } from '../../../../../rules/play';
import { FOE_EMBLEMS } from '../../../../../rules/scene/foe-emblems';
import { FOE_HP, FOE_POOL } from '../../../../../rules/scene/scene';
import { changedFields } from '../../../lib/forms/changed-fields';
import { ListField } from '../../../ui/forms/editor/list-field';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { useAddFoeMutation, useUpdateFoeMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';
import type { Mutate, Payload } from '../../../lib/actions/use-action';
import { BLANK_MOVE, inputOf, valuesOf, type FoeValues } from './foe-values';
import { RowField } from './row-field';

interface FoeDialogProps extends TableProps {
  /** This is left out for a new foe. */
  turn?: TableTurnFragment;
  onClose: () => void;
}

export function FoeDialog({ table, turn, onClose }: FoeDialogProps): ReactNode {
  const { t } = useTranslation(['table', 'common', 'errors']);
  const [addFoe] = useAddFoeMutation();
  const [updateFoe] = useUpdateFoeMutation();
  const [opened] = useState(() => valuesOf(table, turn, t('foes.firstMove')));
  const form = useForm({ defaultValues: opened });
  const { control } = form;
  const number = { control, required: true };
  const { id: gameSessionId, diceSystem } = table.gameSession;

  function save(values: FoeValues): ReturnType<Mutate<Payload>> {
    const input = inputOf(values);
    if (!turn) return addFoe({ variables: { gameSessionId, input } });
    // Only what was changed is sent, so that a foe that was hidden meanwhile stays hidden.
    const changed = changedFields(inputOf(opened), input);
    return updateFoe({ variables: { gameSessionId, turnId: turn.id, input: changed } });
  }

  return (
    <FormProvider {...form}>
      <FormDialog
        form={form}
        title={turn?.name ?? t('foes.add')}
        confirmLabel={t(turn ? 'common:actions.save' : 'common:actions.add')}
        save={save}
        onClose={onClose}
      >
        <FormField
          control={control}
          name="name"
          label={t('foes.name')}
          helperText={t('foes.nameHint')}
          required
          maxLength={MAX_LENGTH.label}
          sx={{ mt: 1 }}
        />
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: '1fr 1fr' }}>
          <FormField {...number} name="hp" range={FOE_HP} label={t('common:game.hp')} />
          <FormField
            {...number}
            name="defence"
            range={OPPOSITION_RANGE}
            label={t('common:game.defence')}
          />
          {diceSystem === 'D8' ? (
            <FormField {...number} name="bonus" range={OPPOSITION_RANGE} label={t('foes.bonus')} />
          ) : (
            <FormField {...number} name="pool" range={FOE_POOL} label={t('foes.pool')} />
          )}
          <FormField
            control={control}
            name="emblem"
            label={t('foes.emblem')}
            options={FOE_EMBLEMS.map((value) => ({ value, label: t(`foes.emblems.${value}`) }))}
          />
        </Box>
        <FormSwitch
          control={control}
          name="isHidden"
          label={t('foes.hidden')}
          hint={t('foes.hiddenHint')}
        />
        <ListField
          name="moves"
          title={t('foes.moves')}
          addLabel={t('foes.addMove')}
          blank={BLANK_MOVE}
          titleField="name"
          renderRow={(prefix) => <MoveFields prefix={prefix} />}
        />
        {diceSystem === 'D8' && (
          <ListField
            name="skills"
            title={t('foes.skills')}
            addLabel={t('foes.addSkill')}
            blank={{ name: '', bonus: '2' }}
            titleField="name"
            renderRow={(prefix) => <SkillFields prefix={prefix} />}
          />
        )}
      </FormDialog>
    </FormProvider>
  );
}

function MoveFields({ prefix }: { prefix: string }): ReactNode {
  const { t } = useTranslation(['table', 'errors']);
  const { control } = useFormContext();
  return (
    <>
      <RowField
        name={`${prefix}name`}
        label={t('foes.moveName')}
        required
        maxLength={MAX_LENGTH.label}
      />
      <RowField
        name={`${prefix}damage`}
        label={t('foes.damage')}
        helperText={t('foes.damageHint')}
        check={(text) => (text.trim() && !parseDice(text) ? t('errors:diceInvalid') : undefined)}
      />
      <RowField name={`${prefix}skill`} label={t('foes.skill')} maxLength={MAX_LENGTH.skillName} />
      <RowField
        name={`${prefix}range`}
        label={t('foes.range')}
        options={DISTANCES.map((value) => ({ value, label: t(`distance.${value}`) }))}
      />
      <RowField
        name={`${prefix}text`}
        label={t('foes.text')}
        multiline
        maxLength={MAX_LENGTH.phrase}
      />
      <FormSwitch control={control} name={`${prefix}isSpiritual`} label={t('party.spiritual')} />
    </>
  );
}

function SkillFields({ prefix }: { prefix: string }): ReactNode {
  const { t } = useTranslation('table');
  return (
    <>
      <RowField
        name={`${prefix}name`}
        label={t('foes.skill')}
        required
        maxLength={MAX_LENGTH.skillName}
      />
      <RowField name={`${prefix}bonus`} label={t('foes.bonus')} required range={OPPOSITION_RANGE} />
    </>
  );
}
