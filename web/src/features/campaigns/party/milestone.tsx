import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { SelectField } from '../../../ui/forms/select-field';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { CampaignProps } from '../campaign-props';
import { useReachMilestoneMutation } from '../campaigns.generated';

const LEVELS = Array.from({ length: MAX_LEVEL - FIRST_LEVEL }, (_, index) =>
  String(FIRST_LEVEL + 1 + index),
);

export function Milestone({ campaign, actions }: CampaignProps): ReactNode {
  const { t } = useTranslation('campaigns');
  const highest = Math.max(
    FIRST_LEVEL,
    ...campaign.members.map(({ character }) => character?.level ?? 0),
  );
  // This is null while the dialog is closed.
  const [level, setLevel] = useState<string | null>(null);
  const [reachedLevel, setReachedLevel] = useState<string | null>(null);
  const [reach] = useReachMilestoneMutation({
    variables: { id: campaign.id, level: Number(level) },
  });

  function finish(): void {
    setReachedLevel(level);
    actions.resync();
  }

  return (
    <TitledPanel
      title={t('milestone.title')}
      lead={t('milestone.lead')}
      action={
        <Button
          variant="outlined"
          onClick={() => setLevel(String(Math.min(MAX_LEVEL, highest + 1)))}
        >
          {t('milestone.reach')}
        </Button>
      }
    >
      <SuccessAlert>{reachedLevel && t('milestone.reached', { level: reachedLevel })}</SuccessAlert>
      {level && (
        <ActionDialog
          title={t('milestone.reach')}
          confirmLabel={t('milestone.confirm')}
          destructive={false}
          mutate={reach}
          onSuccess={finish}
          onClose={() => setLevel(null)}
        >
          {t('milestone.text')}
          <SelectField
            label={t('milestone.level')}
            value={level}
            options={LEVELS.map((value) => ({ value, label: value }))}
            onChoose={setLevel}
          />
        </ActionDialog>
      )}
    </TitledPanel>
  );
}
