import { useReactiveVar } from '@apollo/client/react';
import Close from '@mui/icons-material/Close';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FOLLOWERS_SKILL } from '../../../../../../rules/play';
import { scoreIn } from '../../../../../../rules/sheet/skills';
import { useAction } from '../../../../lib/actions/use-action';
import { isOffline } from '../../../../lib/offline/connection';
import { FailureAlert } from '../../../../ui/feedback/failure-alert';
import { RuledItem, RuledList } from '../../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import { useAddFollowerMutation, useRemoveFollowerMutation } from '../changes.generated';
import type { SheetProps } from '../sheet-props';
import { AddByName } from './add-by-name';

export function Followers({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation('sheet');
  const isCutOff = useReactiveVar(isOffline);
  const { run, pending, failures } = useAction();
  const [add] = useAddFollowerMutation();
  const [remove] = useRemoveFollowerMutation();
  const { id: characterId, followers, viewerIsOwner } = sheet;
  const limit = scoreIn(sheet.skills, FOLLOWERS_SKILL);
  return (
    <TitledPanel
      title={t('field.followers')}
      lead={t('followers.limit', { have: followers.length, limit, skill: FOLLOWERS_SKILL })}
    >
      {followers.length > 0 && (
        <RuledList>
          {followers.map((name, index) => (
            <RuledItem key={index} title={name}>
              {viewerIsOwner && (
                <IconButton
                  aria-label={t('followers.dismiss', { name })}
                  disabled={isCutOff || pending}
                  onClick={() => void run(() => remove({ variables: { characterId, name } }))}
                >
                  <Close />
                </IconButton>
              )}
            </RuledItem>
          ))}
        </RuledList>
      )}
      <FailureAlert failures={failures} />
      {viewerIsOwner && followers.length < limit && (
        <AddByName
          label={t('followers.new')}
          disabled={isCutOff}
          add={(name) => add({ variables: { characterId, name } })}
        />
      )}
    </TitledPanel>
  );
}
