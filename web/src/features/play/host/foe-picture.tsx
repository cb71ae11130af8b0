import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Mutate, Payload } from '../../../lib/actions/use-action';
import { PictureControls } from '../../../ui/forms/picture-controls';
import { useSetFoePictureMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

/** Uploads or removes the picture that a foe has in place of its emblem. */
export function FoePicture({ table, turn }: TableProps & { turn: TableTurnFragment }): ReactNode {
  const { t } = useTranslation('table');
  const [setFoePicture] = useSetFoePictureMutation();

  function save(image: string | null): ReturnType<Mutate<Payload>> {
    const variables = { gameSessionId: table.gameSession.id, turnId: turn.id, image };
    return setFoePicture({ variables });
  }

  return (
    <PictureControls
      chooseLabel={t('foes.uploadPicture')}
      removeLabel={t('foes.removePicture')}
      hasPicture={turn.pictureUrl !== null}
      save={save}
      remove={() => save(null)}
    />
  );
}
