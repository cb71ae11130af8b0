import type { Feature } from '../../platform/feature';
import { replayStoredValue } from '../../platform/graphql/repeat-rule';
import { AbilityEntity } from './ability.entity';
import { BackgroundEntity } from './background.entity';
import { CatalogResolver } from './catalog.resolver';
import { ClassEntity } from './class.entity';
import { catalogEditorResolvers } from './editing/editors.resolver';
import { CatalogTransferResolver } from './editing/transfer.resolver';
import { ItemEntity } from './item.entity';
import { SeedEntity } from './seed.entity';
import { SkillEntity } from './skill.entity';
import { StartingItemEntity } from './starting-item.entity';
import { SubclassEntity } from './subclass.entity';

export const catalogFeature: Feature = {
  name: 'catalog',
  publicFiles: [
    'ability.type',
    'background.type',
    'catalog.loaders',
    'class.type',
    'editing/record-schemas',
    'editing/transfer-catalog',
    'item.type',
    'level-step.type',
    'mechanics/describe-mechanics',
    'mechanics/game.enums',
    'read-catalog',
    'seed-catalog',
    'skill.entity',
    'skill.type',
  ],
  entities: [
    SeedEntity,
    SkillEntity,
    BackgroundEntity,
    ClassEntity,
    SubclassEntity,
    AbilityEntity,
    ItemEntity,
    StartingItemEntity,
  ],
  resolvers: [new CatalogResolver(), ...catalogEditorResolvers, new CatalogTransferResolver()],
  repeatRules: {
    CatalogImportPayload: replayStoredValue('catalogImport'),
    ClassPayload: replayStoredValue('record'),
    SubclassPayload: replayStoredValue('record'),
    ItemPayload: replayStoredValue('record'),
    BackgroundPayload: replayStoredValue('record'),
    SkillPayload: replayStoredValue('record'),
  },
};
