import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PictureControls } from '../../../ui/forms/picture-controls';
import { useSetPortraitMutation } from './changes.generated';
import type { SheetProps } from './sheet-props';

export function PortraitControls({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation('sheet');
  const [setPortrait] = useSetPortraitMutation();
  const characterId = sheet.id;
  return (
    <PictureControls
      chooseLabel={t('portrait.choose')}
      removeLabel={t('portrait.remove')}
      hasPicture={sheet.portraitUrl !== null}
      save={(image) => setPortrait({ variables: { characterId, image } })}
      remove={() => setPortrait({ variables: { characterId, image: null } })}
    />
  );
}
