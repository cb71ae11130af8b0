import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CAMPAIGN_ROLES, type CampaignRole } from '../../../../../rules/access/campaign-roles';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import type { CampaignProps } from '../campaign-props';
import {
  useRemoveCampaignMemberMutation,
  useSetCampaignRoleMutation,
  type CampaignMemberRowFragment,
} from '../campaigns.generated';

type Choice = CampaignRole | 'REMOVE';

/** Offers what the viewer may do about another member. */
export function MemberMenu({
  campaign,
  actions,
  member,
}: CampaignProps & { member: CampaignMemberRowFragment }): ReactNode {
  const { t } = useTranslation(['campaigns', 'sessions']);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [choice, setChoice] = useState<Choice | null>(null);
  const form = useForm({ defaultValues: { reason: '', bar: false } });
  const [setRole] = useSetCampaignRoleMutation();
  const [remove] = useRemoveCampaignMemberMutation();
  const { id: userId, displayName: name } = member.user;
  const variables = { id: campaign.id, userId };
  const dialog = { onSuccess: actions.resync, onClose: () => setChoice(null) };

  const canRemove = member.role === 'MEMBER' ? campaign.viewerCanEdit : campaign.viewerCanOwn;
  if (member.role === 'HOST' || !canRemove) return null;
  const roles = campaign.viewerCanOwn ? CAMPAIGN_ROLES.filter((role) => role !== member.role) : [];

  function choose(chosen: Choice): void {
    setAnchor(null);
    setChoice(chosen);
  }

  return (
    <>
      <Button
        size="small"
        aria-haspopup="menu"
        aria-label={`${t('members.manage')}: ${name}`}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('members.manage')}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {[...roles.toReversed(), 'REMOVE' as const].map((each) => (
          <MenuItem key={each} onClick={() => choose(each)}>
            {t(`members.make.${each}`)}
          </MenuItem>
        ))}
      </Menu>
      {choice && choice !== 'REMOVE' && (
        <ActionDialog
          {...dialog}
          title={name}
          confirmLabel={t(`members.make.${choice}`)}
          destructive={false}
          mutate={() => setRole({ variables: { ...variables, role: choice } })}
        >
          {t(`members.makeText.${choice}`)}
        </ActionDialog>
      )}
      {choice === 'REMOVE' && (
        <FormDialog
          {...dialog}
          form={form}
          title={name}
          confirmLabel={t('members.make.REMOVE')}
          destructive
          save={(values) => remove({ variables: { ...variables, ...values } })}
        >
          {t('members.makeText.REMOVE')}
          <FormField
            control={form.control}
            name="reason"
            label={t('members.reason')}
            maxLength={MAX_LENGTH.reason}
            multiline
          />
          <FormSwitch control={form.control} name="bar" label={t('members.bar')} />
        </FormDialog>
      )}
    </>
  );
}
