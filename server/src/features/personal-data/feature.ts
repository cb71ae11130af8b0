import type { Feature } from '../../platform/feature';
import type { PersonalData } from '../../platform/personal-data/personal-data';
import { PersonalDataResolver } from './personal-data.resolver';

/** `tables` is what every other feature says of its personal data. */
export function personalDataFeature(tables: PersonalData[]): Feature {
  return {
    name: 'personal-data',
    publicFiles: ['export-personal-data'],
    resolvers: [new PersonalDataResolver(tables)],
  };
}
