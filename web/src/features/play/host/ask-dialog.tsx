import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIFFICULTIES } from '../../../../../rules/dice/rolls';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { SelectField } from '../../../ui/forms/select-field';
import { useRequestCheckMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import { useSkillNamesQuery } from '../table.generated';

export function AskDialog({ table, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('table');
  const [requestCheck] = useRequestCheckMutation();
  const query = useSkillNamesQuery();
  const [chosenSkill, setSkill] = useState<string | null>(null);
  const [difficulty, setDifficulty] = useState<(typeof DIFFICULTIES)[number]>('normal');
  const [leftOutIds, setLeftOutIds] = useState<string[]>([]);
  const skills = query.data?.skills.map(({ name }) => ({ value: name, label: name }));
  const skill = chosenSkill ?? skills?.[0]?.value ?? '';
  const party = table.turnOrder.filter(({ isFoe }) => !isFoe);
  const turnIds = party.map(({ id }) => id).filter((id) => !leftOutIds.includes(id));
  const variables = { gameSessionId: table.gameSession.id, input: { turnIds, skill, difficulty } };

  return (
    <ActionDialog
      title={t('ask.title')}
      confirmLabel={t('ask.confirm')}
      destructive={false}
      mutate={() => requestCheck({ variables })}
      onClose={onClose}
    >
      {skills ? (
        <SelectField
          label={t('foes.skill')}
          value={skill}
          options={skills}
          onChoose={setSkill}
          sx={{ mt: 1 }}
        />
      ) : (
        <QueryPlaceholder query={query} />
      )}
      <SelectField
        label={t('roll.kind')}
        value={difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`roll.difficulty.${value}`) }))}
        onChoose={setDifficulty}
      />
      <Stack>
        {party.map(({ id, name }) => (
          <FormControlLabel
            key={id}
            label={name}
            control={
              <Checkbox
                checked={turnIds.includes(id)}
                onChange={(_event, checked) =>
                  setLeftOutIds(
                    checked ? leftOutIds.filter((each) => each !== id) : [...leftOutIds, id],
                  )
                }
              />
            }
          />
        ))}
      </Stack>
    </ActionDialog>
  );
}
