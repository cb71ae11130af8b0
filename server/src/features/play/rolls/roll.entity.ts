import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Dice } from '../../../../../rules/dice/dice-notation';
import type { Outcome, Plan } from '../../../../../rules/dice/rolls';
import type { Part } from '../../../../../rules/effects/parts';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';

@Entity('rolls')
@Index(['gameSessionId', 'createdAt', 'id'])
@Index(['rollerId', 'position'])
export class RollEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('integer')
  @Generated('increment')
  position!: number;

  @Column('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  rollerId!: string | null;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => CharacterEntity, { onDelete: 'SET NULL' })
  characterId!: string | null;

  @Column('text', { nullable: true })
  characterName!: string | null;

  @Column('text')
  label!: string;

  @Column('jsonb')
  plan!: Plan;

  /** What made up the bonus or the pool of a character's roll. */
  @Column('jsonb', { default: [] })
  parts!: Part[];

  /** The damage dice, which are rolled only on a success. */
  @Column('jsonb', { nullable: true })
  damageDice!: Dice | null;

  @Column('jsonb')
  outcome!: Outcome;

  @Column('integer', { nullable: true })
  damage!: number | null;

  @Column('boolean')
  isSecret!: boolean;

  /** This is true if the faces of real dice were typed in. */
  @Column('boolean', { default: false })
  isByHand!: boolean;

  /** For a reroll, the id of the original roll. */
  @Column('uuid', { nullable: true, unique: true })
  replacesId!: string | null;

  @InstantOfInsertColumn()
  createdAt!: Date;

  get typeName(): string {
    return 'Roll';
  }
}
