import type { Feature } from '../../platform/feature';
import { picturesPersonalData } from './personal-data';
import { PictureEntity } from './picture.entity';

export const picturesFeature: Feature = {
  name: 'pictures',
  publicFiles: ['picture.entity', 'pictures'],
  entities: [PictureEntity],
  personalData: picturesPersonalData,
};
